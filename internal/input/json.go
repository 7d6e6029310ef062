package input

import (
	"bytes"
	"encoding"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"

	"github.com/reckon/reckon/internal/fault"
)

// JSON decodes a stored form, which is nil for null. It refuses unknown keys,
// since a misspelt one would change the value in silence.
func JSON[Form any](data []byte) (form *Form, err error) {
	d := json.NewDecoder(bytes.NewReader(data))
	d.DisallowUnknownFields()
	if err := d.Decode(&form); err != nil {
		return nil, JSONError(err)
	}
	if err := JSONEnd(data, d); err != nil {
		return nil, err
	}
	return form, nil
}

// JSONEnd refuses anything in data after the value that d has read from it.
func JSONEnd(data []byte, d *json.Decoder) error {
	if rest := bytes.TrimSpace(data[d.InputOffset():]); len(rest) > 0 {
		return fmt.Errorf("%w: %s follows the JSON value", fault.ErrInvalid, Quote(rest))
	}
	return nil
}

// JSONError rewords an error of encoding/json, which may repeat any length of the
// input, and name Go types that a user has never seen. Our own errors stay as they are.
func JSONError(err error) error {
	var wrong *json.UnmarshalTypeError
	switch {
	case errors.Is(err, fault.ErrInvalid), errors.Is(err, fault.ErrTooLarge):
		return err
	case !errors.As(err, &wrong):
		return fmt.Errorf("%w: %s", fault.ErrInvalid, Plain(err.Error()))
	}
	found, wanted := Plain(wrong.Value), jsonKind(wrong.Type)
	if wrong.Field == "" {
		return fmt.Errorf("%w: expected %s, and found a JSON %s", fault.ErrInvalid, wanted, found)
	}
	return fmt.Errorf("%w: the key %s has a JSON %s, where it takes %s", fault.ErrInvalid, Quote(wrong.Field), found, wanted)
}

// jsonKind says what JSON a Go type is read from.
func jsonKind(t reflect.Type) string {
	for t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	switch kind := t.Kind(); {
	case kind == reflect.String, reflect.PointerTo(t).Implements(reflect.TypeFor[encoding.TextUnmarshaler]()):
		return "a string"
	case kind == reflect.Slice:
		return "a list"
	case kind == reflect.Struct:
		return "an object"
	}
	return "a whole number that fits an int"
}
