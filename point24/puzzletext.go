package point24

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/reckon/reckon/internal/input"
	"github.com/reckon/reckon/point24/internal/syntax"
)

// ruleNames are the stored names of the rules, in the order that they are written.
var ruleNames = []string{
	"any-subset", "whole-steps", "non-negative-steps", "positive-steps", "in-order",
	"no-add", "no-subtract", "no-multiply", "no-divide", "power", "join",
}

// A ruleField is where Rules keep one rule: in a switch, or as an operator of Without.
type ruleField struct {
	on      *bool
	without Ops
}

// fields are in the order of ruleNames.
func (r *Rules) fields() []ruleField {
	return []ruleField{
		{on: &r.AnySubset}, {on: &r.WholeSteps}, {on: &r.NonNegativeSteps}, {on: &r.PositiveSteps}, {on: &r.InOrder},
		{without: Add}, {without: Subtract}, {without: Multiply}, {without: Divide}, {on: &r.Power}, {on: &r.Join},
	}
}

func (r Rules) names() (names []string) {
	for i, f := range r.fields() {
		if f.on != nil && *f.on || r.Without&f.without != 0 {
			names = append(names, ruleNames[i])
		}
	}
	return append(names, (r.Without &^ allOps).names()...)
}

// add turns on the rule of this name, and reports whether there is one.
func (r *Rules) add(name string) bool {
	i := slices.Index(ruleNames, name)
	if i < 0 {
		return false
	}
	f := r.fields()[i]
	r.Without |= f.without
	if f.on != nil {
		*f.on = true
	}
	return true
}

// String returns p as [ParsePuzzle] reads it: "24 from 3 3 8 8", or
// "952 from 25 50 75 100 3 6 with any-subset, whole-steps, positive-steps".
// The other rules are non-negative-steps, in-order, no-add, no-subtract,
// no-multiply, no-divide, power and join.
func (p Puzzle) String() string {
	s := strings.TrimSpace(strconv.Itoa(p.target) + " from " + strings.Trim(fmt.Sprint(p.numbers), "[]"))
	if names := p.rules.names(); len(names) > 0 {
		s += " with " + strings.Join(names, ", ")
	}
	return s
}

// ParsePuzzle reads what [Puzzle.String] writes. Without "24 from", the target
// is 24. The numbers and errors are those of [ParseNumbers], so "3388" is four
// cards. After "from", digits in a row are always one number.
func ParsePuzzle(s string) (Puzzle, error) {
	text, err := syntax.ParsePuzzle(s, classicTarget)
	if err != nil {
		return Puzzle{}, err
	}
	p := Puzzle{numbers: text.Numbers, target: text.Target}
	for name := range text.Rules.Fields(input.IsSeparator) {
		if !p.rules.add(syntax.RuleName(name.Text)) {
			return Puzzle{}, input.ErrorAt(syntax.ErrBadList, s, name.Offset, name.End(), "the rules are "+strings.Join(ruleNames, ", "))
		}
	}
	if p.rules.validate() != nil {
		return Puzzle{}, input.ErrorAt(syntax.ErrBadList, s, text.Rules.Offset, text.Rules.End(), noOperator)
	}
	return p, nil
}
