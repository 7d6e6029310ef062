package release_test

import (
	"bytes"
	"fmt"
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

// Earlier releases wrote these with no line to say that their names are exact.
func TestOlderStoredDeckListsOpenAsTheyStand(t *testing.T) {
	for text, want := range map[string]string{
		"":                                "[]",
		"Deck\n4 Eevee SIT 11\n":          "[4×Eevee SIT 11]",
		"Deck\n20 Mountain\n4 mountain\n": "[20×Mountain 4×mountain]",
		"Deck\n4 - Opt\n1 [XLN:65] Opt\n": "[4×- Opt 1×[XLN:65] Opt]",
	} {
		var list cards.DeckList
		require.NoError(t, list.UnmarshalText([]byte(text)))
		assert.Equal(t, want, list.Main().String())
		require.ErrorContains(t, errorOf(cards.ReadDeckList(strings.NewReader(text))), "UnmarshalText")
		assert.Equal(t, want, combin.Must(cards.ReadDeckList(strings.NewReader(list.String()))).Main().String())
	}
}

func TestUnmarshalTextStillReadsAnExport(t *testing.T) {
	for _, text := range []string{"Deck\n4 Opt (XLN) 65\n", "4x Opt"} {
		var list cards.DeckList
		require.NoError(t, list.UnmarshalText([]byte(text)))
		assert.Equal(t, "[4×Opt]", list.Main().String())
	}
}

// Passcodes gain a count when they are stored, so no list grows more than this one.
func TestTheLongestStoredDeckListOpens(t *testing.T) {
	skipUnlessLimits(t)
	ydk := []byte("#main\n")
	for code := 0; len(ydk) <= 4<<20-len("999999\n"); code++ {
		ydk = fmt.Appendln(ydk, code)
	}
	list := combin.Must(cards.ReadDeckList(bytes.NewReader(ydk)))
	text := list.String()
	require.Greater(t, len(text), 5<<20)
	assert.Equal(t, list.Main().Size(), combin.Must(cards.ReadDeckList(strings.NewReader(text))).Main().Size())

	var opened cards.DeckList
	older := strings.TrimPrefix(text, "// Exact names\n")
	older += strings.Repeat("\n", 8<<20-len(older))
	require.NoError(t, opened.UnmarshalText([]byte(older)))
	assert.Equal(t, list.Main().Size(), opened.Main().Size())
	require.ErrorIs(t, opened.UnmarshalText([]byte(older+"\n")), cards.ErrTooLarge)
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
