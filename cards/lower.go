package cards

import (
	"slices"

	"github.com/reckon/reckon/cards/internal/engine/question"
)

// A view is the cards that a node can see. It remembers what has been lowered for
// those cards, so a stat that is asked of nine hands calls the user's functions
// on each card once, and the engine sees that the nine are asked the same.
type view[C comparable] struct {
	cards    []int
	bodies   map[*node[C]]*question.Term
	narrower map[*node[C]]*view[C] // by Where
}

func newView[C comparable](cards []int) *view[C] {
	return &view[C]{cards: cards, bodies: map[*node[C]]*question.Term{}}
}

// termBytes is about what the engine holds for each use of a term.
const termBytes = 256

// ask puts a condition and some stats into the table's question, in the engine's terms.
func (t *table[C]) ask(given Event[C], stats []Stat[C]) error {
	present := make([]int, 0, len(t.copies))
	for id, copies := range t.copies {
		if copies > 0 {
			present = append(present, id)
		}
	}
	all := newView[C](present)
	roots := make([]*question.Term, 1+len(stats))
	for i, s := range append([]Stat[C]{given.Indicator()}, stats...) {
		err := s.node().err
		if err == nil {
			roots[i], err = t.lower(s.node(), all, reading{})
		}
		if err != nil {
			return err
		}
	}
	t.Given, t.Stats = roots[0], roots[1:]
	return nil
}

// lower gives an Of to each largest part of n that reads one pool.
func (t *table[C]) lower(n *node[C], v *view[C], r reading) (*question.Term, error) {
	if err := t.hold(termBytes); err != nil {
		return nil, err
	}
	if !n.scoped && n.shared == nil {
		return t.lowerOnPool(n, v, r)
	}
	if n.score != nil {
		named, err := n.named(r, len(t.Owed))
		if err != nil {
			return nil, err
		}
		return t.lowerScoreHands(n.score, named, v.cards), t.hold(8 * int64(len(t.values)+len(named)))
	}
	readings, err := n.readings(r, len(t.Owed))
	if err != nil {
		return nil, err
	}
	if err := t.checkNames(n.names); err != nil {
		return nil, err
	}
	v = t.viewUnder(n, v)
	var kids []*question.Term
	for _, r := range readings {
		for _, kid := range n.kids {
			term, err := t.lower(kid, v, r)
			if err != nil {
				return nil, err
			}
			kids = append(kids, term)
		}
	}
	return t.term(n, kids), nil
}

func (t *table[C]) lowerOnPool(n *node[C], v *view[C], r reading) (*question.Term, error) {
	if !n.leaves {
		return t.body(n, v)
	}
	pool, err := r.pool(len(t.Owed))
	if err != nil {
		return nil, err
	}
	if err := t.hold(termBytes*int64(n.parts) + 32*int64(len(pool))); err != nil {
		return nil, err
	}
	body, err := t.body(n, v)
	return &question.Term{Op: question.Of, Hands: pool, Kids: []*question.Term{body}}, err
}

// body lowers a node that names no hand.
func (t *table[C]) body(n *node[C], v *view[C]) (*question.Term, error) {
	if known := v.bodies[n]; known != nil {
		return known, nil
	}
	if err := t.checkNames(n.names); err != nil {
		return nil, err
	}
	if n.lower != nil {
		leaf, err := n.lower(t, v.cards)
		if err != nil {
			return nil, err
		}
		v.bodies[n] = leaf
		t.Meter.SpendUnknown(10 * len(v.cards))
		if leaf.Leaf != nil {
			t.Meter.Hold(8 * int64(cap(leaf.Kinds)+cap(leaf.Values)+len(leaf.Held)+len(leaf.Order)))
		}
		return leaf, t.hold(0)
	}
	kids := make([]*question.Term, len(n.kids))
	for i, kid := range n.kids {
		var err error
		kids[i], err = t.body(kid, t.viewUnder(n, v))
		if err != nil {
			return nil, err
		}
	}
	v.bodies[n] = t.term(n, kids)
	return v.bodies[n], nil
}

// viewUnder returns what the kids of n can see.
func (t *table[C]) viewUnder(n *node[C], v *view[C]) *view[C] {
	if n.match == nil {
		return v
	}
	if v.narrower[n] == nil {
		if v.narrower == nil {
			v.narrower = map[*node[C]]*view[C]{}
		}
		var visible []int
		for _, id := range v.cards {
			if n.match(t.values[id]) {
				visible = append(visible, id)
			}
		}
		t.Meter.Hold(8 * int64(cap(visible)))
		t.Meter.SpendUnknown(10 * len(v.cards))
		v.narrower[n] = newView[C](visible)
	}
	return v.narrower[n]
}

// term returns a node that is no leaf, over its lowered kids.
func (t *table[C]) term(n *node[C], kids []*question.Term) *question.Term {
	term := &question.Term{Op: n.op, Kids: kids, Low: n.low, High: n.high}
	switch {
	case n.subtracts:
		term.Weights = []int{1, -1}
	case n.op == question.Sum && len(kids) == 1:
		return kids[0]
	case n.op == question.Sum:
		term.Weights = slices.Repeat([]int{1}, len(kids))
	case n.op == question.Map:
		if t.maps[n] == nil {
			if t.maps == nil {
				t.maps = map[*node[C]]*question.Callback{}
			}
			t.maps[n] = t.callback(question.Callback{Map: remembered(t.Meter, n.f)})
		}
		term.Callback = t.maps[n]
	}
	return term
}

func (t *table[C]) callback(c question.Callback) *question.Callback {
	t.callbacks++
	c.ID = t.callbacks
	return &c
}
