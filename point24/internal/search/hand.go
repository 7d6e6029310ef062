package search

import (
	"math/bits"
	"slices"

	"github.com/reckon/reckon/point24/internal/arith"
	"github.com/reckon/reckon/point24/internal/halt"
	"github.com/reckon/reckon/point24/internal/subset"
)

// A hand is the numbers that a search combines, and what the rules let it do
// with them.
type hand struct {
	watch   halt.Watch
	rules   arith.Rules
	numbers []int   // sorted, unless their order counts
	parts   []*Part // nil, or for each position the Part that stands there in place of a number
	serial  int     // tells this hand from those before it
	bits    int     // of all the numbers, which bounds the size of their values
	repeats subset.Repeats
	splits  subset.Splits
	allowed *[3]allowed // by the side of the part
}

// allowed has a bit for each move that the rules allow on a value a of a part
// and a value b of the rest.
type allowed struct {
	moves, undo        uint64 // in the order of arith.Moves, and of arith.Undo
	asBase, asExponent bool   // a^b, and b^a
}

// allowedByOps is worked out once, since a hand may take under a microsecond.
var allowedByOps = func() (all [2 * arith.Joining][3]allowed) {
	for ops := range arith.Ops(len(all)) {
		for side := range subset.Side(3) {
			may := func(m arith.Move) bool {
				return ops.Has(m.Op) && (side == subset.Either || m.Op.Commutes() || m.Swapped == (side == subset.Right))
			}
			a := &all[ops][side]
			a.asBase, a.asExponent = may(aToTheB), may(bToTheA)
			for i := range arith.Moves {
				if may(arith.Moves[i]) {
					a.moves |= 1 << i
				}
				if may(arith.Undo[i]) {
					a.undo |= 1 << i
				}
			}
		}
	}
	return all
}()

var (
	aToTheB = arith.Move{Op: arith.Pow}
	bToTheA = arith.Move{Op: arith.Pow, Swapped: true}
)

// The places of the moves in [arith.Undo].
const (
	aPlusB = iota
	aTimesB
	bMinusA
	bOverA
	aMinusB
	aOverB
)

// deal starts on a new hand, for targets no less than the least. Where numbers
// may change places, any parts must come last.
//
// If nothing given is negative, no step need be: a-(b-c) can be a+(c-b), and
// (a-b)*(c-d) can be (b-a)*(d-c). That halves the values, but it needs + as
// well as -, freedom to swap, and no powers, since 2^(1-3) is not 2^(3-1).
func (h *hand) deal(numbers []int, parts []*Part, rules arith.Rules, least int) {
	h.rules, h.parts, h.allowed = rules, parts, &allowedByOps[rules.Ops]
	h.numbers = append(h.numbers[:0], numbers...)
	h.serial++
	if rules.InOrder {
		h.repeats, h.splits = 0, subset.InOrder()
	} else {
		plain := h.numbers
		for parts != nil && len(plain) > 0 && parts[len(plain)-1] != nil {
			plain = plain[:len(plain)-1]
		}
		if !slices.IsSorted(plain) { // Surveys and generators deal them sorted.
			slices.Sort(plain)
		}
		h.repeats = subset.RepeatsOf(plain)
		h.splits = h.repeats.Splits()
	}
	size := 0
	for _, n := range h.numbers {
		size += bits.Len(uint(max(n, -n)))
		least = min(least, n)
	}
	for _, part := range parts {
		if part != nil {
			size += part.Value.Bits()
			least = min(least, part.Value.Sign())
		}
	}
	h.bits = size
	if least >= 0 && rules.Ops.Has(arith.Add) && !rules.InOrder && !rules.Powers() {
		h.rules.NonNegativeSteps = true
	}
}

// value returns the worth of what stands at position i.
func (h *hand) value(i int) arith.Num {
	if h.parts != nil && h.parts[i] != nil {
		return h.parts[i].Value
	}
	return arith.Int(h.numbers[i])
}

func (h *hand) all() subset.Set { return subset.All(len(h.numbers)) }

// appendLeaf appends the expression that stands at position i.
func (h *hand) appendLeaf(tokens []arith.Token, i int) []arith.Token {
	if h.parts != nil && h.parts[i] != nil {
		return append(tokens, h.parts[i].Tokens...)
	}
	return append(tokens, arith.Token{Number: h.numbers[i]})
}

// A Part is an expression that a solution must hold as it is.
type Part struct {
	Tokens  []arith.Token
	Numbers []int
	Value   arith.Num
}

// results holds what the moves on two values give: those of [arith.Moves], and
// then the two powers.
type results [len(arith.Moves) + 2]arith.Num

var resultMoves = append(arith.Moves[:], aToTheB, bToTheA)

// combine fills z from a value a of a part and a value b of the rest, and
// returns a bit for each result that the rules allow.
func (h *hand) combine(z *results, side subset.Side, a, b arith.Num) uint64 {
	four, may := (*[6]arith.Num)(z[:]), &h.allowed[side]
	arith.Combine(four, a, b)
	moves := h.rules.Allowed(four) & may.moves
	if may.asBase {
		moves |= h.raise(z, len(four), a, b)
	}
	if may.asExponent {
		moves |= h.raise(z, len(four)+1, b, a)
	}
	return moves
}

func (h *hand) raise(z *results, i int, base, exponent arith.Num) uint64 {
	z[i] = arith.Pow.Apply(base, exponent)
	if !h.rules.Allow(z[i]) {
		return 0
	}
	return 1 << i
}

// swapsOperands reports whether the rest is written first in a move. Where it
// may be it is, since the longer operand first saves brackets.
func swapsOperands(move arith.Move, side subset.Side) bool {
	return move.Swapped || move.Op.Commutes() && side != subset.Left
}
