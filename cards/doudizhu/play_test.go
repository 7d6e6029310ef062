package doudizhu_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	ddz "github.com/reckon/reckon/cards/doudizhu"
	"github.com/reckon/reckon/combin"
)

func play(s string) ddz.Play { return combin.Must(ddz.ParsePlay(s)) }

func TestAllPlays(t *testing.T) {
	counts, texts := map[ddz.Kind]int{}, map[string]bool{}
	for p := range combin.Must(ddz.Plays(wholeDeck())) {
		counts[p.Kind()]++
		texts[p.String()] = true
		require.Equal(t, p, play(p.String()))
	}
	assert.Len(t, texts, 27_471)
	assert.Equal(t, map[ddz.Kind]int{
		ddz.Single: 15, ddz.Pair: 13, ddz.Trio: 13, ddz.TrioWithSingle: 182, ddz.TrioWithPair: 156, ddz.Straight: 36,
		ddz.PairRun: 52, ddz.TrioRun: 45, ddz.TrioRunWithSingles: 21_822, ddz.TrioRunWithPairs: 2939,
		ddz.FourWithSingles: 1326, ddz.FourWithPairs: 858, ddz.Bomb: 13, ddz.JokerBomb: 1,
	}, counts)

	rapid.Check(t, func(t *rapid.T) {
		from := rapid.IntRange(0, 42).Draw(t, "from")
		ranks := wholeDeck()[from : from+12]
		for mask := rapid.IntRange(1, 37).Draw(t, "first"); mask < 1<<12; mask += 37 {
			var subset []ddz.Rank
			for i, r := range ranks {
				if mask>>i&1 == 1 {
					subset = append(subset, r)
				}
			}
			require.Equal(t, texts[ddz.FormatHand(subset)], errorOf(ddz.NewPlay(subset)) == nil, subset)
		}
	})
}

func TestIllegalPlaysSayWhy(t *testing.T) {
	for text, cause := range map[string]string{
		"": "at least one card", "3456": "at least 5", "3344": "at least 3", "34568": "consecutive", "JQKA2": "stops at the ace",
		"AAA222": "stops at the ace", "333555": "consecutive", "334": "no kickers", "33345": "must be pairs", "333456": "one kicker",
		"3333BR": "both jokers", "33334": "share a rank", "3333456": "two singles or", "33334444": "different ranks",
		"3334445556667778": "extends the run", "3344556677889900JJQQKK": "22 cards", "3334445556668888": "four of a rank",
		"9JQKA": "consecutive",
	} {
		err := errorOf(ddz.ParsePlay(text))
		require.ErrorIs(t, err, ddz.ErrInvalid, text)
		assert.ErrorContains(t, err, cause, text)
	}
}

func TestBeats(t *testing.T) {
	for _, ladder := range [][]string{{"A", "2", "B", "R", "3333", "2222", "BR"}, {"333A", "4443"}, {"34567", "45678"}, {"222233", "3333"}} {
		for i, a := range ladder {
			for j, b := range ladder {
				assert.Equal(t, i > j, play(a).Beats(play(b)), "%s on %s", a, b)
			}
		}
	}
	assert.False(t, play("456789").Beats(play("34567")))
	assert.False(t, play("44").Beats(play("3")))
}

var typedHands = map[string]string{
	"3456677799TJQKAAB":        "3456677799TJQKAAB",
	"小王222AKQJ1098877665544":   "B222AKQJT98877665544",
	"\uFEFF3, １０，ｊ q、t 大王\r\n": "3TJQTR",
	"33Xd":                     "33BR",
	"3 0 1 S X":                "3TABR",
	"890JQK1":                  "89TJQKA",
	"11":                       "AA",
	"00 11":                    "TTAA",
	"[3 T B]":                  "3TB",
	"":                         "",
}

func TestParseHand(t *testing.T) {
	for text, want := range typedHands {
		assert.Equal(t, want, ddz.FormatHand(hand(text)), text)
	}
	for text, cause := range map[string]string{
		"33X": "small joker in DouZero and the big joker in Ratel", "BX": "lone X", "SX2210": "ace and ten", "100": "ace and ten",
		"BD": "no rank", "33Z": `column 3, at "Z"`, "77777": "fifth 7", "小": "no rank", "B小王": "second small joker",
		"11 12 13": "number of one rank", "[3, 4, 17, 20, 30]": `at "17"`,
	} {
		var bad *ddz.ParseError
		require.ErrorAs(t, errorOf(ddz.ParseHand(text)), &bad, text)
		require.ErrorIs(t, bad, ddz.ErrInvalid)
		require.ErrorContains(t, bad, cause, text)
	}
	assert.Equal(t, hand("TB"), combin.Must(ddz.DouZero.ParseHand("10X")))
	assert.Equal(t, hand("ATR"), combin.Must(ddz.Ratel.ParseHand("10X")))
}

func FuzzParseHand(f *testing.F) {
	for text := range typedHands {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		ranks, err := ddz.ParseHand(text)
		if err != nil {
			return
		}
		require.Equal(t, ranks, hand(ddz.FormatHand(ranks)))
		require.Equal(t, ranks, hand(fmt.Sprintf("%v", ranks)))
		for _, n := range []ddz.Notation{ddz.RLCard, ddz.DouZero, ddz.Ratel} {
			require.Equal(t, ranks, combin.Must(n.ParseHand(n.FormatHand(ranks))))
		}
		if p, err := ddz.NewPlay(ranks); err == nil {
			require.ElementsMatch(t, ranks, p.Ranks())
		}
	})
}
