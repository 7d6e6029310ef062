package input

import (
	"bytes"
	"encoding/json"
	"fmt"

	"github.com/reckon/reckon/internal/fault"
)

// JSON decodes a stored form, which is nil for null. It refuses unknown keys,
// since a misspelt one would change the value in silence.
func JSON[Form any](data []byte) (form *Form, err error) {
	d := json.NewDecoder(bytes.NewReader(data))
	d.DisallowUnknownFields()
	if err := d.Decode(&form); err != nil {
		return nil, fmt.Errorf("%w: %w", fault.ErrInvalid, err)
	}
	if rest := bytes.TrimSpace(data[d.InputOffset():]); len(rest) > 0 {
		return nil, fmt.Errorf("%w: %q follows the JSON value", fault.ErrInvalid, Clip(rest))
	}
	return form, nil
}
