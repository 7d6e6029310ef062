package doudizhu_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	ddz "github.com/reckon/reckon/cards/doudizhu"
	"github.com/reckon/reckon/combin"
)

var allNotations = []ddz.Notation{ddz.RLCard, ddz.DouZero, ddz.Ratel, ddz.RLCardSuited}

const ratelBoxes = `┌──┐──┐──┐──┐──┐
│3 |10|A |S |X |
│♦ |♠ |♥ |  |  |
└──┘──┘──┘──┘──┘`

var typedHands = map[string]string{
	"3456677799TJQKAAB":        "3456677799TJQKAAB",
	"小王222AKQJ1098877665544":   "B222AKQJT98877665544",
	"\uFEFF3, １０，ｊ q、t 大王\r\n": "3TJQTR",
	"33Xd":                     "33BR",
	"3 0 1 S X":                "3TABR",
	"890JQK1":                  "89TJQKA",
	"3345567800JQKK12X":        "33455678TTJQKKA2R",
	"1X":                       "AR",
	"00 11":                    "TTAA",
	"[3 T B]":                  "3TB",
	"[3, 3, 10]":               "33T",
	"['10', 'J', 'X', 'D']":    "TJBR",
	"3 10 10 A S X ":           "3TTABR",
	ratelBoxes:                 "3TABR",
	"3[2] 4[0] 10[1] X[1] ":    "33TR",
	"SA D2 BJ RJ":              "A2BR",
	"D3 D4":                    "34",
	"As 10d":                   "AT",
	"A♠\uFE0F 10♦":             "AT",
	"pass":                     "",
	"[]":                       "",
	"":                         "",

	// One bare word has a card for each character.
	"11": "AA", "BJ": "BJ", "RJ\n": "RJ", "SA": "BA", "3d": "3R", "30": "3T",
}

var refusedHands = map[string]string{
	"33X": "small joker in DouZero and the big joker in Ratel", "BX": "lone X", "10X": "lone X", "['10', 'J', 'X']": "lone X",
	"SX2210": "ace and ten", "100": "ace and ten", "0 10": "ace and ten",
	"BD": "no rank", "33Z": `column 3, at "Z"`, "小": "no rank", "3H": "no rank", "3 pass": "no rank",
	"77777": "fifth 7", "B小王": "second small joker", "SA HA SA": "comes twice", "7[5]": "fifth 7",
	"11 12 13": "number of one rank", "[3, 4, 17, 20, 30]": `at "17"`,
	"[11]":   "(J in DouZero's codes, J in Ratel's log), or two of Ratel's cards (AA)",
	"[17]":   "(2 in DouZero's codes, R in Ratel's log), or two of Ratel's cards (A7)",
	"［３０］":   "(R in DouZero's codes), or two of Ratel's cards (3T)",
	"[15 ]":  "(2 in Ratel's log), or two of Ratel's cards (A5)",
	"RJ BJ":  "RB as RLCard's suited cards, and RJBJ with a card for each character",
	"['D2']": "2 as RLCard's suited cards, and R2 with a card for each character",
}

var programHands = map[ddz.Notation]map[string]string{
	ddz.RLCard: {"333T2BR": "333T2BR", "'pass'": "", "10 BJ": "TBJ"},
	ddz.RLCardSuited: {
		"S3 H3 D3 C3 ST SA D2 BJ RJ": "3333TA2BR", "RJ BJ": "RB", "BJ": "B", "['AS', 'TD', 'JC']": "ATJ", "s10": "T", "": "",
	},
	ddz.DouZero: {
		"[3, 3, 17, 20, 30]": "332BR", "[10, 11, 12, 13, 14]": "TJQKA", "[11]": "J", "30": "R", "[ 3 17]": "32", "[]": "",
		"['10', 'J', 'X']": "TJB", `["2","D"]`: "2R", "10X": "TB", "33": "33",
	},
	ddz.Ratel: {
		"3 3 3 10": "333T", "10 ": "T", "10": "T", "10 J Q K A ": "TJQKA", "3♦10♠10♥A♣S X ": "3TTABR", ratelBoxes: "3TABR",
		"┌──╮──╮\r\n│10|2 |\r\n│♣ |♦ |\r\n└──╯──╯": "T2",
		"[3 , 10 , 11 , 14 , 15 , 16 , 17 ]":       "3TJA2BR", "[11 ]": "J", "3[1] 9[0] 10[2] A[0] 2[4] S[0] X[1] ": "3TT2222R",
		"10X": "ATR", "33344410": "333444AT", "333 11": "333AA", "34567890jqka": "3456789TJQKA", "sx": "BR", `["T","A"]`: "TA",
		"p": "", "PASS": "",
	},
}

