package point24

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/reckon/reckon/internal/fault"
	"github.com/reckon/reckon/internal/input"
	"github.com/reckon/reckon/point24/internal/syntax"
)

const puzzleVersion = 1

// otherCommas is more than a puzzle has between its keys and its rules. So commas
// show that there are too many numbers, before any is decoded.
const otherCommas = 32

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
	if len(p.numbers) > syntax.MaxNumbers {
		return nil, syntax.ErrTooManyNumbers
	}
	form := puzzleJSON{puzzleVersion, make([]*int, len(p.numbers)), &p.target, p.rules.names()}
	for i := range p.numbers {
		form.Numbers[i] = &p.numbers[i]
	}
	return json.Marshal(form)
}

// UnmarshalJSON reads what [Puzzle.MarshalJSON] writes. Anything else but null
// is [ErrInvalid] or [ErrTooLarge], and leaves p as it was.
func (p *Puzzle) UnmarshalJSON(data []byte) error {
	if p == nil {
		return fault.NilReceiver("Puzzle")
	}
	if len(data) > syntax.MaxText {
		return fmt.Errorf("%w: a puzzle's JSON is longer than %d bytes", ErrTooLarge, syntax.MaxText)
	}
	if bytes.Count(data, []byte(",")) > syntax.MaxNumbers+otherCommas {
		return syntax.ErrTooManyNumbers
	}
	form, err := input.JSON[puzzleJSON](data)
	switch {
	case form == nil:
		return err
	case form.Version != puzzleVersion:
		return fmt.Errorf("%w: puzzle of version %d, where %d is known", ErrInvalid, form.Version, puzzleVersion)
	case len(form.Numbers) > syntax.MaxNumbers:
		return syntax.ErrTooManyNumbers
	case form.Target == nil || form.Numbers == nil || slices.Contains(form.Numbers, nil):
		return fmt.Errorf("%w: a puzzle needs a target and a list of numbers", ErrInvalid)
	}
	z := Puzzle{target: *form.Target}
	for _, n := range form.Numbers {
		z.numbers = append(z.numbers, *n)
	}
	for _, name := range form.Rules {
		if !z.rules.add(name) {
			return fmt.Errorf("%w: unknown rule %s", ErrInvalid, input.Quote(name))
		}
	}
	if err := z.rules.validate(); err != nil {
		return err
	}
	*p = z
	return nil
}
