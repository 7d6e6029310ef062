package engine

import (
	"math/big"
	"slices"

	"github.com/reckon/reckon/cards/internal/engine/budget"
	"github.com/reckon/reckon/cards/internal/engine/question"
	"github.com/reckon/reckon/cards/internal/engine/rejection"
)

// A sampler that rejects is quick to make and may be slow to draw from. So once it is made, it waits in
// its race for as long as some thousands of draws would take, and gives way to a count that is done by then.
const (
	expectedDraws = 3000
	quickDraw     = 50_000 // A count that is slow to make is no quicker than this to draw from.
)

// rejecting is a Sampler that does not know its number of deals.
type rejecting struct {
	*rejection.Sampler
	drawWork float64
}

func (rejecting) Deals() *big.Int { return nil }

func (s rejecting) DrawWork() float64 { return s.drawWork }

func (p planner) sampleByRejection(q *question.Question) Sampler {
	return p.settleFor(rejection.New(q, q.Conditions(), nil, p.meter))
}

// settleFor returns a sampler that rejects, unless it is too slow or a better one is made first.
func (p planner) settleFor(s *rejection.Sampler) Sampler {
	drawWork := s.Try(rejection.MaxTries, p.meter)
	if drawWork == rejection.Never {
		p.meter.Fail(budget.ErrUnsuitable)
	}
	p.meter.Expect(expectedDraws * (drawWork - quickDraw))
	return rejecting{s, drawWork}
}

// These are amounts of work, in rough nanoseconds.
const (
	partsWait    = 100_000_000 // Most conditions are counted whole within this.
	maxPartWork  = 300_000_000 // for one count of a part
	maxPartsWork = 1_000_000_000
)

// shortTrial is the tries that show whether a part of the condition is enough.
const shortTrial = 300

// sampleByPartRejection counts a part of the condition, and rejects on the rest. It takes into that
// part whichever condition rejects the most, for as long as one can be counted and drawing is slow.
func (p planner) sampleByPartRejection(q *question.Question) Sampler {
	m := p.meter
	m.Expect(partsWait)
	var counted []*question.Term
	var part Sampler
	var partBytes int64
	rest := q.Conditions()
	s, refused := rejection.New(q, rest, nil, m), map[*question.Term]bool{}
	for start := m.Work(); m.Err() == nil && m.Work()-start < maxPartsWork; {
		rarest := s.Conditions()
		i := slices.IndexFunc(rarest, func(t *question.Term) bool { return !refused[t] && !t.Uses(question.Score) })
		if i < 0 || len(rest) == 1 {
			break
		}
		more, held := append(slices.Clip(counted), rarest[i]), m.Held()
		var larger Sampler
		if m.Try(maxPartWork, func() { larger = p.newSampler(q.Asking(q.All(more, m)), p.sampleCounted) }) != nil {
			refused[rarest[i]] = true
			continue
		}
		if larger.Deals().Sign() == 0 {
			return larger
		}
		largerBytes := m.Held() - held
		m.Release(partBytes)
		counted, part, partBytes = more, larger, largerBytes
		rest = slices.DeleteFunc(rest, func(t *question.Term) bool { return t == rarest[i] })
		s = rejection.New(q, rest, part, m)
		if s.Try(shortTrial, m) < quickDraw+maxPartWork/expectedDraws {
			break
		}
	}
	if part == nil {
		m.Fail(budget.ErrUnsuitable)
		return nil
	}
	return p.settleFor(s)
}
