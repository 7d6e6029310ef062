package question

// ValueOn returns the value of a Groups, Run, Highest or Fold leaf on a hand that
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
