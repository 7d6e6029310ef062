package doudizhu

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/reckon/reckon/internal/fault"
	"github.com/reckon/reckon/internal/input"
)

// A Notation is a way to write ranks. They differ in the ten, the ace and the
// jokers. All of them read T, A, 小王 and 大王 too, and all but Ratel read 10.
type Notation uint8

// The notations, each with its ten, ace, small joker and big joker.
const (
	RLCard  Notation = iota // T A B R
	DouZero                 // T A X D
	Ratel                   // 0 1 S X
)

var notations = [...]struct{ name, letters string }{
	RLCard:  {"RLCard", "3456789TJQKA2BR"},
	DouZero: {"DouZero", "3456789TJQKA2XD"},
	Ratel:   {"Ratel", "34567890JQK12SX"},
}

func (n Notation) valid() bool { return int(n) < len(notations) }

// String returns the notation's name.
func (n Notation) String() string {
	if !n.valid() {
		return fmt.Sprintf("Notation(%d)", uint8(n))
	}
	return notations[n].name
}

// FormatHand writes ranks in order, one character each. What is not a rank, or
// is in no known notation, becomes a question mark.
func (n Notation) FormatHand(ranks []Rank) string {
	text := make([]byte, len(ranks))
	for i, r := range ranks {
		if text[i] = '?'; r.valid() && n.valid() {
			text[i] = notations[n].letters[r-Three]
		}
	}
	return string(text)
}

// FormatHand writes ranks as RLCard does, which [ParseHand] always reads back.
func FormatHand(ranks []Rank) string { return RLCard.FormatHand(ranks) }

const maxHandBytes = 4096

// ParseHand reads a hand as people and programs write it, and returns its ranks
// in the order given:
//
//	3456677799TJQKAAB
//	小王222AKQJ1098877665544
//	3, 3, 10, j, X, D
//
// It works out the [Notation] from the jokers, or from Ratel's 0 and 1. Letter
// case, spaces, commas, square brackets and full-width characters change
// nothing. It reads no suits: 3d is a 3 and DouZero's big joker.
//
// A text with two readings, such as a lone X or "11 12 13", is a [*ParseError]
// that names them; [Notation.ParseHand] then chooses outright. So is a character
// that is no rank, or more of a rank than a deck has. These wrap [ErrInvalid].
// More than 4 KiB is [ErrTooLarge].
func ParseHand(s string) ([]Rank, error) {
	symbols, err := scanHand(s, true)
	if err != nil {
		return nil, err
	}
	if number, ok := findRankNumber(s); ok {
		return nil, number.Invalid(s, "this is ambiguous: it is the number of one rank, or two of Ratel's cards; "+
			"choose a Notation, or write J, Q, K, A, 2, B and R")
	}
	find := func(letters string) int {
		return slices.IndexFunc(symbols, func(sym symbol) bool { return strings.ContainsRune(letters, sym.letter) })
	}
	n := RLCard
	switch x := find("X"); {
	case find("D") >= 0:
		n = DouZero
	case find("S") >= 0:
		n = Ratel
	case x >= 0:
		return nil, symbols[x].Invalid(s, "a lone X is ambiguous: it is the small joker in DouZero and the big joker in Ratel; "+
			"choose a Notation, or write B for the small joker and R for the big one")
	case find("BR") < 0 && find("01") >= 0:
		n = Ratel
	}
	if ten := find(string(tenDigits)); ten >= 0 && n == Ratel {
		return nil, symbols[ten].Invalid(s, "10 is ambiguous beside Ratel's 0, 1 or S: it is a ten, or Ratel's ace and ten; "+
			"choose a Notation, or write T for ten and A for ace")
	}
	return n.read(s, symbols)
}

// Programs number the ranks from 3 to 17, or with 20 and 30 for the jokers.
var rankNumber = regexp.MustCompile(`^(?:[1-9]|10|(1[1-7]|20|30))$`)

