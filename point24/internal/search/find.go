package search

import (
	"math/bits"
	"slices"

	"github.com/reckon/reckon/point24/internal/arith"
	"github.com/reckon/reckon/point24/internal/subset"
)

// A finder decides whether a set makes a value, by working from the last step
// down, and writes out one way in which it does.
type finder struct {
	estimator
	large  bool                                // values will leave machine words, so estimates go first
	trying [subset.MaxInOrder + 1]lastStep     // the one that lastSteps is yielding, by the size of its set
	needs  [subset.MaxInOrder + 1][6]arith.Num // what the rest must make, likewise
	found  [subset.MaxInOrder + 1]finding
}

// A lastStep is a move on a, a value of the part, and b, a value of the rest.
// Where b is not Valid, many values may do, as in 0*b: the caller tries them.
type lastStep struct {
	subset.Split
	a, b arith.Num
	move arith.Move
}

// askedBeforeTable says, by size, after how many questions a set gets its
// table: about when they have cost as much as the table will. BenchmarkSolve
// set these.
var askedBeforeTable = [maxTabled + 1]int{3: 24, 4: 64, 5: 400}

// makes reports whether x can make the target.
func (f *finder) makes(x subset.Set, target arith.Num) bool {
	return f.mayMakeTarget(x, target) && (f.table(x).filled || f.find(x, target))
}

// mayMakeTarget is mayMake for a target, which the rules have yet to allow.
func (f *finder) mayMakeTarget(x subset.Set, target arith.Num) bool {
	// The whole set gets no estimate, since most puzzles are solved before one ends.
	f.large = false
	may := (x.Size() == 1 || f.rules.Allow(target)) && f.mayMake(x, target, f.table(x))
	f.large = x.Size() > maxTabled && !f.rules.Powers() && arith.Overflows(f.bits+target.Bits())
	return may
}

// mayMake says all that is known without an exact search. A no is certain, and
// so is a yes that leaves the table of x filled.
func (f *finder) mayMake(x subset.Set, t arith.Num, known *table) bool {
	if !known.filled {
		size := x.Size()
		if f.large && size > maxSorted && !f.mayBeNear(x, t) {
			return false
		}
		known.asked++
		if size > maxTabled || known.asked <= askedBeforeTable[size] {
			return size != 3 || f.rules.Powers() || f.trioMayMake(x, t)
		}
		f.fill(x)
	}
	return known.index(t, t.Key()) >= 0
}

// trioMayMake sifts t against the three pairs of x. Most questions are about
// trios, and the answer to most is no.
func (f *finder) trioMayMake(x subset.Set, t arith.Num) bool {
	for _, split := range f.splits[x] {
		if f.filled(split.Rest).filter.Meets(t, f.values(split.Part)[0]) {
			return true
		}
	}
	return false
}

// find looks for one last step by which x makes t, and remembers it.
func (f *finder) find(x subset.Set, t arith.Num) (found bool) {
	f.lastSteps(x, t, func(step *lastStep, rest *table) bool {
		if step.b.Valid() {
			found = rest.filled || f.find(step.Rest, step.b)
		} else {
			step.b = f.partner(step.Rest, step.move, step.a, t)
			found = step.b.Valid()
		}
		if found {
			f.found[x.Size()] = finding{f.serial, x, t, *step}
		}
		return !found
	})
	return found
}

// A finding is a last step that is known to work. The latest of each size is
// kept, which saves most of a second search when the expression is written out.
type finding struct {
	hand   int // its serial
	set    subset.Set
	result arith.Num
	step   lastStep
}

// lastSteps yields every last step by which x may make t, and the table of its
// rest. If that is filled the step works, and else it does if the rest makes b.
func (f *finder) lastSteps(x subset.Set, t arith.Num, yield func(*lastStep, *table) bool) {
	step, needs := &f.trying[x.Size()], &f.needs[x.Size()]
	special := t.Sign() == 0 || f.rules.Powers()
	for _, split := range f.splits[x] {
		rest, as := f.table(split.Rest), f.values(split.Part)
		step.Split = split
		if special && slices.ContainsFunc(as, func(a arith.Num) bool { return !f.specialSteps(step, a, t, yield) }) {
			return
		}
		for ; len(as) > 0; as = as[1:] {
			moves := arith.AllMoves
			if rest.filled {
				var hopeless int
				hopeless, moves = rest.filter.Sift(t, as)
				if moves == 0 {
					break
				}
				as = as[hopeless:]
			}
			if !f.watch.Running() {
				return
			}
			for moves = f.undo(needs, step, moves, as[0], t); moves != 0; moves &= moves - 1 {
				i := bits.TrailingZeros64(moves)
				b := needs[i]
				if !b.Valid() || !f.mayMake(split.Rest, b, rest) {
					continue
				}
				step.a, step.b, step.move = as[0], b, arith.Undo[i]
				if !yield(step, rest) {
					return
				}
			}
		}
	}
}

