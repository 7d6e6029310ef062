package poker

import (
	"errors"
	"fmt"
	"maps"
	"strings"

	"github.com/reckon/reckon/cards"
	"github.com/reckon/reckon/internal/input"
)

const (
	maxWeightDigits = 100       // A float64 prints in about 20.
	maxRangeBytes   = 256 << 10 // Every hand, each with the longest weight, takes 140 KiB.
)

// ParseRange reads a range as players write it: words with commas or spaces between.
//
//	QQ  AK  AKs  AKo     a pair; two ranks in any suits, suited, or offsuit
//	TT+  ATs+            TT to AA; ATs to AKs
//	99-66  A5s-A2s       those two and what lies between, as does T9s-65s
//	AhKh  A♥ K♥          one hand
//	random               every hand
//	JTs:0.5  QQ+:0.25    a weight for each hand of the word; without one it is 1
//
// Letter case, the order of two ranks, and 10 for T change nothing. A weight is an
// exact decimal, and a weight of 0 leaves its hands out. Words may overlap, if they
// agree on the weight.
//
// Anything else is a [*ParseError] that wraps [ErrInvalid]. So is a plus after
// connected ranks, as in 76s+, where it matters whether 87s and up are meant, and
// a weight above 10 beside a word with none, which may be a percentage. More than
// 256 KiB, or a weight of more than 100 digits, is [ErrTooLarge].
func ParseRange(s string) (Range, error) {
	if err := input.Check(ErrInvalid, s, maxRangeBytes); err != nil {
		return Range{}, err
	}
	weights := map[cardSet]weight{}
	var connectors []word
	var unweighted, percentage input.Span
	for _, span := range words(s) {
		w, err := parseWord(s, span)
		if err != nil {
			return Range{}, err
		}
		for _, hole := range w.hands {
			if earlier, ok := weights[hole]; ok && earlier != w.weight {
				return Range{}, w.Invalid(s, fmt.Sprintf("%v is given two weights, %v and %v", hole, earlier, w.weight))
			}
			weights[hole] = w.weight
		}
		switch {
		case !strings.Contains(fold(span.Text), ":"):
			unweighted = span
		case w.weight.mayBePercentage():
			percentage = span
		}
		if w.connector != (class{}) {
			connectors = append(connectors, word{Span: span, connector: w.connector})
		}
	}
	if unweighted.Text != "" && percentage.Text != "" {
		return Range{}, percentage.Invalid(s, "this may be a percentage, but a word with no weight has 1; write half as 0.5, or give every word a weight")
	}
	if err := checkConnectors(s, connectors, weights); err != nil {
		return Range{}, err
	}
	maps.DeleteFunc(weights, func(_ cardSet, w weight) bool { return w == weight{} })
	if len(weights) == 0 {
		return Range{}, input.Span{Text: s}.Invalid(s, "the range has no hand; for every hand, write random")
	}
	return Range{weights}, nil
}

// checkConnectors refuses a plus after a connector, unless both readings give the same hands.
func checkConnectors(src string, connectors []word, weights map[cardSet]weight) error {
	for _, w := range connectors {
		best := class{ace, ace - 1, w.connector.suits}
		for _, hole := range handsOf(between(w.connector, best)) {
			if _, ok := weights[hole]; !ok {
				return w.Invalid(src, fmt.Sprintf("some mean %v alone by this, and some %v-%[1]v; write one of those", w.connector, best))
			}
		}
	}
	return nil
}

// words cuts src at its separators, but not at the spaces in "AK: 0.5", "99 - 66" or "Ah Kh".
func words(src string) (found []input.Span) {
	var last input.Span
	for piece := range (input.Span{Text: src}).Fields(input.IsSeparator) {
		if n := len(found); n > 0 && continues(last, piece, src[last.End():piece.Offset]) {
			found[n-1].Text = src[found[n-1].Offset:piece.End()]
		} else {
			found = append(found, piece)
		}
		last = piece
	}
	return found
}

