package decklist

import (
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

var storedLists = []reading{
	{"// Exact names⏎Deck⏎1 Unown [A]⏎1 x Total⏎1 x total", "1 Unown [A]; 1 x Total; 1 x total"},
	{"// Exact names", ""},
	// One name that ends as in an export shows that the list is not a stored one.
	{"Deck⏎4 [XLN:65] Opt⏎1 Shock (M19) 1", "4 Opt; 1 Shock"},
	{"// My deck⏎Deck⏎4 Eevee SIT 11", "4 Eevee"},
}

func TestStoredForm(t *testing.T) {
	checkReadings(t, storedLists)
	checkRefusals(t, []refusal{
		{"Deck⏎4 Eevee SIT 11⏎4 Nest Ball SVI 181", 2, "UnmarshalText"},
		{"Deck⏎20 Mountain⏎4 mountain⏎", 3, "UnmarshalText"},
		{"Deck⏎4 Opt;XLN⏎", 2, "UnmarshalText"},
		{"// Exact names⏎4 Unown [A]", 2, "remove the line"},
	})
	assert.Equal(t, "Commander\n1 Urza\n\nDeck\n4 Opt\n", Write([]Entry{{"Urza", 1, Commander}, {"Opt", 4, Main}}))
	assert.Equal(t, "// Exact names\nDeck\n1 Unown [A]\n", Write([]Entry{{"Unown [A]", 1, Main}}))
}

func requireRoundTrip(t require.TestingT, entries []Entry) {
	slices.SortStableFunc(entries, func(a, b Entry) int { return int(a.Section) - int(b.Section) })
	for _, read := range []func(io.Reader) ([]Entry, error){Read, ReadStored} {
		back, err := read(strings.NewReader(Write(entries)))
		require.NoError(t, err)
		require.Equal(t, summary(entries), summary(back))
	}
}

// names draws names made of what the formats take for marks.
func names(pieces ...string) *rapid.Generator[string] {
	return rapid.Map(rapid.SliceOfN(rapid.SampledFrom(pieces), 1, 4), func(words []string) string { return strings.Join(words, " ") })
}

// inert pieces were always part of a name, wherever they stood in it.
var inert = strings.Fields(`Opt opt - OP01-001 Eevee SIT 11 PH Energy Pokémon Opt|XLN|1 | <cost=U;> <Deck> (1) (A-1) () * Opt[foil] #2 A+ "Run" , ; Lands NAME:x SB: !side`)

func drawEntries(t *rapid.T, name *rapid.Generator[string]) []Entry {
	return rapid.SliceOf(rapid.Custom(func(t *rapid.T) Entry {
		return Entry{name.Draw(t, "name"), rapid.IntRange(1, 4).Draw(t, "copies"), Section(rapid.IntRange(0, Sections-1).Draw(t, "section"))}
	})).Draw(t, "entries")
}

func TestAnyNamesReadBack(t *testing.T) {
	marks := strings.Fields(`(XLN) (red) [A] [token] [Sideboard] *F* *CMDR* #tag # // x Total Deck ^a^`)
	rapid.Check(t, func(t *rapid.T) {
		requireRoundTrip(t, drawEntries(t, names(slices.Concat(inert, marks)...)))
	})
}

// The first version kept these names whole, and stored them with no line to say so.
func TestNamesStoredByTheFirstVersionReadBack(t *testing.T) {
	name := rapid.Custom(func(t *rapid.T) string {
		set := rapid.SampledFrom([]string{"", "[XLN:65] ", "[XLN#65] ", "[] ", "[R] "}).Draw(t, "set")
		colour := rapid.SampledFrom([]string{"", " (red)", " (Blue)"}).Draw(t, "colour")
		return set + "A" + names(inert...).Draw(t, "words") + colour
	})
	rapid.Check(t, func(t *rapid.T) {
		entries := drawEntries(t, name)
		requireRoundTrip(t, entries)
		text := strings.TrimPrefix(Write(entries), exactNames+"\n")
		back, err := ReadStored(strings.NewReader(text))
		require.NoError(t, err)
		require.Equal(t, summary(entries), summary(back))
		back, err = Read(strings.NewReader(text))
		if err != nil {
			require.ErrorContains(t, err, "UnmarshalText")
			return
		}
		require.Equal(t, summary(entries), summary(back))
	})
}
