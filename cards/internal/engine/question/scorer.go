package question

// NoCard is the last card of a hand that is complete without one. It must not be changed.
var NoCard = []int{-1}

// NewScorer returns a Scorer for any leaf, on a deck of so many kinds. One that is lasting may be used
// after the computation has ended, and beside others.
func (t *Term) NewScorer(kinds int, lasting bool) Scorer {
	valueOf := make([]int, kinds)
	for i := 0; i < kinds && t.Op != Points; i++ {
		valueOf[i] = -1
	}
	for i, kind := range t.Kinds {
		valueOf[kind] = t.Values[i]
	}
	switch {
	case t.Op == Score:
		return t.Callback.NewScorer(t.Held, valueOf)
	case t.Op == Points:
		return pointsScorer(valueOf)
	case t.Op == Fold && lasting:
		return keyScorer(t, valueOf, t.Callback.Read)
	}
	return keyScorer(t, valueOf, t.ValueOn)
}

func pointsScorer(points []int) Scorer {
	return func(dealt [][]int, last, scores []int) {
		sum := 0
		for _, hand := range dealt {
			for _, kind := range hand {
				sum += points[kind]
			}
		}
		for i, kind := range last {
			scores[i] = sum
			if kind >= 0 {
				scores[i] += points[kind]
			}
		}
	}
}

func keyScorer(leaf *Term, keyOf []int, valueOn func(held []int) int) Scorer {
	held := make([]int, len(leaf.Held))
	add := func(kind, cards int) {
		if kind >= 0 && keyOf[kind] >= 0 {
			held[keyOf[kind]] += cards
		}
	}
	return func(dealt [][]int, last, scores []int) {
		copy(held, leaf.Held)
		for _, hand := range dealt {
			for _, kind := range hand {
				add(kind, 1)
			}
		}
		for i, kind := range last {
			add(kind, 1)
			scores[i] = valueOn(held)
			add(kind, -1)
		}
	}
}
