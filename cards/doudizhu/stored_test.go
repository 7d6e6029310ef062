package doudizhu_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	ddz "github.com/reckon/reckon/cards/doudizhu"
	"github.com/reckon/reckon/combin"
)

func requireStores(t require.TestingT, g ddz.Game) {
	data, err := json.Marshal(g)
	require.NoError(t, err)
	var read ddz.Game
	require.NoError(t, json.Unmarshal(data, &read))
	require.Equal(t, g.String(), read.String())
	require.Equal(t, g.Rules(), read.Rules())
	require.Equal(t, string(data), string(combin.Must(json.Marshal(read))))
}

const storedStart = `{"version":1,"hand":"3456677799TJQKAAB","landlord":"next","kitty":"22R"`

var refusedGames = map[string]string{
	`{}`:                                   "version 0",
	`{"version":2}`:                        "version 2",
	`[]`:                                   "a Game is a JSON object, not a JSON array",
	`{"version":1,"hand":"3Z"}`:            "the hand",
	`{"version":1,"kitty":"X"}`:            "the kitty",
	`{"version":1}`:                        `the landlord is ""`,
	storedStart + `,"move":[]}`:            `unknown field "move"`,
	storedStart + `,"rules":"house"}`:      "unknown rules",
	storedStart + `,"holdback":"010/30"}`:  "must be a fraction",
	storedStart + `,"holdback":"1e-9999"}`: "must be a fraction",
	storedStart + `,"holdback":"1/0"}`:     "must be a fraction",
	storedStart + `,"holdback":"5/4"}`:     "not between",
	storedStart + `,"moves":["3","Z"]}`:    "move 2",
	storedStart + `,"moves":["4","3"]}`:    "move 2",
	storedStart + `} {}`:                   "follows",
}

func TestStoredGames(t *testing.T) {
	requireStores(t, ddz.Game{})
	requireStores(t, opening())
	var g ddz.Game
	require.NoError(t, g.UnmarshalJSON([]byte(storedStart+`,"rules":"ratel","holdback":"0.25","moves":["10 10",""]}`)))
	want := storedStart + `,"rules":"Ratel","holdback":"1/4","moves":["TT","pass"]}`
	assert.JSONEq(t, want, string(combin.Must(json.Marshal(g))))

	for text, cause := range refusedGames {
		err := g.UnmarshalJSON([]byte(text))
		require.ErrorIs(t, err, ddz.ErrInvalid, text)
		require.ErrorContains(t, err, cause, text)
	}
	require.NoError(t, g.UnmarshalJSON([]byte("null")))
	assert.JSONEq(t, want, string(combin.Must(json.Marshal(g))), "neither a mistake nor null changes it")
}

func TestAValueOfTheWrongTypeNamesItsKey(t *testing.T) {
	read := func(text string) error { return new(ddz.Game).UnmarshalJSON([]byte(text)) }
	for text, want := range map[string]string{
		`{"landlord":1}`:                  `the key "landlord" has a JSON number, and takes "me", "next" or "previous"`,
		`{"version":1.5}`:                 `the key "version" has a JSON number 1.5, and takes the whole number 1`,
		`{"Holdback":0.25}`:               `the key "holdback" has a JSON number, and takes a fraction in a string, such as "1/4" or "0.25"`,
		`{"moves":["3",4]}`:               `the key "moves" has a JSON number, and takes a list of strings, such as ["33","pass"]`,
		storedStart + `,"rules":"house"}`: `unknown rules "house"; there are RLCard, DouZero and Ratel`,
	} {
		require.EqualError(t, read(text), "invalid input: "+want)
	}

	var stored map[string]json.RawMessage
	require.NoError(t, json.Unmarshal(combin.Must(json.Marshal(opening())), &stored))
	require.NotEmpty(t, stored)
	for key := range stored {
		for _, value := range []string{"true", "{}", "[[]]", strings.Repeat("9", 500)} {
			err := read(`{"` + key + `":` + value + `}`)
			require.ErrorIs(t, err, ddz.ErrInvalid)
			assert.Regexp(t, `the key "`+key+`" has a JSON .{4,100}, and takes \S`, err.Error())
		}
	}
}

func TestStoredPositions(t *testing.T) {
	p := ddz.Position{NextSize: 3}
	for text, cause := range map[string]string{
		`[]`:                  "a Position is a JSON object, not a JSON array",
		`{"Hand":"33344455"}`: `the key "Hand" has a JSON string, and takes a list of ranks`,
		`{"Played":[3]}`:      `the key "Played" has a JSON number, and takes a list of ranks`,
		`{"kitty":["11"]}`:    `the key "Kitty": `,
		`{"Landlord":"next"}`: "takes 0 for me, 1 for next or 2 for previous",
		`{"Rules":1}`:         `takes "RLCard", "DouZero" or "Ratel"`,
		`{"Rules":"house"}`:   "unknown rules",
		`{"Rule":"Ratel"}`:    `unknown field "Rule"`,
		`{"NextSize":` + strings.Repeat("9", 500) + `}`: "9…, and takes a whole number",
		`{"` + strings.Repeat("x", 500) + `":1}`:        `x…" in a Position`,
	} {
		err := json.Unmarshal([]byte(text), &p)
		require.ErrorIs(t, err, ddz.ErrInvalid, text)
		require.ErrorContains(t, err, cause, text)
	}
	require.NoError(t, json.Unmarshal([]byte("null"), &p))
	assert.Equal(t, ddz.Position{NextSize: 3}, p, "neither a mistake nor null changes it")
}

func TestJSONHasALimit(t *testing.T) {
	for text, into := range map[string]json.Unmarshaler{storedStart: new(ddz.Game), `{"Hand":["3"]`: new(ddz.Position)} {
		padded := text + strings.Repeat(" ", 64<<10-len(text)-1)
		require.NoError(t, into.UnmarshalJSON([]byte(padded+"}")))
		require.ErrorIs(t, into.UnmarshalJSON([]byte(padded+" }")), ddz.ErrTooLarge)
	}
}

func TestNoStringIsReadAsBase64(t *testing.T) {
	text := []byte(`"33344455"`)
	require.Error(t, json.Unmarshal(text, new([]ddz.Rank)))
	require.Error(t, json.Unmarshal(text, new([]ddz.Kind)))
	require.Error(t, json.Unmarshal(text, new([]ddz.Notation)))
}

func FuzzGameJSON(f *testing.F) {
	f.Add(storedStart + `,"rules":"DouZero","holdback":"1/4","moves":["33","pass","99","pass","pass","3","8","pass","pass"]}`)
	f.Add(storedStart + `,"rules":"Ratel","holdback":"0","moves":["333888TT","pass","pass","R"]}`)
	for text := range refusedGames {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		g := opening()
		if g.UnmarshalJSON([]byte(text)) != nil {
			return
		}
		requireStores(t, g)
		require.NoError(t, errorOf(combin.Must(g.Position()).Deal()))
		if _, err := g.BombProb(ctx); err != nil {
			require.ErrorContains(t, err, "holdback of 0")
		}
	})
}
