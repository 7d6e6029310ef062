package combin_test

import (
	"encoding/json"
	"fmt"
	"math"
	"math/big"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/reckon/reckon/combin"
)

func TestJSONMatchesAPlainEncoder(t *testing.T) {
	type entry struct {
		Value int    `json:"value"`
		Count string `json:"count"`
	}
	rapid.Check(t, func(t *rapid.T) {
		d := rapid.OneOf(dists(), rapid.Just(distOf(math.MinInt, math.MaxInt)), rapid.Just(combin.Dist{})).Draw(t, "dist")
		entries := []entry{}
		for k := range d.All() {
			entries = append(entries, entry{k, d.Count(k).String()})
		}
		want := fmt.Sprintf(`{"version":1,"counts":%s}`, combin.Must(json.Marshal(entries)))
		require.Equal(t, want, string(combin.Must(d.MarshalJSON())))
	})
}

var sameJSON = []string{
	`{"version":1,"counts":[{"value":-1,"count":"1"},{"value":2,"count":"2"}]}`,
	"\r\n{ \"counts\" : [\r\n\t{\"count\": \"2\", \"value\": 2} ,\r\n\t{\"count\": \"1\", \"value\": -1}\r\n] , \"version\" : 1 }\r\n",
	`{"Version":1,"COUNTS":[{"Value":-1,"Count":"001"},{"value":0,"count":"0"},{"value":2,"count":"\u0032"}]}`,
}

func TestJSONAsOtherProgramsRewriteIt(t *testing.T) {
	for _, text := range sameJSON {
		var d combin.Dist
		require.NoError(t, d.UnmarshalJSON([]byte(text)), text)
		require.NoError(t, d.UnmarshalJSON([]byte(" null\n")))
		assert.Equal(t, jsonOf(distOf(-1, 2, 2)), jsonOf(d), text)
	}
}

func TestBadJSON(t *testing.T) {
	d := distOf(7)
	decode := func(text string) error { return d.UnmarshalJSON([]byte(text)) }
	counts := func(entries string) error { return decode(`{"version":1,"counts":[` + entries + `]}`) }
	requireCauses(t, combin.ErrInvalid, map[string]error{
		"version 2":             decode(`{"version":2,"counts":"a later form"}`),
		"reading the version":   decode(`{"version":"1","counts":[]}`),
		"without a version":     decode(`{"counts":[]}`),
		"without counts":        decode(`{"version":1}`),
		`unknown field "total"`: decode(`{"version":1,"counts":[],"total":"1"}`),
		"expected { ":           decode(`[]`),
		"expected [ ":           decode(`{"version":1,"counts":null}`),
		"follows":               decode(`{"version":1,"counts":[]}{}`),
		`unknown field "cnt"`:   counts(`{"value":1,"cnt":"1"}`),
		"no value":              counts(`{"value":1,"count":"1"},{"count":"1"}`),
		`of 2 is ""`:            counts(`{"value":1,"count":"1"},{"value":2}`),
		"1 is listed twice":     counts(`{"value":1,"count":"0"},{"value":0,"count":"1"},{"value":1,"count":"1"}`),
		`"1e9"`:                 counts(`{"value":1,"count":"1e9"}`),
		`"-1"`:                  counts(`{"value":1,"count":"-1"}`),
		"number":                counts(`{"value":1,"count":1}`),
		"one outcome":           counts(`{"value":1,"count":"0"}`),
		"invalid character":     counts(`{"value":1,"count":"1"},`),
	})
	for end := range len(sameJSON[0]) {
		require.ErrorIs(t, decode(sameJSON[0][:end]), combin.ErrInvalid, "cut at %d", end)
	}
	long := combin.Must(combin.NewDist(map[int]*big.Int{0: new(big.Int).Lsh(big.NewInt(1), 200_000)}))
	err := decode(strings.TrimSuffix(jsonOf(long), "]}") + strings.Repeat(`,{"value":1,"count":"1"}`, 11_000) + "]}")
	require.ErrorIs(t, err, combin.ErrTooLarge)
	require.NotErrorIs(t, err, combin.ErrInvalid)
	assert.Equal(t, jsonOf(distOf(7)), jsonOf(d))
}

func FuzzDistJSON(f *testing.F) {
	for _, text := range sameJSON {
		f.Add(text)
	}
	f.Add(`{"version":1,"counts":[{"value":0,"count":"` + strings.Repeat("1230", 1100) + `"}]}`)
	f.Fuzz(func(t *testing.T, text string) {
		var d, back combin.Dist
		if d.UnmarshalJSON([]byte(text)) == nil {
			require.True(t, json.Valid([]byte(strings.TrimSpace(text))))
			require.NoError(t, back.UnmarshalJSON([]byte(jsonOf(d))))
			require.Zero(t, d.Total().Cmp(back.Total()))
			require.Equal(t, d.String(), back.String())
		}
	})
}
