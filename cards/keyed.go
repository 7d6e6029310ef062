package cards

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"

	"github.com/reckon/reckon/cards/internal/engine"
)

// OfAKind is the number of keys that are held n times or more. With the rank as
// key, OfAKind(2) counts pairs, and a trio is one of them. An n below 1 is invalid.
func OfAKind[C, K comparable](n int, key func(C) K) Stat[C] {
	g := grouping[C, K]{key: key, open: true}
	return g.stat(cmp.Or(g.check("OfAKind"), checkWidth("OfAKind", n)),
		func() engine.Node { return engine.Node{Op: engine.Groups, Width: n} },
		func(held map[K]int) (int, error) {
			keys := 0
			for _, copies := range held {
				keys += indicate(copies >= n)
			}
			return keys, nil
		})
}

// LongestRun is the length of the longest stretch of order whose keys are each
// held width times or more. A key may stand in order twice, as the ace does in
// poker. A width below 1 is invalid.
func LongestRun[C, K comparable](width int, key func(C) K, order ...K) Stat[C] {
	g := grouping[C, K]{key: key, order: slices.Clone(order)}
	return g.stat(cmp.Or(g.check("LongestRun"), checkWidth("LongestRun", width)),
		func() engine.Node { return engine.Node{Op: engine.Run, Width: width} },
		func(held map[K]int) (int, error) {
			longest, run := 0, 0
			for _, k := range g.order {
				run = (run + 1) * indicate(held[k] >= width)
				longest = max(longest, run)
			}
			return longest, nil
		})
}

// Fold is a stat of your own. From start, next sees each key of order in turn
// with the number of its cards held, also where that is 0 or the deck has none
// left. Value turns the last state into the number. Cards with other keys are
// passed over.
//
// The cost follows the number of different states, so keep in them only what
// can still matter.
func Fold[C, K, S comparable](key func(C) K, order []K, start S, next func(s S, key K, held int) S, value func(S) int) Stat[C] {
	g := grouping[C, K]{key: key, order: slices.Clone(order)}
	err := cmp.Or(g.check("Fold"), checkKeys("state", start))
	if next == nil || value == nil {
		err = nilFunction("Fold")
	}
	step := func(s S, position, held int) (S, error) {
		s = next(s, g.order[position], held)
		return s, checkKeys("state", s)
	}
	leaf := func() engine.Node {
		var states numbering[S]
		states.number(start)
		return engine.Node{Op: engine.Fold, Machine: engine.Machine{
			Next: func(state, position, held int) (int, error) {
				s, err := step(states.values[state], position, held)
				if err != nil {
					return 0, err
				}
				return states.number(s), nil
			},
			Value:      func(state int) int { return value(states.values[state]) },
			StateBytes: int(reflect.TypeFor[S]().Size()),
		}}
	}
	return g.stat(err, leaf, func(held map[K]int) (_ int, err error) {
		s := start
		for position, k := range g.order {
			if s, err = step(s, position, held[k]); err != nil {
				return 0, err
			}
		}
		return value(s), nil
	})
}

func checkWidth(builder string, width int) error {
	if width < 1 {
		return fmt.Errorf("%w: %s of %d cards; it needs 1 or more", ErrInvalid, builder, width)
	}
	return nil
}

// A grouping sorts cards by key.
type grouping[C, K comparable] struct {
	key   func(C) K
	order []K
	open  bool // it also takes keys that are not in order
}

func (g grouping[C, K]) check(builder string) error {
	if g.key == nil {
		return nilFunction(builder)
	}
	return checkKeys("key", g.order...)
}

// stat makes a leaf, from its form in the engine and its value on a hand.
func (g grouping[C, K]) stat(err error, leaf func() engine.Node, value func(held map[K]int) (int, error)) Stat[C] {
	lower := func(t *table[C], visible []int) (*engine.Node, error) {
		z, keys := leaf(), numbering[K]{}
		for _, k := range g.order {
			z.Order = append(z.Order, keys.number(k))
		}
		for _, id := range visible {
			k := g.key(t.values[id])
			if err := checkKeys("key", k); err != nil {
				return nil, err
			}
			if _, listed := keys.ids[k]; listed || g.open {
				z.Cards, z.Values = append(z.Cards, id), append(z.Values, keys.number(k))
			}
		}
		z.Keys = len(keys.values)
		return &z, nil
	}
	read := func(hand []C) (int, error) {
		keys := make([]K, len(hand))
		for i, card := range hand {
			keys[i] = g.key(card)
		}
		if err := checkKeys("key", keys...); err != nil {
			return 0, err
		}
		return value(tallyCards(keys))
	}
	return Stat[C]{n: node[C]{lower: lower, read: read, err: err}.over()}
}
