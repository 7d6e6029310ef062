package doudizhu

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// guess reads a text whose notation is not known, or refuses one with two readings.
func (t handText) guess() ([]Rank, error) {
	switch {
	case t.isCounter():
		return t.readCounter()
	case t.isBareWord() && t.words[0].endsInSuitedJoker(): // FormatHand writes these, for a joker and a jack.
		return t.guessLetters()
	}
	if err := cmp.Or(t.checkNumbers(), t.checkSuits()); err != nil {
		return nil, err
	}
	if t.isSuited() {
		return t.readSuited()
	}
	return t.guessLetters()
}

// ambiguous blames a word for having two readings. It names only the notations that
// read the whole text, so that its advice works.
func (t handText) ambiguous(w word, readings, instead string) error {
	var advice, seen []string
	for n := range Notation(len(notations)) {
		ranks, err := t.readAs(n)
		hand := FormatHand(ranks)
		if err == nil && !slices.Contains(seen, hand) {
			seen = append(seen, hand)
			advice = append(advice, fmt.Sprintf("use %v.ParseHand for %s", n, hand))
		}
	}
	return w.Invalid(t.src, readings+"; "+strings.Join(append(advice, instead), ", or "))
}

// guessLetters reads a card for each character, in the one notation that fits.
func (t handText) guessLetters() ([]Rank, error) {
	symbols, err := t.cards(RLCard)
	if err != nil {
		return nil, err
	}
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
				return nil, t.ambiguous(sym, "10 is ambiguous beside Ratel's 0, 1 or S: it is a ten, or Ratel's ace and ten",
					"write T for ten and A for ace")
			}
		}
		return t.readLetters(Ratel)
	case x >= 0:
		return nil, t.ambiguous(symbols[x], "a lone X is ambiguous: it is the small joker in DouZero and the big joker in Ratel",
			"write B for the small joker and R for the big one")
	}
	return t.readLetters(RLCard)
}

var (
	teens   = strings.Fields("10 11 12 13 14 15 16 17 18 19")
	numbers = regexp.MustCompile(`^([2-9A]|1[0-9])+$`) // Each 1 in it starts a number.
)

// checkNumbers refuses two digits, other than 10, that may stand for a rank. Programs
// number the ranks in different ways, and each such number is two of Ratel's cards too.
func (t handText) checkNumbers() error {
	if slices.ContainsFunc(t.words, word.isRatelTens) {
		return nil
	}
	for _, w := range t.words {
		number, found := w.number()
		if !found {
			continue
		}
		var ranks []string
		if r, ok := douZeroCodes[number.folded]; ok {
			ranks = append(ranks, r.String()+" in DouZero's codes")
		}
		if r, ok := ratelLevels[number.folded]; ok {
			ranks = append(ranks, r.String()+" in Ratel's log")
		}
		readings := fmt.Sprintf("this is ambiguous: it is the number of one rank (%s), or two of Ratel's cards (%v%v)",
			cmp.Or(strings.Join(ranks, ", "), "in no notation here"), Ratel.rank(number.folded[:1]), Ratel.rank(number.folded[1:]))
		return t.ambiguous(number, readings, "write T, J, Q, K, A, 2, B and R")
	}
	return nil
}

// number finds such a number in a word that may be numbers for ranks, even
// run together, as in 111213.
func (w word) number() (number word, found bool) {
	switch {
	case w.folded == "20", w.folded == "30", len(w.folded) == 2 && "01" <= w.folded && w.folded <= "09":
		return w, true
	case !strings.Contains(w.folded, "1") || !numbers.MatchString(w.folded):
		return word{}, false
	}
	for _, symbol := range w.symbols(teens...) {
		if len(symbol.folded) == 2 && symbol.folded != "10" {
			return symbol, true
		}
	}
	return word{}, false
}

// isRatelTens reports whether w is several zeros, which only Ratel's players write.
func (w word) isRatelTens() bool { return len(w.folded) > 1 && strings.Trim(w.folded, "0") == "" }

// checkSuits refuses a word that may be a card with its suit, if the text is also a
// hand with a card for each character: S and D are jokers too, and BJ and RJ end in a jack.
func (t handText) checkSuits() error {
	for _, w := range t.words {
		card, suited := w.asSuited()
		if suited == 0 {
			continue
		}
		for _, n := range []Notation{RLCard, DouZero, Ratel} {
			if _, err := t.readLetters(n); err != nil {
				continue
			}
			letters, _ := handText{src: t.src, words: []word{card}}.readLetters(n) // It is a part of what was just read.
			readings := fmt.Sprintf("this is ambiguous: it is %v as suited cards are written, or %s with a card for each character",
				suited, FormatHand(letters))
			return t.ambiguous(card, readings, "write ranks with no suits or spaces, with B and R for the jokers")
		}
		return nil
	}
	return nil
}

// asSuited returns the piece of w that may be a suited card, and its rank, which may
// be written as a number. If there is none, the rank is 0.
func (w word) asSuited() (card word, r Rank) {
	if w.endsInSuitedJoker() {
		symbols := RLCardSuited.cut(w)
		card = symbols[len(symbols)-1]
		return card, suitedJokers[card.folded]
	}
	r, _ = suitedCard(w.folded, func(symbol string) Rank { return cmp.Or(Ratel.rank(symbol), ratelLevels[symbol]) })
	return w, r
}