// findRankNumber returns the first number past 10, if s is a list of such numbers.
func findRankNumber(s string) (first input.Span, found bool) {
	fields := 0
	for field := range (input.Span{Text: s}).Fields(isSeparator) {
		m := rankNumber.FindStringSubmatch(strings.Map(input.Narrow, field.Text))
		if fields++; m == nil {
			return first, false
		}
		if !found && m[1] != "" {
			first, found = field, true
		}
	}
	return first, found && fields > 1
}

func isSeparator(r rune) bool {
	return input.IsSeparator(r) || strings.ContainsRune("[]", input.Narrow(r))
}

// ParseHand is the package's [ParseHand], with no guessing.
func (n Notation) ParseHand(s string) ([]Rank, error) {
	if !n.valid() {
		return nil, fmt.Errorf("%w: unknown %v", ErrInvalid, n)
	}
	symbols, err := scanHand(s, n != Ratel)
	if err != nil {
		return nil, err
	}
	return n.read(s, symbols)
}

// A symbol is the text of one card, and a character that stands for it.
type symbol struct {
	input.Span
	letter rune
}

// tenDigits stands for "10". Folding never leaves a lower-case letter.
const tenDigits = 't'

var (
	words       = map[string]rune{"10": tenDigits, "小王": 'b', "大王": 'r'}
	commonRanks = map[rune]Rank{tenDigits: Ten, 'T': Ten, 'A': Ace, 'b': SmallJoker, 'r': BigJoker}
)

func scanHand(src string, tenIsOneCard bool) ([]symbol, error) {
	if err := input.Check(ErrInvalid, src, maxHandBytes); err != nil {
		return nil, err
	}
	var symbols []symbol
	for at := 0; at < len(src); {
		r, size := utf8.DecodeRuneInString(src[at:])
		letter := input.Fold(r)
		for word, stands := range words {
			if length := input.Match(src[at:], word); length > 0 && (tenIsOneCard || stands != tenDigits) {
				letter, size = stands, length
			}
		}
		if !isSeparator(r) {
			symbols = append(symbols, symbol{input.Span{Text: src[at : at+size], Offset: at}, letter})
		}
		at += size
	}
	return symbols, nil
}

func (n Notation) read(src string, symbols []symbol) ([]Rank, error) {
	var seen tally
	ranks := make([]Rank, len(symbols))
	for i, sym := range symbols {
		if at := strings.IndexRune(notations[n].letters, sym.letter); at >= 0 {
			ranks[i] = Three + Rank(at)
		} else if ranks[i] = commonRanks[sym.letter]; ranks[i] == 0 {
			return nil, sym.Invalid(src, fmt.Sprintf("this is no rank in the %v notation, which has %s", n, notations[n].letters))
		}
		if reason := seen.add(ranks[i]); reason != "" {
			return nil, sym.Invalid(src, reason)
		}
	}
	return ranks, nil
}

// String returns the rank as RLCard writes it: "3" to "9", "T", "J", "Q", "K",
// "A", "2", "B" or "R".
func (r Rank) String() string {
	if !r.valid() {
		return fmt.Sprintf("Rank(%d)", uint8(r))
	}
	return FormatHand([]Rank{r})
}

// MarshalText writes [Rank.String]. An invalid rank is [ErrInvalid].
func (r Rank) MarshalText() ([]byte, error) {
	if _, err := newTally([]Rank{r}); err != nil {
		return nil, err
	}
	return []byte(r.String()), nil
}

// UnmarshalText reads one rank, as [ParseHand] does.
func (r *Rank) UnmarshalText(text []byte) error {
	if r == nil {
		return fault.NilReceiver("Rank")
	}
	ranks, err := ParseHand(string(text))
	if err != nil {
		return err
	}
	if len(ranks) != 1 {
		return fmt.Errorf("%w: %.40q is %d ranks, not one", ErrInvalid, text, len(ranks))
	}
	*r = ranks[0]
	return nil
}
