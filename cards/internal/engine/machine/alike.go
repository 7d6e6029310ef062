package machine

import "cmp"

// This file has symmetry reduction. Hands that are alike can trade places, each with its own
// slots. A table of nine players has up to 9! such arrangements of one state, and sorting makes them one.

func (m *Machine) compare(state []int, a, b int) int {
	others := m.ownSlots[b]
	for i, slot := range m.ownSlots[a] {
		if x, y := state[slot], state[others[i]]; x != y {
			return cmp.Compare(x, y)
		}
	}
	return 0
}

// Sort puts alike hands in the order of their slots. It sets from[h] to the hand
// whose slots h has now.
func (m *Machine) Sort(state, from []int) {
	for hand := range from {
		from[hand] = hand
	}
	moved := false
	for _, group := range m.alike {
		for i := 1; i < len(group); i++ { // An insertion sort suits a state that is nearly sorted.
			at := i
			for ; at > 0 && m.compare(state, from[group[at-1]], group[i]) > 0; at-- {
				from[group[at]] = from[group[at-1]]
				moved = true
			}
			from[group[at]] = group[i]
		}
	}
	if !moved {
		return
	}
	copy(m.scratch, state)
	for hand, old := range from {
		if old == hand {
			continue
		}
		oldSlots := m.ownSlots[old]
		for i, slot := range m.ownSlots[hand] {
			state[slot] = m.scratch[oldSlots[i]]
		}
	}
}

// NoTwin marks a hand that is unlike all those before it.
const NoTwin = -1

// Twins sets twin[h], in a sorted state, to the alike hand just before h if that
// has the same slots, and otherwise to NoTwin.
func (m *Machine) Twins(state, twin []int) {
	for hand := range twin {
		twin[hand] = NoTwin
	}
	for _, group := range m.alike {
		for i := 1; i < len(group); i++ {
			if m.compare(state, group[i-1], group[i]) == 0 {
				twin[group[i]] = group[i-1]
			}
		}
	}
}

// Symmetric reports whether alike hands all have the same slots.
func (m *Machine) Symmetric(state []int) bool {
	for _, group := range m.alike {
		for _, hand := range group[1:] {
			if m.compare(state, group[0], hand) != 0 {
				return false
			}
		}
	}
	return true
}
