package decklist

import "testing"

var forgeLists = []reading{
	{"[metadata]⏎Name=Blue⏎Description=Fast⏎4 ways to win⏎[Avatar]⏎⏎[Main]⏎4 Opt|XLN|1⏎2 Shock⏎[Sideboard]⏎1 Duress|M19", "4 Opt; 2 Shock; Sideboard 1 Duress"},
	{"[shop]⏎Credits=100⏎[METADATA]⏎Name=x⏎[commander]⏎1 Urza+|MH1⏎[main]⏎Suit (Used)|UST⏎[Planes]⏎1 Naya|HOP⏎[Dungeon]⏎1 Tomb", "Commander 1 Urza; 1 Suit (Used)"},
	{"Blue⏎[general]⏎Constructed⏎[main]⏎4 Fire // Ice|APC⏎⏎2 Opt|XLN|[65]⏎[Later]⏎1 Shock", "4 Fire // Ice; 2 Opt"},
	{"[Main]⏎4 Opt⏎[Avatar]⏎1 Maro⏎[Sideboard]⏎1 Duress", "4 Opt; Sideboard 1 Duress"},
}

func TestForge(t *testing.T) {
	checkReadings(t, forgeLists)
	checkRefusals(t, []refusal{
		{"[metadata]⏎[Main]⏎Opt", 3, "neither a card"},
		{"[metadata]⏎[Main]⏎4 |XLN", 3, "not followed by a name"},
		{"[metadata]⏎[Lands]⏎4 Island", 3, "none of Forge's sections"},
		{"[metadata]⏎Name=Blue⏎4 Opt|XLN", 3, "none of Forge's sections"},
		{"[metadata]⏎[Main]⏎4 Opt⏎[metadata]", 4, "second deck"},
	})
}

func cockatrice(zones string) string {
	return `<?xml version="1.0" encoding="UTF-8"?>⏎<cockatrice_deck version="1">⏎<comments>4 Shock</comments>⏎` + zones + "⏎</cockatrice_deck>"
}

var xmlLists = []reading{
	{
		cockatrice(`<zone name="tokens"><card number="1" name="Rat"/></zone><zone name="side"><card name="Duress" price="0" number="2"/></zone>` +
			`<zone name="main"><card number="4" name="Minsc &amp; Boo"/><!-- <card number="1" name="Old"/> --></zone>` +
			`<sideboard_plan><move_card_to_zone><card_name>Duress</card_name></move_card_to_zone></sideboard_plan>`),
		"Sideboard 2 Duress; 4 Minsc & Boo",
	},
	{
		cockatrice(`<zone name="main"><card number="1" name="Opt (XLN) 65"/><card number="1" name="Bolt (3ED)"/><card number="1" name="Suit (Used)"/>` +
			`<card number="1" name="Shock (m19)"/><card number="1" name="Snatch (red)"/></zone>`),
		"1 Opt; 1 Bolt; 1 Suit (Used); 1 Shock; 1 Snatch (red)",
	},
	{
		`<?xml version="1.0" encoding="utf-16"?>⏎<Deck xmlns:xsi="x">⏎<NetDeckID>0</NetDeckID>⏎<Cards CatID="1" Quantity="4" Sideboard="false" Name="Séance"/>⏎` +
			`<Cards Name="Fire/Ice" Sideboard="true" Quantity="2" Annotation="0"/>⏎</Deck>`,
		"4 Séance; Sideboard 2 Fire/Ice",
	},
}

func TestXML(t *testing.T) {
	checkReadings(t, xmlLists)
	checkRefusals(t, []refusal{
		{cockatrice(`<zone name="spare"/>`), 4, "zone is not"},
		{cockatrice(`<zone name="main"/><card number="1" name="Opt"/>`), 4, "no zone"},
		{cockatrice(`<zone name="main"><card number="-1" name="Opt"/></zone>`), 4, "whole number"},
		{`<Deck>⏎<Cards CatID="1" Quantity="4"/></Deck>`, 2, "needs a name"},
		{`<Deck><Cards Quantity="4" Sideboard="maybe" Name="Opt"/></Deck>`, 1, "neither true nor false"},
		{`<Deck>⏎<Cards Quantity="4" Name="Opt"/>`, 2, "not well formed"},
		{"<Deck/>⏎<Deck/>", 2, "second deck"},
		{"<Deck/>4 Opt", 1, "outside the XML"},
		{"<html/>", 1, "neither Cockatrice's"},
		{"<!-- nothing -->", 1, "no card"},
	})
}

