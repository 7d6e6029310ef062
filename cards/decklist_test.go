package cards_test

import (
	"fmt"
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

const (
	inOrder  = "1 Angel⏎1 Elf, Scout⏎1 Elf's Bow⏎1 Éomer⏎1 Exile⏎1 Fog⏎"
	playsets = "4 A⏎4 B⏎4 C⏎4 D⏎4 E⏎4 F⏎"
)

// Each list, in which ⏎ ends a line, has its deck's size and then the cards of its other sections.
var ledLists = []struct{ text, want string }{
	{"1 Talrand⏎⏎60 Spell⏎39 Island", "99; Commander 1 Talrand"},
	{"// Blue⏎1 Urza⏎1 Mishra⏎⏎58 Spell", "58; Commander 1 Urza; Commander 1 Mishra"},
	{"1 Talrand⏎⏎90 Spell⏎⏎9 Rock⏎⏎Sideboard⏎1 Opt", "99; Commander 1 Talrand; Sideboard 1 Opt"},
	{"1 Talrand⏎Spells (60)⏎60 Spell⏎Lands (39)⏎39 Island", "99; Commander 1 Talrand"},
	{"99 Spell⏎⏎1 Talrand⏎⏎Sideboard⏎1 Opt", "99; Sideboard 1 Talrand; Sideboard 1 Opt"},
	{"1 Jace⏎⏎" + playsets + "⏎35 Island", "60"},
	{"// Planeswalker⏎1 Jace⏎⏎// Rest⏎99 Spell", "100"},
	{"1 Krenko (Commander)⏎99 Goblin⏎3 Smelt (SB)", "99; Commander 1 Krenko; Sideboard 3 Smelt"},
	// Moxfield.
	{"1 Talrand (M13) 72⏎" + inOrder + "93 Island", "99; Commander 1 Talrand"},
	{"1 Akiri⏎1 Silas⏎" + inOrder + "92 Island⏎⏎2 Opt", "98; Commander 1 Akiri; Commander 1 Silas; Sideboard 2 Opt"},
	{inOrder + "94 Island", "100"},
	{"Deck⏎1 Talrand⏎" + inOrder + "93 Island", "100"},
	{"1 Sol Ring⏎99 Island", "100"},
	// Star Wars Unlimited.
	{"// Leader and Base⏎1	Vale⏎1	Harbour⏎⏎// Units⏎50	Scout", "50; Commander 1 Vale"},
	{"Base⏎1 | Harbour⏎⏎Leaders⏎1 | Vale | Bold⏎⏎Upgrades (3)⏎3 | Saber⏎Sideboard⏎1 | Scout", "3; Commander 1 Vale | Bold; Sideboard 1 Scout"},
	// One Piece.
	{"1xOP01-001⏎4xOP01-013⏎46xOP01-016_p1", "50; Commander 1 OP01-001"},
	{"1 OP01-001 Zoro⏎⏎40 Sanji (OP01-013)⏎⏎10 Nami OP01-016", "50; Commander 1 Zoro"},
	{"Leader: Zoro⏎Characters⏎4 OP01-013⏎DON!! Deck⏎10 DON!!", "4; Commander 1 Zoro"},
	// Flesh and Blood.
	{"Name: Test⏎Hero: Ira⏎Format: Blitz⏎⏎Arena cards⏎1x Helm⏎⏎Deck cards⏎2x Jab (red)⏎2x Jab (blue)⏎⏎Made with love at the FaBrary", "4; Commander 1 Ira"},
	{"Class: Ninja⏎Hero: Ira⏎Weapons: Axe, Bow⏎⏎2 Jab (red)", "2; Commander 1 Ira"},
	{"Hero / Equipment⏎1 Ira⏎1 Helm⏎⏎2 Jab (red)", "2; Commander 1 Ira"},
	// Digimon.
	{"// Egg Deck⏎4 Koromon BT1-001⏎// Digimon⏎50 Agumon ST1-03", "50"},
	{"50 Agumon BT1-010⏎⏎Eggs (4)⏎4 Koromon BT1-001", "50"},
	// In Magic these are groups in the deck.
	{"// Equipment⏎1 Helm⏎// Eggs⏎4 Star⏎// Base⏎9 Island", "14"},
}

func TestWhatIsNotDrawnIsNeverInMain(t *testing.T) {
	for _, c := range ledLists {
		for _, lineEnd := range []string{"\n", "\r\n", "\r"} {
			list, err := readList("\uFEFF" + strings.ReplaceAll(c.text, "⏎", lineEnd))
			require.NoError(t, err, c.text)
			got := fmt.Sprint(list.Main().Size())
			for name, copies := range list.Commander().All() {
				got += fmt.Sprintf("; Commander %d %s", copies, name)
			}
			for name, copies := range list.Sideboard().All() {
				got += fmt.Sprintf("; Sideboard %d %s", copies, name)
			}
			assert.Equal(t, c.want, got, c.text)
		}
	}
}

func TestADoubtAboutACommanderNamesTheHeader(t *testing.T) {
	for _, c := range []struct {
		text   string
		line   int
		header string
	}{
		{"1 Talrand⏎⏎98 Spell", 1, "header Commander"},
		{"Deck⏎1 Talrand⏎⏎99 Spell", 2, "header Commander"},
		{"1 Talrand⏎⏎99 Spell⏎⏎5 Opt", 1, "header Commander"},
		{"1 Jace⏎⏎" + playsets + "35 Island", 1, "header Commander"},
		{"1 Talrand⏎" + inOrder + "1 Gift⏎1 Hex⏎1 Bolt⏎90 Island", 1, "header Commander"},
		{"1 Vale⏎1 Harbour⏎" + playsets + "26 Scout", 1, "header Commander"},
		{"// Comandante⏎1 Talrand⏎⏎// Lands⏎99 Island", 2, "header Commander"},
		{"// Anführer und Basis⏎1 Vale⏎1 Harbour⏎⏎// Einheiten⏎50 Scout", 2, "header Commander"},
		{playsets + "35 Island⏎⏎1 Jace", 9, "Sideboard or Commander"},
		{"Comandr:⏎1 Krenko⏎Deck⏎99 Goblin", 1, "Commander"},
		{"60 Goblin⏎// Sidebord⏎15 Smelt", 2, "Sideboard"},
		{"60 Goblin⏎// My sideboard⏎15 Smelt", 2, "Sideboard"},
		{"60 Goblin⏎Sidebord⏎15 Smelt", 2, "Sideboard"},
		{"4 Bolt, 4 Shock", 1, "give each card a line"},
		{"16 Mountain⏎4 Mountain // basic", 2, "put # before a note"},
		{"1 Ira⏎1 Helm⏎2 Jab (red)", 1, "header Commander"},
		{"1 OP01-001⏎4 OP01-013", 1, "header Commander"},
		{"50 OP01-013⏎1 OP01-001", 1, "header Leader"},
		{"Leader⏎1 Zoro⏎2 Nami", 3, "header Deck"},
		{"// Fire⏎⏎50 Agumon BT1-010⏎4 Koromon BT1-001", 3, "header Egg Deck"},
	} {
		var bad *cards.ParseError
		require.ErrorAs(t, errorOf(readList(strings.ReplaceAll(c.text, "⏎", "\n"))), &bad, c.text)
		assert.Equal(t, c.line, bad.Line, c.text)
		assert.Contains(t, bad.Reason, c.header, c.text)
	}
}

func FuzzReadDeckList(f *testing.F) {
	for text := range typedLists {
		f.Add(text)
	}
	for _, c := range ledLists {
		f.Add(strings.ReplaceAll(c.text, "⏎", "\n"))
	}
	f.Fuzz(func(t *testing.T, text string) {
		if list, err := readList(text); err == nil {
			require.Equal(t, list.String(), combin.Must(readList(list.String())).String())
		}
	})
}
