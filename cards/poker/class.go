package poker

import (
	"strings"

	"github.com/reckon/reckon/cards/internal/cardtext"
)

// A class is the hands of two ranks, such as QQ, AK, AKs or AKo.
type class struct {
	high, low int
	suits     string // suited, offsuit, or nothing for both
}

const (
	suited  = "s"
	offsuit = "o"
)

func (c class) String() string {
	return string([]byte{cardtext.RankLetters[c.high], cardtext.RankLetters[c.low]}) + c.suits
}

func (c class) isPair() bool { return c.high == c.low }

func (c class) hands() []cardSet {
	hands := make([]cardSet, 0, numSuits*numSuits)
	for first := range numSuits {
		for second := range numSuits {
			if c.isPair() && first >= second || c.suits == suited && first != second || c.suits == offsuit && first == second {
				continue
			}
			hands = append(hands, cardAt(c.high, first)|cardAt(c.low, second))
		}
	}
	return hands
}

func handsOf(classes []class) (hands []cardSet) {
	for _, c := range classes {
		hands = append(hands, c.hands()...)
	}
	return hands
}

// top is where a plus after c leads: to the best pair, or else to the best kicker.
func (c class) top() class {
	if c.isPair() {
		return class{high: ace, low: ace}
	}
	return class{c.high, c.high - 1, c.suits}
}

// everyClass lists the 91 classes that name no suits.
func everyClass() []class {
	var all []class
	for high := range numRanks {
		for low := range high + 1 {
			all = append(all, class{high: high, low: low})
		}
	}
	return all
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
