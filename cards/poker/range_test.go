package poker_test

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/reckon/reckon/cards"
	"github.com/reckon/reckon/cards/poker"
	"github.com/reckon/reckon/combin"
)

var goodRanges = []struct {
	text, short string
	size        int
}{
	{"AK", "AK", 16},
	{"AKs", "AKs", 4},
	{"kaO", "AKo", 12},
	{"AKs AKo", "AK", 16},
	{"qq", "QQ", 6},
	{"TT+", "TT+", 30},
	{"1010+", "TT+", 30},
	{"A10s+", "ATs+", 16},
	{"10As+", "ATs+", 16},
	{"K9+", "K9+", 64},
	{"AA+,AKs+", "AA, AKs", 10},
	{"AJs+,KQs+", "AJs+, KQs", 16},
	{"A5s-A2s", "A5s-A2s", 16},
	{"a2s – a5s", "A5s-A2s", 16},
	{"66-99", "99-66", 24},
	{"AA-QQ", "QQ+", 18},
	{"KK-KK", "KK", 6},
	{"AK-AT", "AT+", 64},
	{"T9s-76s", "T9s, 98s, 87s, 76s", 16},
	{"86o-T8o", "T8o, 97o, 86o", 36},
	{"KhAh", "AhKh", 1},
	{"Ah Kh", "AhKh", 1},
	{"[10h 10s]", "TsTh", 1},
	{"A♥️K♥️, A♠ K♠: 0.5", "AsKs:0.5, AhKh", 2},
	{"AsKs,AhKh,AdKd,AcKc", "AKs", 4},
	{"Random", "random", 1326},
	{"random:0.5", "random:0.5", 1326},
	{"QQ+, AA, AsAh", "QQ+", 18},
	{"JTs:0.5", "JTs:0.5", 4},
	{"JTs: .50, JhTh:00.5", "JTs:0.5", 4},
	{"AA:1.000,KK:10,QQ:0.10", "AA, KK:10, QQ:0.1", 18},
	{"AA:1, KK:50", "AA:1, KK:50", 12},
	{"AA,KK:0,QQ:0.0", "AA", 6},
	{"66:0, 55", "55", 6},
	{"66:0,55:1", "55", 6},
	{"AA:0.30000000000000004", "AA:0.30000000000000004", 6},
	{"\uFEFF QQ+;\r\n\tＡＫｓ：０.５，", "QQ+, AKs:0.5", 22},
	{"QQ+, AKs, A5s-A2s, KQo, AhKh, JTs:0.5", "QQ+, AKs, A5s-A2s, KQo, JTs:0.5", 54},
	{wide, "22+, A2s+, ATo+, KTs+, KQo, QTs+, JTs", 210},
}

func TestRangesReadAsPeopleWriteThem(t *testing.T) {
	for _, c := range goodRanges {
		r, err := poker.ParseRange(c.text)
		require.NoError(t, err, c.text)
		assert.Equal(t, c.short, r.String(), c.text)
		assert.Equal(t, c.size, r.Size(), c.text)
	}
}

var badRanges = []struct{ word, reason string }{
	{"A", "no hand"},
	{"AKx", "no hand"},
	{"QQs", "no hand"},
	{"A1s", "no hand"},
	{"AK++", "no hand"},
	{"AhKh+", "no hand"},
	{"AhKh-AhQh", "no hand"},
	{"+", "no hand"},
	{"Ah", "two cards, not 1"},
	{"AhKhQhJh", "two cards, not 4"},
	{"Ah Kh Qd Jd", "for Omaha"},
	{"AA:50", "may be a percentage"},
	{"AhAh", "Ah is there twice"},
	{"Ah BigJoker", "BigJoker is not one of the 52"},
	{"15%", "programs disagree"},
	{"TT-", "a dash stands between"},
	{"TT+-88", "a dash stands between"},
	{"A5s-A2o", "two ends"},
	{"A5s-K2s", "two ends"},
	{"AA-AT", "two ends"},
	{"76s+", "76s alone by this, and some AKs-76s"},
	{"AK:", "plain decimal"},
	{"AK:.", "plain decimal"},
	{"AK:-0.5", "plain decimal"},
	{"AK: -1", "plain decimal"},
	{"AK:+1", "plain decimal"},
	{"AK:1e-3", "plain decimal"},
	{"AK:1/2", "plain decimal"},
	{"AK:50%", "plain decimal"},
	{"AK:0x1", "plain decimal"},
	{"AK:NaN", "plain decimal"},
	{"AK:0.5.5", "plain decimal"},
	{"AK:1:1", "plain decimal"},
	{"3h3s:0.5", "3s3h is given two weights, 1 and 0.5"},
	{"22+:0", "3d3c is given two weights, 1 and 0"},
}

func TestAParseErrorPointsAtTheWord(t *testing.T) {
	for _, c := range badRanges {
		_, err := poker.ParseRange("33,\n  " + c.word + ", 92o")
		require.ErrorIs(t, err, poker.ErrInvalid, c.word)
		var where *poker.ParseError
		require.ErrorAs(t, err, &where)
		assert.Equal(t, []any{c.word, 2, 3, 6}, []any{where.Text, where.Line, where.Column, where.Offset})
		assert.Contains(t, where.Reason, c.reason, c.word)
	}
	for text, reason := range map[string]string{
		"": "has no hand", " , ": "has no hand", "AA:0": "has no hand", "AA, AK:0,75": "with a point", "AA\xff": "UTF-8",
	} {
		_, err := poker.ParseRange(text)
		require.ErrorIs(t, err, poker.ErrInvalid, text)
		assert.ErrorContains(t, err, reason)
	}
}