// undo sets needs to what the rest must make for each move on a to give t. It
// returns those of the moves that are worth asking about.
func (f *finder) undo(needs *[6]arith.Num, step *lastStep, moves uint64, a, t arith.Num) uint64 {
	allowed := f.allowed[step.Side].undo
	moves &= allowed &^ needless(a, step.Part, allowed)
	if f.large && arith.Overflows(t.Bits()+a.Bits()) {
		moves = f.likelyMoves(moves, a, step.Rest, around(t))
	}
	if moves == 0 {
		return 0
	}
	arith.Combine(needs, t, a)
	if !f.met[step.Rest].filled && step.Rest.Size() > 1 {
		moves &= f.rules.Allowed(needs) // A table holds no others anyway.
	}
	return moves
}

// needless returns the moves of [arith.Undo] that lead nowhere new from a.
func needless(a arith.Num, part subset.Set, allowed uint64) uint64 {
	switch {
	case a.Sign() == 0:
		return 1<<bOverA | 1<<aOverB // The first has no value, and the second is special.
	case a.IsUnit() && part.Size() == 1 && allowed&(1<<aTimesB) != 0:
		return 1 << bOverA // It is no different from a*b.
	default:
		return 0
	}
}

// specialSteps yields the last steps on a that [arith.Undo] does not cover:
// powers, and 0 times or over anything. It reports whether to go on.
func (f *finder) specialSteps(step *lastStep, a, t arith.Num, yield func(*lastStep, *table) bool) bool {
	rest, may := f.table(step.Rest), &f.allowed[step.Side]
	anything := func(move arith.Move) bool {
		step.a, step.b, step.move = a, arith.Num{}, move
		return yield(step, rest)
	}
	only := func(move arith.Move, b arith.Num) bool {
		if !b.Valid() || step.Rest.Size() > 1 && !f.rules.Allow(b) || !f.mayMake(step.Rest, b, rest) {
			return true
		}
		step.a, step.b, step.move = a, b, move
		return yield(step, rest)
	}
	more, isOne := f.watch.Running(), t.IsUnit() && t.Sign() > 0
	if a.Sign() == 0 && t.Sign() == 0 {
		more = more && (may.undo&(1<<aTimesB) == 0 || anything(arith.Undo[aTimesB])) &&
			(may.undo&(1<<aOverB) == 0 || anything(arith.Undo[aOverB]))
	}
	switch {
	case !more || !may.asBase:
	case a.Sign() != 0 && !a.IsUnit():
		more = only(aToTheB, arith.Exponent(a, t))
	case a.Equal(t) || a.IsUnit() && isOne:
		more = anything(aToTheB)
	}
	switch {
	case !more || !may.asExponent:
	case a.Sign() != 0:
		bases := arith.Bases(a, t)
		more = only(bToTheA, bases[0]) && only(bToTheA, bases[1])
	case isOne:
		more = anything(bToTheA)
	}
	return more
}

// appendExpression appends an expression by which x makes t, as it is known to.
func (f *finder) appendExpression(tokens []arith.Token, x subset.Set, t arith.Num) []arith.Token {
	if x.Size() == 1 {
		return f.appendLeaf(tokens, x.First())
	}
	latest := &f.found[x.Size()]
	if (latest.hand != f.serial || latest.set != x || !latest.result.Equal(t)) && !f.find(x, t) {
		return tokens // The search was stopped.
	}
	step := latest.step
	if swapsOperands(step.move, step.Side) {
		step.a, step.b, step.Part, step.Rest = step.b, step.a, step.Rest, step.Part
	}
	tokens = f.appendExpression(tokens, step.Part, step.a)
	tokens = f.appendExpression(tokens, step.Rest, step.b)
	return append(tokens, arith.Token{Op: step.move.Op})
}
