package point24

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/reckon/reckon/internal/fault"
	"github.com/reckon/reckon/internal/input"
	"github.com/reckon/reckon/point24/internal/syntax"
)

// ruleNames are the stored names of the rules. Each says how a puzzle departs
// from the classic game: first in the order of switches, then of the Ops.
var ruleNames = []string{
	"any-subset", "whole-steps", "non-negative-steps", "positive-steps", "in-order",
	"no-add", "no-subtract", "no-multiply", "no-divide", "power", "join",
}

func (r *Rules) switches() []*bool {
	return []*bool{&r.AnySubset, &r.WholeSteps, &r.NonNegativeSteps, &r.PositiveSteps, &r.InOrder}
}

func (r Rules) names() (names []string) {
	switches, departures := r.switches(), r.Ops.orClassic()^Classic
	for i, name := range ruleNames {
		if i < len(switches) && *switches[i] || i >= len(switches) && departures>>(i-len(switches))&1 != 0 {
			names = append(names, name)
		}
	}
	if unknown := r.Ops &^ allOps; unknown != 0 {
		names = append(names, unknown.String())
	}
	return names
}

// namedRules gathers rules by their names.
type namedRules struct {
	Rules
	departures Ops // from the classic four
}

// add reports whether there is a rule of this name.
func (n *namedRules) add(name string) bool {
	i, switches := slices.Index(ruleNames, name), n.switches()
	switch {
	case i >= len(switches):
		n.departures |= 1 << (i - len(switches))
		n.Ops = Classic ^ n.departures
	case i >= 0:
		*switches[i] = true
	}
	return i >= 0
}

func (n *namedRules) leaveNoOperator() bool { return n.departures == Classic }

const noOperator = "these rules leave no operator"

func spaced(numbers []int) string { return strings.Trim(fmt.Sprint(numbers), "[]") }

// String returns p as [ParsePuzzle] reads it: "24 from 3 3 8 8", or
// "952 from 25 50 75 100 3 6 with any-subset, whole-steps, positive-steps".
// The other rules are non-negative-steps, in-order, no-add, no-subtract,
// no-multiply, no-divide, power and join.
func (p Puzzle) String() string {
	s := strings.TrimSpace(strconv.Itoa(p.target) + " from " + spaced(p.numbers))
	if !p.rules.classic() {
		s += " with " + strings.Join(p.rules.names(), ", ")
	}
	return s
}

// ParsePuzzle reads what [Puzzle.String] writes. Without "24 from", the target
// is 24. The numbers, errors and limits are those of [ParseNumbers].
//
// So "3388" is a puzzle of one number. The four cards are "3 3 8 8".
func ParsePuzzle(s string) (Puzzle, error) {
	text, err := syntax.ParsePuzzle(s, classicTarget)
	if err != nil {
		return Puzzle{}, err
	}
	p, rules := Puzzle{numbers: text.Numbers, target: text.Target}, text.Rules
	var named namedRules
	for name := range rules.Fields(input.IsSeparator) {
		if !named.add(syntax.RuleName(name.Text)) {
			return Puzzle{}, input.ErrorAt(syntax.ErrBadList, s, name.Offset, name.End(), "the rules are "+strings.Join(ruleNames, ", "))
		}
	}
	if named.leaveNoOperator() {
		return Puzzle{}, input.ErrorAt(syntax.ErrBadList, s, rules.Offset, rules.End(), noOperator)
	}
	return p.WithRules(named.Rules), nil
}

const puzzleVersion = 1

type puzzleJSON struct {
	Version int      `json:"version"`
	Numbers []*int   `json:"numbers"` // pointers, so that null is not read as 0
	Target  *int     `json:"target"`
	Rules   []string `json:"rules,omitempty"`
}

// MarshalJSON writes p, with no rules where they are the classic ones:
//
//	{"version":1,"numbers":[3,3,8,8],"target":24,"rules":["whole-steps"]}
func (p Puzzle) MarshalJSON() ([]byte, error) {
	if err := p.rules.validate(); err != nil {
		return nil, err
	}
	form := puzzleJSON{puzzleVersion, make([]*int, len(p.numbers)), &p.target, p.rules.names()}
	for i := range p.numbers {
		form.Numbers[i] = &p.numbers[i]
	}
	return json.Marshal(form)
}

// UnmarshalJSON reads what [Puzzle.MarshalJSON] writes. Anything else but null
// is [ErrInvalid], and leaves p as it was.
func (p *Puzzle) UnmarshalJSON(data []byte) error {
	if p == nil {
		return fault.NilReceiver("Puzzle")
	}
	form, err := input.JSON[puzzleJSON](data)
	switch {
	case form == nil:
		return err
	case form.Version != puzzleVersion:
		return fmt.Errorf("%w: puzzle of version %d, where %d is known", ErrInvalid, form.Version, puzzleVersion)
	case form.Target == nil || form.Numbers == nil || slices.Contains(form.Numbers, nil):
		return fmt.Errorf("%w: a puzzle needs a target and a list of numbers", ErrInvalid)
	}
	z := Puzzle{target: *form.Target}
	for _, n := range form.Numbers {
		z.numbers = append(z.numbers, *n)
	}
	var named namedRules
	for _, name := range form.Rules {
		if !named.add(name) {
			return fmt.Errorf("%w: unknown rule %q", ErrInvalid, input.Clip(name))
		}
	}
	if named.leaveNoOperator() {
		return fmt.Errorf("%w: %s", ErrInvalid, noOperator)
	}
	*p = z.WithRules(named.Rules)
	return nil
}
