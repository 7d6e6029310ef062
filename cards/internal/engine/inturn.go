package engine

import (
	"cmp"
	"math/big"
	"slices"

	"github.com/reckon/reckon/cards/internal/engine/budget"
	"github.com/reckon/reckon/cards/internal/engine/question"
	"github.com/reckon/reckon/cards/internal/engine/ways"
	"github.com/reckon/reckon/internal/exact"
)

// This file deals to the hands in turn, where the walk deals the kinds in turn. Each hand is
// counted alone, by the values of the terms that read it. Those are then taken into the sums,
// maxima and comparisons above them, one hand at a time. This is variable elimination.
//
// With replacement one hand tells nothing about another, so a state is only the values that are
// under way: for "my dice beat five other players'", the best of theirs so far. Without
// replacement it also has the cards that are gone, which suits many hands and few kinds.

// A turn is some hands that are counted together, since some term reads them together.
type turn struct {
	hands  []int
	given  []*question.Term // the conditions that read only these
	inputs []*question.Term // the other terms that do
	steps  []step
}

// A step takes a value into the slot of the term above it. The value is a constant, an input, or a
// slot that is complete.
type step struct {
	source
	into  *question.Term // It is nil if the value is a condition.
	kid   int
	slot  int
	first bool
}

type source struct {
	op     question.Op // Const, Input, or any other for a slot
	number int
	turn   int // when it is known
}

// A rota has the turns of a question. The first slots of its states are the stats.
type rota struct {
	q      *question.Question
	turns  []*turn
	turnOf []int // by hand
	uses   []int // by hand: the Ofs that read it
	slots  int
}

// newRota returns nil if the hands cannot be dealt in several turns.
func newRota(q *question.Question) *rota {
	r := &rota{q: q, turnOf: make([]int, len(q.Owed)), uses: make([]int, len(q.Owed)), slots: len(q.Stats)}
	for _, of := range q.Ofs() {
		if len(of.Hands) > 1 && !q.Replace {
			return nil
		}
		for _, hand := range of.Hands {
			r.uses[hand]++
		}
	}
	conditions := q.Given.Conditions()
	r.group(r.inputsOf(slices.Concat(conditions, q.Stats), nil))
	if len(r.turns) < 2 {
		return nil
	}
	for _, condition := range conditions {
		if r.isInput(condition) {
			t := r.turns[r.turnOf[condition.Hands[0]]]
			t.given = append(t.given, condition)
			continue
		}
		r.add(step{source: r.schedule(condition)})
	}
	for i, stat := range q.Stats {
		r.add(step{source: r.schedule(stat), into: &question.Term{Op: question.Max}, slot: i, first: true})
	}
	return r
}

// isInput reports whether t is counted whole. Besides an Of, that is any term of rolled hands which no other reads.
func (r *rota) isInput(t *question.Term) bool {
	if t.Op == question.Of || t.Op == question.Const || !r.q.Replace || len(t.Hands) == len(r.q.Owed) {
		return t.Op == question.Of
	}
	elsewhere := 0
	for _, hand := range t.Hands {
		elsewhere += r.uses[hand]
	}
	for _, of := range r.q.Asking(t).Ofs() {
		elsewhere -= len(of.Hands)
	}
	return elsewhere == 0
}

// inputsOf lists the inputs in some terms. Those of the widest term come first, so that few values are under way at once.
func (r *rota) inputsOf(terms, inputs []*question.Term) []*question.Term {
	widest := func(a, b *question.Term) int { return cmp.Compare(len(b.Hands), len(a.Hands)) }
	for _, t := range slices.SortedStableFunc(slices.Values(terms), widest) {
		if r.isInput(t) {
			inputs = append(inputs, t)
		} else {
			inputs = r.inputsOf(t.Kids, inputs)
		}
	}
	return inputs
}

