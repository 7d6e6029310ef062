package combin

import (
	"encoding/json"
	"fmt"
	"math/big"

	"github.com/reckon/reckon/internal/exact"
	"github.com/reckon/reckon/internal/fault"
	"github.com/reckon/reckon/internal/input"
)

const (
	distVersion = 1
	maxDigits   = maxBits/3 + 1 // a digit holds more than three bits
)

type distJSON struct {
	Version int         `json:"version"`
	Counts  []countJSON `json:"counts"`
}

type countJSON struct {
	Value *int   `json:"value"`
	Count string `json:"count"`
}

// MarshalJSON writes the possible values in ascending order. Counts are
// strings, which every JSON reader keeps whole:
//
//	{"version":1,"counts":[{"value":0,"count":"1"},{"value":1,"count":"3"}]}
func (d Dist) MarshalJSON() ([]byte, error) {
	form := distJSON{Version: distVersion, Counts: make([]countJSON, len(d.values))}
	for i := range d.values {
		form.Counts[i] = countJSON{&d.values[i], d.countAt(i).String()}
	}
	return json.Marshal(form)
}

// UnmarshalJSON reads what [Dist.MarshalJSON] writes. Anything else but null
// is [ErrInvalid], and leaves d as it was.
func (d *Dist) UnmarshalJSON(data []byte) error {
	if d == nil {
		return fault.NilReceiver("Dist")
	}
	form, err := input.JSON[distJSON](data)
	if form == nil {
		return err
	}
	z, err := form.dist()
	if err == nil {
		*d = z
	}
	return err
}

func (form *distJSON) dist() (Dist, error) {
	switch {
	case form.Version != distVersion:
		return Dist{}, fmt.Errorf("%w: distribution of version %d, where %d is known", ErrInvalid, form.Version, distVersion)
	case form.Counts == nil:
		return Dist{}, fmt.Errorf("%w: distribution without counts", ErrInvalid)
	case len(form.Counts) == 0:
		return Dist{}, nil
	}
	counts := make(map[int]*big.Int, len(form.Counts))
	for _, entry := range form.Counts {
		if entry.Value == nil {
			return Dist{}, fmt.Errorf("%w: the count %.40q has no value", ErrInvalid, entry.Count)
		}
		k := *entry.Value
		if len(entry.Count) > maxDigits {
			return Dist{}, fmt.Errorf("%w: the count of %d has %d digits", ErrTooLarge, k, len(entry.Count))
		}
		if counts[k] != nil {
			return Dist{}, fmt.Errorf("%w: the value %d is listed twice", ErrInvalid, k)
		}
		var ok bool
		if counts[k], ok = exact.ParseNatural(entry.Count); !ok {
			return Dist{}, fmt.Errorf("%w: the count of %d is %.40q, not a string of digits", ErrInvalid, k, entry.Count)
		}
	}
	return NewDist(counts)
}
