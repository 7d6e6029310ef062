package cards

import (
	"fmt"
	"math/big"
	"slices"

	"github.com/reckon/reckon/cards/internal/engine/question"
)

// Fills holds where the hand has a different card for each role. It is how to ask
// whether a cost can be paid: Fills(black, black, green) needs three lands, and one
// that makes both colours can serve for either, but only once.
//
// The cost follows the combinations of different roles that are linked by shared
// cards, of which there may be 2¹⁴. Five colours of mana have 31, and nine linked
// roles have 511, which take some milliseconds.
func Fills[C comparable](roles ...Match[C]) Event[C] {
	roles = slices.Clone(roles)
	var names []C
	for _, role := range roles {
		if err := role.check(); err != nil {
			return Event[C]{n: mistake[C](err)}
		}
		names = append(names, role.names...)
	}
	lower := func(t *table[C], visible []int) (*question.Term, error) {
		fits := make([]*big.Int, len(roles))
		for r, role := range roles {
			if err := t.hold(int64(len(t.values)) / 8); err != nil {
				return nil, err
			}
			t.Meter.SpendUnknown(10 * len(visible))
			fits[r] = new(big.Int)
			for _, id := range visible {
				if role.f(t.values[id]) {
					fits[r].SetBit(fits[r], id, 1)
				}
			}
		}
		return hallConditions(fits, t.hold)
	}
	read := func(hand []C) (int, error) { return indicate(canFill(roles, hand)), nil }
	return Event[C]{n: node[C]{lower: lower, read: read, names: names}.over()}
}

const maxHallSets = 1 << 14

// By Hall's theorem, the roles can be filled just when every group of them has
// as many fitting cards as it has roles. It is enough to check each set of
// cards that overlapping roles add up to, against all the roles within it.
func hallConditions(fits []*big.Int, hold func(bytes int64) error) (*question.Term, error) {
	var sets []*big.Int
	known := map[string]bool{}
	add := func(set *big.Int) {
		if key := string(set.Bytes()); !known[key] {
			known[key], sets = true, append(sets, new(big.Int).Set(set))
		}
	}
	for _, set := range fits {
		add(set)
	}
	var demands []*question.Term
	for i := 0; i < len(sets); i++ { //nolint:intrange // sets grows as it is read
		if len(sets) > maxHallSets {
			return nil, fmt.Errorf("%w: the %d roles of Fills overlap in more than %d ways", ErrTooLarge, len(fits), maxHallSets)
		}
		set, roles, shared := sets[i], 0, new(big.Int)
		for _, role := range fits {
			if shared.And(set, role).Cmp(role) == 0 {
				roles++
			} else if shared.Sign() != 0 {
				add(shared.Or(set, role))
			}
		}
		var cards []int
		for id := range set.BitLen() {
			if set.Bit(id) == 1 {
				cards = append(cards, id)
			}
		}
		if err := hold(16*int64(len(cards)) + int64(set.BitLen())/4); err != nil {
			return nil, err
		}
		demands = append(demands, demand(cards, roles))
	}
	return allOf(demands), nil
}

// canFill gives the roles cards one by one, moving earlier roles aside if it must.
// That is bipartite matching by augmenting paths.
func canFill[C comparable](roles []Match[C], hand []C) bool {
	serves, tried := make([]func(C) bool, len(hand)), make([]bool, len(hand))
	var place func(role func(C) bool) bool
	place = func(role func(C) bool) bool {
		for i, card := range hand {
			if serves[i] == nil && role(card) {
				serves[i] = role
				return true
			}
		}
		for i, card := range hand {
			if !tried[i] && role(card) {
				tried[i] = true
				if place(serves[i]) {
					serves[i] = role
					return true
				}
			}
		}
		return false
	}
	for _, role := range roles {
		clear(tried)
		if !place(role.f) {
			return false
		}
	}
	return true
}