// continues reports whether the next piece, after a gap, belongs to a word that ends with the last.
func continues(last, next input.Span, gap string) bool {
	if fold(gap) != "" || strings.ContainsAny(gap, "\r\n") {
		return false
	}
	before, after := fold(last.Text), fold(next.Text)
	if strings.ContainsAny(before[len(before)-1:]+after[:1], ":-") {
		return true
	}
	// Single cards run on, so that an Omaha hand is never taken for two hands.
	card, _, _ := strings.Cut(after, ":")
	return isCard(before) && isCard(card)
}

func isCard(text string) bool { return new(cards.Card).UnmarshalText([]byte(text)) == nil }

// fold writes text in upper case and narrow characters, with no spaces.
func fold(text string) string {
	return strings.Map(func(r rune) rune {
		if input.IsSpace(r) {
			return -1
		}
		return input.Fold(r)
	}, text)
}

// A word is a part of a range with one weight.
type word struct {
	input.Span
	weight    weight
	hands     []cardSet
	connector class // It is set for a word such as 76s+, by which some people also mean 87s and up.
}

func parseWord(src string, span input.Span) (word, error) {
	w := word{Span: span, weight: fullWeight}
	hands, number, weighted := strings.Cut(fold(span.Text), ":")
	if err := w.readHands(strings.ReplaceAll(hands, "10", "T")); err != nil {
		return word{}, w.Invalid(src, err.Error())
	}
	if !weighted {
		return w, nil
	}
	whole, fraction, _ := strings.Cut(number, ".")
	if !isDigits(whole + fraction) {
		return word{}, w.Invalid(src, "a weight is a plain decimal that is not negative, such as 0.5")
	}
	if number == "0" && startsWithDecimalComma(src[span.End():]) {
		return word{}, w.Invalid(src, "write a weight with a point, as in 0.75; if a hand follows the comma, put a space before it")
	}
	w.weight = weight{strings.TrimLeft(whole, "0"), strings.TrimRight(fraction, "0")}
	if len(w.weight.whole)+len(w.weight.fraction) > maxWeightDigits {
		return word{}, input.ErrorAt(ErrTooLarge, src, w.Offset, w.End(), fmt.Sprintf("a weight has at most %d digits", maxWeightDigits))
	}
	return w, nil
}

func isDigits(s string) bool { return s != "" && strings.Trim(s, "0123456789") == "" }

// startsWithDecimalComma spots the end of "AK:0,75", which would read as AK:0 and the hand 75.
func startsWithDecimalComma(rest string) bool {
	rest, found := strings.CutPrefix(rest, ",")
	if end := strings.IndexFunc(rest, input.IsSeparator); end >= 0 {
		rest = rest[:end]
	}
	return found && isDigits(rest)
}

// readHands reads the folded text before a word's weight.
func (w *word) readHands(text string) error {
	if text == "RANDOM" {
		w.hands = handsOf(everyClass())
		return nil
	}
	first, second, dash := strings.Cut(text, "-")
	first, plus := strings.CutSuffix(first, "+")
	from, ok := parseClass(first)
	if !ok {
		return w.readCards(text)
	}
	to := from
	switch {
	case dash:
		if to, ok = parseClass(second); !ok || plus {
			return errors.New("a dash stands between two hands, as in 99-66 or A5s-A2s")
		}
	case plus:
		to = from.top()
		if from.high-from.low == 1 {
			w.connector = from
		}
	}
	if w.hands = handsOf(between(from, to)); w.hands == nil {
		return errors.New("the two ends must be alike but for the kicker, as in A5s-A2s, or have the same gap, as in 99-66 or T9s-65s")
	}
	return nil
}

// readCards reads one hand, such as AhKh.
func (w *word) readCards(text string) error {
	if strings.HasSuffix(text, "%") {
		return errors.New("programs disagree on which hands are the best so many percent; list the hands, or write random for all")
	}
	listed, err := cards.ParseCards(text)
	if err != nil || strings.ContainsAny(text, "-.") { // Those marks are for bridge hands.
		return errors.New("this is no hand; write them like QQ+, AKs, KQo, A5s-A2s, AhKh, JTs:0.5 or random")
	}
	hole, err := cardSet(0).add(listed)
	if err != nil {
		return err
	}
	if hole.size() != holeSize {
		return fmt.Errorf("a hand has two cards, not %d; put a comma between hands, and for Omaha use cards.ScoreHands", hole.size())
	}
	w.hands = []cardSet{hole}
	return nil
}
