package walk

import (
	"math"

	"github.com/reckon/reckon/cards/internal/engine/budget"
	"github.com/reckon/reckon/cards/internal/engine/machine"
	"github.com/reckon/reckon/cards/internal/engine/question"
)

// This file makes the moves of the two layouts with a column for each list of owed cards.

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
