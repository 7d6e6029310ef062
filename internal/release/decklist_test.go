package release_test

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/reckon/reckon/cards"
	"github.com/reckon/reckon/combin"
)

func TestStoredDeckListWithExactNamesOpens(t *testing.T) {
	var list cards.DeckList
	require.NoError(t, list.UnmarshalText(combin.Must(os.ReadFile("testdata/decklist-exact.txt"))))
	assert.Equal(t, "[1×Unown [A] 4×Eevee]", list.Main().String())
}

// These lines are short enough to pass the limit on bytes.
func TestDeckListOfAMillionLinesIsRefused(t *testing.T) {
	_, err := cards.ReadDeckList(strings.NewReader(strings.Repeat("9 a\n", 1_000_000)))
	require.ErrorIs(t, err, cards.ErrTooLarge)
}
