package machine

import (
	"math"

	"github.com/reckon/reckon/cards/internal/engine/budget"
	"github.com/reckon/reckon/cards/internal/engine/question"
	"github.com/reckon/reckon/internal/exact"
)

// points needs no slot, since its sum holds all that it has earned.
type points struct {
	pool  int
	steps []pointsStep
}

type pointsStep struct {
	worth int // of a card of this step

	// These describe the cards of the later steps.
	worst, best int // the worth of one, with 0 among the choices
	loss, gain  int // the worth of all the negative ones, and of all the positive ones
}

func (p *points) add(_ []int, mv *move) (gain, low, high int) {
	step, room := &p.steps[mv.step], mv.room[p.pool]
	return step.worth * mv.taken[p.pool], max(step.loss, step.worst*room), min(step.gain, step.best*room)
}

func (c *compiler) points(t *question.Term) summand {
	steps := c.pointsSteps[t]
	if steps != nil {
		return &points{c.pool, steps}
	}
	steps = budget.Make[pointsStep](c.meter, len(c.q.Copies))
	if !c.meter.Spend(10 * len(steps)) {
		return nil
	}
	for i, kind := range t.Kinds {
		steps[kind].worth = t.Values[i]
		c.reads(kind, math.MaxInt)
	}
	for kind := len(steps) - 1; kind > 0; kind-- {
		next, step := steps[kind], &steps[kind-1]
		step.worst, step.best = min(next.worst, next.worth), max(next.best, next.worth)
		step.loss = addOrStop(next.loss, min(next.worth, 0), c.supply(kind), math.MinInt)
		step.gain = addOrStop(next.gain, max(next.worth, 0), c.supply(kind), math.MaxInt)
	}
	c.pointsSteps[t] = steps
	return &points{c.pool, steps}
}

// addOrStop returns sum + worth·cards, or the limit if that overflows.
func addOrStop(sum, worth, cards, limit int) int {
	total, fits := exact.Wide{}.AddProduct(1, sum).AddProduct(worth, cards).Int()
	if !fits {
		return limit
	}
	return total
}
