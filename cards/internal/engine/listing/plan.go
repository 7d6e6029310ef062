// Package listing counts deals by going through them one by one. It is the only
// way to run a Score, which must see a whole hand.
//
// It backtracks: it deals hand after hand, and checks each condition as soon as the
// hands that it reads are there. Deals that differ only in which copies of a kind they
// have are listed once, with a weight.
//
// A hand with conditions of its own has the hands that meet them listed first. So
// "a big pair against a middle pair, on this flop" costs 18 × 18 × 990 deals, and
// not 1,176 × 1,081 × 990.
package listing

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/reckon/reckon/cards/internal/engine/budget"
	"github.com/reckon/reckon/cards/internal/engine/question"
	"github.com/reckon/reckon/internal/fault"
)

const (
	// MaxDeals is the most different deals that are listed. It allows one known
	// hold'em hand against an unknown one, which takes about a minute.
	MaxDeals = 1 << 32
	// maxCards is the most cards in all those deals together.
	maxCards = 64 * MaxDeals
)

// A Plan says in which order the hands are dealt, and what is checked after each.
// The unread cards are one more kind, after the others.
type Plan struct {
	q      *question.Question
	copies []int
	levels []level
	deals  float64 // at most
}

// A level is the dealing of one hand.
type level struct {
	hand       int
	size       int
	all        float64 // at most so many different hands can be dealt here
	narrowed   bool
	candidates []int // if narrowed: the hands that may meet its own conditions, end to end
	conditions []*question.Term
}

func (l *level) choices() float64 {
	if l.narrowed {
		return min(l.all, float64(len(l.candidates)/l.size))
	}
	return l.all
}

// NewPlan plans to list a simplified question. If the meter fails, the result
// means nothing.
func NewPlan(q *question.Question, meter *budget.Meter) *Plan {
	p := newPlan(q, meter)
	conditions := q.Given.Conditions()
	if len(p.levels) > 1 || p.TooLong() != nil {
		for _, own := range conditions {
			if own.Op == question.Of && len(own.Hands) == 1 {
				p.narrow(own, meter)
			}
		}
	}
	// The tightest conditions go first, and the largest hand last, where it is cheapest.
	slices.SortStableFunc(p.levels, func(a, b level) int {
		return cmp.Or(cmp.Compare(a.choices()/a.all, b.choices()/b.all), cmp.Compare(a.size, b.size))
	})
	p.estimate()
	p.place(conditions)
	return p
}

// newPlan deals the hands in order, and checks nothing.
func newPlan(q *question.Question, meter *budget.Meter) *Plan {
	p := &Plan{q: q, copies: q.Piles()}
	handsOfSize := map[int]float64{}
	for hand, size := range q.Owed {
		if size == 0 {
			continue
		}
		if handsOfSize[size] == 0 {
			handsOfSize[size] = p.differentHands(size, meter)
		}
		p.levels = append(p.levels, level{hand: hand, size: size, all: handsOfSize[size]})
	}
	p.estimate()
	return p
}

// place gives each condition to the first level at which it can be checked.
func (p *Plan) place(conditions []*question.Term) {
	levelOf := p.levelOf()
	for _, condition := range conditions {
		if len(p.levels) > 0 && condition.Least == 0 {
			l := &p.levels[lastLevel(condition.Hands, levelOf)]
			l.conditions = append(l.conditions, condition)
		}
	}
}

func (p *Plan) levelOf() []int {
	levelOf := make([]int, len(p.q.Owed))
	for i, l := range p.levels {
		levelOf[l.hand] = i
	}
	return levelOf
}

func lastLevel(hands, levelOf []int) int {
	last := 0
	for _, hand := range hands {
		last = max(last, levelOf[hand])
	}
	return last
}

// Deals returns a bound on the number of deals that will be listed.
func (p *Plan) Deals() float64 { return p.deals }

// Work returns about the cost of the listing.
func (p *Plan) Work() float64 {
	work := 20 + 5*p.q.Terms()
	if p.hasWeights() {
		work += weighWork
	}
	return p.deals * float64(work)
}

