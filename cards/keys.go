package cards

import "fmt"

// checkKeys refuses a value that a map could not hold, or could not find again.
// What is "card", "key" or "state".
func checkKeys[K comparable](what string, keys ...K) (err error) {
	var key K
	defer func() {
		if recover() != nil { // an interface holds a slice, map or function
			err = fmt.Errorf("%w: the %s %v, a %[3]T, cannot be a map key", ErrInvalid, what, key)
		}
	}()
	for _, key = range keys {
		if same := key; same != key {
			return fmt.Errorf("%w: the %s %v is unequal to itself", ErrInvalid, what, key)
		}
	}
	return nil
}

// A numbering gives each distinct value a number, from 0.
type numbering[K comparable] struct {
	ids    map[K]int
	values []K
}

// number needs a key that has passed checkKeys.
func (n *numbering[K]) number(key K) int {
	id, ok := n.ids[key]
	if !ok {
		if n.ids == nil {
			n.ids = map[K]int{}
		}
		id = len(n.values)
		n.ids[key], n.values = id, append(n.values, key)
	}
	return id
}
