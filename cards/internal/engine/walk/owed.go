package walk

import (
	"math"
	"slices"

	"github.com/reckon/reckon/cards/internal/engine/budget"
	"github.com/reckon/reckon/cards/internal/engine/intern"
	"github.com/reckon/reckon/cards/internal/engine/machine"
	"github.com/reckon/reckon/cards/internal/engine/question"
)

// owedColumns number the lists of owed cards, for the present layer and the next.
type owedColumns struct {
	q         *question.Question
	start     []int // what is owed at first
	below     []int // by hand: the alike hand before it, which is never owed more, or none
	alike     [][]int
	now, next *owedLists

	occupied span    // the columns that some row has a count in
	finishes []int32 // by column from the first occupied: the weight of the ways to finish
	most     []int   // by hand: the most that it is owed in the present row
	after    []int   // scratch for one list

	effects  intern.Table
	effectOf []int32 // by move
	targets  []int32 // by effect: the row that it leads the present row to
}

// owedLists are all the lists that can be owed in one layer, in lexicographic order.
type owedLists struct {
	hands int
	lists []int

	// Lists that differ only in the last hand have consecutive columns: a block. The other
	// hands, read as the digits of a number, give the block's index. Blocks has the column
	// that each would start at, if the last hand could be owed 0.
	low, high, strides []int
	blocks             []int32
}

func (l *owedLists) at(column int32) []int { return l.lists[int(column)*l.hands:][:l.hands] }

func (l *owedLists) block(owed []int) int {
	block := 0
	for hand, stride := range l.strides {
		block += (owed[hand] - l.low[hand]) * stride
	}
	return block
}

func (l *owedLists) column(owed []int) int32 { return l.blocks[l.block(owed)] + int32(owed[l.hands-1]) }

func newOwedColumns(q *question.Question, alike [][]int, meter *budget.Meter) *owedColumns {
	hands := len(q.Owed)
	newLists := func() *owedLists {
		scratch := make([]int, 3*hands)
		return &owedLists{hands: hands, low: scratch[:hands], high: scratch[hands:][:hands], strides: scratch[2*hands:][:hands-1]}
	}
	c := &owedColumns{
		q: q, start: slices.Clone(q.Owed), below: slices.Repeat([]int{none}, hands), alike: alike,
		now: newLists(), next: newLists(), most: make([]int, hands), after: make([]int, hands),
	}
	for _, group := range alike {
		for i, hand := range group[1:] {
			c.below[hand] = group[i]
		}
	}
	sortAlike(c.start, alike, nil)
	c.list(c.next, q.Size(), meter)
	return c
}

// sortAlike sorts what alike hands are owed. If who is not nil, it is moved along.
func sortAlike(owed []int, alike [][]int, who []int) {
	for _, group := range alike {
		for i := 1; i < len(group); i++ {
			for j := i; j > 0 && owed[group[j-1]] > owed[group[j]]; j-- {
				a, b := group[j-1], group[j]
				owed[a], owed[b] = owed[b], owed[a]
				if who != nil {
					who[a], who[b] = who[b], who[a]
				}
			}
		}
	}
}

// list fills l with what can be owed when so many cards are left.
func (c *owedColumns) list(l *owedLists, left int, meter *budget.Meter) {
	dealt, toCome := c.q.Capacity(c.q.Size()-left), c.q.Capacity(left)
	total := question.Total(c.start)
	for hand, owed := range c.start {
		l.low[hand], l.high[hand] = max(owed-dealt, 0), min(owed, toCome)
	}
	blocks := 1
	for hand := range l.strides {
		l.strides[hand] = blocks
		choices := l.high[hand] - l.low[hand] + 1
		if blocks > maxIndex/choices {
			meter.Fail(budget.ErrFull)
			return
		}
		blocks *= choices
	}
	l.lists, l.blocks = l.lists[:0], fill(meter, l.blocks, blocks, 0)
	if meter.Spend(blocks) {
		c.listFrom(l, 0, total-dealt, toCome, meter)
	}
}

// listFrom lists what the hands from this one on can be owed: from least to most in all.
func (c *owedColumns) listFrom(l *owedLists, hand, least, most int, meter *budget.Meter) {
	low := max(l.low[hand], least-question.Total(l.high[hand+1:]))
	high := min(l.high[hand], most-question.Total(l.low[hand+1:]))
	if c.below[hand] != none {
		low = max(low, c.after[c.below[hand]])
	}
	last := hand == l.hands-1
	if last && low <= high {
		l.blocks[l.block(c.after)] = int32(len(l.lists)/l.hands - low)
		budget.Grow(meter, &l.lists, (high-low+1)*l.hands)
	}
	for owed := low; owed <= high && meter.Spend(5); owed++ {
		c.after[hand] = owed
		if last {
			l.lists = append(l.lists, c.after...)
		} else {
			c.listFrom(l, hand+1, least-owed, most-owed, meter)
		}
	}
}

// startOwedStep lists the columns of the next layer, and the moves that all rows share.
func (w *walker) startOwedStep(occupied span) {
	c := w.owed
	c.now, c.next, c.occupied = c.next, c.now, occupied
	c.finishes = fill(w.meter, c.finishes, occupied.len(), none)
	if w.step == len(w.Copies) {
		return
	}
	c.list(c.next, w.left-w.copies(), w.meter)
	most, least := w.limit, math.MaxInt
	clear(most)
	for column := occupied.from; column < occupied.to; column++ {
		owed := c.now.at(column)
		least = min(least, question.Total(owed))
		for hand, cards := range owed {
			most[hand] = max(most[hand], cards)
		}
	}
	for hand := range w.hands {
		w.twin[hand] = machine.NoTwin
	}
	w.listMoves(least)
	w.findEffects()
}

