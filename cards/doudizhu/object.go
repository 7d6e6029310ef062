package doudizhu

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/reckon/reckon/internal/input"
)

// maxJSONBytes leaves room for any indentation: the longest Game is written in under 4 KiB.
const maxJSONBytes = 64 << 10

const rulesNames = `"RLCard", "DouZero" or "Ratel"`

// A key is one that a stored object may have.
type key struct {
	name  string
	into  any    // a pointer, for json.Unmarshal
	takes string // for messages
}

// readObject decodes the JSON object that stores the named type, and finds none in
// null. It decodes one key at a time, so that a message can say what that key takes.
// It refuses an unknown key, since a misspelt one would change the odds in silence.
func readObject(name string, data []byte, keys []key) (found bool, err error) {
	if len(data) > maxJSONBytes {
		return false, fmt.Errorf("%w: the JSON of a %s is longer than %d bytes", ErrTooLarge, name, maxJSONBytes)
	}
	whole, err := input.JSON[json.RawMessage](data)
	if whole == nil {
		return false, err
	}
	var object map[string]json.RawMessage
	var wrong *json.UnmarshalTypeError
	if errors.As(json.Unmarshal(*whole, &object), &wrong) {
		return false, fmt.Errorf("%w: a %s is a JSON object, not a JSON %s", ErrInvalid, name, input.Plain(wrong.Value))
	}
	for _, written := range slices.Sorted(maps.Keys(object)) {
		i := slices.IndexFunc(keys, func(k key) bool { return strings.EqualFold(k.name, written) })
		if i < 0 {
			return false, fmt.Errorf("%w: unknown field %s in a %s", ErrInvalid, input.Quote(written), name)
		}
		if err := keys[i].read(object[written]); err != nil {
			return false, err
		}
	}
	return true, nil
}

func (k key) read(value json.RawMessage) error {
	err := json.Unmarshal(value, k.into)
	var wrong *json.UnmarshalTypeError
	switch {
	case errors.As(err, &wrong):
		return fmt.Errorf("%w: the key %q has a JSON %s, and takes %s", ErrInvalid, k.name, input.Plain(wrong.Value), k.takes)
	case err != nil:
		return fmt.Errorf("the key %q: %w", k.name, err)
	}
	return nil
}
