package combin

import (
	"fmt"

	"github.com/reckon/reckon/internal/fault"
)

// These are the same values in every package of this module.
var (
	// ErrInvalid marks a question that makes no sense, such as drawing 4 of 3.
	ErrInvalid = fault.ErrInvalid
	// ErrTooLarge marks work past a documented limit of size or memory.
	ErrTooLarge = fault.ErrTooLarge
)

// Must returns v, and panics if err is not nil. It suits arguments that are
// known to be good.
func Must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// Nothing here takes a context, so the limits keep every call to some seconds.
const (
	maxBits = 1 << 25 // of one number
	maxWork = 1 << 33 // operations on machine words
)

// tooManyBits is the error for a result of size bits, past maxBits.
func tooManyBits(what string, size float64) error {
	return fmt.Errorf("%w: %s needs about %.3g bits, and the limit is %d", ErrTooLarge, what, size, maxBits)
}

// tooMuchWork is the error for a job of so many operations, past maxWork.
func tooMuchWork(what string, work float64) error {
	return fmt.Errorf("%w: %s takes about %.3g operations, and the limit is %.3g", ErrTooLarge, what, work, float64(maxWork))
}

// checkSizes refuses a negative size. What names the kind of size.
func checkSizes(what string, sizes ...int) error {
	for _, size := range sizes {
		if size < 0 {
			return fmt.Errorf("%w: negative %s %d", ErrInvalid, what, size)
		}
	}
	return nil
}
