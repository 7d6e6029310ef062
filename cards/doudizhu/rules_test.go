package doudizhu_test

import (
	"encoding/json"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	ddz "github.com/reckon/reckon/cards/doudizhu"
	"github.com/reckon/reckon/combin"
)

var (
	rlcard, douZero, ratel = ddz.RLCard.Rules(), ddz.DouZero.Rules(), ddz.Ratel.Rules()
	allRules               = []ddz.Rules{rlcard, douZero, ratel}
)

// anyPlay reads a play of any rules.
func anyPlay(text string) (p ddz.Play) {
	err := p.UnmarshalText([]byte(text))
	return combin.Must(p, err)
}

// crowdedHand draws up to 20 cards that are rich in runs, trios and fours, where the rules bite.
func crowdedHand(t *rapid.T) []ddz.Rank {
	copies := rapid.SampledFrom([][]int{{3, 3, 3, 3, 2, 2, 1, 0}, {3, 3, 3, 4, 2, 1, 0}, {4, 4, 2, 1}, {1, 1, 2, 2, 3, 4, 0}}).Draw(t, "style")
	ranks := hand("BR")[:rapid.IntRange(0, 2).Draw(t, "jokers")]
	from := rapid.IntRange(0, 12).Draw(t, "from")
	for i := range 13 {
		ranks = append(ranks, slices.Repeat([]ddz.Rank{ddz.Three + ddz.Rank((from+i)%13)}, rapid.SampledFrom(copies).Draw(t, "copies"))...)
	}
	return ranks[:min(len(ranks), 20-rapid.IntRange(0, 19).Draw(t, "short of 20"))]
}

func TestHouseRules(t *testing.T) {
	const singles, no = ddz.TrioRunWithSingles, ddz.Kind(0)
	for text, kinds := range map[string][3]ddz.Kind{
		"3333BR":             {no, ddz.FourWithSingles, ddz.FourWithSingles},
		"333444BR":           {no, singles, singles},
		"333BR":              {no, no, no},
		"333344":             {ddz.FourWithSingles, ddz.FourWithSingles, no},
		"33344455":           {singles, singles, singles},
		"33334445":           {no, no, no},
		"333444555999":       {singles, singles, no},
		"333444555666":       {ddz.TrioRun, ddz.TrioRun, ddz.TrioRun},
		"QQQKKKAAA222":       {singles, singles, no},
		"3334445556667778":   {no, singles, no},
		"3334445556669999":   {no, singles, no},
		"3334445555":         {no, no, no},
		"33334444":           {no, no, ddz.FourRun},
		"33335555":           {no, no, no},
		"AAAA2222":           {no, no, no},
		"3333444456BR":       {no, no, ddz.FourRunWithSingles},
		"333344445567":       {no, no, no},
		"3333444455667799":   {no, no, ddz.FourRunWithPairs},
		"33377799":           {no, no, singles},
		"33AAA222":           {no, no, singles},
		"3337779J":           {no, no, no},
		"33377799JJ":         {no, no, no},
		"333344445555666677": {no, no, no},
	} {
		for i, rules := range allRules {
			p, err := rules.NewPlay(hand(text))
			assert.Equal(t, kinds[i], p.Kind(), "%v: %s", rules, text)
			assert.Equal(t, kinds[i] == no, err != nil, "%v: %s", rules, text)
			if kinds != [3]ddz.Kind{} {
				assert.Equal(t, kinds[i] != no, rules.Beats(anyPlay(text), ddz.Play{}), "%v: %s", rules, text)
			}
		}
	}
	for text, cause := range map[string]string{
		"333344": "two of a rank", "333444555999": "three of a rank", "3337779J": "must be consecutive",
		"333355557": "run of fours must be consecutive", "333344445": "four of a kind goes",
	} {
		require.ErrorContains(t, errorOf(ratel.NewPlay(hand(text))), cause)
	}
	require.ErrorIs(t, errorOf(ddz.CanBeat(anyPlay("33377799")).Eval(hand("444555"))), ddz.ErrInvalid)
}

func TestHouseRulesOnWhatBeatsWhat(t *testing.T) {
	for _, c := range []struct {
		rules     ddz.Rules
		reply, on string
		want      bool
	}{
		{rlcard, "333444555KKK", "3466677788A8", false},
		{douZero, "333444555KKK", "3466677788A8", true},
		{douZero, "3466677788A8", "333444555KKK", false},
		{rlcard, "444555666777", "33344455589T", false},
		{douZero, "444555666777", "33344455589T", true},
		{douZero, "3459TT99TJJJ", "444555666777", false},
		{douZero, "3456TTTJJJQQQKKK", "3334445556669999", false},
		{douZero, "7777", "3334445556669999", true},
		{douZero, "3333BR", "444456", false},
		{ratel, "333KKK55", "TTTJJJ67", true},
		{ratel, "TTTJJJ67", "333KKK55", false},
		{rlcard, "44455599", "33344456", true},
		{rlcard, "444555BR", "33344456", false},
		{ratel, "44445555", "33334444", true},
		{ratel, "33334444", "5555", false},
		{ratel, "33334444", "55", false},
		{ratel, "3333", "44445555", true},
	} {
		assert.Equal(t, c.want, c.rules.Beats(anyPlay(c.reply), anyPlay(c.on)), "%v: %s on %s", c.rules, c.reply, c.on)
	}
}

