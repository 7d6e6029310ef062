package poker

import (
	"errors"
	"fmt"
	"iter"
	"maps"
	"strings"

	"github.com/reckon/reckon/cards"
	"github.com/reckon/reckon/cards/internal/cardtext"
	"github.com/reckon/reckon/internal/input"
)

const (
	maxWeightDigits = 100       // Solvers write up to about 20.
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
// connected ranks, as in 76s+, where it matters whether 87s and up are meant. More
// than 256 KiB, or a weight of more than 100 digits, is [ErrTooLarge].
func ParseRange(s string) (Range, error) {
	if err := input.Check(ErrInvalid, s, maxRangeBytes); err != nil {
		return Range{}, err
	}
	weights := map[cardSet]weight{}
	var unclear []word
	for span := range words(s) {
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
		if w.perhaps != nil {
			unclear = append(unclear, w)
		}
	}
	for _, w := range unclear {
		if err := w.checkPlus(s, weights); err != nil {
			return Range{}, err
		}
	}
	maps.DeleteFunc(weights, func(_ cardSet, w weight) bool { return w == weight{} })
	if len(weights) == 0 {
		return Range{}, input.Span{Text: s}.Invalid(s, "the range has no hand; for every hand, write random")
	}
	return Range{weights}, nil
}

// words cuts src at its separators, but not at the spaces in "AK: 0.5", "99 - 66" or "Ah Kh".
func words(src string) iter.Seq[input.Span] {
	return func(yield func(input.Span) bool) {
		var current, last input.Span
		for piece := range (input.Span{Text: src}).Fields(input.IsSeparator) {
			switch {
			case current.Text == "":
				current = piece
			case isBlank(src[last.End():piece.Offset]) && continues(current, last, piece):
				current.Text = src[current.Offset:piece.End()]
			case !yield(current):
				return
			default:
				current = piece
			}
			last = piece
		}
		if current.Text != "" {
			yield(current)
		}
	}
}

// isBlank reports whether gap is only spaces, within one line.
func isBlank(gap string) bool {
	return strings.TrimFunc(gap, input.IsSpace) == "" && !strings.ContainsAny(gap, "\r\n")
}

// continues reports whether next belongs to a word, whose last piece so far is last.
func continues(word, last, next input.Span) bool {
	before, after := fold(last.Text), fold(next.Text)
	if strings.HasSuffix(before, ":") || strings.HasSuffix(before, "-") || strings.IndexAny(after, ":-+") == 0 {
		return true
	}
	var card cards.Card
	return word == last && card.UnmarshalText([]byte(word.Text)) == nil
}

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
	weight  weight
	hands   []cardSet
	perhaps []class // For 76s+, these are 76s and the connectors above it, which only some people mean.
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
		w.addClasses(everyClass())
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
			w.perhaps = between(from, class{ace, ace - 1, from.suits})
		}
	}
	classes := between(from, to)
	if classes == nil {
		return errors.New("the two ends must be alike but for the kicker, as in A5s-A2s, or have the same gap, as in 99-66 or T9s-65s")
	}
	w.addClasses(classes)
	return nil
}

func (w *word) addClasses(classes []class) {
	for _, c := range classes {
		w.hands = append(w.hands, c.hands()...)
	}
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
		return fmt.Errorf("a hand has two cards, not %d", hole.size())
	}
	w.hands = []cardSet{hole}
	return nil
}

// checkPlus refuses a word such as 76s+, unless the range is the same however it is meant.
func (w word) checkPlus(src string, weights map[cardSet]weight) error {
	for _, c := range w.perhaps {
		for _, hole := range c.hands() {
			if _, ok := weights[hole]; !ok {
				first, last := w.perhaps[0], w.perhaps[len(w.perhaps)-1]
				return w.Invalid(src, fmt.Sprintf("some mean %v alone by this, and some %v-%v; write one of those", first, last, first))
			}
		}
	}
	return nil
}

// parseClass reads folded text such as QQ, AK, AKS or KAO.
func parseClass(text string) (c class, ok bool) {
	if len(text) < 2 {
		return class{}, false
	}
	a, b := strings.IndexByte(cardtext.RankLetters, text[0]), strings.IndexByte(cardtext.RankLetters, text[1])
	c = class{max(a, b), min(a, b), strings.ToLower(text[2:])}
	return c, c.low >= 0 && (c.suits == "" || !c.isPair() && (c.suits == suited || c.suits == offsuit))
}

// between lists the classes from one to another, ascending, or is nil if no line joins them.
func between(from, to class) []class {
	if from.low > to.low {
		from, to = to, from
	}
	sameGap := from.high-from.low == to.high-to.low
	if from.suits != to.suits || !sameGap && (from.high != to.high || to.isPair()) {
		return nil
	}
	var classes []class
	for c := from; c.low <= to.low; c.low++ {
		classes = append(classes, c)
		if sameGap {
			c.high++
		}
	}
	return classes
}
