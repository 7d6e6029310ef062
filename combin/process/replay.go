package process

import (
	"fmt"

	"github.com/reckon/reckon/combin/process/internal/chain"
	"github.com/reckon/reckon/combin/process/internal/meter"
)

// The questions that a rule asks in a turn make a tree, which is searched depth first.
// A function cannot be rewound, so each leaf takes a run of its own: the answers on the
// path are replayed, and any new question gets its first answer. Then the last
// question that has another answer moves on to it, as on an odometer.

const (
	maxQuestions = 2000    // in one run; finding a loop takes time in the square of this
	maxWays      = 1 << 24 // runs for one turn, which is enough for nine dice
)

// A question is a call that a rule has made, with the answer that it gets in this run.
type question struct {
	call
	score           int // of the turn, before the call
	answer, answers int
	odds            *odds // of a Pick or Roll

	// These are for a Pick, and keep their memory for the next.
	weights []int
	picks   odds
}

func (q *question) setOdds(o *odds) { q.odds, q.answers = o, len(o.values) }

// A replay runs a rule through every way that a turn can go.
type replay struct {
	meter   *meter.Meter
	numbers *chain.Numbers
	builder *chain.Builder
	state   func() string // that the turn starts from
	dists   distCache

	path  []*question // Those past its length are kept for reuse.
	ways  int         // runs of this turn so far
	turn  *Turn       // of this run
	turns []Turn      // for the runs to come, each of which needs its own
	asked int         // in this run
	score int         // in this run

	repeating bool // This run must ask nothing new.
}

func newReplay(m *meter.Meter, g *chain.Graph, state func() string) *replay {
	return &replay{meter: m, numbers: g.Numbers, builder: chain.NewBuilder(g), state: state}
}

// begin starts a run along the path.
func (r *replay) begin() *Turn {
	if r.ways++; r.ways > maxWays {
		r.failTooWide()
	}
	r.repeating = false
	return r.newTurn()
}

// repeat starts the last run again.
func (r *replay) repeat() *Turn {
	r.repeating = true
	return r.newTurn()
}

func (r *replay) newTurn() *Turn {
	if len(r.turns) == 0 {
		r.turns = make([]Turn, 128)
	}
	r.turn, r.turns = &r.turns[0], r.turns[1:]
	r.turn.replay, r.asked, r.score = r, 0, 0
	return r.turn
}

// ask returns the next question of a run, and whether the path had yet to reach it.
func (r *replay) ask(m method, size int) (q *question, isNew bool) {
	if r.asked == len(r.path) {
		return r.extend(call{m, size}), true
	}
	q = r.path[r.asked]
	r.asked++
	if q.call != (call{m, size}) {
		r.failToRepeat(fmt.Sprintf("asks differently, for %s and then for %s,", q.call, call{m, size}))
	}
	if q.score != r.score {
		r.failToRepeat("scores differently")
	}
	return q, false
}

func (r *replay) extend(c call) *question {
	if r.repeating {
		r.failToRepeat(fmt.Sprintf("asks differently, for nothing and then for %s,", c))
	}
	if r.asked == maxQuestions {
		// A loop cannot be told from a turn that is merely too long.
		r.fail(fmt.Errorf("%w or %w", ErrInvalid, ErrTooLarge), fmt.Sprintf("has not returned after %d rolls and choices; if it loops on its dice, make that a state, "+
			"and return it with true to roll again", maxQuestions))
	}
	if c.size > maxWays {
		r.failTooWide()
	}
	if len(r.path) == cap(r.path) {
		r.path = append(r.path, nil)[:r.asked]
	}
	r.path = r.path[:r.asked+1]
	if r.path[r.asked] == nil {
		r.path[r.asked] = new(question)
	}
	q := r.path[r.asked]
	r.asked++
	q.call, q.score, q.answer, q.answers, q.odds = c, r.score, 0, c.size, nil
	return q
}

// end finishes a run, and returns its score.
func (r *replay) end() int {
	r.turn = nil
	r.meter.Poll()
	if r.asked < len(r.path) {
		r.failToRepeat(fmt.Sprintf("asks differently, for %s and then for nothing,", r.path[r.asked].call))
	}
	return r.score
}

// record adds the outcome of a run to the turn, and reports whether there is another way for it to go.
func (r *replay) record(to chain.ID, score int) (more bool) {
	r.builder.Outcome(to, score)
	for ; len(r.path) > 0; r.path = r.path[:len(r.path)-1] {
		q := r.path[len(r.path)-1]
		switch q.answer++; {
		case q.answer < q.answers:
			return true
		case q.method == die:
			r.builder.Chance(q.answers, nil, chain.Number(q.answers))
		case q.odds != nil:
			r.builder.Chance(q.answers, q.odds.weights, q.odds.total)
		default:
			r.builder.Choice(q.answers, kinds[q.method])
		}
	}
	r.ways = 0
	return false
}

// close lets go of everything, since a rule may have kept a Turn.
func (r *replay) close() { *r = replay{} }

// fail ends the computation, with a message that says what the present turn does.
func (r *replay) fail(kind error, does string) {
	r.meter.Fail(fmt.Errorf("%w: the turn from the state %s %s", kind, r.state(), does))
}

func (r *replay) failToRepeat(how string) {
	r.fail(ErrInvalid, how+" when it is run again; a rule must depend only on its state and its Turn")
}

func (r *replay) failTooWide() {
	r.fail(ErrTooLarge, fmt.Sprintf("can go more than %d ways; Roll a Dist in place of many dice, or stop partway and make that a state", maxWays))
}