func TestRangesPrintAndReadBack(t *testing.T) {
	var all [][]cards.Card
	deck := slices.DeleteFunc(deckWithout(), cards.OfRank(5, 6, 7, 8, 9, 10).Matches)
	eachChoice(deck, 2, nil, func(hand []cards.Card) { all = append(all, []cards.Card{hand[0], hand[1]}) })
	rapid.Check(t, func(t *rapid.T) {
		// Weights go by blocks of classes, so that there are runs to find, with a few exceptions.
		weights := rapid.SliceOfN(rapid.SampledFrom([]string{"0", "1", "0.5"}), 32, 32).Draw(t, "weights")
		block := rapid.IntRange(1, 13).Draw(t, "block")
		odd := rapid.MapOfN(rapid.IntRange(0, len(all)-1), rapid.SampledFrom([]string{"0", "2"}), 0, 4).Draw(t, "odd")
		odd[0] = "1"
		var text strings.Builder
		for i, hand := range all {
			high, low := int(max(hand[0].Rank(), hand[1].Rank())), int(min(hand[0].Rank(), hand[1].Rank()))
			kind := 3*(high/block) + low/block
			if hand[0].Suit() == hand[1].Suit() {
				kind += high % 2
			}
			fmt.Fprintf(&text, "%v%v:%s ", hand[0], hand[1], cmp.Or(odd[i], weights[kind%len(weights)]))
		}
		r := combin.Must(poker.ParseRange(text.String()))
		if again := combin.Must(poker.ParseRange(r.String())); !reflect.DeepEqual(r, again) {
			t.Fatalf("%v reads back as %v", r, again)
		}
	})
}

func FuzzParseRange(f *testing.F) {
	for _, c := range goodRanges {
		f.Add(c.text)
	}
	for _, c := range badRanges {
		f.Add(c.word)
	}
	f.Fuzz(func(t *testing.T, text string) {
		r, err := poker.ParseRange(text)
		var where *poker.ParseError
		switch {
		case err == nil:
			require.Positive(t, r.Size())
			require.Equal(t, r, combin.Must(poker.ParseRange(r.String())))
		case errors.As(err, &where):
			require.True(t, strings.HasPrefix(text[where.Offset:], strings.TrimSuffix(where.Text, "…")))
		default:
			require.ErrorIs(t, err, poker.ErrTooLarge)
		}
	})
}

func TestATableGoesThroughJSON(t *testing.T) {
	const stored = `{"Players":["QQ+, AK:0.5","AhKh"],"Board":["2h","7h","Jc"],"Dead":null}`
	want := table("2h7hJc", "QQ+,AK:0.5", "AhKh")
	assert.JSONEq(t, stored, string(combin.Must(json.Marshal(want))))
	var got poker.Table
	require.NoError(t, json.Unmarshal([]byte(stored), &got))
	assert.Equal(t, want, got)

	_, err := json.Marshal(poker.Range{})
	require.ErrorIs(t, err, poker.ErrInvalid)
	require.ErrorIs(t, new(poker.Range).UnmarshalText([]byte("AKx")), poker.ErrInvalid)
	require.ErrorIs(t, (*poker.Range)(nil).UnmarshalText([]byte("AK")), poker.ErrInvalid)
}

func event(text string) cards.Event[cards.Card] {
	return combin.Must(combin.Must(poker.ParseRange(text)).Event())
}

func TestAnEventHoldsOnJustTheHandsOfItsRange(t *testing.T) {
	for _, text := range []string{"random", "AhKh", "QQ+:0.5, AK:0.5", "22, A5s-A2s, KQo, 7h7d, J9+"} {
		e := event(text)
		var held []string
		eachChoice(deckWithout(), 2, nil, func(hand []cards.Card) {
			if combin.Must(e.Eval(hand)) {
				held = append(held, fmt.Sprint(hand))
			}
		})
		assert.Equal(t, strings.ReplaceAll(combin.Must(poker.ParseRange(text)).String(), ":0.5", ""),
			combin.Must(poker.ParseRange(strings.Join(held, ","))).String())
		assert.EqualValues(t, len(held), combin.Must(cards.Standard().Deal(2).Count(t.Context(), e)).Int64())
	}
}

func TestAnEventHoldsOnNoOtherSizeOfHand(t *testing.T) {
	e := event("random")
	for _, size := range []int{0, 1, 3, 7} {
		assert.Zero(t, combin.Must(cards.Standard().Deal(size).Count(t.Context(), e)).Sign())
	}
	_, err := cards.Standard().Deal(5, 2).Given(e.Of(0, 1)).Prob(t.Context(), e.Of(1))
	require.ErrorIs(t, err, poker.ErrInvalid)
	for _, hand := range []string{"Ah Ah", "Ah BigJoker"} {
		assert.False(t, combin.Must(event("AKs, AhAd").Eval(parse(hand))), hand)
	}
}

func TestAnEventNeverDropsWeights(t *testing.T) {
	_, err := combin.Must(poker.ParseRange("QQ+, AK:0.5")).Event()
	require.ErrorIs(t, err, poker.ErrInvalid)
	require.ErrorContains(t, err, `weights of "QQ+, AK:0.5"`)
	_, err = poker.Range{}.Event()
	require.ErrorIs(t, err, poker.ErrInvalid)
}
