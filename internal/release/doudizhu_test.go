package release_test

import (
	"encoding/json"
	"math/big"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/reckon/reckon/cards/doudizhu"
	"github.com/reckon/reckon/combin"
)

func sampleGame() doudizhu.Game {
	ranks := func(text string) []doudizhu.Rank { return combin.Must(doudizhu.ParseHand(text)) }
	return doudizhu.NewGame(ranks("3456677799TJQKAAB"), doudizhu.Next, ranks("48R")).
		WithRules(doudizhu.DouZero.Rules()).WithHoldback(big.NewRat(1, 4)).
		Play(ranks("33")...).Play(ranks("55")...).Play(ranks("AA")...).Play().Play().Play(doudizhu.Three)
}

// A released sample is never edited: a new form gets a new file.
func TestGameVersion1Opens(t *testing.T) {
	data := combin.Must(os.ReadFile("testdata/doudizhu-game1.json"))
	var g doudizhu.Game
	require.NoError(t, json.Unmarshal(data, &g))
	assert.Equal(t, sampleGame(), g)

	// Version 1 is also what is written today.
	assert.JSONEq(t, string(data), string(combin.Must(json.Marshal(sampleGame()))))
}

// A Position with no Rules, as they were first stored, is in version1.json.
func TestPositionWithRulesOpens(t *testing.T) {
	data, want := combin.Must(os.ReadFile("testdata/doudizhu-position-rules.json")), combin.Must(sampleGame().Position())
	var p doudizhu.Position
	require.NoError(t, json.Unmarshal(data, &p))
	assert.Equal(t, want, p)
	assert.Equal(t, doudizhu.DouZero.Rules(), p.Rules)
	assert.JSONEq(t, string(data), string(combin.Must(json.Marshal(want))))
}
