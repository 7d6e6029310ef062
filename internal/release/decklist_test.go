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
func TestDeckListPastTheLimitOnCardsIsRefused(t *testing.T) {
	text := strings.Repeat("9 a\n", 1_000_000)
	spent := bytesAllocatedBy(func() {
		require.ErrorIs(t, errorOf(cards.ReadDeckList(strings.NewReader(text))), cards.ErrTooLarge)
	})
	if !testing.Short() { // Under -race, regexp does not reuse its scratch space.
		assert.Less(t, spent, int64(128<<20))
	}
}

// A line for each card is the costliest way to reach the limit.
func TestDeckListAtTheLimitOnCardsIsRead(t *testing.T) {
	skipUnlessLimits(t)
	for format, c := range map[string]struct{ header, line string }{
		"typed":    {"", "1 a\n"},
		"stored":   {"Deck\n", "1 a\n"},
		"Yu-Gi-Oh": {"#main\n", "1\n"},
	} {
		t.Run(format, func(t *testing.T) {
			keepToAGigabyte(t)
			text := c.header + strings.Repeat(c.line, 1_000_000)
			spent := bytesAllocatedBy(func() {
				list, err := cards.ReadDeckList(strings.NewReader(text))
				require.NoError(t, err)
				assert.Equal(t, 1_000_000, list.Main().Size())
			})
			assert.Less(t, spent, int64(600<<20))
			require.ErrorIs(t, errorOf(cards.ReadDeckList(strings.NewReader(text+c.line))), cards.ErrTooLarge)
		})
	}
}
