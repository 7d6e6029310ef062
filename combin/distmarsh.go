package combin

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"github.com/reckon/reckon/internal/exact"
	"github.com/reckon/reckon/internal/fault"
	"github.com/reckon/reckon/internal/input"
)

// The text of a large Dist is twice its size. Both directions go one count at a
// time, in reused space, so that they hold little beyond the text and the Dist.

const (
	distVersion = 1
	maxDigits   = maxBits/3 + 1 // a digit holds more than three bits
)

// MarshalJSON writes the possible values in ascending order. Counts are
// strings, which every JSON reader keeps whole:
//
//	{"version":1,"counts":[{"value":0,"count":"1"},{"value":1,"count":"3"}]}
//
// The text of the largest Dist has some 650 MB. For one near that size, call
// this method directly, since [json.Marshal] makes two more copies.
func (d Dist) MarshalJSON() ([]byte, error) {
	var digits exact.Digits
	var value [20]byte
	head := fmt.Sprintf(`{"version":%d,"counts":[`, distVersion)
	size := len(head) + len("]}")
	for k, count := range d.counts() {
		size += len(`,{"value":,"count":""}`) + len(strconv.AppendInt(value[:0], int64(k), 10)) + exact.MaxDigits(count)
	}

	text := append(make([]byte, 0, size), head...)
	for k, count := range d.counts() {
		if k > d.least() {
			text = append(text, ',')
		}
		text = append(text, `{"value":`...)
		text = strconv.AppendInt(text, int64(k), 10)
		text = append(text, `,"count":"`...)
		text = digits.Append(text, count)
		text = append(text, `"}`...)
	}
	return append(text, "]}"...), nil
}

// UnmarshalJSON reads what [Dist.MarshalJSON] writes. Anything else but null
// is [ErrInvalid], or [ErrTooLarge] past the size of a Dist, and leaves d as it was.
func (d *Dist) UnmarshalJSON(data []byte) error {
	if d == nil {
		return fault.NilReceiver("Dist")
	}
	if string(bytes.TrimSpace(data)) == "null" {
		return nil
	}
	r := distReader{decoder: json.NewDecoder(bytes.NewReader(data))}
	r.decoder.DisallowUnknownFields()
	z, err := r.readDist()
	if err != nil {
		return input.JSONError(err)
	}
	if err := input.JSONEnd(data, r.decoder); err != nil {
		return err
	}
	*d = z
	return nil
}

// A distReader walks the outer object and its list, and decodes the entries.
// A json.Decoder would otherwise copy the whole text before it began.
type distReader struct {
	decoder *json.Decoder
	digits  exact.Digits
}

// expect reads a bracket. What says what it belongs to.
func (r *distReader) expect(bracket json.Delim, what string) error {
	token, err := r.decoder.Token()
	if err != nil {
		return err
	}
	if token != bracket {
		return fmt.Errorf("%w: expected %v for %s, and found %s", ErrInvalid, bracket, what, input.Quote(fmt.Sprint(token)))
	}
	return nil
}

func (r *distReader) readDist() (d Dist, err error) {
	if err := r.expect('{', "a distribution"); err != nil {
		return Dist{}, err
	}
	hasVersion, hasCounts := false, false
	for r.decoder.More() {
		token, err := r.decoder.Token()
		key, _ := token.(string)
		switch {
		case err != nil:
		case strings.EqualFold(key, "version"):
			hasVersion = true
			err = r.readVersion()
		case strings.EqualFold(key, "counts"):
			hasCounts = true
			d, err = r.readCounts()
		default: // a misspelt key would change the value in silence
			err = fmt.Errorf("%w: unknown field %s", ErrInvalid, input.Quote(key))
		}
		if err != nil {
			return Dist{}, err
		}
	}
	if err := r.expect('}', "a distribution"); err != nil {
		return Dist{}, err
	}
	switch {
	case !hasVersion:
		return Dist{}, fmt.Errorf("%w: distribution without a version", ErrInvalid)
	case !hasCounts:
		return Dist{}, fmt.Errorf("%w: distribution without counts", ErrInvalid)
	}
	return d, nil
}

func (r *distReader) readVersion() error {
	var version int
	if err := r.decoder.Decode(&version); err != nil {
		return fmt.Errorf("reading the version: %w", input.JSONError(err))
	}
	if version != distVersion {
		return fmt.Errorf("%w: distribution of version %d, where %d is known", ErrInvalid, version, distVersion)
	}
	return nil
}

type countJSON struct {
	Value *int      `json:"value"`
	Count countText `json:"count"`
}

// A countText is a JSON string that reuses its space.
type countText struct{ text []byte }

func (c *countText) UnmarshalText(text []byte) error {
	c.text = append(c.text[:0], text...)
	return nil
}

func (r *distReader) readCounts() (Dist, error) {
	if err := r.expect('[', "the counts"); err != nil {
		return Dist{}, err
	}
	var d Dist // in the order of the text
	var listed []int
	var entry countJSON
	count, size := new(big.Int), 0
	for r.decoder.More() {
		if err := r.readEntry(&entry, count); err != nil {
			return Dist{}, err
		}
		listed, size = append(listed, *entry.Value), max(size, count.BitLen())
		if err := checkDistSize(float64(len(listed)), float64(size)); err != nil {
			return Dist{}, err
		}
		d.push(*entry.Value, count)
	}
	if err := r.expect(']', "the counts"); err != nil {
		return Dist{}, err
	}

	slices.Sort(listed)
	for i := 1; i < len(listed); i++ {
		if listed[i] == listed[i-1] {
			return Dist{}, fmt.Errorf("%w: the value %d is listed twice", ErrInvalid, listed[i])
		}
	}
	if len(listed) > 0 && len(d.values) == 0 {
		return Dist{}, errNoOutcome
	}
	if slices.IsSorted(d.values) {
		return d, nil
	}
	return d.Map(func(k int) int { return k }) // which sorts them
}

// readEntry reads the next entry, and sets count to its count.
func (r *distReader) readEntry(entry *countJSON, count *big.Int) error {
	entry.Value, entry.Count.text = nil, entry.Count.text[:0]
	if err := r.decoder.Decode(entry); err != nil {
		return err
	}
	switch text := entry.Count.text; {
	case entry.Value == nil:
		return fmt.Errorf("%w: the count %s has no value", ErrInvalid, input.Quote(text))
	case len(text) > maxDigits:
		return fmt.Errorf("%w: the count of %d has %d digits", ErrTooLarge, *entry.Value, len(text))
	}
	ok := r.digits.Parse(count, entry.Count.text)
	if !ok {
		return fmt.Errorf("%w: the count of %d is %s, not a string of digits", ErrInvalid, *entry.Value, input.Quote(entry.Count.text))
	}
	return nil
}
