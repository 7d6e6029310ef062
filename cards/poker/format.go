package poker

import (
	"maps"
	"slices"
	"strings"
)

// String writes r in a short form that [ParseRange] reads back, such as
// "QQ+, AK, A5s-A2s, JTs:0.5". Equal ranges have the same text.
func (r Range) String() string {
	if r.Size() == 52*51/2 && r.isEven() {
		return withWeight("random", r.weights[cardAt(ace, 0)|cardAt(ace, 1)])
	}
	runs, loose := r.runs(between(class{}, class{high: ace, low: ace}))
	for high := ace; high > 0; high-- {
		suitedRuns, looseSuited := r.runs(between(class{high, 0, suited}, class{high, high - 1, suited}))
		offsuitRuns, looseOffsuit := r.runs(between(class{high, 0, offsuit}, class{high, high - 1, offsuit}))
		runs = append(runs, joinSuits(suitedRuns, offsuitRuns)...)
		loose = slices.Concat(loose, looseSuited, looseOffsuit)
	}
	var words []string
	for _, run := range runs {
		words = append(words, run.String())
	}
	words = append(words, loose...)
	if slices.ContainsFunc(slices.Collect(maps.Values(r.weights)), weight.mayBePercentage) {
		for i, word := range words {
			if !strings.Contains(word, ":") {
				words[i] += ":1" // ParseRange would otherwise be in doubt.
			}
		}
	}
	return strings.Join(words, ", ")
}

// A run is neighbouring classes, whose hands are all in a range with one weight.
type run struct {
	first, last class
	weight      weight
}

// runs finds the runs in a line of classes, from the top down, and writes r's other hands of that line one by one.
func (r Range) runs(line []class) (runs []run, loose []string) {
	for _, c := range slices.Backward(line) {
		hands := c.hands()
		w, whole := r.weights[hands[0]]
		whole = whole && !slices.ContainsFunc(hands, func(hole cardSet) bool { return r.weights[hole] != w })
		switch n := len(runs); {
		case !whole:
			for _, hole := range slices.Backward(hands) {
				if w, ok := r.weights[hole]; ok {
					loose = append(loose, withWeight(hole.String(), w))
				}
			}
		case n > 0 && runs[n-1].weight == w && runs[n-1].last.low == c.low+1:
			runs[n-1].last = c
		default:
			runs = append(runs, run{c, c, w})
		}
	}
	return runs, loose
}

// joinSuits puts two lists of runs together, with AQ+ in place of AQs+ and AQo+.
func joinSuits(suitedRuns, offsuitRuns []run) []run {
	for i, r := range suitedRuns {
		r.first.suits, r.last.suits = offsuit, offsuit
		if twin := slices.Index(offsuitRuns, r); twin >= 0 {
			offsuitRuns = slices.Delete(offsuitRuns, twin, twin+1)
			suitedRuns[i].first.suits, suitedRuns[i].last.suits = "", ""
		}
	}
	return append(suitedRuns, offsuitRuns...)
}

func (r run) String() string {
	switch r.first {
	case r.last:
		return withWeight(r.first.String(), r.weight)
	case r.first.top():
		return withWeight(r.last.String()+"+", r.weight)
	}
	return withWeight(r.first.String()+"-"+r.last.String(), r.weight)
}

func withWeight(hands string, w weight) string {
	if w == fullWeight {
		return hands
	}
	return hands + ":" + w.String()
}
