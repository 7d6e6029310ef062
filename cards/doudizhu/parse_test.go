package doudizhu_test

import (
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	ddz "github.com/reckon/reckon/cards/doudizhu"
	"github.com/reckon/reckon/combin"
)

var allNotations = []ddz.Notation{ddz.RLCard, ddz.DouZero, ddz.Ratel, ddz.RLCardSuited, ddz.Chinese}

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

	// These have one reading.
	"3h": "3", "2 2 Kc BJ": "22KB", "111": "AAA", "3331": "333A", "JQK12": "JQKA2", "KKKD": "KKKR", "3 D": "3R", "sx": "BR", "310": "3T",
	// FormatHand writes these.
	"BJ": "BJ", "RJ\n": "RJ", "BJRJ": "BJRJ", "22RJ": "22RJ", "3BJ4": "3BJ4",

	"不出": "", "不要": "", "过。": "", "王炸！": "BR", "火箭": "BR", "对3": "33", "一对3": "33", "对 10": "TT", "对jj": "JJ", "对3对4对5": "334455",
	"三个5": "555", "３个５": "555", "四张2": "2222", "333带4": "3334", "333带对4": "33344", "三个10带一对A": "TTTAA", "KKK 带 小王": "KKKB",
	"4444带两个5": "444455", "333444带对5对6": "3334445566", "5555带王炸": "5555BR", "333带2个4": "33344", "333对4": "33344", "3 对4": "344",
	"黑桃3": "3", "黑桃3红桃10红心J梅花Q草花K方块A方片2大王": "3TJQKA2R", "黑桃345": "345", "黑桃3对4": "344", "对0": "TT", "000带S": "TTTB",
}

var refusedHands = map[string]string{
	"33X": "small joker in DouZero and the big joker in Ratel", "BX": "lone X", "10X": "lone X", "['10', 'J', 'X']": "lone X",
	"SX2210": "ace and ten", "100": "ace and ten", "0 10": "ace and ten",
	"BD": "no rank", "33Z": `column 3, at "Z"`, "小": "no rank", "3 pass": "no rank",
	"77777": "fifth 7", "B小王": "second small joker", "SA HA SA": "comes twice", "7[5]": "fifth 7",
	"11 12 13": "number of one rank", "[3, 4, 17, 20, 30]": `at "17"`,
	"[11]":  "(J in DouZero's codes, J in Ratel's log), or two of Ratel's cards (AA)",
	"[17]":  "(2 in DouZero's codes, R in Ratel's log), or two of Ratel's cards (A7)",
	"［３０］":  "(R in DouZero's codes), or two of Ratel's cards (3T)",
	"[15 ]": "(2 in Ratel's log), or two of Ratel's cards (A5)",
	"3 18":  "in no notation here",
	"KD":    "it is K as suited cards are written, or KR with a card for each character",

	"对": "a rank must follow", "黑桃": "a rank must follow", "3黑桃": "a rank must follow", "三个对3": "a rank must follow",
	"黑桃小王": "a joker has no suit", "方块D": "a joker has no suit", "对大王": "second big joker", "对3 三个3": "fifth 3",
	"对34": "counts the first rank", "对333": "counts the first rank", "333带1对4": "a number of pairs", "3对456": "a number of pairs",
	"333带3": "same rank", "333带对3": "same rank", "333带1": "any one card",
	"3带1": "between trios", "333带": "between trios", "带4": "between trios", "对3带4": "between trios", "333带带4": "between trios",
	"5个3": "no rank", "两对3": "no rank", "不出3": "no rank", "对三": "no rank", "！": "no rank",
}

// twoReadings has ambiguous texts, and what each notation that the message names makes of them.
var twoReadings = map[string]string{
	"11": "DouZero J, Ratel AA", "30": "DouZero R, Ratel 3T", "11 12 13": "DouZero JQK, Ratel AAA2A3", "[17]": "DouZero 2, Ratel R",
	"15": "Ratel A5", "333 11": "Ratel 333AA", "K 12": "Ratel KA2", "1111": "Ratel AAAA", "111213": "Ratel AAA2A3", "对11": "Ratel AA",
	"[0, 11]": "Ratel TAA", "333带12": "Ratel 333A2", "33X": "DouZero 33B, Ratel 33R", "333带X": "DouZero 333B, Ratel 333R",
	"KD": "DouZero KR, RLCardSuited K", "3d": "DouZero 3R, RLCardSuited 3", "SA": "Ratel BA, RLCardSuited A", "S13": "Ratel BA3",
	"10d": "DouZero TR, RLCardSuited T", "10s": "Ratel ATB, RLCardSuited T", "['D2']": "DouZero R2, RLCardSuited 2",
	"33 KD": "DouZero 33KR, RLCardSuited 33K", "2 2 RJ": "RLCard 22RJ, RLCardSuited 22R", "RJ BJ": "RLCard RJBJ, RLCardSuited RB",
	"♠2♥2RJ": "RLCard 22RJ, RLCardSuited 22R", "03 04": "Ratel T3T4",
	"22 BJRJ": "RLCard 22BJRJ, RLCardSuited 22BR", "♠A bj": "RLCard ABJ, RLCardSuited AB", "对2 RJ": "RLCard 22RJ, RLCardSuited 22R",
}

