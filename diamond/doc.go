// Package diamond solves Falling Diamonds exactly. It is problem B of Google
// Code Jam 2013 Round 1B, and was also set as USTC OJ 1388.
//
// A diamond is a square standing on a corner, each corner one unit from its
// centre. N of them fall one by one down x = 0. One stops when its centre
// reaches y = 0. One that lands on another's tip slides down to the left or
// the right, each with probability ½; if one way is blocked it takes the other,
// and if both are, it stays. It slides until it is blocked or grounded.
//
// [Prob] and [ProbFloat64] give the probability that a centre ends at (x, y),
// and [Fewest] how many diamonds that takes. A [Pile] describes, samples and
// draws the whole heap. [SolveCases] speaks the judges' format.
//
// # The formula
//
// Centres rest only where y ≥ 0 and x+y is even. Call L = (|x|+y)/2 the layer
// of such a cell. Layer L has 2L cells on each side and one at the top, and no
// diamond enters it before the L(2L−1) cells inside it are full. So
// d = N − L(2L−1) diamonds are left for it. With d ≤ 0 the cell is empty, and
// with d ≥ 4L+1 it is covered. Between these the top stays empty, and each side
// fills from the ground, so the cell is covered when its side gets y+1 diamonds.
//
// Let each of the d diamonds toss a coin, even one that will be forced the
// other way. If d ≥ 2L+y+1, the far side overflows by y+1 at worst, and the
// cell is certain. Otherwise overflow alone cannot reach it, and a side that
// has had overflow ends with just d−2L ≤ y diamonds. So the cell is covered
// exactly when y+1 or more coins fall its way:
//
//	P = Σ C(d, i) / 2ᵈ, over i ≥ y+1.
//
// # A shortcut that is wrong
//
// Once d exceeds a side's room by t, each side is sure to get t diamonds. A
// published solution places those first, and tosses coins for the other d−2t.
// But the sure diamonds are no particular ones: a side is forced only after the
// other has filled, and every toss until then counts. The shortcut makes lopsided
// piles too rare. For N = 11 it gives 7/8 at (3, 1) and 1/8 at (1, 3), where the
// answers are 13/16 and 3/16.
//
// A later release may change what a seeded generator draws, and the bytes of
// an SVG.
package diamond
