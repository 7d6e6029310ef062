package cards_test

import (
	"maps"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/reckon/reckon/cards"
	"github.com/reckon/reckon/combin"
	"github.com/reckon/reckon/internal/refdata"
)

// sectionsOf gives the copies of each card in each section that has any.
func sectionsOf(l cards.DeckList) map[string]map[string]int {
	sections := map[string]map[string]int{}
	for name, deck := range map[string]cards.Deck[string]{
		"main": l.Main(), "sideboard": l.Sideboard(), "commander": l.Commander(), "companion": l.Companion(), "maybeboard": l.Maybeboard(),
	} {
		if deck.Size() > 0 {
			sections[name] = maps.Collect(deck.All())
		}
	}
	return sections
}

func TestRealDeckLists(t *testing.T) {
	files := map[string]map[string]map[string]int{}
	for _, row := range refdata.Rows(t, "decks/expected.tsv")[1:] {
		file, section, name := row[0], row[1], row[3]
		if section == "extra" || section == "outside" {
			continue
		}
		if files[file] == nil {
			files[file] = map[string]map[string]int{}
		}
		if files[file][section] == nil {
			files[file][section] = map[string]int{}
		}
		files[file][section][name] = combin.Must(strconv.Atoi(row[2]))
	}
	require.Len(t, files, 60)

	for file, want := range files {
		t.Run(file, func(t *testing.T) {
			text := refdata.Read(t, "decks/"+file)
			unix := strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text)
			windows := "\uFEFF" + strings.ReplaceAll(unix, "\n", "\r\n")
			for _, saved := range []string{text, windows, strings.ReplaceAll(unix, "\n", "\r")} {
				list, err := readList(saved)
				require.NoError(t, err)
				assert.Equal(t, want, sectionsOf(list))
				assert.Equal(t, want, sectionsOf(combin.Must(readList(list.String()))))
			}
		})
	}
}
