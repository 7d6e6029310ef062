package question

import (
	"cmp"
	"math"
	"slices"
)

// This file simplifies leaves. Each takes in the cards that its pool holds, drops
// the kinds that can no longer matter to it, and gets its bounds.

type kindValue struct{ kind, value int }

func (l *Leaf) add(kind, value int) {
	l.Kinds = append(l.Kinds, kind)
	l.Values = append(l.Values, value)
}

// keeping returns a copy of l that sees only the kinds for which keep is true.
func (l *Leaf) keeping(keep func(kind, value int) bool) *Leaf {
	kept := *l
	both := make([]int, 2*len(l.Kinds))
	kept.Kinds, kept.Values = both[:0:len(l.Kinds)], both[len(l.Kinds):][:0]
	for i, kind := range l.Kinds {
		if keep(kind, l.Values[i]) {
			kept.add(kind, l.Values[i])
		}
	}
	return &kept
}

// Need returns the cards that would fill a key of Groups or a Run.
func (l *Leaf) Need(key int) int { return l.Width - l.Held[key] }

// Supply returns, by key, the most cards that a leaf can get in so much room.
func (q *Question) Supply(l *Leaf, room int) []int {
	supply := make([]int, len(l.Held))
	for i, kind := range l.Kinds {
		key := l.Values[i]
		supply[key] = min(supply[key]+q.Most(kind, room), room)
	}
	return supply
}

func (s *simplifier) leaf(t *Term) *Term {
	size := len(t.Kinds) + len(t.Held) + len(t.Order)
	if !s.meter.Hold(512+32*int64(size)) || !s.meter.Spend(20*size) {
		return Always
	}
	if t.Op == Table { // It is made last, when its pool has all the cards that it will hold.
		return t
	}
	var held []int // the points or the keys of the cards held
	for _, kind := range s.cards {
		if i, seen := slices.BinarySearch(t.Kinds, kind); seen {
			held = append(held, t.Values[i])
		}
	}
	if t.Op == Points {
		return s.points(t.Leaf, held)
	}
	l := *t.Leaf
	l.Held = slices.Clone(l.Held)
	for _, key := range held {
		l.Held[key]++
	}
	switch t.Op {
	case Groups:
		return s.groups(&l)
	case Run:
		return s.run(&l)
	case Highest:
		return s.highest(&l)
	default:
		return s.usersLeaf(&Term{Op: t.Op, Callback: t.Callback, Leaf: l.keeping(s.mayCome)})
	}
}

// mayCome reports whether the pool can still get a card of this kind.
func (s *simplifier) mayCome(kind, _ int) bool { return s.q.Most(kind, s.room) > 0 }

func (s *simplifier) points(l *Leaf, held []int) *Term {
	dealt := s.dealtPoints(l)
	if len(held) == 0 {
		return dealt
	}
	addends := []addend{{dealt, 1}}
	for _, points := range held {
		addends = append(addends, addend{Always, points})
	}
	return s.sum(addends)
}

// dealtPoints returns the points of the cards that are yet to be dealt.
func (s *simplifier) dealtPoints(l *Leaf) *Term {
	l = l.keeping(func(kind, points int) bool { return points != 0 && s.mayCome(kind, points) })
	if len(l.Kinds) == 0 {
		return Constant(0)
	}
	magnitude := float64(s.room) * largest(l.Values)
	if magnitude > maxNarrow {
		return s.pointsAsSum(l)
	}
	least, most := s.pointsRange(l)
	if least == most {
		return Constant(least)
	}
	return seal(&Term{Op: Points, Leaf: l, Least: least, Most: most, magnitude: magnitude})
}

func largest(xs []int) float64 {
	return max(math.Abs(float64(slices.Min(xs))), math.Abs(float64(slices.Max(xs))))
}

// pointsRange returns the points of the worst hand and of the best.
func (s *simplifier) pointsRange(l *Leaf) (least, most int) {
	type pile struct{ points, cards int }
	piles := make([]pile, 0, len(l.Kinds)+1)
	unseen := s.size
	for i, kind := range l.Kinds {
		piles = append(piles, pile{l.Values[i], s.q.Most(kind, s.room)})
		unseen -= s.q.Copies[kind]
	}
	if s.q.Replace && unseen > 0 {
		unseen = s.room
	}
	piles = append(piles, pile{0, unseen})
	slices.SortFunc(piles, func(a, b pile) int { return cmp.Compare(a.points, b.points) })
	worstRoom, bestRoom := s.room, s.room
	for i, worst := range piles {
		taken := min(worst.cards, worstRoom)
		least += taken * worst.points
		worstRoom -= taken

		best := piles[len(piles)-1-i]
		taken = min(best.cards, bestRoom)
		most += taken * best.points
		bestRoom -= taken
	}
	return least, most
}

