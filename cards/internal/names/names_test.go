package names

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/reckon/reckon/internal/fault"
)

func TestLookup(t *testing.T) {
	known := []string{"Opt", "Lightning Bolt", "Urza's Mine", "Fire // Ice", "RATS", "Rats", "Duress"}
	found, err := Lookup(known, []string{"opt", " urza’s  mine", "Duress", "opt"})
	require.NoError(t, err)
	assert.Equal(t, []string{"Opt", "Urza's Mine", "Duress", "Opt"}, found)

	for name, offer := range map[string]string{
		"Lightening Bolt": `"Lightning Bolt"`, "Bolt": `"Lightning Bolt"`, "Fire": `"Fire // Ice"`, "Otp": `"Opt"`,
	} {
		found, err = Lookup(known, []string{"Opt", name})
		require.ErrorIs(t, err, fault.ErrInvalid)
		require.ErrorContains(t, err, `no "`+name+`"; nearest: `+offer)
		assert.Nil(t, found)
	}
	for _, name := range []string{"Rats", "rats"} {
		_, err = Lookup(known, []string{name})
		require.ErrorIs(t, err, fault.ErrInvalid)
		require.ErrorContains(t, err, `both "RATS" and "Rats"`)
	}
	_, err = Lookup(nil, []string{"Opt"})
	require.ErrorContains(t, err, "empty")
}

// plainEdits follows the definition of edit distance.
func plainEdits(a, b []rune) int {
	switch {
	case len(a) == 0 || len(b) == 0:
		return len(a) + len(b)
	case a[0] == b[0]:
		return plainEdits(a[1:], b[1:])
	}
	return 1 + min(plainEdits(a[1:], b), plainEdits(a, b[1:]), plainEdits(a[1:], b[1:]))
}

func TestEditsAgreeWithTheDefinition(t *testing.T) {
	word := rapid.SliceOfN(rapid.SampledFrom([]rune("abé")), 0, 6)
	rapid.Check(t, func(t *rapid.T) {
		a, b := word.Draw(t, "a"), word.Draw(t, "b")
		toPart := len(a)
		for to := range len(b) + 1 {
			for from := range to {
				toPart = min(toPart, plainEdits(a, b[from:to]))
			}
		}
		require.Equal(t, plainEdits(a, b), edits(a, b, false))
		require.Equal(t, toPart, edits(a, b, true))
	})
}
