package question

import "github.com/reckon/reckon/internal/exact"

// ValueOn returns the value of a Groups, Run, Highest, Table or Fold leaf on a hand that
// has so many cards of each key.
func (t *Term) ValueOn(held []int) int {
	value := 0
	switch t.Op {
	case Groups:
		for _, cards := range held {
			if cards >= t.Width {
				value++
			}
		}
	case Run:
		run := 0
		for _, key := range t.Order {
			run++
			if held[key] < t.Width {
				run = 0
			}
			value = max(value, run)
		}
	case Highest:
		wanted := t.Width
		for _, key := range t.Order {
			kept := min(held[key], wanted)
			value += kept * t.Worth[key]
			wanted -= kept
		}
	case Table:
		var room [MaxTableCards]int
		hand := room[:t.Width-Total(held)]
		for key, cards := range held {
			for range cards {
				hand = append(hand, key)
			}
		}
		value = t.Worth[Rank(hand)]
	default:
		state := 0
		for position, key := range t.Order {
			state = t.Callback.Next(state, position, held[key])
		}
		value = t.Callback.Value(state)
	}
	return value
}

// Start returns the value that a Sum, Max, Min, Map or Between would have if its first
// kid were its only one, and had the value x.
func (t *Term) Start(x int) int {
	switch {
	case t.Op == Sum:
		return t.Weights[0] * x
	case t.Op == Map:
		return t.Callback.Map(x)
	case t.Op != Between:
		return x
	case t.Low <= x && x <= t.High:
		return 1
	}
	return 0
}

// TakeIn goes on from Start. It returns the value of a Sum, Max or Min once it has also
// taken in this kid, whose value is x.
func (t *Term) TakeIn(value, kid, x int) int {
	switch t.Op {
	case Sum:
		return value + t.Weights[kid]*x
	case Max:
		return max(value, x)
	default:
		return min(value, x)
	}
}

// Evaluate returns the value of t, and whether every sum in it fits in an int. It first offers
// each term to known, which must give the value of any leaf or Input that it comes to.
func Evaluate(t *Term, known func(t *Term) (value int, ok bool)) (value int, fits bool) {
	if t.Op == Const {
		return t.Number, true
	}
	if value, ok := known(t); ok {
		return value, true
	}
	var wide exact.Wide
	for i, kid := range t.Kids {
		x, fits := Evaluate(kid, known)
		switch {
		case !fits:
			return 0, false
		case t.Wide:
			wide = wide.AddProduct(t.Weights[i], x)
		case i == 0:
			value = t.Start(x)
		default:
			value = t.TakeIn(value, i, x)
		}
	}
	if t.Wide {
		return wide.Int()
	}
	return value, true
}
