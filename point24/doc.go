// Package point24 solves, checks, grades and generates puzzles like the game of
// 24: use some numbers, with + - * / and brackets, to make a target. All its
// arithmetic is exact, for any integers.
//
// A [Puzzle] comes from [New], [Countdown] or [ParsePuzzle]. Its [Rules] may
// change the operators, allow powers or joined digits, keep the numbers in
// order, or restrict the steps. No rules allow a square root, a factorial, a
// decimal point or negation.
//
//   - To solve it: [Puzzle.Solve], [Puzzle.Solutions], [Puzzle.Closest] for the
//     nearest miss, and [Puzzle.Targets] for all that its numbers make.
//   - To help a player: [Puzzle.Finish] for whether they can still win, and
//     [Expr.Steps] for a hint.
//   - To judge an answer: [Puzzle.Check], or [Puzzle.CheckSteps] step by step.
//     [FinalAnswer] finds it in a model's whole reply.
//   - To set puzzles: a [Generator], and [Puzzle.Difficulty].
//   - To count over every hand of a pool: a [Survey].
//
// # Syntax
//
// Texts are read as people and models write them, in Markdown or LaTeX and with
// the signs of any keyboard. The grammar is in the documentation of
// [github.com/reckon/reckon/point24/internal/syntax].
//
// # Distinct solutions
//
// Two solutions are the same when they differ only by:
//
//   - the order or grouping within a chain of + and -, or of * and /;
//   - signs flipped in pairs, as in (a-b)*(c-d) and (b-a)*(d-c);
//   - where a factor worth 1 or a term worth 0 stands, as in (a*1)+b and (a+b)*1;
//   - the way a pair cancels, as in A*x/x and A+x-x.
//
// Brackets within a chain are removed first, so a+(1+2-3) has four terms, and not
// a term worth 0. A product whose factors are all worth 1, such as (9-8)*1, is a plain
// 1. Solutions that merely agree in value differ: 2+2 and 2*2, or (5+1)*(5-1)
// and 5*5-1. For four cards of 1 to 13 this gives the accepted count of 3,017
// solutions, which is that of 4nums.com.
//
// The other rules use the same test, among the expressions that they allow:
//
//   - With fewer operators, nothing changes.
//   - With Power, 2^4, 4^2 and 2^2*2^2 all differ. But a power worth 0, 1 or
//     -1 counts as that plain number, a^1 counts as a, and (2-5)^2 is the same
//     as (5-2)^2.
//   - With Join, a joined 12 is one number, the same as a 12 that was dealt.
//   - With InOrder, 1-(2-3) and 1-2+3 are one solution, written in order.
//
// # Nine cards
//
// Nine or more cards always make 24. Xu Pin proved it for cards of 1 to 10
// (Heilongjiang Science, 2020, no. 23), and it holds up to 13 too. [Construct]
// follows the proof:
//
//  1. Get three ones: while there are fewer, divide an equal pair of other
//     cards, or subtract two that differ by one.
//  2. Fold the rest down to three cards: add the least to the greatest if the
//     sum is at most 10, and else subtract, or divide if they are equal.
//  3. Search the six cards that are left, for positive whole steps.
//
// This always ends in 24, with no fraction on the way. Step 1 can get stuck only with seven or eight cards
// left: two ones, and others of which no two are equal or differ by one. Such
// hands are searched instead, and all are solvable. In step 3, three ones and any
// three cards make 24, unless those are 1 1 1, 1 1 2, 1 1 3 or 1 2 2. Step 2 gives
// these only when it folds four or five cards that include a one, and that cannot
// happen. Step 1 stops at the third one, so a fourth means that it did nothing,
// and then step 2 has at least six cards to fold.
//
// # Limits
//
// A search takes only so many numbers, and a text may be only so long. More is
// [ErrTooLarge], and docs/limits.md in this module has the figures. Every search
// stops within milliseconds of the end of its context.
//
// A later release may change which solution Solve finds, which of two forms is
// the simpler, what a seeded generator draws, and difficulty scores.
package point24
