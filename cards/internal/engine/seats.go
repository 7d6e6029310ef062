package engine

import (
	"cmp"
	"slices"
)

// A seating says how a question sees the hands.
type seating struct {
	seats  []seat
	seatOf []int // by hand; unseated if the hand is unread, or owed nothing
	unread []int // hands that are owed cards, but have no seat
}

const unseated = -1

// A seat is a hand, or several that the question only ever reads as one.
type seat struct {
	hands []int
	owed  int
	room  int  // the most that a seat like it is owed
	alike bool // it can trade places with the seat before it
}

func newSeating(t Table, roots []*Node) seating {
	// Hands that stand in just the same scopes are treated alike.
	scopes, alone := make([][]int, len(t.Owed)), make([]bool, len(t.Owed))
	scope, handZero := 0, false
	var visit func(n *Node)
	visit = func(n *Node) {
		switch {
		case n.Op == Pool || n.Op == Each:
			scope++
			for _, hand := range n.Hands {
				scopes[hand] = append(scopes[hand], scope)
				alone[hand] = alone[hand] || n.Op == Each
			}
		case n.Op <= Fold:
			handZero = true
		default:
			for _, kid := range n.Kids {
				visit(kid)
			}
		}
	}
	for _, root := range roots {
		visit(root)
	}
	if handZero {
		scopes[0] = append(scopes[0], 0)
	}

	s := seating{seatOf: slices.Repeat([]int{unseated}, len(t.Owed))}
	var read []int
	for hand, owed := range t.Owed {
		switch {
		case owed == 0:
		case scopes[hand] == nil:
			s.unread = append(s.unread, hand)
		default:
			read = append(read, hand)
		}
	}
	compare := func(a, b int) int {
		if c := slices.Compare(scopes[a], scopes[b]); c != 0 || !alone[a] {
			return c
		}
		return slices.Compare(t.Held[a], t.Held[b])
	}
	slices.SortFunc(read, func(a, b int) int { return cmp.Or(compare(a, b), a-b) })
	for i, hand := range read {
		if alike := i > 0 && compare(read[i-1], hand) == 0; !alike || alone[hand] {
			s.seats = append(s.seats, seat{alike: alike})
		}
		last := &s.seats[len(s.seats)-1]
		last.hands, last.owed = append(last.hands, hand), last.owed+t.Owed[hand]
		s.seatOf[hand] = len(s.seats) - 1
	}
	room := s.owed()
	s.level(room)
	for i := range s.seats {
		s.seats[i].room = room[i]
	}
	return s
}

func (s seating) owed() []int {
	owed := make([]int, len(s.seats))
	for i, seat := range s.seats {
		owed[i] = seat.owed
	}
	return owed
}

// level gives alike seats the greatest room of any of them, so that a bound
// which rests on it does not tell them apart.
func (s seating) level(room []int) {
	for i := range s.seats {
		if s.seats[i].alike {
			room[i] = max(room[i], room[i-1])
		}
	}
	for i := len(s.seats) - 1; i > 0; i-- {
		if s.seats[i].alike {
			room[i-1] = room[i]
		}
	}
}

// Seats are put in order by an arrangement. For each new position it has a
// place: the old position, and whether the seat there ties with the one before.
// A pattern marks ties in the same way, beside the cards that a seat takes.

func tie(x int, tied bool) int {
	if tied {
		return x<<1 | 1
	}
	return x << 1
}

func untie(place int) (x int, tied bool) { return place >> 1, place&1 != 0 }

// arrange writes to sorted what the seats are owed, in the arrangement's order
// and ascending within its ties. From gets the old position of each.
func arrange(arrangement, owed, sorted, from []int) {
	start := 0
	for i, place := range arrangement {
		old, tied := untie(place)
		if !tied {
			start = i
		}
		for ; i > start && sorted[i-1] > owed[old]; i-- {
			sorted[i], from[i] = sorted[i-1], from[i-1]
		}
		sorted[i], from[i] = owed[old], old
	}
}
