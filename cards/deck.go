package cards

import (
	"fmt"
	"iter"
	"math"
	"slices"
	"strings"

	"github.com/reckon/reckon/internal/input"
)

// A Deck is a multiset of cards. The zero Deck is empty.
//
// Add and Remove take constant time for each card named. Every other method
// replays them.
type Deck[C comparable] struct {
	_     [0]func()
	edits *link[edit[C]]
}

// An edit adds so many copies of each of its cards, or removes one.
type edit[C comparable] struct {
	cards  []C
	copies int
	remove bool
}

// A link ends an immutable list, which many longer lists may share.
type link[T any] struct {
	before *link[T]
	item   T
}

func (l *link[T]) with(item T) *link[T] { return &link[T]{l, item} }

func (l *link[T]) items() []T {
	var items []T
	for ; l != nil; l = l.before {
		items = append(items, l.item)
	}
	slices.Reverse(items)
	return items
}

// NewDeck returns a deck of these cards. Repeats are copies.
func NewDeck[C comparable](cards ...C) Deck[C] {
	return Deck[C]{}.with(edit[C]{cards: slices.Clone(cards), copies: 1})
}

// Add returns d with so many more copies of a card. With 0 copies, questions may
// name the card, and it counts 0.
func (d Deck[C]) Add(card C, copies int) Deck[C] {
	return d.with(edit[C]{cards: []C{card}, copies: copies})
}

// Remove returns d without one copy each of these cards, such as those that
// have been seen or played.
func (d Deck[C]) Remove(cards ...C) Deck[C] {
	return d.with(edit[C]{cards: slices.Clone(cards), remove: true})
}

func (d Deck[C]) with(e edit[C]) Deck[C] { return Deck[C]{edits: d.edits.with(e)} }

// Deal deals hands 0, 1, … of these sizes. The rest stays undealt.
func (d Deck[C]) Deal(sizes ...int) Deal[C] {
	return Deal[C]{deck: d, sizes: slices.Clone(sizes)}
}

// Roll is Deal with each card put back: dice, pulls, birthdays. The deck is the faces
// of one die, and each size is a hand of so many dice. So Roll(2) is two dice, and
// Roll(3, 2) is three for hand 0 and two for hand 1.
//
// Counts are of ordered draws, so Roll(n) has Size()ⁿ. A card with two copies comes up
// twice as often, which is how to load a die. An empty deck is [ErrInvalid].
func (d Deck[C]) Roll(sizes ...int) Deal[C] {
	return Deal[C]{deck: d, sizes: slices.Clone(sizes), rolled: true}
}

// Err returns the first mistake in building d, such as removing a card that is
// not there. A deck with a mistake reads as empty.
func (d Deck[C]) Err() error {
	_, err := d.stock()
	return err
}

// Size returns the number of cards, copies included.
func (d Deck[C]) Size() int {
	s, _ := d.stock()
	return s.size
}

// All yields each different card and its copies, in the order first added.
func (d Deck[C]) All() iter.Seq2[C, int] {
	return func(yield func(C, int) bool) {
		s, _ := d.stock()
		for id, copies := range s.copies {
			if copies > 0 && !yield(s.values[id], copies) {
				return
			}
		}
	}
}

// String lists the cards, as in "[4×Bolt 20×Mountain]".
func (d Deck[C]) String() string {
	if err := d.Err(); err != nil {
		return "[" + err.Error() + "]"
	}
	var entries []string
	for card, copies := range d.All() {
		entries = append(entries, fmt.Sprintf("%d×%s", copies, input.Plain(fmt.Sprint(card))))
	}
	return "[" + strings.Join(entries, " ") + "]"
}

// A stock is a deck with its cards numbered and counted.
type stock[C comparable] struct {
	numbering[C]
	copies []int
	size   int
}

func (d Deck[C]) stock() (stock[C], error) {
	s := stock[C]{copies: make([]int, 0, firstKeys)}
	for _, e := range d.edits.items() {
		if err := s.apply(e); err != nil {
			return stock[C]{}, err
		}
	}
	return s, nil
}

func (s *stock[C]) apply(e edit[C]) error {
	if err := checkKeys("card", e.cards...); err != nil {
		return err
	}
	for _, card := range e.cards {
		if _, known := s.ids[card]; e.remove && !known {
			return fmt.Errorf("%w: cannot remove %s: %s", ErrInvalid, show(card), s.lacks(card))
		}
		id := s.number(card)
		if id == len(s.copies) {
			s.copies = append(s.copies, 0)
		}
		switch {
		case e.copies < 0:
			return fmt.Errorf("%w: a negative number of copies, %d, of %s; to take cards out, use Remove", ErrInvalid, e.copies, show(card))
		case e.copies > math.MaxInt-s.size:
			return fmt.Errorf("%w: with %d more of %s, the size of the deck overflows int", ErrTooLarge, e.copies, show(card))
		case !e.remove:
			s.copies[id] += e.copies
			s.size += e.copies
		case s.copies[id] == 0:
			return fmt.Errorf("%w: cannot remove %s: the deck has none left", ErrInvalid, show(card))
		default:
			s.copies[id]--
			s.size--
		}
	}
	return nil
}
