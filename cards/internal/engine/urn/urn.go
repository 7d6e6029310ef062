// Package urn draws cards at random from piles that may be too large to list.
package urn

import (
	"math/bits"
	"math/rand/v2"
)

// An Urn has piles of cards, numbered from 0. It is a Fenwick tree of their
// sizes, so that a draw takes time in the logarithm of the number of piles.
type Urn struct {
	sums    []int // sums[i] covers the piles from i&(i+1) to i
	replace bool
}

// New returns an urn with piles of these sizes, and takes the slice for its own.
// With replace, a card that is drawn stays in its pile.
func New(sizes []int, replace bool) *Urn {
	for i, sum := range sizes {
		if parent := i | (i + 1); parent < len(sizes) {
			sizes[parent] += sum
		}
	}
	return &Urn{sums: sizes, replace: replace}
}

// Piles returns the number of piles.
func (u *Urn) Piles() int { return len(u.sums) }

// before returns the cards in the piles before this one.
func (u *Urn) before(pile int) int {
	cards := 0
	for ; pile > 0; pile &= pile - 1 {
		cards += u.sums[pile-1]
	}
	return cards
}

func (u *Urn) add(pile, cards int) {
	for ; pile < len(u.sums) && !u.replace; pile |= pile + 1 {
		u.sums[pile] += cards
	}
}

// Take removes a card from a pile.
func (u *Urn) Take(pile int) { u.add(pile, -1) }

// PutBack undoes a Take or a Draw.
func (u *Urn) PutBack(pile int) { u.add(pile, 1) }

// Draw takes a random card from the piles from…to−1, which must have one, and
// returns its pile.
func (u *Urn) Draw(rng *rand.Rand, from, to int) int {
	pile := from
	if to-from > 1 {
		skipped := u.before(from)
		pile = u.pileOf(skipped + rng.IntN(u.before(to)-skipped))
	}
	u.Take(pile)
	return pile
}

// pileOf returns the pile of the card that has so many cards before it.
func (u *Urn) pileOf(card int) int {
	pile := 0
	for step := 1 << (bits.Len(uint(len(u.sums))) - 1); step > 0; step >>= 1 {
		if pile+step <= len(u.sums) && u.sums[pile+step-1] <= card {
			pile += step
			card -= u.sums[pile-1]
		}
	}
	return pile
}