// group makes a turn of the hands that inputs tie together.
func (r *rota) group(inputs []*question.Term) {
	of := make([]*turn, len(r.turnOf))
	for _, input := range inputs {
		t := cmp.Or(of[input.Hands[0]], &turn{hands: input.Hands[:1:1]})
		for _, hand := range input.Hands {
			joining := []int{hand}
			if of[hand] != nil {
				joining = of[hand].hands
			}
			for _, other := range joining {
				if of[other] = t; !slices.Contains(t.hands, other) {
					t.hands = append(t.hands, other)
				}
			}
		}
	}
	for _, input := range inputs {
		if t := of[input.Hands[0]]; t != nil {
			for _, hand := range t.hands {
				r.turnOf[hand], of[hand] = len(r.turns), nil
			}
			r.turns = append(r.turns, t)
		}
	}
}

func (r *rota) add(s step) { r.turns[s.turn].steps = append(r.turns[s.turn].steps, s) }

// schedule adds the steps that work t out.
func (r *rota) schedule(t *question.Term) source {
	if t.Op == question.Const {
		return source{op: question.Const, number: t.Number}
	}
	if r.isInput(t) {
		turn := r.turnOf[t.Hands[0]]
		r.turns[turn].inputs = append(r.turns[turn].inputs, t)
		return source{question.Input, len(r.turns[turn].inputs) - 1, turn}
	}
	steps, slot := make([]step, len(t.Kids)), r.slots
	r.slots++
	for i, kid := range t.Kids {
		steps[i] = step{source: r.schedule(kid), into: t, kid: i, slot: slot}
	}
	slices.SortStableFunc(steps, func(a, b step) int { return cmp.Compare(a.turn, b.turn) })
	steps[0].first = true
	for _, s := range steps {
		r.add(s)
	}
	return source{t.Op, slot, steps[len(steps)-1].turn}
}

// take runs the steps of a turn, and reports whether the condition can still hold.
func (t *turn) take(slots, inputs []int, m *budget.Meter) bool {
	for i := range t.steps {
		s := &t.steps[i]
		x := s.number
		if s.op == question.Input {
			x = inputs[s.number]
		} else if s.op != question.Const {
			x, slots[s.number] = slots[s.number], 0
		}
		switch {
		case s.into == nil && x == 0:
			return false
		case s.into == nil:
		case s.into.Wide:
			var fits bool
			if slots[s.slot], fits = (exact.Wide{}).AddProduct(1, slots[s.slot]).AddProduct(s.into.Weights[s.kid], x).Int(); !fits {
				m.Fail(budget.ErrUnsuitable) // The walk can tell whether that matters.
				return false
			}
		case s.first && s.into.Op != question.Sum:
			slots[s.slot] = s.into.Start(x)
		default:
			slots[s.slot] = s.into.TakeIn(slots[s.slot], s.kid, x)
		}
	}
	return true
}

func (p planner) countInTurn(q *question.Question) counted {
	m, r := p.meter, newRota(q)
	if r == nil {
		m.Fail(budget.ErrUnsuitable)
		return counted{}
	}
	var piles []int // Their cards that are gone come after the slots of a state.
	sides := q.Size()
	if !q.Replace {
		piles, sides = q.Piles(), len(q.Copies)+1
		work := dealingInTurn(q)
		if work > maxDealingInTurn {
			m.Fail(budget.ErrUnsuitable)
		}
		m.Expect(work)
	}
	state, next := make([]int, r.slots+len(piles)), make([]int, r.slots+len(piles))
	states, dealt := ways.NewTotals(len(state), big.NewInt(1)), 0
	states.AddInt(m, state, big.NewInt(1))
	var hands []ways.Outcome
	var asked *question.Question
	for _, t := range r.turns {
		if own := p.ownQuestion(q, t); m.Err() == nil && (asked == nil || !question.Same(own, asked)) {
			asked, hands = own, p.countTurn(own)
		}
		dealt += q.Room(t.hands)
		after := ways.NewTotals(len(state), ways.Deals(sides, []int{dealt}, true))
		start := m.Mark()
		for i := 0; i < states.Len() && m.Err() == nil; i++ {
			if i%256 == 255 {
				m.Project(start, i, states.Len())
			}
			count := states.Load(i, state)
			for _, hand := range hands {
				copy(next, state)
				if !m.SpendUnknown(40+4*len(next)+len(count)*len(hand.Count.Bits())) ||
					!takeCards(next[r.slots:], hand.Values[len(t.inputs):], piles) || !t.take(next, hand.Values, m) {
					continue
				}
				if to := after.Find(m, next); to >= 0 {
					after.Add(to, count, hand.Count.Bits())
				}
			}
		}
		m.Release(states.Bytes())
		states = after
	}
	return r.finish(states, piles, m)
}

