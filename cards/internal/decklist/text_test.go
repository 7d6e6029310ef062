package decklist

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

var cardLines = []reading{
	// Arena, Moxfield and ManaBox.
	{"4 Opt (XLN) 65⏎1 Shock () 9⏎1 Duress (MPS_AKH) 2", "4 Opt; 1 Shock; 1 Duress"},
	{"1 Opt (PLST) XLN-65 *F* #!Card Draw #Cheap⏎1 Shock (PM19) 9★ *E* #1 Drop", "1 Opt; 1 Shock"},
	{"1 Hazmat Suit (Used) (UST) 57⏎1 Samurai #2⏎1 Borrowing 100,000 Arrows", "1 Hazmat Suit (Used); 1 Samurai #2; 1 Borrowing 100,000 Arrows"},
	{`1 "Run!" (UNH) 1⏎1 Kongming, "Dragon"⏎1 _____⏎1 +2 Mace`, `1 "Run!"; 1 Kongming, "Dragon"; 1 _____; 1 +2 Mace`},
	{"1 Opt (XLN) 65 #!Commander Help⏎1 Commander's Sphere", "1 Opt; 1 Commander's Sphere"},
	{"1 Boots (M12) 1 #!Commander #Haste⏎1 Seer (SLD) VS⏎1 Shock (MPS-AKH) 2", "1 Boots; 1 Seer; 1 Shock"},
	{"1 X (UST) 54⏎1 [UST:54] X⏎4 X Opt (XLN) 65", "1 X; 1 X; 4 Opt"},
	// Typed lists.
	{"4 Fire // Ice⏎4 Opt # cantrip", "4 Fire // Ice; 4 Opt"},
	{"// Fish x2⏎7 Colored Fish x3⏎Opt (XLN) 65 ×2⏎SB: Duress X1", "3 7 Colored Fish; 2 Opt; Sideboard 1 Duress"},
	{"Main⏎Dragon x3⏎Extra⏎Fusion x1⏎Side⏎Trap Hole x2", "3 Dragon; Sideboard 2 Trap Hole"},
	{"2 Robot X4⏎1 Robot X5", "2 Robot X4; 1 Robot X5"},
	// Archidekt.
	{"1x Opt (xln) 65 [Plan #2,Maybeboard{noDeck}]⏎1x Seer (sld) VS [Plan #1]", "1 Opt; 1 Seer"},
	{"1x Opt (xln) 65 [Draw,Sideboard]⏎1x Urza (mh1) 7 [Cuts{noDeck},Commander{top}]", "1 Opt; Maybeboard 1 Urza"},
	{"Commander⏎1x Urza [Commander{top}]⏎⏎2 Drops⏎1x Opt [2 Drops]⏎⏎Tokens⏎2x Raise (m20) 34 [Tokens,Draw]", "Commander 1 Urza; 1 Opt; 2 Raise"},
	{"1x Opt (xln) 65 [Maybeboard{noDeck}{noPrice},Draw]⏎1x Shock (m19) 1 [Cuts{noDeck}]", "Maybeboard 1 Opt; Maybeboard 1 Shock"},
	{"1x Urza (mh1) 7 [Commander{top}]⏎1x Raise (m19) 1 [Tokens] ^Have,#37d67a^⏎1x Call (m19) 2 [token]", "Commander 1 Urza; 1 Raise; 1 Call"},
	{"1x Opt (xln) 65 [Sideboard{noDeck}]⏎1x Boots (m12) 1 [Commander Help]", "Sideboard 1 Opt; 1 Boots"},
	{"1x Opt (xln) 65 [Draw]⏎⏎1x Shock (m19) 1 [Burn]", "1 Opt; 1 Shock"},
	// Deckstats.
	{"//Draw⏎1 [XLN#65] Opt <cost={GU};> #note⏎SB: 1 Urza # !Foil !Commander⏎1 Mishra #!Commander", "1 Opt; Commander 1 Urza; Commander 1 Mishra"},
	{"//NAME: Blue from deckstats.net⏎1 Opt #2 in the combo⏎1 Shock #", "1 Opt; 1 Shock"},
	{"1 [MH1] Urza # !Commander and my best card⏎1 Boots #!Commander Help", "Commander 1 Urza; 1 Boots"},
	{"//NAME: Blue from deckstats.net⏎//Commander⏎1 Urza # !Commander⏎1 Boots⏎⏎//Lands⏎9 Island", "Commander 1 Urza; 1 Boots; 9 Island"},
	{"//NAME: Blue from deckstats.net⏎//Commander⏎1 Urza⏎⏎//Lands⏎9 Island", "Commander 1 Urza; 9 Island"},
	{"//NAME: Blue from deckstats.net⏎1 Opt⏎//Main⏎9 Island⏎⏎2 Rats⏎//Side⏎1 Shock", "1 Opt; 9 Island; 2 Rats; 1 Shock"},
	// Apprentice and Magic Workstation.
	{"> A deck⏎> 4 colours⏎// Spells (4)⏎    4 Opt⏎SB:  2 Duress", "4 Opt; Sideboard 2 Duress"},
	{"NAME : Blue⏎// FORMAT :⏎4 [] Opt⏎1 [R] Shock⏎9 [7E] Island (3)⏎SB: 1 [ ] Duress", "4 Opt; 1 Shock; 9 Island; Sideboard 1 Duress"},
	// XMage.
	{"NAME:4 Colours⏎AUTHOR:me⏎4 [MPS-AKH:49a] Opt⏎SB:⏎1 [WAR:2*] Karn⏎SB: 1 [M19:94] Duress⏎LAYOUT MAIN:(1,1)(NONE,false,50)|([XLN:65])", "4 Opt; 1 Karn; Sideboard 1 Duress"},
	{"SB:⏎4 [XLN:65] Opt⏎⏎1 [M19:1] Shock", "4 Opt; 1 Shock"},
	{"60 [XLN:1] Island⏎⏎4 [:65] Opt", "60 Island; 4 Opt"},
	// Preconstructed lists.
	{"COMMANDER: 1 Urza [MOC:4] [foil]⏎1 [ONE:408] Opt [foil]⏎9 Island [DDO:*]⏎1 Shock[foil]⏎1 Bolt *", "Commander 1 Urza; 1 Opt; 9 Island; 1 Shock; 1 Bolt"},
	{"1 Opt⏎1 Kraken [DDO:67] [token]⏎1 [token] Rat⏎1 Bat [M19:7] [Token]⏎1x Raise [Token]", "1 Opt; 1 Raise"},
	// One card has one name.
	{"20 Mountain⏎4 mountain⏎1 Urza’s Mine⏎SB: 1 URZA'S MINE", "20 Mountain; 4 Mountain; 1 Urza’s Mine; Sideboard 1 Urza’s Mine"},
	{"4 - Opt⏎1x : Opt⏎1 | Opt {U}⏎1	Opt	(XLN 65)⏎4 [XLN:65] Opt ;; blue ;; [Instant] ;; 1", "4 Opt; 1 Opt; 1 Opt; 1 Opt; 4 Opt"},
	{"2 Scout SOR_010⏎2 Pot (LOB-EN119)⏎2 Republic ARC-170⏎1 X Marks the Spot", "2 Scout; 2 Pot; 2 Republic ARC-170; 1 X Marks the Spot"},
	// Lines pasted from Forge and MTGGoldfish, and rows of a spreadsheet.
	{"4 Opt|XLN|1⏎1 Shock <borderless> [M19] (F)⏎1 Bolt [M10] 146⏎1 Luke | Friend", "4 Opt; 1 Shock; 1 Bolt; 1 Luke | Friend"},
	{`"1 Urza, the ""Great""",,⏎4 Opt,,⏎,,⏎2	Duress;`, `1 Urza, the "Great"; 4 Opt; Sideboard 2 Duress`},
}

