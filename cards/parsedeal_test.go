package cards_test

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/reckon/reckon/cards"
	"github.com/reckon/reckon/combin"
)

// One deal, in which West is void in hearts and East in spades.
const (
	pbnNorth, linNorth = "AK2.QJ3.T987.654", "SAK2HQJ3DT987C654"
	pbnEast, linEast   = ".AKT987.AK2.AK32", "SHAKT987DAK2CAK32"
	pbnSouth, linSouth = "QJ3.6542.QJ3.QJT", "SQJ3H6542DQJ3CQJT"
	pbnWest, linWest   = "T987654..654.987", "ST987654HD654C987"

	pbnDeal  = "N:" + pbnNorth + " " + pbnEast + " " + pbnSouth + " " + pbnWest
	linThree = linSouth + "," + linWest + "," + linNorth
)

// writtenDeals gives each text's hands from North, with nothing for an unknown one.
var writtenDeals = func() map[string][4]string {
	whole := [4]string{pbnNorth, pbnEast, pbnSouth, pbnWest}
	deals := map[string][4]string{
		"E:" + pbnNorth + " - - -":                              {1: pbnNorth},
		"W:" + pbnWest + " " + pbnNorth + " ... —":              {0: pbnNorth, 3: pbnWest},
		"S:" + pbnSouth + " " + pbnWest + " " + pbnNorth + " -": {pbnNorth, "", pbnSouth, pbnWest},
		"N:- - - -":             {},
		"md|1" + linSouth + "|": {2: pbnSouth},
		"md|1" + linSouth + ",SHDC," + linNorth + ",|": {0: pbnNorth, 2: pbnSouth},
		"md|2,,," + linEast + "|":                      {1: pbnEast},
	}
	for _, text := range []string{
		pbnDeal,
		"w: " + strings.ToLower(pbnWest+"\t"+pbnNorth+"\n"+pbnEast+"  "+pbnSouth),
		strings.NewReplacer("T", "10", "..", ".-.").Replace(pbnDeal),
		"\uFEFF[Deal \"" + pbnDeal + "\"]\r\n",
		"% PBN 2.1\n[Event \"Pairs\"]\n[Dealer \"S\"]\n[Deal \"" + pbnDeal + "\"]\n[Auction \"S\"]\n1H Pass",
		"md|3" + linThree + "," + linEast + "|",
		"md|3" + linThree + ",|",
		"\uFEFFmd|4" + linThree + "|\r\n",
		"md|" + strings.ToLower(linThree),
		"md|1" + strings.Replace(linThree, "HD", "D", 1) + ",SHDC|",
		"3" + linThree + ",",
		"pn|a,b,c,md|st||md|3" + linThree + ",|rh||ah|Board 1|sv|o|mb|1N|pc|SA|",
		"qx|o1|\nmd|3" + linThree + "|sv|o|",
		"handviewer.html?lin=st%7C%7Cmd%7C3" + strings.ReplaceAll(linThree, ",", "%2C") + "%2C%7Csv%7Co%7C",
	} {
		deals[text] = whole
	}
	return deals
}()

func TestParseDeal(t *testing.T) {
	for text, hands := range writtenDeals {
		var want [][]cards.Card
		for _, hand := range hands {
			want = append(want, combin.Must(cards.ParseCards(hand)))
		}
		got, err := cards.ParseDeal(text)
		require.NoError(t, err, text)
		assert.Equal(t, want, got, text)
	}
	assert.Nil(t, combin.Must(cards.ParseDeal("N:- - - -"))[0])
}

