package cards

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/reckon/reckon/cards/internal/engine/question"
)

// OfAKind is the number of keys that are held n times or more. With the rank as
// key, OfAKind(2) counts pairs, and a trio is one of them. An n below 1 is invalid.
func OfAKind[C, K comparable](n int, key func(C) K) Stat[C] {
	g := grouping[C, K]{key: key, open: true}
	return g.stat(cmp.Or(g.check("OfAKind"), checkWidth("OfAKind", n)),
		func(*table[C]) *question.Term { return keyedTerm(question.Groups, n) },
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
// poker. A width below 1, or an empty order, is invalid.
func LongestRun[C, K comparable](width int, key func(C) K, order ...K) Stat[C] {
	g := grouping[C, K]{key: key, order: slices.Clone(order)}
	return g.stat(cmp.Or(g.check("LongestRun"), checkWidth("LongestRun", width)),
		func(*table[C]) *question.Term { return keyedTerm(question.Run, width) },
		func(held map[K]int) (int, error) {
			longest, run := 0, 0
			for _, k := range g.order {
				run = (run + 1) * indicate(held[k] >= width)
				longest = max(longest, run)
			}
			return longest, nil
		})
}

// Highest adds up the n highest values in a hand, such as the best three of four dice.
// A hand with fewer cards has them all added. For the lowest, negate the values and
// the result. A negative n is invalid, and overflow is as in [Points].
func Highest[C comparable](n int, value func(C) int) Stat[C] {
	if value == nil {
		return Stat[C]{n: mistake[C](nilFunction("Highest"))}
	}
	if n < 0 {
		return Stat[C]{n: mistake[C](fmt.Errorf("%w: Highest of %d cards; it needs 0 or more", ErrInvalid, n))}
	}
	descending := func(a, b int) int { return cmp.Compare(b, a) }
	lower := func(t *table[C], visible []int) (*question.Term, error) {
		l := &question.Leaf{Kinds: visible, Values: make([]int, len(visible)), Width: n}
		for i, id := range visible {
			l.Values[i] = value(t.values[id])
		}
		// Each different value is a key, and the keys are read from the highest down.
		l.Worth = slices.Compact(slices.SortedFunc(slices.Values(l.Values), descending))
		for i, worth := range l.Values {
			l.Values[i], _ = slices.BinarySearchFunc(l.Worth, worth, descending)
		}
		l.Held, l.Order = make([]int, len(l.Worth)), make([]int, len(l.Worth))
		for key := range l.Order {
			l.Order[key] = key
		}
		return &question.Term{Op: question.Highest, Leaf: l}, nil
	}
	read := func(hand []C) (int, error) {
		values := make([]int, len(hand))
		for i, card := range hand {
			values[i] = value(card)
		}
		slices.SortFunc(values, descending)
		return addUp(values[:min(n, len(values))])
	}
	return Stat[C]{n: node[C]{lower: lower, read: read}.over()}
}

// Fold is a stat of your own. From start, next sees each key of order in turn
// with the number of its cards held, also where that is 0 or the deck has none
// left. Value turns the last state into the number. Cards with other keys are
// passed over, and an empty order is invalid.
//
// The cost follows the number of different states, so keep in them only what
// can still matter. The states count toward the memory budget, with the strings
// and other values that they refer to.
func Fold[C, K, S comparable](key func(C) K, order []K, start S, next func(s S, key K, held int) S, value func(S) int) Stat[C] {
	g := grouping[C, K]{key: key, order: slices.Clone(order)}
	err := cmp.Or(g.check("Fold"), checkKeys("state", start))
	if next == nil || value == nil {
		err = nilFunction("Fold")
	}
	leaf := func(t *table[C]) *question.Term {
		numbered := newStates(start, func(s S, st step) S { return next(s, g.order[st.a], st.b) }, t.Meter)
		valueOf := remembered(t.Meter, func(state int) int { return value(numbered.values[state]) })
		term := keyedTerm(question.Fold, 0)
		term.Callback = t.callback(question.Callback{
			Next: func(state, position, held int) int { return numbered.after(step{state, position, held}) },
			Value: func(state int) int {
				if t.Meter.Err() != nil { // The state may be one that no deal leads to.
					return 0
				}
				return valueOf(state)
			},
			Read: func(held []int) int {
				s := start
				for position, key := range term.Order {
					s = next(s, g.order[position], held[key])
				}
				return value(s)
			},
		})
		return term
	}
	return g.stat(err, leaf, func(held map[K]int) (int, error) {
		s := start
		for _, k := range g.order {
			s = next(s, k, held[k])
			if err := checkKeys("state", s); err != nil {
				return 0, err
			}
		}
		return value(s), nil
	})
}

func keyedTerm(op question.Op, width int) *question.Term {
	return &question.Term{Op: op, Leaf: &question.Leaf{Width: width}}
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
	if !g.open && len(g.order) == 0 {
		return fmt.Errorf("%w: %s has an empty order; list the keys that it is to go through (such as Two, Three, …, Ace)", ErrInvalid, builder)
	}
	return checkKeys("key", g.order...)
}

// names returns the names in the order, if each of these cards is its own key.
func (g grouping[C, K]) names(t *table[C], visible []int) []C {
	order, keysAreCards := any(g.order).([]C)
	if !keysAreCards || len(visible) == 0 {
		return nil
	}
	names := namesAmong(order)
	key, _ := any(g.key).(func(C) C)
	if names == nil || slices.ContainsFunc(visible, func(id int) bool { return key(t.values[id]) != t.values[id] }) {
		return nil
	}
	return names
}

// checkLowAce refuses the Rank 1 in the order, unless the key function gives it to some card.
func (g grouping[C, K]) checkLowAce(deck []C) error {
	one, keysAreRanks := any(Rank(1)).(K)
	if keysAreRanks && slices.Contains(g.order, one) && !slices.ContainsFunc(deck, func(card C) bool { return g.key(card) == one }) {
		return fmt.Errorf("%w: the order has the rank 1, which no card has; for the ace, write Ace", ErrInvalid)
	}
	return nil
}

// stat makes a leaf, from its form in the engine and its value on a hand.
func (g grouping[C, K]) stat(err error, leaf func(*table[C]) *question.Term, value func(held map[K]int) (int, error)) Stat[C] {
	lower := func(t *table[C], visible []int) (*question.Term, error) {
		z, keys := leaf(t), numbering[K]{}
		z.Kinds, z.Values = make([]int, 0, len(visible)), make([]int, 0, len(visible))
		for _, k := range g.order {
			z.Order = append(z.Order, keys.number(k))
		}
		for _, id := range visible {
			k := g.key(t.values[id])
			if err := checkKeys("key", k); err != nil {
				return nil, err
			}
			if _, listed := keys.ids[k]; listed || g.open {
				z.Kinds, z.Values = append(z.Kinds, id), append(z.Values, keys.number(k))
			}
		}
		z.Held = make([]int, len(keys.values))
		return z, cmp.Or(t.checkNames(g.names(t, visible)), g.checkLowAce(t.values))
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
