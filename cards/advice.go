package cards

import (
	"errors"
	"fmt"
	"math"
	"strings"

	"github.com/reckon/reckon/cards/internal/engine"
	"github.com/reckon/reckon/cards/internal/engine/budget"
	"github.com/reckon/reckon/cards/internal/engine/listing"
	"github.com/reckon/reckon/cards/internal/engine/rejection"
)

// This file words the engine's refusals. Each piece of advice is given only to a call that can follow it.

const (
	estimate     = "estimate it from the deals of a Sampler"
	tooManyParts = "it has too many parts for so many different cards; ask about fewer things at once"
)

// maxAdvisedBudget is more memory than a user is likely to have.
const maxAdvisedBudget = 64 << 30

// overBudget adds advice to an error that says that the budget is spent. Any other is returned as it is.
func (t *table[C]) overBudget(err error, advice ...string) error {
	if !errors.Is(err, budget.ErrFull) {
		return err
	}
	return fmt.Errorf("%w of %d bytes: %s", err, t.Meter.Limit(), strings.Join(advice, "; "))
}

// largerBudget says what budget would do, for a call that has one.
func (t *table[C]) largerBudget() string {
	switch need := t.Meter.Need(); {
	case need == 0:
		return "or raise the budget with WithBudget"
	case need > min(maxAdvisedBudget, math.MaxInt):
		return "no likely budget would do"
	case need > 1<<30:
		return fmt.Sprintf("or give it about WithBudget(%d << 30)", need>>30+1)
	default:
		return fmt.Sprintf("or give it about WithBudget(%d << 20)", need>>20+1)
	}
}

// refusedCount words an error of Count, Prob, Dist, Joint or Venn.
func (t *table[C]) refusedCount(err error) error {
	var refusal *engine.RefusalError
	if !errors.As(err, &refusal) {
		return t.refusedListing(err, "ask without Score")
	}
	advice := causesOf(refusal)
	if refusal.Distribution {
		advice = append(advice, "ask for one event rather than a distribution")
	}
	return t.overBudget(err, append(advice, estimate, t.largerBudget())...)
}

// refusedListing words an error of a call that has to list the deals.
func (t *table[C]) refusedListing(err error, advice ...string) error {
	var long *listing.TooLongError
	if !errors.As(err, &long) {
		return t.overBudget(err, tooManyParts, t.largerBudget())
	}
	if !long.Narrowed {
		advice = append(advice, "narrow a hand with a Given that reads it alone")
	}
	return fmt.Errorf("%w; %s", err, strings.Join(append(advice, "fix more cards with Holding", "or "+estimate), ", "))
}

// refusedSampler words an error of Sampler.
func (t *table[C]) refusedSampler(err error) error {
	var refusal *engine.RefusalError
	if !errors.As(err, &refusal) {
		return t.refusedListing(err)
	}
	rare := fmt.Sprintf("too rare to draw by trial, within about %d tries, if it can hold at all", rejection.MaxTries)
	if refusal.Score {
		return fmt.Errorf("%w: the condition has a Score, and is %s; add a Given without Score that it implies, or fix more cards with Holding", ErrTooLarge, rare)
	}
	return t.overBudget(err, append(causesOf(refusal), "the condition is also "+rare, "loosen it", t.largerBudget())...)
}

func causesOf(r *engine.RefusalError) []string {
	told := fmt.Sprintf("it tells %d kinds of card", r.Kinds)
	if r.Hands > 1 {
		told += fmt.Sprintf(" and %d hands", r.Hands)
	}
	told += " apart"
	if r.Mixed {
		told += ", in groupings that cut across each other, as rank and suit do"
	}
	causes := []string{told}
	if r.Fold {
		causes = append(causes, "keep in the state of its Fold only what can still matter")
	}
	if r.Map {
		causes = append(causes, "use a threshold such as AtLeast in place of its Map")
	}
	return causes
}
