package poker

import (
	"fmt"
	"math/bits"
	"strings"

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

func rankOf(rank int) cards.Rank { return cards.Two + cards.Rank(rank) }

// A rankSet has a bit for each rank.
type rankSet uint16

const allRanks rankSet = 1<<numRanks - 1

func (s rankSet) size() int    { return bits.OnesCount16(uint16(s)) }
func (s rankSet) highest() int { return bits.Len16(uint16(s)) - 1 }
func (s rankSet) lowest() int  { return bits.TrailingZeros16(uint16(s)) }

// top keeps the n highest ranks.
func (s rankSet) top(n int) rankSet {
	for range s.size() - n {
		s &= s - 1
	}
	return s
}

// A cardSet is four rankSets, one for each suit.
type cardSet uint64

// cardAt returns the set of one card. Taking a shift modulo 64 spares a check of its range.
func cardAt(rank, suit int) cardSet { return 1 << (uint(16*suit+rank) % 64) }

// add returns s with more cards, which must be new to it and of the standard deck.
func (s cardSet) add(more []cards.Card) (cardSet, error) {
	for _, c := range more {
		if c.Suit() == 0 {
			return 0, fmt.Errorf("%v is not one of the 52 cards", c)
		}
		card := cardAt(int(c.Rank()-cards.Two), int(c.Suit()-cards.Clubs))
		if s&card != 0 {
			return 0, fmt.Errorf("%v is there twice", c)
		}
		s |= card
	}
	return s, nil
}

func (s cardSet) size() int               { return bits.OnesCount64(uint64(s)) }
func (s cardSet) inSuit(suit int) rankSet { return rankSet(s >> (uint(16*suit) % 64)) }

// cards lists s from the highest rank down, and within a rank from spades down.
func (s cardSet) cards() []cards.Card {
	list := make([]cards.Card, 0, s.size())
	for rank := ace; rank >= 0; rank-- {
		for suit := numSuits - 1; suit >= 0; suit-- {
			if s&cardAt(rank, suit) != 0 {
				card, _ := cards.NewCard(rankOf(rank), cards.Clubs+cards.Suit(suit)) // Both are in range.
				list = append(list, card)
			}
		}
	}
	return list
}

// String writes the cards with no gaps, as in "AhKh".
func (s cardSet) String() string {
	var text strings.Builder
	for _, card := range s.cards() {
		text.WriteString(card.String())
	}
	return text.String()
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

// plus adds the ranks of some cards.
func (b rankBag) plus(s cardSet) rankBag {
	return b.with(s.inSuit(0)).with(s.inSuit(1)).with(s.inSuit(2)).with(s.inSuit(3))
}
