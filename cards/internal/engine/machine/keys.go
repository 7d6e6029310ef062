package machine

import (
	"math"
	"slices"

	"github.com/reckon/reckon/cards/internal/engine/budget"
	"github.com/reckon/reckon/cards/internal/engine/question"
)

// A keyPlan says when a leaf has to remember the cards of each key. A suit that
// is dealt in five steps needs a counter until the last of them. After that the
// counter serves the next suit.
type keyPlan struct {
	*question.Leaf
	steps    []keyStep
	counter  []int // by key
	counters int
	enough   []int // by key: more cards than this make no difference
	lastUse  []int // by key: its last position in the order
}

// A key with no counter has one of these in its place.
const (
	neverDealt = -1
	usedAtOnce = -2 // It has one kind, and the leaf is done with it in that step.
)

const noKey = -1

type keyStep struct {
	key      int
	supply   int // the cards of this key in the later steps
	keysLeft int // the keys that have cards in the later steps
	from, to int // the positions of the order whose keys are complete after this step
}

// keyed is what the leaves that sort cards by key have in common.
type keyed struct {
	*keyPlan
	pool  int
	first int // the slot of its first counter
}

func (k *keyed) countersIn(state []int) []int { return state[k.first:][:k.counters] }

// count adds a move to the counter of its key.
func (k *keyed) count(counters []int, mv *move) *keyStep {
	step := &k.steps[mv.step]
	if step.key != noKey && k.counter[step.key] >= 0 {
		counter := &counters[k.counter[step.key]]
		*counter = min(*counter+mv.taken[k.pool], k.enough[step.key])
	}
	return step
}

// use returns the cards of the key at a position in the order, held ones too. It
// frees the key's counter, unless the key comes again.
func (k *keyed) use(counters []int, position int, mv *move) int {
	key := k.Order[position]
	switch k.counter[key] {
	case neverDealt:
		return k.Held[key]
	case usedAtOnce:
		return k.Held[key] + mv.taken[k.pool]
	}
	dealt := counters[k.counter[key]]
	if position == k.lastUse[key] {
		counters[k.counter[key]] = 0
	}
	return k.Held[key] + dealt
}

func (c *compiler) keyed(t *question.Term) keyed {
	plan := c.keyPlans[t]
	if plan == nil {
		plan = c.planKeys(t)
		c.keyPlans[t] = plan
	}
	return keyed{keyPlan: plan, pool: c.pool, first: c.slots(plan.counters)}
}

func (c *compiler) planKeys(t *question.Term) *keyPlan {
	keys := len(t.Held)
	p := &keyPlan{Leaf: t.Leaf, enough: make([]int, keys), lastUse: make([]int, keys)}
	p.steps = budget.Make[keyStep](c.meter, len(c.q.Copies))
	if !c.meter.Hold(64*int64(keys)) || !c.meter.Spend(10*len(p.steps)) {
		return &keyPlan{Leaf: &question.Leaf{}}
	}
	for key := range p.enough {
		p.enough[key] = max(t.Need(key), 0)
		if t.Op == question.Fold {
			p.enough[key] = math.MaxInt
		}
	}
	for position, key := range t.Order {
		p.lastUse[key] = position
	}
	for i := range p.steps {
		p.steps[i].key = noKey
	}
	for i, kind := range t.Kinds {
		p.steps[kind].key = t.Values[i]
		c.reads(kind, p.enough[t.Values[i]])
	}
	supply, keysLeft := make([]int, keys), 0
	for kind := len(p.steps) - 1; kind >= 0; kind-- {
		step := &p.steps[kind]
		step.keysLeft = keysLeft
		if step.key == noKey {
			continue
		}
		step.supply = supply[step.key]
		if step.supply == 0 {
			keysLeft++
		}
		supply[step.key] = min(step.supply+c.supply(kind), question.MaxDealt)
	}
	p.schedule()
	return p
}

// schedule finds when each position of the order is read, and gives out the counters.
func (p *keyPlan) schedule() {
	opens, closes := Lifetimes(p.Leaf, nil)
	complete := slices.Repeat([]int{-1}, len(opens))
	for i, kind := range p.Kinds {
		complete[p.Values[i]] = kind
	}
	p.counter = slices.Repeat([]int{neverDealt}, len(opens))
	freedAt := map[int][]int{}
	var free []int
	position := 0
	for i := range p.steps {
		step := &p.steps[i]
		step.from = position
		for position < len(p.Order) && complete[p.Order[position]] <= i {
			position++
		}
		step.to = position

		switch key := step.key; {
		case key == noKey || opens[key] != i:
		case closes[key] == i:
			p.counter[key] = usedAtOnce
		default:
			if len(free) == 0 {
				free = append(free, p.counters)
				p.counters++
			}
			p.counter[key], free = free[len(free)-1], free[:len(free)-1]
			freedAt[closes[key]] = append(freedAt[closes[key]], p.counter[key])
		}
		free = append(free, freedAt[i]...)
	}
}

// Lifetimes returns, for each key of a leaf, the step of its first kind and the
// step after which it can be forgotten. A key with no kind opens at −1.
// StepOf gives the step of each kind, and nil means the order of their numbers.
func Lifetimes(l *question.Leaf, stepOf []int) (opens, closes []int) {
	opens = slices.Repeat([]int{-1}, len(l.Held))
	closes = slices.Clone(opens)
	for i, step := range l.Kinds {
		if stepOf != nil {
			step = stepOf[step]
		}
		key := l.Values[i]
		if opens[key] < 0 || step < opens[key] {
			opens[key] = step
		}
		closes[key] = max(closes[key], step)
	}
	// A key in an order has to wait for all those before it.
	wait := -1
	for _, key := range l.Order {
		wait = max(wait, closes[key])
		closes[key] = wait
	}
	return opens, closes
}

// leastNeed returns the fewest cards that would fill a key of Groups or a Run.
func leastNeed(l *question.Leaf) int {
	least := math.MaxInt
	for _, key := range l.Values {
		least = min(least, l.Need(key))
	}
	return least
}

// fillable returns how many of some keys so many cards could fill.
func fillable(keys, cards, need int) int {
	if cards < need {
		return 0
	}
	return min(keys, int(uint32(cards)/uint32(need))) // A short division is much faster.
}
