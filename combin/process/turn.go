package process

import (
	"fmt"
	"slices"

	"github.com/reckon/reckon/combin"
	"github.com/reckon/reckon/combin/process/internal/chain"
	"github.com/reckon/reckon/combin/process/internal/meter"
	"github.com/reckon/reckon/internal/exact"
	"github.com/reckon/reckon/internal/input"
)

// A Turn rolls the dice of one run of a rule, makes its choices and keeps its score.
// A player who chooses knows all that the Turn has told the rule so far, and nothing later.
//
// A mistake, such as a die of no sides, ends the rule at once, and the method of
// [Process] that ran it returns [ErrInvalid].
//
// A Turn is for the goroutine of its rule, until that returns. To use it in a later run
// is a mistake too. Outside any process it does nothing, and gives its first answer.
type Turn struct {
	_      [0]func()
	replay *replay
}

// Die returns a number from 1 to sides, each as likely as another.
func (t *Turn) Die(sides int) int { return t.oneOf(die, sides) + 1 }

// Best returns the option, from 0, that makes the mean score of the game greatest.
// Of equals, it is the first.
func (t *Turn) Best(options int) int { return t.oneOf(best, options) }

// Worst is [Turn.Best] for the least mean: the move of an opponent, or the choice of one who pays.
func (t *Turn) Worst(options int) int { return t.oneOf(worst, options) }

// oneOf asks a question that has n answers, and no weights.
func (t *Turn) oneOf(m method, n int) int {
	r := t.running()
	if r == nil {
		return 0
	}
	q, isNew := r.ask(m, n)
	switch {
	case !isNew || n > 0:
	case m == die:
		r.fail(ErrInvalid, fmt.Sprintf("calls %s, a die of no sides", q.call))
	default:
		r.fail(ErrInvalid, fmt.Sprintf("calls %s, a choice with no options", q.call))
	}
	return q.answer
}

// Pick returns an index, with a chance in proportion to its weight: a card from a shoe
// that the state holds, say. No weight may be negative, and one must be positive.
func (t *Turn) Pick(weights ...int) int {
	r := t.running()
	if r == nil {
		return 0
	}
	q, isNew := r.ask(pick, len(weights))
	switch {
	case isNew:
		r.setWeights(q, weights)
	case !slices.Equal(weights, q.weights):
		r.failToRepeat(fmt.Sprintf("asks differently, for Pick of %s and then of %s,", input.ClipList(q.weights), input.ClipList(slices.Clone(weights))))
	}
	return q.odds.values[q.answer]
}

// Roll returns a value of d, such as one that package cards worked out. It takes one run of
// the rule for each value, where the dice behind d would take one for each way that they fall.
func (t *Turn) Roll(d combin.Dist) int {
	r := t.running()
	if r == nil {
		return 0
	}
	q, isNew := r.ask(roll, 0)
	switch {
	case isNew:
		q.setOdds(r.oddsOf(d))
	case identify(d) != identify(q.odds.dist) && !r.oddsOf(d).equal(q.odds):
		r.failToRepeat("asks differently, for Roll of one Dist and then of another,")
	}
	return q.odds.values[q.answer]
}

// Score adds to the score of the game. Score(1) in each turn counts the turns, and on a
// win it makes the mean the chance of winning. The points of one turn must add up to an int.
func (t *Turn) Score(points int) {
	r := t.running()
	if r == nil {
		return
	}
	sum, ok := exact.Add(r.score, points)
	if !ok {
		r.fail(ErrInvalid, fmt.Sprintf("scores %d and then %d, which overflows int", r.score, points))
	}
	r.score = sum
}

var errLateTurn = fmt.Errorf("%w: a Turn is used after its rule has returned; use the one that the rule is given", ErrInvalid)

// running returns nil for a Turn that is used outside any process.
func (t *Turn) running() *replay {
	if t != nil && t.replay != nil && t.replay.turn == t {
		return t.replay
	}
	meter.FailCaller(errLateTurn)
	return nil
}

// A method is one of a Turn that asks a question.
type method uint8

const (
	die method = iota
	pick
	roll
	best
	worst
)

var kinds = [...]chain.Kind{best: chain.Best, worst: chain.Worst}

// A call is a method, with its number of sides, weights or options.
type call struct {
	method method
	size   int
}

func (c call) String() string {
	switch c.method {
	case pick:
		return fmt.Sprintf("Pick of %d weights", c.size)
	case roll:
		return "Roll"
	default:
		return fmt.Sprintf("%s(%d)", [...]string{die: "Die", best: "Best", worst: "Worst"}[c.method], c.size)
	}
}
