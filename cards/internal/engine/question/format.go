package question

import (
	"fmt"
	"math"
	"strings"
)

var opNames = [...]string{"Points", "Groups", "Run", "Highest", "Fold", "Table", "Score", "Const", "Input", "Sum", "Max", "Min", "Map", "Between", "Of"}

// String writes a term for tests and debugging, as in "Of[0](Count[1 2]≥1)".
func (t *Term) String() string {
	kids := make([]string, len(t.Kids))
	for i, kid := range t.Kids {
		kids[i] = kid.String()
		if t.Op == Sum && t.Weights[i] != 1 {
			kids[i] = fmt.Sprint(t.Weights[i], "·", kid)
		}
	}
	inner := strings.Join(kids, ", ")
	switch {
	case t.Op == Const:
		return fmt.Sprint(t.Number)
	case t.IsCount():
		return fmt.Sprint("Count", t.Kinds)
	case t.IsLeaf():
		return fmt.Sprintf("%s%v%v", opNames[t.Op], t.Kinds, t.Values)
	case t.Op == Of:
		return fmt.Sprintf("Of%v(%s)", t.Hands, inner)
	case t.Op == Between && t.High == math.MaxInt:
		return fmt.Sprint(inner, "≥", t.Low)
	case t.Op == Between && t.Low == math.MinInt:
		return fmt.Sprint(inner, "≤", t.High)
	case t.Op == Between:
		return fmt.Sprint(t.Low, "≤", inner, "≤", t.High)
	}
	return fmt.Sprintf("%s(%s)", opNames[t.Op], inner)
}
