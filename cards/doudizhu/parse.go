package doudizhu

import (
	"fmt"
	"slices"
	"strings"
)

// ParseHand reads a hand as people and programs write it, and returns its ranks
// in the order given:
//
//	3456677799TJQKAAB
//	小王222AKQJ1098877665544
//	['3', '3', '10', 'j', 'X', 'D']
//	SA D2 BJ RJ
//
// It works out the [Notation] from the letters of the jokers, from Ratel's 0 and 1,
// or from a suit in every word. Letter case, spaces, commas, square brackets, quotes,
// the signs ♠♥♦♣ and full-width characters change nothing. The word "pass" gives no
// cards.
//
// A text of one word, with no brackets or quotes, is never read as a card with a
// suit. So BJ is two cards, the small joker and a jack, and 3d is a 3 and DouZero's
// big joker.
//
// Some texts mean different cards in different notations: X is DouZero's small joker
// and Ratel's big one. Such a text, like "[11]" or "RJ BJ", is a [*ParseError] that
// gives both readings. Use [Notation.ParseHand] to say which is meant.
//
// A character that is no rank, or more cards of a rank than a deck has, is a
// ParseError too. All of these wrap [ErrInvalid]. A text of more than 4 KiB is
// [ErrTooLarge].
func ParseHand(s string) ([]Rank, error) {
	t, err := newHandText(s)
	if err != nil {
		return nil, err
	}
	switch {
	case t.isBareWord():
		return t.guessLetters()
	case t.isCounter():
		return t.readCounter()
	case t.isSuited():
		return t.guessSuited()
	}
	if err := t.checkNotNumbered(); err != nil {
		return nil, err
	}
	return t.guessLetters()
}

// ParseHand is the package's [ParseHand], for a text in this notation. It reads
// what the notation's program shows, logs and takes as input:
//
//	RLCard        333T2BR
//	RLCardSuited  S3 H3 D3 ST C2 BJ RJ, or with the rank first, as in 3S
//	DouZero       333T2XD
//	              ['3', '3', '3', '10', '2', 'X', 'D']
//	              [3, 3, 3, 10, 17, 20, 30]
//	Ratel         33302sx, as it is typed, and p for a pass
//	              3 3 3 10 2 S X, also with suits or in boxes
//	              [3 , 3 , 3 , 10 , 15 , 16 , 17 ], from the server's log
//	              3[3] 4[0] 10[1] 2[1] S[1] X[1], from the card counter
//
// In Ratel, 10 is a ten where it is a word of its own. Within a longer word it
// is an ace and a ten, because Ratel's players type 1 for an ace and 0 for a ten.
func (n Notation) ParseHand(s string) ([]Rank, error) {
	if !n.valid() {
		return nil, fmt.Errorf("%w: unknown %v", ErrInvalid, n)
	}
	t, err := newHandText(s)
	if err != nil {
		return nil, err
	}
	switch {
	case n == RLCardSuited:
		return t.readSuited()
	case n == DouZero && t.isNumbered(douZeroCodes):
		return t.readNumbered(douZeroCodes)
	case n == Ratel && t.isWord("P"):
		return []Rank{}, nil
	case n == Ratel && t.isCounter():
		return t.readCounter()
	case n == Ratel && t.isList() && t.isNumbered(ratelLevels):
		return t.readNumbered(ratelLevels)
	}
	return t.readLetters(n)
}

// guessLetters reads a card for each character, in the one notation that fits.
func (t handText) guessLetters() ([]Rank, error) {
	symbols := t.symbols(true)
	find := func(letters ...string) int {
		return slices.IndexFunc(symbols, func(sym word) bool { return slices.Contains(letters, sym.folded) })
	}
	x, ratelDigits := find("X"), find("0", "1") >= 0
	switch {
	case find("D") >= 0:
		return t.readLetters(DouZero)
	case find("S") >= 0, ratelDigits && find("B", "R") < 0:
		// Ratel shows a ten as 10, but only as a word of its own, and never beside a 0 or 1.
		for _, sym := range symbols {
			if sym.folded == "10" && (ratelDigits || !slices.Contains(t.words, sym)) {
				return nil, sym.Invalid(t.src, "10 is ambiguous beside Ratel's 0, 1 or S: it is a ten, or Ratel's ace and ten; "+
					"choose a Notation, or write T for ten and A for ace")
			}
		}
		return t.readLetters(Ratel)
	case x >= 0:
		return nil, symbols[x].Invalid(t.src, "a lone X is ambiguous: it is the small joker in DouZero and the big joker in Ratel; "+
			"choose a Notation, or write B for the small joker and R for the big one")
	}
	return t.readLetters(RLCard)
}

// guessSuited reads suited cards, unless their characters are a hand too.
func (t handText) guessSuited() ([]Rank, error) {
	suited, err := t.readSuited()
	if err != nil {
		return nil, err
	}
	if letters, err := t.guessLetters(); err == nil {
		return nil, t.words[0].Invalid(t.src, fmt.Sprintf("this is ambiguous: the hand is %s as RLCard's suited cards, "+
			"and %s with a card for each character; choose a Notation, or write one of these", FormatHand(suited), FormatHand(letters)))
	}
	return suited, nil
}

// checkNotNumbered refuses a list of numbers with one past 10. Programs number
// the ranks in different ways, and each such number is two of Ratel's cards too.
func (t handText) checkNotNumbered() error {
	for _, w := range t.words {
		if douZeroCodes[w.folded] == 0 && ratelLevels[w.folded] == 0 && w.folded != "1" && w.folded != "2" {
			return nil
		}
	}
	for _, w := range t.words {
		if len(w.folded) == 1 || w.folded == "10" {
			continue
		}
		var readings []string
		if r, ok := douZeroCodes[w.folded]; ok {
			readings = append(readings, r.String()+" in DouZero's codes")
		}
		if r, ok := ratelLevels[w.folded]; ok {
			readings = append(readings, r.String()+" in Ratel's log")
		}
		return w.Invalid(t.src, fmt.Sprintf("this is ambiguous: it is the number of one rank (%s), or two of Ratel's cards (%v%v); "+
			"choose a Notation, or write J, Q, K, A, 2, B and R",
			strings.Join(readings, ", "), Ratel.rank(w.folded[:1]), Ratel.rank(w.folded[1:])))
	}
	return nil
}
