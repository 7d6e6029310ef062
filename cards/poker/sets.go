package poker

import (
	"fmt"
	"math/bits"

	"github.com/reckon/reckon/cards"
)

// Inside this package, ranks count from 0 for a two, and suits from 0 for clubs.
const (
	numRanks = 13
	numSuits = 4
	ace      = numRanks - 1

	holeSize  = 2
	boardSize = 5
	handSize  = 5 // The best five cards play.
)

// A rankSet has a bit for each rank.
type rankSet uint16

const allRanks rankSet = 1<<numRanks - 1

func (s rankSet) size() int    { return bits.OnesCount16(uint16(s)) }
func (s rankSet) highest() int { return bits.Len16(uint16(s)) - 1 }

// top keeps the n highest ranks.
func (s rankSet) top(n int) rankSet {
	for range s.size() - n {
		s &= s - 1
	}
	return s
}

// A cardSet is four rankSets, one for each suit.
type cardSet uint64

func cardAt(rank, suit int) cardSet { return 1 << (16*suit + rank) }

// setOf returns the set of one card, or the empty set for a joker or the zero Card.
func setOf(c cards.Card) cardSet {
	if c.Suit() == 0 {
		return 0
	}
	return cardAt(int(c.Rank()-cards.Two), int(c.Suit()-cards.Clubs))
}

// add returns s with more cards, which must be new to it and of the standard deck.
func (s cardSet) add(more []cards.Card) (cardSet, error) {
	for _, c := range more {
		card := setOf(c)
		if card == 0 {
			return 0, fmt.Errorf("%v is not one of the 52 cards", c)
		}
		if s&card != 0 {
			return 0, fmt.Errorf("%v is there twice", c)
		}
		s |= card
	}
	return s, nil
}

func (s cardSet) size() int               { return bits.OnesCount64(uint64(s)) }
func (s cardSet) inSuit(suit int) rankSet { return rankSet(s >> (16 * suit)) }

// ranks forgets the suits of the cards.
func (s cardSet) ranks() rankBag {
	c, d, h, sp := rankBag(s.inSuit(0)), rankBag(s.inSuit(1)), rankBag(s.inSuit(2)), rankBag(s.inSuit(3))
	once := c | d | h | sp
	twice := c&d | h&sp | (c|d)&(h|sp)
	thrice := c&d&(h|sp) | h&sp&(c|d)
	return once | twice<<16 | thrice<<32 | (c&d&h&sp)<<48
}

// cards lists s from the highest rank down, and within a rank from spades down.
func (s cardSet) cards() []cards.Card {
	list := make([]cards.Card, 0, s.size())
	for rank := ace; rank >= 0; rank-- {
		for suit := numSuits - 1; suit >= 0; suit-- {
			if s&cardAt(rank, suit) != 0 {
				card, _ := cards.NewCard(cards.Two+cards.Rank(rank), cards.Clubs+cards.Suit(suit)) // Both are in range.
				list = append(list, card)
			}
		}
	}
	return list
}

// String writes the cards with no gaps, as in "AhKh".
func (s cardSet) String() string {
	text := ""
	for _, card := range s.cards() {
		text += card.String()
	}
	return text
}

// A rankBag is a multiset of ranks, as four rankSets: the ranks that it has at
// least once, twice, three times and four times.
type rankBag uint64

// atLeast returns the ranks that b has n times or more, for n from 1 to 4.
func (b rankBag) atLeast(n int) rankSet { return rankSet(b >> (16 * (n - 1))) }

// with adds one more of each of these ranks. A fifth copy is lost.
func (b rankBag) with(ranks rankSet) rankBag {
	const everyCount = 0x0001_0001_0001_0001
	return b | (b<<16|rankBag(allRanks))&(rankBag(ranks)*everyCount)
}

// plus adds all of another bag.
func (b rankBag) plus(other rankBag) rankBag {
	for ; other != 0; other >>= 16 {
		b = b.with(other.atLeast(1))
	}
	return b
}