func TestCardLines(t *testing.T) {
	checkReadings(t, cardLines)
	checkRefusals(t, []refusal{
		{"4 Opt⏎Sol Ring", 2, "neither a card"},
		{"4 Opt (XLN) 65 my favourite", 1, "where the name ends"},
		{"4 Opt [XLN:65] signed", 1, "where the name ends"},
		{"4 Shock⏎Opt x4", 2, "count after its name"},
		{"Burn x2⏎4 Shock", 1, "count after its name"},
		{"Monsters x3⏎Dragon x3", 1, "count after its name"},
		{"Dragon x3⏎Extra Deck x1⏎Fusion x1", 2, "count after its name"},
		{"Eevee SIT 11 x4", 1, "count after its name"},
		{"Opt x4⏎Sol Ring", 2, "neither a card"},
		{"4	Opt	XLN", 1, "another separator"}, {"4 Opt,XLN", 1, "another separator"}, {"4 Opt; XLN", 1, "another separator"},
		{"4 Opt - XLN", 1, "another separator"}, {"4 Opt | Ixalan | 65", 1, "another separator"}, {"4 Opt $0.25", 1, "another separator"},
		{"", 1, "no card"}, {"// Blue⏎Deck", 1, "no card"}, {"0 Opt", 1, "no card"}, {"Tokens⏎1 Rat", 2, "deck has none"},
		{`[{"name":"Opt","count":4}]`, 1, "JSON"},
		{"4,Opt", 1, "CSV"},
		{`"Count","Name","Edition"⏎"4","Opt","xln"`, 1, "CSV"},
		{"Opt;4", 1, "CSV"},
		{"Urza, the Great", 1, "neither a card"},
		{"ydke://ryPeAK8j3gA=!!!", 1, "ydke link"},
		{"https://example.com/decks/12", 1, "is a link"},
		{"34 X", 1, "means times"},
		{"Pokémon: 1⏎34 X", 2, "means times"},
		{"4 [XLN:65]", 1, "not followed by a name"},
		{"4 Opt⏎SB: Duress", 2, "neither a card"},
	})
}

