package cards_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/reckon/reckon/cards"
	"github.com/reckon/reckon/combin"
)

const burn = "Deck\n4 Bolt\n1 Fire // Ice\n20 Mountain\n\nSideboard\n2 Duress\n"

var typedLists = map[string]string{
	burn: burn,
	"4 Bolt\n1 Fire // Ice\n20 Mountain\n\n2 Duress":                                                                       burn,
	"\uFEFF\r\n// Burn\r\n4x\tBolt \r\n 1  Fire  //  Ice\r\n20 X Mountain\r\n\r\n\r\n2 Duress\r\n\r\n":                     burn,
	"4 Bolt (M10) 146\n\n1 Fire // Ice (MH2) 290 *F*\nSB: 2 Duress\n\n12 Mountain (UNF)\n８ Mountain # ok":                  burn,
	"MAIN DECK (25)\r4 Bolt\r\r1 Fire // Ice\r\r20 Mountain\r//Sideboard\r1 Duress\r\r1 Duress":                            burn,
	"Commander:\n1 Erase (Not the Urza's Legacy One)\n\nDeck\n\n99 Hazmat Suit (Used)":                                     "Commander\n1 Erase (Not the Urza's Legacy One)\n\nDeck\n99 Hazmat Suit (Used)\n",
	"About\nName Burn\n\nDeck\n４ｘ Bolt #Burn #!Red\n1 [MH2] Fire // Ice\n20 Mountain (neo)\nSideboard：\n2 Duress":          burn,
	"2x Duress (m21) 96 [Sideboard] ^Have,#37d67a^\n4x Bolt (m10) 146 *F* [Removal,Card Draw]\n1 Fire // Ice\n20 Mountain": burn,
	"// Commander 2021\n// 25 Maindeck\n4 Bolt # [Sideboard]\n1 Fire // Ice\n20 Mountain\n// 2 Sideboard\n2 Duress":        burn,
	"1 Urza *CMDR*\n1 Mishra [Commander{top}]\n98 Island":                                                                  "Commander\n1 Urza\n1 Mishra\n\nDeck\n98 Island\n",
	"3 Snatch (red)\n2 Snatch (blue) (WTR) 169\n1 Unit １８":                                                                 "Deck\n3 Snatch (red)\n2 Snatch (blue)\n1 Unit １８\n",
	"24 Lands\n4 Bolt\n32 Other Spells":                                                                                    "Deck\n24 Lands\n4 Bolt\n32 Other Spells\n",
	"":                                                                                                                     "",
}

func readList(text string) (cards.DeckList, error) {
	return cards.ReadDeckList(strings.NewReader(text))
}

func TestReadDeckList(t *testing.T) {
	for text, want := range typedLists {
		list, err := readList(text)
		require.NoError(t, err, text)
		assert.Equal(t, want, list.String(), text)
	}
	for _, c := range []struct {
		text, cause string
		line        int
	}{
		{"Burn\n4 Bolt", "title", 1}, {"2024 Worlds\n4 Bolt", "title", 1}, {"4 Bolt\r\n-1 Shock", "neither a card", 2},
		{"4 Bolt\n4", "neither a card", 2}, {"4 x", "not followed by a name", 1},
		{"4 Bolt\n1 S\xe9ance", "UTF-8", 2},
		{"# Commander\n1 Urza\n99 Island", "header Deck", 3},
		{"Sideboard\n2 Duress\n\n60 Mountain", "still the Sideboard", 4}, {"5 Color Niv\n\nDeck\n4 Bolt", "title", 1},
		{"60 Island\n15 Sideboard\n15 Opt", "heading", 2}, {"4 Bolt\n4 cards", "heading", 2}, {"4 # comment", "not followed by a name", 1},
	} {
		var bad *cards.ParseError
		require.ErrorAs(t, errorOf(readList(c.text)), &bad, c.text)
		require.ErrorIs(t, bad, cards.ErrInvalid)
		assert.Equal(t, c.line, bad.Line, c.text)
		assert.Contains(t, bad.Reason, c.cause, c.text)
	}
	require.ErrorIs(t, errorOf(readList("99999999999999999999 Rats")), cards.ErrTooLarge)
}

func FuzzReadDeckList(f *testing.F) {
	for text := range typedLists {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if list, err := readList(text); err == nil {
			require.Equal(t, list.String(), combin.Must(readList(list.String())).String())
		}
	})
}