// pointsAsSum writes points that might overflow as a Sum of counts, so that only
// sums have to know about overflow.
func (s *simplifier) pointsAsSum(l *Leaf) *Term {
	counts := map[int]*Leaf{}
	var values []int
	for i, points := range l.Values {
		if counts[points] == nil {
			counts[points] = &Leaf{}
			values = append(values, points)
		}
		counts[points].add(l.Kinds[i], 1)
	}
	addends := make([]addend, len(values))
	for i, points := range values {
		addends[i] = addend{s.dealtPoints(counts[points]), points}
	}
	return s.sum(addends)
}

// countOfKeys returns the number of cards still to be dealt whose keys in a leaf
// are from first to last.
func (s *simplifier) countOfKeys(leaf *Term, first, last int) *Term {
	count := &Leaf{}
	for i, key := range leaf.Values {
		if first <= key && key <= last {
			count.add(leaf.Kinds[i], 1)
		}
	}
	return s.dealtPoints(count)
}

// inDoubt returns l with only the kinds whose keys are not filled, but can be.
func (s *simplifier) inDoubt(l *Leaf, supply []int) *Leaf {
	return l.keeping(func(kind, key int) bool {
		return s.mayCome(kind, key) && 0 < l.Need(key) && l.Need(key) <= supply[key]
	})
}

func (s *simplifier) groups(l *Leaf) *Term {
	t := &Term{Op: Groups, Leaf: s.inDoubt(l, s.q.Supply(l, s.room))}
	filled := t.ValueOn(l.Held)
	t.renumberKeys()
	switch len(t.Held) {
	case 0:
		return Constant(filled)
	case 1:
		return s.plus(s.between(s.countOfKeys(t, 0, 0), t.Need(0), math.MaxInt), filled)
	}
	t.Most = min(len(t.Held), s.room/(t.Width-slices.Max(t.Held)))
	return s.plus(seal(t), filled)
}

// renumberKeys numbers the keys of a Groups leaf in the order of their first
// kinds, and drops those with no kind.
func (l *Leaf) renumberKeys() {
	newKey := make([]int, len(l.Held)) // from 1
	held := make([]int, 0, len(l.Held))
	for i, key := range l.Values {
		if newKey[key] == 0 {
			held = append(held, l.Held[key])
			newKey[key] = len(held)
		}
		l.Values[i] = newKey[key] - 1
	}
	l.Held = held
}

func (s *simplifier) run(l *Leaf) *Term {
	supply := s.q.Supply(l, s.room)
	t := &Term{Op: Run, Leaf: s.inDoubt(l, supply)}
	best := make([]int, len(l.Held))
	for key, held := range l.Held {
		best[key] = held + supply[key]
		t.Held[key] = min(held, l.Width)
		if best[key] < l.Width {
			t.Held[key] = 0
		}
	}
	t.Least, t.Most = t.ValueOn(t.Held), t.ValueOn(best)
	if t.Least == t.Most {
		return Constant(t.Least)
	}
	return seal(t)
}

// highest expects the keys in descending order of worth.
func (s *simplifier) highest(l *Leaf) *Term {
	t := &Term{Op: Highest, Leaf: l.keeping(s.mayCome)}
	t.Width = min(t.Width, Total(t.Held)+s.room)
	if t.Width == 0 || len(t.Worth) == 0 {
		return Constant(0)
	}
	t.magnitude = float64(t.Width) * largest(t.Worth)
	if t.magnitude > maxNarrow {
		return s.highestAsSum(t)
	}
	t.Least, t.Most = t.Width*min(slices.Min(t.Worth), 0), t.Width*max(slices.Max(t.Worth), 0)
	if len(t.Kinds) == 0 || t.Least == t.Most {
		return Constant(t.ValueOn(t.Held))
	}
	return seal(t)
}

// highestAsSum is pointsAsSum for Highest. The cards of a key that are kept are
// those kept up to that key, less those kept before it.
func (s *simplifier) highestAsSum(t *Term) *Term {
	var addends []addend
	before, held := Constant(0), 0
	for key, worth := range t.Worth {
		if !s.meter.Hold(32*int64(len(t.Kinds))) || !s.meter.Spend(20*len(t.Kinds)) {
			return Always
		}
		held += t.Held[key]
		upTo := s.extreme(Min, []*Term{Constant(t.Width), s.plus(s.countOfKeys(t, 0, key), held)})
		if worth != 0 {
			addends = append(addends, addend{s.sum([]addend{{upTo, 1}, {before, -1}}), worth})
		}
		before = upTo
	}
	return s.sum(addends)
}

// usersLeaf simplifies a Fold or a Score, of which nothing is known until its
// cards are.
func (s *simplifier) usersLeaf(t *Term) *Term {
	switch {
	case len(t.Kinds) > 0:
		t.Least, t.Most = math.MinInt, math.MaxInt
		return seal(t)
	case t.Op == Fold:
		return Constant(t.ValueOn(t.Held))
	}
	var score [1]int
	t.Callback.NewScorer(t.Held, nil)(nil, NoCard, score[:])
	return Constant(score[0])
}