var headedLists = []reading{
	{"About⏎Name 4 Colours⏎⏎Commandant⏎1 Urza⏎⏎Deck⏎4 Opt⏎⏎Réserve⏎2 Duress", "Commander 1 Urza; 4 Opt; Sideboard 2 Duress"},
	{"相棒⏎1 Lurrus⏎⏎デッキ⏎4 Opt⏎⏎サイドボード⏎2 Duress", "Companion 1 Lurrus; 4 Opt; Sideboard 2 Duress"},
	{"4 Opt⏎⏎SIDEBOARD:⏎2 Duress⏎⏎1 Negate", "4 Opt; Sideboard 2 Duress; Sideboard 1 Negate"},
	{"4 Opt⏎== Sideboard (2 cards) ==⏎2 Duress", "4 Opt; Sideboard 2 Duress"},
	{"4 Opt⏎SB:⏎2 Duress", "4 Opt; Sideboard 2 Duress"},
	{"// COMMANDER⏎1 Urza⏎⏎9 Island⏎⏎// MAYBEBOARD⏎1 Opt", "Commander 1 Urza; 9 Island; Maybeboard 1 Opt"},
	{"// Commander (1)⏎1 Urza⏎// New Cards (3)⏎3 Opt", "Commander 1 Urza; 3 Opt"},
	{"// Commander⏎// Lands⏎3 Island", "3 Island"},
	{"Commander⏎// the best⏎1 Urza⏎Deck⏎3 Island", "Commander 1 Urza; 3 Island"},
	{"3 Island⏎Commander⏎1 Urza⏎// his partner⏎1 Mishra", "3 Island; Commander 1 Urza; Commander 1 Mishra"},
	{"[COMMANDER]⏎1 Urza⏎⏎[LANDS]⏎9 Island⏎⏎[RAMP]⏎1 Sol Ring⏎⏎[MAYBEBOARD]⏎1 Opt", "Commander 1 Urza; 9 Island; 1 Sol Ring; Maybeboard 1 Opt"},
	{"//Draw⏎1 Opt⏎⏎//Maybe⏎1 Shock⏎⏎//Main⏎1 Bolt⏎⏎//Maybeboard⏎1 Duress⏎⏎//Ramp⏎1 Sol Ring", "1 Opt; 1 Shock; 1 Bolt; Maybeboard 1 Duress; 1 Sol Ring"},
	{"Creatures (9)⏎4 Rats⏎Instants & Sorceries⏎4 Opt⏎Removal (1)⏎1 Shock⏎Total: 9", "4 Rats; 4 Opt; 1 Shock"},
	{"8 LANDS⏎4 Island⏎4 Swamp⏎4 CREATURES⏎4 Rats⏎SIDEBOARD⏎2 Duress", "4 Island; 4 Swamp; 4 Rats; Sideboard 2 Duress"},
	{"Main⏎4 Lands⏎4 Swamp⏎2 Creatures⏎2 Rats", "4 Swamp; 2 Rats"},
	{"Commander (1)⏎1 Urza⏎Ramp (1)⏎1 Sol Ring⏎Board Wipes (2)⏎1 Flood⏎Mana Base (9)⏎9 Island", "Commander 1 Urza; 1 Sol Ring; 1 Flood; 9 Island"},

	// A heading may divide a sideboard, or end it.
	{"4 Opt⏎// 3 Sideboard⏎// 2 Sorcery⏎2 Duress⏎⏎// 1 Instant⏎1 Negate", "4 Opt; Sideboard 2 Duress; Sideboard 1 Negate"},
	{"4 Opt⏎Sideboard⏎2 Duress⏎// against control⏎1 Negate", "4 Opt; Sideboard 2 Duress; Sideboard 1 Negate"},
	{"4 Opt⏎// Sideboard⏎SB: 2 Duress⏎// Lands⏎9 Island", "4 Opt; Sideboard 2 Duress; 9 Island"},
	{"4 Opt⏎// Sideboard⏎SB: 2 Duress⏎// New Cards⏎1 Shock", "4 Opt; Sideboard 2 Duress; 1 Shock"},
	{"4 Opt⏎Sideboard (0)⏎Lands (9)⏎9 Island", "4 Opt; 9 Island"},
	{"Sideboard⏎2 Duress⏎⏎Lands⏎9 Island", "Sideboard 2 Duress; 9 Island"},

	// Tokens are left out, but a group may have that name.
	{"Decklist⏎4 Opt⏎⏎Tokens⏎1 Rat (TC19) 19", "4 Opt"},
	{"4 Opt⏎⏎Planar Deck⏎1 Naya⏎⏎Display Commander⏎1 Urza⏎⏎Scheme Deck⏎1 Plot", "4 Opt"},
	{"// 58 Hauptdeck⏎// 58 Land⏎58 Island⏎⏎⏎// 2 Spielsteine⏎// 2 Artifact⏎2 Treasure", "58 Island"},
	{"Planar Deck⏎10 Naya⏎⏎Main Deck⏎30 Rats", "30 Rats"},
	{"Tokens⏎1 Rat⏎⏎Lands⏎9 Island", "9 Island"},
	{"4 Opt⏎// Tokens⏎1 Rat", "4 Opt"},
	{"// Planes (10)⏎10 Naya⏎// Lands⏎60 Island", "60 Island"},
	{"//Lands⏎56 Island⏎⏎//Tokens⏎4 Raise", "56 Island; 4 Raise"},
	{"//Tokens⏎4 Raise⏎⏎//Lands⏎56 Island⏎⏎//Tokens⏎1 Rat", "4 Raise; 56 Island"},
	{"//Commander⏎1 Urza⏎//Lands⏎97 Island⏎//Tokens⏎2 Raise", "Commander 1 Urza; 97 Island; 2 Raise"},
	{"//Tokens⏎4 Raise⏎⏎//Lands⏎9 Island", "4 Raise; 9 Island"},
	{"//Tokens⏎4 Raise⏎⏎//Lands⏎56 Island⏎⏎//Sideboard⏎SB: 1 Opt⏎⏎//Tokens⏎1 Rat", "4 Raise; 56 Island; Sideboard 1 Opt"},
}

