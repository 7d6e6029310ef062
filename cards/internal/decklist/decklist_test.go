package decklist

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/reckon/reckon"
	"github.com/reckon/reckon/internal/fault"
)

// In these tables ⏎ ends a line.

// A reading is a text, and its entries as summary writes them.
type reading struct{ text, want string }

// A refusal is a text, the line that is blamed, and a part of the reason.
type refusal struct {
	text  string
	line  int
	cause string
}

func read(text string) ([]Entry, error) {
	return Read(strings.NewReader(strings.ReplaceAll(text, "⏎", "\n")))
}

// summary writes entries as "4 Opt; Sideboard 2 Duress".
func summary(entries []Entry) string {
	var parts []string
	for _, e := range entries {
		parts = append(parts, strings.TrimPrefix(fmt.Sprintf("%v %d %s", e.Section, e.Copies, e.Name), "Deck "))
	}
	return strings.Join(parts, "; ")
}

// checkReadings tries each text as Unix, Windows and the old Mac OS would save it.
func checkReadings(t *testing.T, readings []reading) {
	t.Helper()
	for _, r := range readings {
		for _, text := range []string{
			r.text,
			"\uFEFF" + strings.ReplaceAll(r.text, "⏎", " \r\n") + "\r\n\r\n",
			"\r" + strings.ReplaceAll(r.text, "⏎", "\r"),
		} {
			entries, err := read(text)
			if assert.NoError(t, err, "%q", text) {
				assert.Equal(t, r.want, summary(entries), "%q", text)
			}
		}
	}
}

func checkRefusals(t *testing.T, refusals []refusal) {
	t.Helper()
	for _, r := range refusals {
		entries, err := read(r.text)
		var bad *reckon.ParseError
		if assert.ErrorAs(t, err, &bad, "%s was read as %s", r.text, summary(entries)) {
			require.ErrorIs(t, bad, fault.ErrInvalid)
			assert.Equal(t, r.line, bad.Line, r.text)
			assert.Contains(t, bad.Reason, r.cause, r.text)
		}
	}
}

func TestEveryFormatKeepsTheLimitOnCards(t *testing.T) {
	for _, format := range []string{
		"%s Rats", "Deck⏎%s Rats", "[metadata]⏎[Main]⏎%s Rats|M19", "%s Eevee SIT 11", "# %sx (1) Wisp",
		`<Deck><Cards Quantity="%s" Name="Rats"/></Deck>`,
	} {
		entries, err := read(fmt.Sprintf(format, "1000000"))
		require.NoError(t, err, format)
		assert.Equal(t, maxCards, entries[0].Copies)
		for _, count := range []string{"1000001", "99999999999999999999"} {
			_, err = read(fmt.Sprintf(format, count))
			require.ErrorIs(t, err, fault.ErrTooLarge, format)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, table := range [][]reading{cardLines, headedLists, groupedLists, forgeLists, xmlLists, pokemonLists, yugiohLists, hearthstoneLists, storedLists} {
		for _, r := range table {
			f.Add(strings.ReplaceAll(r.text, "⏎", "\n"))
		}
	}
	f.Fuzz(func(t *testing.T, text string) {
		entries, err := Read(strings.NewReader(text))
		if err != nil {
			var bad *reckon.ParseError
			require.True(t, errors.As(err, &bad) || errors.Is(err, fault.ErrTooLarge), err)
			return
		}
		requireRoundTrip(t, entries)
	})
}

func BenchmarkRead(b *testing.B) {
	for name, line := range map[string]string{
		"plain":    "1 Shock\n",
		"Arena":    "1 Lightning Bolt (M10) 146\n",
		"Pokémon":  "1 Eevee SIT 11\n",
		"comments": "// Draw\n1 Opt\n",
	} {
		for _, lines := range []int{100, 100_000} {
			text := strings.Repeat(line, lines)
			b.Run(fmt.Sprint(name, "/", lines), func(b *testing.B) {
				for b.Loop() {
					_, err := Read(strings.NewReader(text))
					require.NoError(b, err)
				}
			})
		}
	}
}
