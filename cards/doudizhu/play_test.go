package doudizhu_test

import (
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
		"AAA222": "stops at the ace", "333555": "consecutive", "3358": "no kickers", "33345": "must be pairs", "333456": "one kicker",
		"3333BR": "both jokers", "33334": "share a rank", "3333456": "two singles or", "33334444": "different ranks",
		"3334445556667778": "extends the run", "3344556677889900JJQQKK": "22 cards", "3334445556668888": "four of a rank",
		"9JQKA": "consecutive", "34": "must be a pair", "2B": "or both jokers", "334": "must be a trio", "345": "must be a trio",
		"345567": "one card of each rank", "34557": "no kickers",
		"5555BR": "it is one under DouZero.Rules()", "33377799": "it is one under Ratel.Rules()",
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
				assert.Equal(t, i > j, rlcard.Beats(play(a), play(b)), "%s on %s", a, b)
			}
		}
	}
	assert.False(t, rlcard.Beats(play("456789"), play("34567")))
	assert.False(t, rlcard.Beats(play("44"), play("3")))
}

func TestAnyPlayMayLeadAndNoPassMay(t *testing.T) {
	lead, _, err := opening().ToBeat()
	require.NoError(t, err)
	for _, rules := range allRules {
		for _, p := range targets(rules) {
			assert.True(t, rules.Beats(p, lead), "%v: %v", rules, p)
			assert.False(t, rules.Beats(ddz.Play{}, p), "%v: %v", rules, p)
		}
		assert.False(t, rules.Beats(ddz.Play{}, lead))
	}
}

func TestPlaysAreValues(t *testing.T) {
	seen := map[ddz.Play]int{}
	for _, p := range []ddz.Play{play("KKK9"), play("9KKK"), combin.Must(ratel.NewPlay(hand("K9KK"))), play("KKKT"), play("pass"), {}} {
		seen[p]++
	}
	assert.Equal(t, map[ddz.Play]int{play("9KKK"): 3, play("TKKK"): 1, {}: 2}, seen)
	assert.False(t, play("3").IsPass())
	for _, text := range []string{"pass", "不出", "不要", "过", " 要不起！"} {
		assert.True(t, play(text).IsPass(), text)
		assert.True(t, anyPlay(text).IsPass(), text)
	}
}