// findEffects numbers the moves by what they do to a state, so that the machine runs
// once for each effect. Cards past enough do nothing, and it makes no difference which
// of some alike hands takes which share.
func (w *walker) findEffects() {
	c := w.owed
	c.effects.Reset()
	c.effectOf = fill(w.meter, c.effectOf, len(w.moves), 0)
	for i := 0; i < len(c.effectOf) && w.meter.Spend(50); i++ {
		w.effect(w.take(w.moves[i]))
		effect, _ := c.effects.Add(w.meter, c.after)
		c.effectOf[i] = int32(effect)
	}
	c.targets = fill(w.meter, c.targets, c.effects.Len(), 0)
}

// effect returns the simplest split that does what this one does.
func (w *walker) effect(take []int) []int {
	for hand, cards := range take {
		w.owed.after[hand] = min(cards, w.machine.Enough(w.step))
	}
	sortAlike(w.owed.after, w.alike, nil)
	return w.owed.after
}

// unknown is the target of an effect that has not been tried on the present row.
const unknown = -2

// spreadOverOwedColumns makes every move that some cell of a row allows.
func (w *walker) spreadOverOwedColumns(r int32) {
	row, most := w.now.rows[r], w.owed.most
	w.mostOwed(row, most)
	for effect := range w.owed.targets {
		w.owed.targets[effect] = unknown
	}
	for i := int32(0); i < int32(len(w.moves)) && w.meter.Spend(10); i++ {
		take, target := w.take(w.moves[i]), &w.owed.targets[w.owed.effectOf[i]]
		if *target == none || !w.allows(row, most, take) {
			continue
		}
		if *target == unknown {
			*target = w.follow(w.effect(take), most)
		}
		if *target != none {
			w.link(edge{from: r, to: *target, move: i}, w.reach(row, w.owedBands(i)))
		}
	}
}

// mostOwed finds the most that each hand is owed in a row.
func (w *walker) mostOwed(row row, most []int) {
	copy(most, w.owed.now.at(row.to-1))
	for column := row.from; column < row.to && w.hands > 1; column++ {
		if w.now.counts.IsZero(row.cell(column)) {
			continue
		}
		for hand, cards := range w.owed.now.at(column) {
			most[hand] = max(most[hand], cards)
		}
	}
}

// allows reports whether some partial deal in a row can go on with this split.
// The machine must see no other, or a user's function might get a value that no deal has.
func (w *walker) allows(row row, most, take []int) bool {
	for hand, cards := range take {
		if cards > most[hand] {
			return false
		}
	}
	left := w.left - w.copies()
	for column := row.to - 1; column >= row.from; column-- {
		if w.CanTake(w.owed.now.at(column), take, left) && !w.now.counts.IsZero(row.cell(column)) {
			w.meter.Spend(3 * int(row.to-column))
			return true
		}
	}
	w.meter.Spend(3 * row.len())
	return false
}

// follow returns the row that a split leads w.state to, or none.
func (w *walker) follow(take, most []int) int32 {
	for hand, cards := range take {
		w.room[hand] = most[hand] - cards
	}
	// Alike hands get the same room, so that no bound tells them apart. The last of them
	// is owed the most, and the first takes the least.
	for _, group := range w.alike {
		for _, hand := range group {
			w.room[hand] = most[group[len(group)-1]] - take[group[0]]
		}
	}
	copy(w.changed, w.state)
	alive := w.meter.Spend(w.machine.Work()) && w.machine.Advance(w.changed, w.step, take, w.room)
	if !alive {
		return none
	}
	return w.rowOf(w.changed)
}

// owedBands returns the bands of a move, and weighs it.
func (w *walker) owedBands(i int32) span {
	m, c := &w.moves[i], w.owed
	if m.bands.from != none {
		return m.bands
	}
	take, left, first := w.take(*m), w.left-w.copies(), len(w.bands)
	weigh := func(owed []int) int32 {
		w.product.Reset()
		w.product.Share(w.copies(), take, owed, w.Replace)
		return w.weights.Add(w.meter, &w.product)
	}
	if !w.Replace {
		m.weight = weigh(nil)
	}
	if w.hands == 1 && !w.Replace { // All the columns that can take the cards make one band (BenchmarkBombInOneHand).
		shift := c.next.blocks[0] - c.now.blocks[0] - int32(take[0])
		columns := c.occupied.within(span{-shift, int32(len(c.next.lists)) - shift})
		budget.Append(w.meter, &w.bands, band{span: columns, shift: shift, weight: none})
		m.bands = span{int32(first), int32(len(w.bands))}
		return m.bands
	}
	after, toCome := c.after[:len(take)], w.Capacity(left)
	for column := c.occupied.from; column < c.occupied.to && w.meter.Spend(10); column++ {
		owed := c.now.at(column)[:len(take)]
		least, total := 0, 0
		for hand, cards := range take {
			after[hand] = owed[hand] - cards
			least, total = min(least, after[hand]), total+after[hand]
		}
		if least < 0 || total > toCome {
			continue
		}
		sortAlike(c.after, c.alike, nil)
		weight := int32(none)
		if w.Replace {
			weight = weigh(owed)
		}
		w.addBand(first, column, c.next.column(c.after), weight)
	}
	m.bands = span{int32(first), int32(len(w.bands))}
	return m.bands
}

func (w *walker) waysToFinishColumn(column int32) int32 {
	weight := &w.owed.finishes[column-w.owed.occupied.from]
	if *weight == none {
		*weight = w.waysToFinish(w.owed.now.at(column))
	}
	return *weight
}
