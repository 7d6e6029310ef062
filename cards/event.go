package cards

import (
	"fmt"
	"math"
	"slices"

	"github.com/reckon/reckon/cards/internal/engine/question"
)

// An Event is a yes or no about a deal. The zero Event is invalid.
type Event[C comparable] struct {
	_ [0]func()
	n *node[C]
}

// Indicator is 1 where e holds, and 0 elsewhere.
func (e Event[C]) Indicator() Stat[C] {
	if e.n == nil {
		return Stat[C]{n: mistake[C](fmt.Errorf("%w: a zero Event; build one with Has, AtLeast or the like", ErrInvalid))}
	}
	return Stat[C]{n: e.n}
}

func indicators[C comparable](events []Event[C]) []Stat[C] {
	stats := make([]Stat[C], len(events))
	for i, e := range events {
		stats[i] = e.Indicator()
	}
	return stats
}

// And holds where all the events do. With none it always holds.
func And[C comparable](events ...Event[C]) Event[C] {
	if len(events) == 1 {
		return events[0]
	}
	return Sum(indicators(events)...).AtLeast(len(events))
}

// Or holds where any of the events does. With none it never holds.
func Or[C comparable](events ...Event[C]) Event[C] { return Sum(indicators(events)...).AtLeast(1) }

// Not holds where e does not.
func Not[C comparable](e Event[C]) Event[C] { return e.Indicator().Exactly(0) }

// Of is e, reading these hands pooled into one.
func (e Event[C]) Of(hands ...int) Event[C] { return Event[C]{n: e.Indicator().Of(hands...).n} }

// With is e, reading these shared hands together with whichever hand it reads. So
// flush.With(board).InAny(AllHands) holds where any other hand makes a flush with the board.
func (e Event[C]) With(shared ...int) Event[C] { return Event[C]{n: e.Indicator().With(shared...).n} }

// InAny holds where e does in at least one of these hands.
func (e Event[C]) InAny(hands ...int) Event[C] {
	return Stat[C]{n: e.Indicator().n.under("InAny", separate, hands)}.AtLeast(1)
}

// InAll holds where e does in each of these hands.
func (e Event[C]) InAll(hands ...int) Event[C] {
	return Stat[C]{n: Not(e).n.under("InAll", separate, hands)}.Exactly(0)
}

// Has holds where the hand has all of these cards. Repeats are copies.
func Has[C comparable](cards ...C) Event[C] {
	if err := checkKeys("card", cards...); err != nil {
		return Event[C]{n: mistake[C](err)}
	}
	wanted := tallyCards(cards)
	lower := func(t *table[C], visible []int) (*question.Term, error) {
		// Cards of which every copy is wanted share one count, and so one kind.
		var demands []*question.Term
		var whole []int
		wholeCopies, found := 0, 0
		for _, id := range visible {
			switch n := wanted[t.values[id]]; {
			case n == 0:
				continue
			case n == t.copies[id] && !t.Replace:
				whole, wholeCopies = append(whole, id), wholeCopies+n
			default:
				demands = append(demands, demand([]int{id}, n))
			}
			found++
		}
		if found < len(wanted) {
			return question.Constant(0), nil
		}
		if whole != nil {
			demands = append(demands, demand(whole, wholeCopies))
		}
		return allOf(demands), nil
	}
	read := func(hand []C) (int, error) {
		held := tallyCards(hand)
		for card, n := range wanted {
			if held[card] < n {
				return 0, nil
			}
		}
		return 1, nil
	}
	return Event[C]{n: node[C]{lower: lower, read: read, names: namesAmong(cards)}.over()}
}

// demand holds where the hand has n or more of some cards.
func demand(cards []int, n int) *question.Term {
	return atLeast(pointsTerm(&question.Leaf{Kinds: cards, Values: slices.Repeat([]int{1}, len(cards))}), n)
}

func allOf(events []*question.Term) *question.Term {
	if len(events) == 1 {
		return events[0]
	}
	return &question.Term{Op: question.Min, Kids: append(events, question.Always)}
}

func atLeast(stat *question.Term, n int) *question.Term {
	return &question.Term{Op: question.Between, Low: n, High: math.MaxInt, Kids: []*question.Term{stat}}
}