func TestHeadings(t *testing.T) {
	checkReadings(t, headedLists)
	checkRefusals(t, []refusal{
		{"Commander⏎1 Urza⏎⏎1 Mishra⏎⏎Deck⏎98 Island (M19) 1", 4, "above the deck's header"},
		{"99 Island⏎Commander⏎1 Urza⏎⏎2 Duress", 5, "still the Commander"},
		{"4 Opt⏎// Sideboard⏎2 Duress⏎// Lands⏎9 Island", 5, "still the Sideboard"},
		{"4 Opt⏎Sideboard:⏎2 Duress⏎Ramp:⏎1 Sol Ring", 5, "still the Sideboard"},
		{"4 Opt⏎// Sideboard ideas⏎2 Duress", 2, "unclear whether"},
		{"4 Opt⏎⏎Side options:⏎Creatures⏎2 Rats", 3, "unclear whether"},
		{"4 Opt⏎⏎Board wipes to consider:⏎1 Flood", 3, "unclear whether"},
		{"Legend:⏎1 Jinx⏎⏎Lands:⏎9 Island", 1, "unclear whether"},
		{"// 9 Pakka⏎// 9 Land⏎9 Island⏎⏎⏎// 2 Merkit⏎// 2 Artifact⏎2 Treasure", 6, "unclear whether"},
		{"60 Island⏎⏎Spares (3)⏎3 Opt", 4, "complete without"},
		{"Opt (4)⏎Shock (4)", 1, "count after it"},
		{"4 Opt⏎Shock (4)⏎4 Bolt", 2, "count after it"},
		{"4 Opt⏎⏎Island (20)⏎4 Bolt", 3, "count after it"},
		{"4 Opt⏎⏎Shock (4)", 3, "count after it"},
		{"8 Lands⏎8 Island⏎5 Creatures⏎4 Rats", 1, "heading that counts"},
		{"4 Island⏎4 Swamp⏎8 lands⏎⏎4 Rats⏎4 creatures", 6, "heading that counts"},
		{"Commander⏎1 Urza⏎99 Island", 3, "more than 4 cards"},
		{"//Planes⏎10 Naya⏎⏎//Lands⏎60 Island", 2, "outside the deck"},
		{"// Tokens⏎4 Raise⏎// Lands⏎9 Island", 2, "outside the deck"},
	})
}