func TestParseDealNamesTheFault(t *testing.T) {
	for _, c := range []struct{ text, at, cause string }{
		{"N:" + pbnNorth + " - A43.6542.QJ3.QJT -", "A", "As is dealt twice: to North, and again to South"},
		{"E:AK2.QJJ.T987.654 - - -", "J", "Jh is dealt twice: to East, and again to East"},
		{"md|1" + linThree + "," + linNorth + "|", "A", "As is dealt twice: to North, and again to East"},
		{"S:- AK2.QJ3.T987.65 - -", "AK2.QJ3.T987.65", "West has 12 cards, not 13"},
		{"md|1" + linSouth + "2|", linSouth + "2", "South has 14 cards, not 13"},
		{"N:" + pbnNorth + " - -", "N:" + pbnNorth + " - -", "4 hands, not 3"},
		{"md|1,,,,SA|", "SA", "a fifth"},
		{"md|1|", "1", "no hands"},
		{"N:AK2.QJ3.T987654 - - -", "4", "four lists"},
		{"N:AKx2.QJ3.T98.654 - - -", "x", "every card of a deal must be named"},
		{"md|1SAKXHQJ3DT987C654|", "X", "every card of a deal must be named"},
		{"N:AK2.QJ3.T987.6z4 - - -", "z", "no rank"},
		{"N:AK2.QJ3.T987.6小王 - - -", "小王", "four lists"},
		{"md|5" + linSouth + "|", "5", "the letter of each suit"},
		{`[Deal "?"]`, "?", "seat of its first hand"},
		{pbnNorth + " - - -", pbnNorth + " - - -", "starts with a seat"},
		{"", "", "no deal"},
		{`[Deal "N:- - - -"] [Deal "E:- - - -"]`, "E:- - - -", "second deal"},
		{"qx|o1|md|1,,,|qx|o2|md|2,,,|", "2,,,", "second deal"},
		{"md|1,,,|md|2,,,|", "2,,,", "second deal"},
		{"N:\xff", "\xff", "UTF-8"},
	} {
		hands, err := cards.ParseDeal(c.text)
		var bad *cards.ParseError
		require.ErrorAs(t, err, &bad, c.text)
		require.ErrorIs(t, err, cards.ErrInvalid)
		assert.Nil(t, hands)
		assert.Equal(t, c.at, bad.Text, c.text)
		assert.True(t, strings.HasPrefix(c.text[bad.Offset:], c.at), c.text)
		assert.Contains(t, bad.Reason, c.cause, c.text)
	}
	_, err := cards.ParseDeal(pbnDeal + strings.Repeat(" ", 1<<20))
	require.ErrorIs(t, err, cards.ErrTooLarge)
}

// bySuit writes a hand's ranks, from spades to clubs, into a format with four verbs.
func bySuit(format string, hand []cards.Card) string {
	var ranks [cards.Spades + 1]string
	for _, c := range hand {
		ranks[c.Suit()] += c.Rank().String()
	}
	return fmt.Sprintf(format, ranks[cards.Spades], ranks[cards.Hearts], ranks[cards.Diamonds], ranks[cards.Clubs])
}

func TestAnyDealReadsBackFromBothNotations(t *testing.T) {
	deck := slices.SortedFunc(maps.Keys(maps.Collect(cards.Standard().All())), func(a, b cards.Card) int {
		return strings.Compare(a.String(), b.String())
	})
	rapid.Check(t, func(t *rapid.T) {
		hands := slices.Collect(slices.Chunk(rapid.Permutation(deck).Draw(t, "deck"), 13))
		first := rapid.IntRange(0, 3).Draw(t, "first")
		pbn, lin := "NESW"[first:first+1]+":", fmt.Sprint("md|", first+1)
		for i := range 4 {
			pbn += bySuit("%s.%s.%s.%s ", hands[(first+i)%4])
		}
		for _, seat := range []int{2, 3, 0} {
			lin += bySuit("S%sH%sD%sC%s,", hands[seat])
		}
		for _, text := range []string{pbn, lin + "|"} {
			got, err := cards.ParseDeal(text)
			require.NoError(t, err)
			for seat, hand := range hands {
				require.ElementsMatch(t, hand, got[seat], text)
			}
		}
	})
}

func FuzzParseDeal(f *testing.F) {
	for text := range writtenDeals {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		hands, err := cards.ParseDeal(text)
		if err != nil {
			require.True(t, errors.Is(err, cards.ErrInvalid) || errors.Is(err, cards.ErrTooLarge))
			return
		}
		require.Len(t, hands, 4)
		for _, hand := range hands {
			require.True(t, hand == nil || len(hand) == 13)
		}
		require.NoError(t, cards.Standard().Remove(slices.Concat(hands...)...).Err())
	})
}
