package judge

import (
	"errors"
	"fmt"
	"strings"

	"github.com/reckon/reckon/internal/input"
	"github.com/reckon/reckon/point24/internal/arith"
)

// These are the verdicts on a text that could be read, in the order looked for.
var (
	ErrWrongNumbers = errors.New("wrong numbers")
	ErrDivideByZero = errors.New("division by zero")
	ErrRuleBroken   = errors.New("rule broken")
	ErrWrongValue   = errors.New("wrong value")
)

// A NumbersError says how the numbers of an answer differ from its puzzle's.
type NumbersError struct {
	Missing, Extra []int  // ascending
	Left           string // the values that unfinished working has yet to use
}

func (e *NumbersError) Error() string {
	if e.Left != "" {
		return fmt.Sprintf("%v: the working is unfinished, with %s left", ErrWrongNumbers, e.Left)
	}
	var faults []string
	if len(e.Missing) > 0 {
		faults = append(faults, "missing "+brief(e.Missing))
	}
	if len(e.Extra) > 0 {
		faults = append(faults, "extra "+brief(e.Extra))
	}
	return fmt.Sprintf("%v: %s", ErrWrongNumbers, strings.Join(faults, "; "))
}

// Unwrap returns [ErrWrongNumbers].
func (e *NumbersError) Unwrap() error { return ErrWrongNumbers }

// show writes a value for a message.
func show(x arith.Num) string { return input.Clip(keyOf(x)) }

// maxShown is the most values that a message lists.
const maxShown = 16

// brief lists numbers for a message.
func brief(numbers []int) string {
	shown := strings.Trim(fmt.Sprint(numbers[:min(len(numbers), maxShown)]), "[]")
	if len(numbers) > maxShown {
		return fmt.Sprintf("%s and %d more", shown, len(numbers)-maxShown)
	}
	return shown
}
