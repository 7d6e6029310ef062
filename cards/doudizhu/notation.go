package doudizhu

import (
	"fmt"
	"strings"

	"github.com/reckon/reckon/internal/fault"
	"github.com/reckon/reckon/internal/input"
)

// A Notation is a way to write cards: one program's, or that of the game's Chinese
// players. Most differ only in the ten, the ace and the jokers, and all of those also
// read T, A and the Chinese forms that [ParseHand] lists. [Notation.ParseHand] lists
// the other forms that each program has.
type Notation uint16 // It is no byte, for the same reason as Rank.

// The notations, each with its ten, ace, small joker and big joker.
const (
	RLCard       Notation = iota // T A B R
	DouZero                      // T A X D
	Ratel                        // 0 1 S X
	RLCardSuited                 // ST SA BJ RJ, where S is one of the suits S, H, D and C
	Chinese                      // 10 A 小王 大王, and 不出 for a pass
)

const (
	rlcardLetters = "3456789TJQKA2BR"
	suitLetters   = "SHDC"
)

var notations = [...]struct {
	name, letters string
	program       Notation // the one whose rules it has
}{
	RLCard:       {"RLCard", rlcardLetters, RLCard},
	DouZero:      {"DouZero", "3456789TJQKA2XD", DouZero},
	Ratel:        {"Ratel", "34567890JQK12SX", Ratel},
	RLCardSuited: {"RLCardSuited", rlcardLetters, RLCard},
	Chinese:      {"Chinese", rlcardLetters, RLCard},
}

func (n Notation) valid() bool { return int(n) < len(notations) }

// String returns the notation's name.
func (n Notation) String() string {
	if !n.valid() {
		return fmt.Sprintf("Notation(%d)", uint16(n))
	}
	return notations[n].name
}

// FormatHand writes ranks in the order given, as [Notation.ParseHand] reads them back.
//
// RLCardSuited writes a word for each card, and gives the cards of a rank the
// suits S, H, D and C in turn. An invalid rank is written as a question mark, and
// so is every rank if n is none of the notations.
func (n Notation) FormatHand(ranks []Rank) string {
	if n == RLCardSuited {
		return formatSuited(ranks)
	}
	text := make([]byte, 0, len(ranks))
	for _, r := range ranks {
		text = append(text, n.symbol(r)...)
	}
	if n == Ratel && string(text) == "10" { // An ace and a ten, with no other card, would read as one ten.
		return "1T"
	}
	return string(text)
}

func (n Notation) symbol(r Rank) string {
	switch {
	case !r.valid() || !n.valid():
		return "?"
	case n == Chinese && chineseSymbols[r] != "":
		return chineseSymbols[r]
	}
	return notations[n].letters[r-Three:][:1]
}

// FormatPlay writes a play as players say it: the body first and then the kickers,
// each in ascending order, as in KKK9. A pass is "pass", or "不出" in Chinese.
// [Notation.ParseHand] reads the cards back.
func (n Notation) FormatPlay(p Play) string {
	switch {
	case p.IsPass() && n == Chinese:
		return "不出"
	case p.IsPass():
		return "pass"
	}
	kickers := p.kickers()
	return n.FormatHand(append(p.cards.minus(kickers).ranks(), kickers.ranks()...))
}

func formatSuited(ranks []Rank) string {
	var written tally
	words := make([]string, len(ranks))
	for i, r := range ranks {
		switch {
		case !r.valid():
			words[i] = "?"
		case r >= SmallJoker:
			words[i] = r.String() + "J"
		default:
			words[i] = string(suitLetters[written[r]%4]) + r.String()
			written[r]++
		}
	}
	return strings.Join(words, " ")
}

// FormatHand writes ranks as RLCard does, which [ParseHand] always reads back.
func FormatHand(ranks []Rank) string { return RLCard.FormatHand(ranks) }

// String returns the rank as RLCard writes it: "3" to "9", "T", "J", "Q", "K",
// "A", "2", "B" or "R".
func (r Rank) String() string {
	if !r.valid() {
		return fmt.Sprintf("Rank(%d)", uint16(r))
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
		return fmt.Errorf("%w: %s is %d ranks, not one", ErrInvalid, input.Quote(text), len(ranks))
	}
	*r = ranks[0]
	return nil
}