// hasWeights reports whether some deal stands for more than one.
func (p *Plan) hasWeights() bool { return p.q.Replace || slices.Max(p.copies) > 1 }

// A TooLongError says that there are too many deals to list, or too many cards in them.
type TooLongError struct {
	deals    float64
	owed     []int
	Narrowed bool // Conditions on single hands have brought the number down.
}

func (e *TooLongError) Error() string {
	if e.deals > MaxDeals {
		return fmt.Sprintf("%v: the cards still to deal, %s, make too many different deals to list: about %.2g or more, and the limit is %d",
			fault.ErrTooLarge, brief(e.owed), min(e.deals, countless), int64(MaxDeals))
	}
	return fmt.Sprintf("%v: about %.2g different deals of %d cards each are too many to list: the limit is %d cards in all",
		fault.ErrTooLarge, e.deals, question.Total(e.owed), int64(maxCards))
}

// Unwrap returns [fault.ErrTooLarge].
func (*TooLongError) Unwrap() error { return fault.ErrTooLarge }

// TooLong returns a [TooLongError], or nil if the deals can be listed.
func (p *Plan) TooLong() error {
	if p.deals <= MaxDeals && p.deals*float64(question.Total(p.q.Owed)) <= maxCards {
		return nil
	}
	return &TooLongError{p.deals, p.q.Owed, slices.ContainsFunc(p.levels, func(l level) bool { return l.narrowed })}
}

func brief(sizes []int) string {
	const shown = 12
	if len(sizes) > shown {
		return fmt.Sprint(sizes[:shown], " and more")
	}
	return fmt.Sprint(sizes)
}

// estimate bounds the deals in two ways: hand by hand, and kind by kind.
func (p *Plan) estimate() {
	byHands, left := 1.0, p.q.Size()
	for _, l := range p.levels {
		choices := l.choices()
		if !p.q.Replace {
			choices = min(choices, binomial(float64(left), float64(l.size)))
			left -= l.size
		}
		byHands = min(byHands*choices, countless)
	}
	p.deals = byHands
	if p.q.Replace {
		return
	}
	// Multiply the ways to share each kind among the hands and what stays undealt. Leave
	// out the largest kind, whose shares follow from the others.
	places := float64(len(p.levels))
	if left > 0 {
		places++
	}
	byKinds := 1.0
	largest := slices.Index(p.copies, slices.Max(p.copies))
	for kind, copies := range p.copies {
		if kind != largest {
			byKinds = min(byKinds*binomial(float64(copies)+places-1, float64(copies)), countless)
		}
	}
	p.deals = min(byHands, byKinds)
}

// countless is where the estimates stop.
const countless = 1e15

func binomial(n, k float64) float64 {
	k = min(k, n-k)
	c := 1.0
	for i := 0.0; i < k && c < countless; i++ {
		c = c * (n - i) / (i + 1)
	}
	return math.Round(min(c, countless))
}

// differentHands counts the hands of a size, taking copies of a kind as equal.
func (p *Plan) differentHands(size int, meter *budget.Meter) float64 {
	if !p.q.Replace {
		size = min(size, p.q.Size()-size) // A hand is as well known by the cards that it leaves.
	}
	var count float64
	meter.Borrow(func() {
		hands := budget.Make[int64](meter, size+1) // by size, from the kinds so far
		if hands == nil {
			return
		}
		hands[0] = 1
		for _, copies := range p.copies {
			tooMany := addKind(hands, min(p.q.Capacity(copies), size))
			if tooMany || !meter.Spend(3*size) {
				count = countless
				return
			}
		}
		count = float64(hands[size])
	})
	return max(count, 1)
}

// addKind lets each hand have up to so many cards of one more kind. It reports
// whether the hands have become countless.
func addKind(hands []int64, copies int) bool {
	var window int64 // the sum of the counts that the next size can come from
	for _, count := range hands[max(len(hands)-1-copies, 0):] {
		window += count
		if window >= countless {
			return true
		}
	}
	for size := len(hands) - 1; size >= 0; size-- {
		before := hands[size]
		hands[size] = window
		window -= before
		if size > copies {
			window += hands[size-copies-1]
		}
		if window >= countless {
			return true
		}
	}
	return false
}