var groupedLists = []reading{
	// One blank line starts a sideboard.
	{"4 Opt⏎⏎2 Duress", "4 Opt; Sideboard 2 Duress"},
	{"60 Island⏎-----⏎15 Duress", "60 Island; Sideboard 15 Duress"},
	{"59 Island⏎⏎1 Urza", "59 Island; Sideboard 1 Urza"},
	{"98 Island⏎⏎1 Urza⏎1 Mishra", "98 Island; Sideboard 1 Urza; Sideboard 1 Mishra"},
	{"61 Opt⏎⏎14 Duress⏎1 Island", "61 Opt; Sideboard 14 Duress; Sideboard 1 Island"},
	{"30 Wisp⏎⏎3 Yeti", "30 Wisp; Sideboard 3 Yeti"},
	{"17 Island⏎24 Opt⏎⏎21 Duress", "17 Island; 24 Opt; Sideboard 21 Duress"},
	{"17 Island⏎25 Opt⏎⏎60 Duress⏎5 Swamp", "17 Island; 25 Opt; Sideboard 60 Duress; Sideboard 5 Swamp"},
	{"99 Island⏎⏎1 Urza", "99 Island; Sideboard 1 Urza"},
	{"// Lands⏎24 Island⏎// Spells⏎36 Opt⏎⏎15 Duress", "24 Island; 36 Opt; Sideboard 15 Duress"},
	{"// DATE: 2020⏎60 Island⏎⏎15 Duress", "60 Island; Sideboard 15 Duress"},
	// Or it only parts two groups.
	{"36 Opt⏎10 Plains⏎⏎14 Mountain", "36 Opt; 10 Plains; 14 Mountain"},
	{"47 Opt⏎⏎14 Mountain", "47 Opt; 14 Mountain"},
	{"41 Opt⏎⏎20 Island", "41 Opt; 20 Island"},
	{"28 Starter⏎⏎12 Hand Trap", "28 Starter; 12 Hand Trap"},
	{"Deck⏎27 Spell⏎⏎13 Brick", "27 Spell; 13 Brick"},
	{"39 Other⏎⏎1 Brick", "39 Other; 1 Brick"},
	{"40 Opt⏎⏎20 Steam Vents", "40 Opt; 20 Steam Vents"},
	{"46 Opt⏎⏎// Removal⏎14 Shock", "46 Opt; 14 Shock"},
	{"# 9 lands⏎9 Island⏎⏎# 4 spells⏎4 Opt", "9 Island; 4 Opt"},
	{"60 Opt⏎⏎Lands (4)⏎⏎4 Island", "60 Opt; 4 Island"},
	{"Lands (20)⏎20 Island⏎⏎4 Opt", "20 Island; 4 Opt"},
	{"// Threats⏎4 Rats⏎⏎// Answers⏎4 Opt", "4 Rats; 4 Opt"},
	{"// DATE: 2023-02-10⏎12 Opt⏎⏎8 Island", "12 Opt; 8 Island"},
	{"24 Island⏎⏎36 Rats⏎⏎2 Opt", "24 Island; 36 Rats; 2 Opt"},
	{"// DATE: 2020⏎40 Island⏎⏎1 Opt", "40 Island; 1 Opt"},
	{"38 Island⏎⏎22 Rats⏎⏎40 Opt", "38 Island; 22 Rats; 40 Opt"},
	{"9 Island⏎⏎4 Rats⏎⏎Sideboard⏎2 Opt", "9 Island; 4 Rats; Sideboard 2 Opt"},
}