// subsets calls f with every different selection of the cards.
func subsets(ranks []ddz.Rank, f func([]ddz.Rank)) {
	var pick func(chosen, rest []ddz.Rank)
	pick = func(chosen, rest []ddz.Rank) {
		f(chosen)
		for i, r := range rest {
			if i == 0 || r != rest[i-1] {
				pick(append(chosen, r), rest[i+1:])
			}
		}
	}
	pick(nil, slices.Sorted(slices.Values(ranks)))
}

func TestPlaysListsWhatNewPlayTakes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rules, ranks := rapid.SampledFrom(allRules).Draw(t, "rules"), crowdedHand(t)
		for len(slices.Compact(slices.Clone(ranks))) > 6 { // More ranks have too many subsets.
			ranks = ranks[:len(ranks)-1]
		}
		taken := map[string]ddz.Play{}
		subsets(ranks, func(chosen []ddz.Rank) {
			if p, err := rules.NewPlay(chosen); err == nil {
				taken[p.String()] = p
			}
		})
		listed := slices.Collect(combin.Must(rules.Plays(ranks)))
		require.Len(t, listed, len(taken))
		for _, p := range listed {
			require.Equal(t, taken[p.String()], p)
			require.Equal(t, p, anyPlay(string(combin.Must(p.MarshalText()))))
			for _, other := range allRules {
				require.Equal(t, errorOf(other.NewPlay(p.Ranks())) == nil, other.Beats(p, ddz.Play{}), "%v may lead under %v", p, other)
			}
			delete(taken, p.String())
		}
	})
}

// targets returns low plays of every kind and length, and those that the rules treat apart.
func targets(rules ddz.Rules) []ddz.Play {
	plays := lowPlays()
	for _, text := range []string{"333444555999", "333444555222", "3334445556667778", "3334445556669999", "33377799", "333777TTT99J", "33334444", "3333BR"} {
		plays = append(plays, anyPlay(text))
	}
	return slices.DeleteFunc(plays, func(p ddz.Play) bool { return errorOf(rules.NewPlay(p.Ranks())) != nil })
}

func TestCanBeatMatchesEveryReply(t *testing.T) {
	for _, rules := range allRules {
		plays := targets(rules)
		check := func(t require.TestingT, ranks []ddz.Rank) {
			replies := slices.Collect(combin.Must(rules.Plays(ranks)))
			for _, p := range plays {
				want := slices.ContainsFunc(replies, func(reply ddz.Play) bool { return rules.Beats(reply, p) })
				require.Equal(t, want, combin.Must(rules.CanBeat(p).Eval(ranks)), "%v: %v on %v", rules, ranks, p)
			}
		}
		// Runs of trios with barely enough kickers are where the rules bite.
		for _, text := range []string{
			"444555666777", "4445556667778", "333444555666", "QQQKKKAAA222", "444555666888", "444555666777888", "4445556667778889",
			"44455566677788899", "444555666777888999TT", "555666B3", "555666777", "555666", "5556667788", "55566677788", "555B", "555",
			"333444555KKK", "444888TT", "444888TJ", "444888TTT", "444888QQQ22", "444888QQQ223", "444888QQQ222", "444888QQQ356",
		} {
			check(t, hand(text))
		}
		t.Run(rules.String(), rapid.MakeCheck(func(t *rapid.T) { check(t, crowdedHand(t)) }))
	}
}

func TestRulesAsValues(t *testing.T) {
	assert.Equal(t, ddz.Rules{}, rlcard)
	assert.Equal(t, ddz.Rules{}, ddz.RLCardSuited.Rules())
	var read []ddz.Rules
	require.NoError(t, json.Unmarshal(combin.Must(json.Marshal(allRules)), &read))
	assert.Equal(t, allRules, read)
	require.ErrorIs(t, new(ddz.Rules).UnmarshalText([]byte("house")), ddz.ErrInvalid)

	unknown, three := ddz.Notation(9).Rules(), hand("3")
	for _, err := range []error{
		errorOf(unknown.NewPlay(three)), errorOf(unknown.Plays(three)), errorOf(unknown.FewestPlays(three)),
		errorOf(unknown.CanBeat(play("3")).Eval(three)), errorOf(unknown.MarshalText()), opening().WithRules(unknown).Err(),
	} {
		require.ErrorIs(t, err, ddz.ErrInvalid)
	}
}
