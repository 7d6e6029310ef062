package cards_test

import (
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/reckon/reckon/cards"
	"github.com/reckon/reckon/combin"
)

// Narrow roles overlap in chains and rings, where only a union of several falls short.
func TestFillsMatchesAssignment(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var roles []cards.Match[int]
		for _, fits := range rapid.SliceOfN(rapid.SliceOfNDistinct(rapid.IntRange(0, faces-1), 2, 3, rapid.ID), 2, 5).Draw(t, "roles") {
			roles = append(roles, cards.Is(fits...))
		}
		deck, fills, want := []int{0, 1, 2, 3, 4, 5, 5, 6, 6}, cards.Fills(roles...), int64(0)
		for _, hands := range allDeals(deck, [][]int{nil}, []int{len(roles)}, len(deck)-len(roles)) {
			if combin.Must(fills.Eval(hands...)) {
				want++
			}
		}
		require.Equal(t, want, combin.Must(cards.NewDeck(deck...).Deal(len(roles)).Count(ctx, fills)).Int64())
	})
}

func TestFillsRefusesTooManyOverlaps(t *testing.T) {
	deck, roles := cards.NewDeck(0), []cards.Match[int]{}
	for card := 1; card <= 15; card++ {
		deck, roles = deck.Add(card, 1), append(roles, cards.Is(0, card))
	}
	_, err := deck.Deal(15).Count(ctx, cards.Fills(roles...))
	require.ErrorIs(t, err, cards.ErrTooLarge)
	require.Equal(t, int64(15), combin.Must(deck.Remove(15).Deal(14).Count(ctx, cards.Fills(roles[:14]...))).Int64())
}

// With a card of its own for j roles, the other 9−j need that many of the shared card.
func TestFillsWithNineRolesThatShareACard(t *testing.T) {
	deck, roles := cards.NewDeck[int]().Add(0, 4).Add(10, 20), []cards.Match[int]{}
	for card := 1; card <= 9; card++ {
		deck, roles = deck.Add(card, 4), append(roles, cards.Is(0, card))
	}
	enough := cards.Sum(cards.Count(cards.Is(0)), cards.OfAKind(1, same[int]).Where(cards.Is(1, 2, 3, 4, 5, 6, 7, 8, 9))).AtLeast(9)
	require.Equal(t, combin.Must(deck.Deal(20).Count(ctx, enough)).String(), combin.Must(deck.Deal(20).Count(ctx, cards.Fills(roles...))).String())
}