var pokemonLists = []reading{
	{
		"Pokémon: 1⏎4 Eevee SIT 11 PH⏎⏎Trainer: 2⏎2 Pokégear 3.0 SVI 186⏎1 Raihan CRZ-GG 65⏎⏎Energy: 1⏎3 Basic {P} Energy SVE 5⏎⏎Total Cards: 60",
		"4 Eevee; 2 Pokégear 3.0; 1 Raihan; 3 Basic {P} Energy",
	},
	{
		"****** Pokémon Trading Card Game Deck List ******⏎⏎##Pokémon - 4⏎⏎* 4 Mew-EX PR-XY 126⏎##Trainer Cards - 0⏎##Energy - 9⏎" +
			"* 4 Fire Energy XYEnergy 2⏎* 3 Water Energy Energy 3⏎* 2 Grass Energy  1⏎Total Cards - 13⏎****** Generated ******",
		"4 Mew-EX; 4 Fire Energy; 3 Water Energy; 2 Grass Energy",
	},
	{
		"Pokemon (3)⏎1 Rotom V LOR TG12⏎1 Unown [A] N2 14⏎1 Porygon2⏎Energy 9⏎6 Fire Energy BRS R⏎2 Metal Energy⏎1 Unit Energy GRW UPR 137",
		"1 Rotom V; 1 Unown [A]; 1 Porygon2; 6 Fire Energy; 2 Metal Energy; 1 Unit Energy GRW",
	},
	{"4 Eevee SIT 11⏎1 Mew ex sv3pt5 151⏎⏎2 Energy Removal 2 RS 80⏎9 Basic Fire Energy⏎1 Double Turbo Energy 151", "4 Eevee; 1 Mew ex; 2 Energy Removal 2; 9 Basic Fire Energy; 1 Double Turbo Energy"},
	{"Pokémon: 2⏎1 Eevee (SIT 11)⏎1 Mew (MEW-151)⏎Dresseur : 1⏎1 Hyper Ball SVI 196⏎2 Énergie Feu Energy 2", "1 Eevee; 1 Mew; 1 Hyper Ball; 2 Énergie Feu"},
	{"4 Eevee SV5a 50⏎1 Mew VMAX S12a 54", "4 Eevee; 1 Mew VMAX"},
	{"2 Pikachu ex A1 96⏎2 Poké Ball P-A 5⏎2 Professor's Research P-A 7⏎1 Mew ex A1a 32", "2 Pikachu ex; 2 Poké Ball; 2 Professor's Research; 1 Mew ex"},
	{"Pokémon (4)⏎3 Pidgey base1-57⏎1 Pidgey ex6-73⏎1 Mew SVI-181⏎2 X Speed P-A 2⏎9 Fire Energy sve-2", "3 Pidgey; 1 Pidgey; 1 Mew; 2 X Speed; 9 Fire Energy"},
	{"Deck⏎Pokémon: 1⏎4 Eevee SIT 11", "4 Eevee"},
	// These are not Pokémon lists.
	{"//Energy⏎4 Aether Hub⏎1 Unit AB 12⏎⏎2 Duress", "4 Aether Hub; 1 Unit AB 12; Sideboard 2 Duress"},
	{"Deck⏎4 Opt (XLN) 65⏎4 Fire Energy (ABC) 1", "4 Opt; 4 Fire Energy"},
}