func TestParseHand(t *testing.T) {
	for text, want := range typedHands {
		ranks, err := ddz.ParseHand(text)
		require.NoError(t, err, text)
		assert.Equal(t, want, ddz.FormatHand(ranks), text)
	}
	for text, cause := range refusedHands {
		var bad *ddz.ParseError
		require.ErrorAs(t, errorOf(ddz.ParseHand(text)), &bad, text)
		require.ErrorIs(t, bad, ddz.ErrInvalid)
		require.ErrorContains(t, bad, cause, text)
	}
}

func TestEachNotationReadsItsProgram(t *testing.T) {
	for n, hands := range programHands {
		for text, want := range hands {
			ranks, err := n.ParseHand(text)
			require.NoError(t, err, "%v: %s", n, text)
			assert.Equal(t, want, ddz.FormatHand(ranks), "%v: %s", n, text)
		}
	}
	for n, texts := range map[ddz.Notation][]string{
		ddz.RLCard:       {"[11]", "X", "p"},
		ddz.RLCardSuited: {"A", "SA AS", "SB", "BJ BJ", "SAHA", "S"},
		ddz.DouZero:      {"[15]", "[3, 16, 17]", "[20, 20]", "J 11", "[0]"},
		ddz.Ratel:        {"[16 , 16 ]", "S[2]", "D"},
	} {
		for _, text := range texts {
			var bad *ddz.ParseError
			require.ErrorAs(t, errorOf(n.ParseHand(text)), &bad, "%v: %s", n, text)
		}
	}
}

func requireReadsBack(t *testing.T, ranks []ddz.Rank) {
	t.Helper()
	require.Equal(t, ranks, hand(ddz.FormatHand(ranks)))
	require.Equal(t, ranks, hand(fmt.Sprintf("%v", ranks)))
	for _, n := range allNotations {
		require.Equal(t, ranks, combin.Must(n.ParseHand(n.FormatHand(ranks))), n)
	}
}

// Short hands are the ones that could pass for a number or a suited card.
func TestEveryFormatReadsBack(t *testing.T) {
	requireReadsBack(t, wholeDeck())
	for first := ddz.Three; first <= ddz.BigJoker; first++ {
		requireReadsBack(t, []ddz.Rank{first})
		for second := ddz.Three; second <= ddz.BigJoker; second++ {
			if first != second || first <= ddz.Two {
				requireReadsBack(t, []ddz.Rank{first, second})
			}
		}
	}
	assert.Equal(t, "S3 H3 ST BJ RJ ?", ddz.RLCardSuited.FormatHand(append(hand("33TBR"), 0)))
}

func FuzzParseHand(f *testing.F) {
	seeds := []map[string]string{typedHands, refusedHands}
	for _, hands := range programHands {
		seeds = append(seeds, hands)
	}
	for _, hands := range seeds {
		for text := range hands {
			f.Add(text)
		}
	}
	f.Fuzz(func(t *testing.T, text string) {
		var readings [][]ddz.Rank
		for _, n := range allNotations {
			if ranks, err := n.ParseHand(text); err == nil {
				requireReadsBack(t, ranks)
				readings = append(readings, ranks)
			}
		}
		ranks, err := ddz.ParseHand(text)
		if err != nil {
			return
		}
		require.Contains(t, readings, ranks, "a guess is some notation's reading")
		if p, err := ddz.NewPlay(ranks); err == nil {
			require.ElementsMatch(t, ranks, p.Ranks())
		}
	})
}