func TestBlankLines(t *testing.T) {
	checkReadings(t, groupedLists)
	checkRefusals(t, []refusal{
		{"47 Spell⏎⏎14 Steam Vents", 3, "a deck of 61 cards, or sets 14 apart from the other 47; write the header Deck"},
		{"17 Island⏎23 Opt⏎⏎20 Duress", 4, "blank line"}, {"60 Opt⏎⏎14 Island", 3, "blank line"},
		{"Commander⏎1 Urza⏎Deck⏎98 Island⏎⏎1 Opt", 6, "blank line"}, {"15 Duress⏎⏎60 Island", 3, "blank line"},
		{"24 Island⏎⏎37 Opt⏎⏎15 Duress", 5, "blank line"}, {"45 Dragon⏎⏎15 Fusion⏎⏎15 Trap Hole", 3, "blank line"},
		{"// Blue⏎60 Island⏎⏎// against control⏎15 Duress", 5, "blank line"}, {"50 Opt⏎⏎20 Duress", 3, "blank line"},
	})
}

// Only a whole deck loses cards to a blank line, and the headers that a refusal names settle it.
func TestTwoGroupsOfAnySizes(t *testing.T) {
	for first := 2; first <= 101; first++ {
		for _, last := range []int{2, 10, 12, 14, 15, 16, 20, 24, 40} {
			text := fmt.Sprintf("%d Opt⏎⏎%d Shock", first, last)
			entries, err := read(text)
			switch total := first + last; {
			case err != nil:
				require.False(t, first == 60 && last <= 15 || last > 15 && first > 15 && (first < 40 || total == 60 || total == 100), text)
				entries, err = read("Deck⏎" + strings.Replace(text, "⏎⏎", "⏎⏎Deck⏎", 1))
				require.NoError(t, err, text)
				require.Equal(t, Main, entries[1].Section, text)
			case entries[1].Section == Sideboard:
				require.True(t, first == 40 || first >= 60 || total < 40, text)
				require.NotContains(t, []int{30, 40, 60, 100}, total, text)
			default:
				require.False(t, first >= 40 && last <= 15, text)
			}
		}
	}
}