func TestPokemon(t *testing.T) {
	checkReadings(t, pokemonLists)
	checkRefusals(t, []refusal{
		{"Pokémon: 1⏎4 Eevee SIT", 2, "a set and a number"},
		{"Pokémon: 1⏎4 Eevee SIT 11 shiny", 2, "a set and a number"},
		{"Pokémon: 1⏎4 Mew VMAX 114", 2, "a set and a number"},
		{"Pokémon: 1⏎1 Unown UF A", 2, "a set and a number"},
		{"Pokémon: 1⏎4 Eevee 11", 2, "a set and a number"},
		{"Pokémon: 1⏎4 Eevee Promo 11", 2, "a set and a number"},
		{"Pokémon: 1⏎4 Eevee SIT 11⏎Iono PAL 185", 3, "neither a card"},
		{"4 Pokémon⏎3 Eevee SIT 11⏎1 Mew SIT 1", 1, "heading that counts"},
		{"4 Eevee SIT 11⏎// Maybeboard⏎1 Mew SIT 1", 2, "no such section"},
		{"4 Eevee SIT 11⏎Total Cards: 4⏎1 Mew SIT 1", 3, "second deck"},
	})
}

var yugiohLists = []reading{
	{"#created by ...⏎#main⏎1234567⏎01234567⏎1234567⏎#extra⏎7654321⏎!side⏎1111", "1 1234567; 1 1234567; 1 1234567; Sideboard 1 1111"},
	{"#main⏎1234567 --Dragon⏎⏎#spells⏎2222⏎#extra⏎7654321", "1 1234567; 1 2222"},
	{"#created by ...⏎1234567⏎#extra⏎7654321⏎!side", "1 1234567"},
	{"#main⏎05318639⏎5318639", "1 05318639; 1 05318639"},
	{"#main⏎4 Opt⏎#side⏎2 Duress", "4 Opt; Sideboard 2 Duress"},
	{"Monster⏎22 Dragon⏎Spell⏎3 Pot⏎Extra⏎15 Fusion⏎Side⏎3 Meteor", "22 Dragon; 3 Pot; Sideboard 3 Meteor"},
	{"Main⏎45 Dragon⏎⏎Extra (15)⏎15 Fusion", "45 Dragon"},
	{"Main Deck:⏎3 Dragon⏎Extra Deck:⏎1 Fusion⏎Side Deck:⏎2 Trap Hole", "3 Dragon; Sideboard 2 Trap Hole"},
}

func TestYuGiOh(t *testing.T) {
	checkReadings(t, yugiohLists)
	checkRefusals(t, []refusal{
		{"#main⏎1234567⏎3 Dragon", 3, "neither a passcode"},
		{"#main⏎1234567⏎!side⏎#main⏎1", 4, "second deck"},
		{"#main⏎3 Dragon⏎#extra⏎1 Fusion", 3, "Extra Deck"},
		{"1234567⏎7654321", 1, "neither a card"},
	})
}

var hearthstoneLists = []reading{
	{
		"### 2x Fun⏎# Class: Mage⏎#⏎# 2x (0) Wisp⏎# 1x (4) Band Manager⏎#   1x (10) Sea Giant⏎# 2x (3) SI:7 Agent⏎# ⏎AAECAQcC+/8=⏎# To use this deck, copy it",
		"2 Wisp; 1 Band Manager; Sideboard 1 Sea Giant; 2 SI:7 Agent",
	},
	{"# 2x (1) 小精灵⏎# 1x (2) Upgrade!", "2 小精灵; 1 Upgrade!"},
	{"### Sideboard⏎# 2x (0) Wisp⏎#⏎# Sideboard:⏎# 1x (4) Yeti", "2 Wisp; Sideboard 1 Yeti"},
	{"AAECAQcC⏎# 2x (0) Wisp", "2 Wisp"},
	{"# 2x (1) was too few⏎4 Opt", "4 Opt"},
}

func TestHearthstone(t *testing.T) {
	checkReadings(t, hearthstoneLists)
	checkRefusals(t, []refusal{
		{"AAECAQcC+/8=", 1, "holds no names"},
		{"# 2x (0) Wisp⏎# 2x Yeti", 2, "as Hearthstone writes"},
		{"# 2x (0) Wisp⏎AAECAQcC⏎# 1x (4) Yeti", 3, "second deck"},
	})
}
