package cards

import "fmt"

// checkKeys refuses a value that a map could not hold, or could not find again.
// What is "card", "key" or "state".
func checkKeys[K comparable](what string, keys ...K) (err error) {
	var key K
	defer func() {
		if recover() != nil { // an interface holds a slice, map or function
			err = fmt.Errorf("%w: the %s %s, a %T, cannot be a map key", ErrInvalid, what, show(key), key)
		}
	}()
	for _, key = range keys {
		if same := key; same != key {
			return fmt.Errorf("%w: the %s %s is unequal to itself", ErrInvalid, what, show(key))
		}
	}
	return nil
}

// A numbering gives each distinct value a number, from 0.
type numbering[K comparable] struct {
	ids    map[K]int
	values []K
}

// firstKeys is room for the ranks of most decks, which saves growing the map several times.
const firstKeys = 16

// number needs a key that has passed checkKeys.
func (n *numbering[K]) number(key K) int {
	id, ok := n.ids[key]
	if !ok {
		if n.ids == nil {
			n.ids, n.values = make(map[K]int, firstKeys), make([]K, 0, firstKeys)
		}
		id = len(n.values)
		n.ids[key], n.values = id, append(n.values, key)
	}
	return id
}