func TestTwoReadingsAreRefused(t *testing.T) {
	advice := regexp.MustCompile(`use (\w+)\.ParseHand for (\w+)`)
	for text, want := range twoReadings {
		var bad *ddz.ParseError
		require.ErrorAs(t, errorOf(ddz.ParseHand(text)), &bad, text)
		require.ErrorContains(t, errorOf(ddz.ParsePlay(text)), "ambiguous", text)
		var named []string
		for _, match := range advice.FindAllStringSubmatch(bad.Reason, -1) {
			named = append(named, match[1]+" "+match[2])
		}
		assert.Equal(t, want, strings.Join(named, ", "), text)
	}
}

func TestNoSuitedCardIsReadAsTwo(t *testing.T) {
	for rank := range strings.FieldsSeq("1 2 3 4 5 6 7 8 9 10 11 12 13 14 T J Q K A") {
		for suit := range strings.FieldsSeq("s h d c ♠ 黑桃") {
			for _, card := range []string{rank + suit, suit + rank} {
				alone, _ := ddz.ParseHand(card)
				assert.LessOrEqual(t, len(alone), 1, card)
				among, _ := ddz.ParseHand("5 " + card + " 6")
				assert.Contains(t, []int{0, 3}, len(among), card)
			}
		}
	}
}

var programHands = map[ddz.Notation]map[string]string{
	ddz.RLCard: {"333T2BR": "333T2BR", "'pass'": "", "10 BJ": "TBJ"},
	ddz.RLCardSuited: {
		"S3 H3 D3 C3 ST SA D2 BJ RJ": "3333TA2BR", "RJ BJ": "RB", "BJ": "B", "['AS', 'TD', 'JC']": "ATJ", "s10": "T", "": "",
	},
	ddz.Chinese: {"333102小王大王": "333T2BR", "三个K带对10": "KKKTT", "不出": ""},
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
	require.Equal(t, ranks, hand(ddz.Chinese.FormatHand(ranks)))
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

func TestFormatPlayPutsTheBodyFirst(t *testing.T) {
	for text, want := range map[string][5]string{
		"9KKK":     {"KKK9", "KKK9", "KKK9", "SK HK DK S9", "KKK9"},
		"3TTTTR":   {"TTTT3R", "TTTT3D", "00003X", "ST HT DT CT S3 RJ", "101010103大王"},
		"33AAA222": {"AAA22233", "AAA22233", "11122233", "SA HA DA S2 H2 D2 S3 H3", "AAA22233"},
		"BR":       {"BR", "XD", "SX", "BJ RJ", "小王大王"},
		"":         {"pass", "pass", "pass", "pass", "不出"},
	} {
		for i, n := range allNotations {
			assert.Equal(t, want[i], n.FormatPlay(anyPlay(text)), n)
		}
	}
}

// The three programs have 1.5 million plays, nearly all of them long runs that differ in
// their kickers. Unless RECKON_CENSUS is set, this takes a share of those, and all the rest.
func TestEveryPlayReadsBack(t *testing.T) {
	check := func(p ddz.Play) {
		for _, n := range allNotations {
			text := n.FormatPlay(p)
			ranks, err := n.ParseHand(text)
			slices.Sort(ranks)
			if err != nil || !slices.Equal(p.Ranks(), ranks) {
				require.Failf(t, "a play does not read back", "%v writes %v as %q, and reads %v, %v", n, p, text, ranks, err)
			}
		}
	}
	check(ddz.Play{})
	census := os.Getenv("RECKON_CENSUS") != ""
	for i, rules := range allRules {
		oneIn, seen := []int{13, 23, 499}[i], 0
		for p := range combin.Must(rules.Plays(wholeDeck())) {
			seen++
			hasManyKickers := p.Length() > 1 && (p.Kind() == ddz.TrioRunWithSingles || p.Kind() == ddz.TrioRunWithPairs || p.Kind() > ddz.FourRun)
			if census || seen%oneIn == 0 || !hasManyKickers && !testing.Short() {
				check(p)
			}
		}
	}
}

func FuzzParseHand(f *testing.F) {
	seeds := []map[string]string{typedHands, refusedHands, twoReadings}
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
			require.Equal(t, p, play(text))
			require.Equal(t, p, play(ddz.Chinese.FormatPlay(p)))
		}
	})
}
