// Package enginetest is for the tests of the engine's stages. It builds questions
// as package cards would, and answers small ones by going through every deal.
package enginetest

import (
	"context"
	"math"
	"slices"
	"sync/atomic"

	"github.com/reckon/reckon/cards/internal/engine/budget"
	"github.com/reckon/reckon/cards/internal/engine/question"
)

// Term is short for [question.Term].
type Term = question.Term

// Meter returns a meter with more memory than any test needs.
func Meter() *budget.Meter { return budget.New(context.Background(), 1<<30) }

// Ask returns a simplified question about a deck with so many copies of each kind.
func Ask(copies, owed []int, given *Term, stats ...*Term) *question.Question {
	return Simplify(&question.Question{Copies: copies, Owed: owed, Given: given, Stats: stats})
}

// Simplify simplifies a question in which no hand holds a card yet.
func Simplify(q *question.Question) *question.Question { return question.Simplify(q, nil, Meter()) }

// Deck returns the copies of so many kinds of one size.
func Deck(kinds, copies int) []int { return slices.Repeat([]int{copies}, kinds) }

// List returns f(0), …, f(n−1).
func List[T any](n int, f func(i int) T) []T {
	list := make([]T, n)
	for i := range list {
		list[i] = f(i)
	}
	return list
}

// UpTo returns 0, …, n−1.
func UpTo(n int) []int { return List(n, func(i int) int { return i }) }

// Count counts the cards of some kinds, which must be ascending.
func Count(kinds ...int) *Term {
	return &Term{Op: question.Points, Leaf: &question.Leaf{Kinds: kinds, Values: Deck(len(kinds), 1)}}
}

// Points takes the points of each kind.
func Points(points ...int) *Term {
	return &Term{Op: question.Points, Leaf: &question.Leaf{Kinds: UpTo(len(points)), Values: points}}
}

// Groups takes the key of each kind.
func Groups(width int, keys ...int) *Term {
	leaf := &question.Leaf{Kinds: UpTo(len(keys)), Values: keys, Held: make([]int, slices.Max(keys)+1), Width: width}
	return &Term{Op: question.Groups, Leaf: leaf}
}

// Run takes the key of each kind. The keys run in the order of their numbers.
func Run(width int, keys ...int) *Term {
	t := Groups(width, keys...)
	t.Op, t.Order = question.Run, UpTo(len(t.Held))
	return t
}

// Highest takes the worth of each kind, in descending order.
func Highest(width int, worth ...int) *Term {
	t := Run(width, UpTo(len(worth))...)
	t.Op, t.Worth = question.Highest, worth
	return t
}

var callbacks atomic.Int32

func newCallback(c question.Callback) *question.Callback {
	c.ID = int(callbacks.Add(1))
	return &c
}

// Fold takes the key of each kind. Its value is its last state.
func Fold(next func(state, position, held int) int, keys ...int) *Term {
	t := Run(0, keys...)
	t.Op, t.Callback = question.Fold, newCallback(question.Callback{Next: next, Value: func(state int) int { return state }})
	return t
}

// Score gives f the cards that a pool has of each of so many kinds.
func Score(kinds int, f func(held []int) int) *Term {
	newScorer := func(held, cardOf []int) question.Scorer {
		return func(dealt [][]int, last, scores []int) {
			for i := range last {
				cards := slices.Clone(held)
				for _, kind := range append(slices.Concat(dealt...), last[i]) {
					if kind >= 0 && cardOf[kind] >= 0 {
						cards[cardOf[kind]]++
					}
				}
				scores[i] = f(cards)
			}
		}
	}
	t := Groups(0, UpTo(kinds)...)
	t.Op, t.Callback = question.Score, newCallback(question.Callback{NewScorer: newScorer})
	return t
}

// Map returns f of a term.
func Map(t *Term, f func(int) int) *Term {
	return &Term{Op: question.Map, Kids: []*Term{t}, Callback: newCallback(question.Callback{Map: f})}
}

// Of makes a body read some hands, which must be ascending.
func Of(body *Term, hands ...int) *Term {
	return &Term{Op: question.Of, Kids: []*Term{body}, Hands: hands}
}

// Each returns an Of for each of the first n hands.
func Each(body *Term, n int) []*Term { return List(n, func(hand int) *Term { return Of(body, hand) }) }

// Seats returns an Of for each of the hands 1…n, pooled with the board, which is hand 0.
func Seats(body *Term, n int) []*Term {
	return List(n, func(seat int) *Term { return Of(body, 0, seat+1) })
}

// Between returns low ≤ t ≤ high.
func Between(t *Term, low, high int) *Term {
	return &Term{Op: question.Between, Kids: []*Term{t}, Low: low, High: high}
}

// AtLeast returns t ≥ n.
func AtLeast(t *Term, n int) *Term { return Between(t, n, math.MaxInt) }

// AtMost returns t ≤ n.
func AtMost(t *Term, n int) *Term { return Between(t, math.MinInt, n) }

// Has returns the event that a pool has a card of one of these kinds.
func Has(kinds ...int) *Term { return AtLeast(Count(kinds...), 1) }

// Weighted adds terms, each times its weight.
func Weighted(weights []int, kids ...*Term) *Term {
	return &Term{Op: question.Sum, Kids: kids, Weights: weights}
}

// Sum adds terms.
func Sum(kids ...*Term) *Term { return Weighted(Deck(len(kids), 1), kids...) }

// Minus returns a − b.
func Minus(a, b *Term) *Term { return Weighted([]int{1, -1}, a, b) }

// Max returns the greatest of some terms.
func Max(kids ...*Term) *Term { return &Term{Op: question.Max, Kids: kids} }

// Min returns the least of some terms.
func Min(kids ...*Term) *Term { return &Term{Op: question.Min, Kids: kids} }

// Ranks and Suits are the keys of the 52 cards, which come suit by suit.
var (
	Ranks = List(52, func(card int) int { return card % 13 })
	Suits = List(52, func(card int) int { return card / 13 })
)

// These are events on the 52 cards.
var (
	Flush = AtLeast(Groups(5, Suits...), 1)
	Trips = AtLeast(Groups(3, Ranks...), 1)
)

// Table asks whether any of so many players has an event, with a board of five.
func Table(players int, event *Term) *question.Question {
	return Ask(Deck(52, 1), append([]int{5}, Deck(players, 2)...), question.Always, Max(Seats(event, players)...))
}