// maxDealingInTurn is more work than the states of a likely budget can take.
const maxDealingInTurn = 1e11

// dealingInTurn returns a low guess at the work of dealing hands in turn without replacement.
func dealingInTurn(q *question.Question) float64 {
	states, hands := 1.0, 1.0
	for _, copies := range slices.Sorted(slices.Values(q.Piles()))[:len(q.Copies)] { // The largest pile follows from the others.
		states *= float64(min(copies, question.Total(q.Owed)/2) + 1)
		hands *= float64(min(copies, slices.Max(q.Owed))+2) / 2
	}
	return states * hands * float64(len(q.Owed)) * 100
}

// ownQuestion returns the question on the hands of a turn alone. Without replacement, its last stats
// are the cards of each kind.
func (p planner) ownQuestion(q *question.Question, t *turn) *question.Question {
	own := q.Asking(q.All(t.given, p.meter), t.inputs...)
	for kind := 0; kind < len(q.Copies) && !q.Replace; kind++ {
		own.Stats = append(slices.Clip(own.Stats), q.CountOf(kind, t.hands, p.meter))
	}
	own, _ = question.MergeHands(own, p.meter)
	return own
}

// countTurn counts the hands of a turn. Without replacement, it counts the orders of their kinds,
// and leaves the choice of the cards themselves to the end. It adds the unread cards to the values.
func (p planner) countTurn(own *question.Question) []ways.Outcome {
	hands := p.countOutcomes(own)
	if own.Replace || p.meter.Err() != nil {
		return hands
	}
	for i, hand := range hands {
		cards := hand.Values[len(hand.Values)-len(own.Copies):]
		values := append(slices.Clip(hand.Values), own.Owed[0]-question.Total(cards))
		hands[i] = ways.Outcome{Values: values, Count: ways.Deals(own.Owed[0], cards, false)}
	}
	return hands
}

// takeCards adds to the cards that are gone, and reports whether the piles have so many.
func takeCards(gone, cards, piles []int) bool {
	for i, copies := range piles {
		if gone[i] += cards[i]; gone[i] > copies {
			return false
		}
	}
	return true
}

// finish adds up the last states by their stats. Dealt cards are chosen in order, so each hand has
// been counted in all of its orders.
func (r *rota) finish(states *ways.Totals, piles []int, m *budget.Meter) counted {
	repeats, factor := big.NewInt(1), new(big.Int)
	for hand := 0; hand < len(r.q.Owed) && piles != nil; hand++ {
		repeats.Mul(repeats, factor.MulRange(1, int64(r.q.Owed[hand])))
	}
	all := ways.Deals(r.q.Size(), r.q.Owed, r.q.Replace)
	totals, state := ways.NewTotals(len(r.q.Stats), all.Mul(all, repeats)), make([]int, r.slots+len(piles))
	for i := 0; i < states.Len() && m.Spend(ways.GCDWork(all)); i++ {
		count, cards := states.Load(i, state), big.NewInt(1)
		for pile, gone := range state[r.slots:] {
			cards.Mul(cards, factor.MulRange(int64(piles[pile]-gone)+1, int64(piles[pile])))
		}
		if to := totals.Find(m, state[:len(r.q.Stats)]); to >= 0 {
			totals.Add(to, count, cards.Bits())
		}
	}
	return counted{totals, repeats}
}
