package doudizhu

import (
	"fmt"
	"iter"
	"strings"

	"github.com/reckon/reckon/internal/fault"
	"github.com/reckon/reckon/internal/input"
)

// Rules say which plays are legal, and what beats what. The zero Rules are
// RLCard's, which the package's own functions follow. For the other programs, write
// DouZero.Rules() or Ratel.Rules().
//
// The programs differ in whether they allow these plays. Each example has its body
// first, and then its kickers, the extra cards that it carries:
//
//	                                                          RLCard  DouZero  Ratel
//	both jokers as kickers                 3333 BR            no      yes      yes
//	a pair as the two kickers of a four    3333 44            yes     yes      no
//	three kickers of one rank              333444555 999      yes     yes      no
//	three such kickers, next to the run    444555666777 3338  no      yes      no
//	four kickers of one rank               333444555666 9999  no      yes      no
//	a run of fours                         33334444           no      no       yes
//	trios not in a row, two kickers alike  333777 99          no      no       yes
//
// Under all of them, kickers never share a rank with the body, and kicker pairs
// differ in rank. A set of cards is one kind of play at most, and the same one
// under all the rules that allow it.
type Rules struct {
	_       [0]func()
	program Notation
}

// A house is how one program's rules differ from the others'. With the shapes,
// it is all that the package knows of plays.
type house struct {
	// The most single kickers that may be of one rank, on trios and on fours.
	alikeOnTrios, alikeOnFours uint8

	bothJokers     bool // both jokers may be kickers in one play
	fourRuns       bool // fours in a row are a play
	trioNextToRun  bool // three kickers may be a trio that would extend the run
	scatteredTrios bool // trios need not be a run, if two of their single kickers are alike
	byHighestTrio  bool // runs of trios with singles compare by their highest trio, even one of kickers
}

var houses = [...]house{
	RLCard:  {alikeOnTrios: 3, alikeOnFours: 2},
	DouZero: {alikeOnTrios: 4, alikeOnFours: 2, bothJokers: true, trioNextToRun: true, byHighestTrio: true},
	Ratel:   {alikeOnTrios: 2, alikeOnFours: 1, bothJokers: true, fourRuns: true, scatteredTrios: true},
}

// Rules returns the rules of the program that the notation is named for. [Chinese]
// is no program's, and has the default rules, RLCard's. If n is none of the notations,
// every question under its Rules is [ErrInvalid].
func (n Notation) Rules() Rules {
	if !n.valid() {
		return Rules{program: n}
	}
	return Rules{program: notations[n].program}
}

func (r Rules) house() (*house, error) {
	if int(r.program) >= len(houses) {
		return nil, fmt.Errorf("%w: the rules of the unknown %v", ErrInvalid, r.program)
	}
	return &houses[r.program], nil
}

// String returns the program's name: "RLCard", "DouZero" or "Ratel".
func (r Rules) String() string { return r.program.String() }

// MarshalText writes [Rules.String].
func (r Rules) MarshalText() ([]byte, error) {
	if _, err := r.house(); err != nil {
		return nil, err
	}
	return []byte(r.String()), nil
}

// UnmarshalText reads a program's name, in either letter case.
func (r *Rules) UnmarshalText(text []byte) error {
	if r == nil {
		return fault.NilReceiver("Rules")
	}
	for program := range Notation(len(houses)) {
		if strings.EqualFold(string(text), program.String()) {
			*r = program.Rules()
			return nil
		}
	}
	return fmt.Errorf("%w: unknown rules %s; there are RLCard, DouZero and Ratel", ErrInvalid, input.Quote(text))
}

// bodies yields every body that the cards hold, by kind, length and rank.
func (h *house) bodies(held layers) iter.Seq[body] {
	return func(yield func(body) bool) {
		for kind := Single; int(kind) < len(shapes); kind++ {
			s := &shapes[kind]
			ranks := held.atLeast(s.width)
			scattered := kind == TrioRunWithSingles && h.scatteredTrios
			switch {
			case kind >= FourRun && !h.fourRuns:
				continue
			case kind == JokerBomb:
				ranks &= jokers
			case s.shortest > 1 && !scattered:
				ranks &= runRanks
			}
			yieldRanks := func(ranks rankSet) bool { return yield(body{kind, ranks}) }
			for length := s.shortest; length <= min(s.longest, ranks.size()); length++ {
				if scattered && !ranks.subsets(length, yieldRanks) || !scattered && !ranks.runs(length, yieldRanks) {
					return
				}
			}
		}
	}
}

// allows reports whether p, which any house may have made, is a play in this one.
func (h *house) allows(p Play) bool {
	switch {
	case p.IsPass(), p.Kind() >= FourRun && !h.fourRuns:
		return false
	case p.Kind() == TrioRunWithSingles && !p.body.ranks.isRun() && !h.scatteredTrios:
		return false
	}
	return h.kickerFault(p.body, p.kickers()) == ""
}

// kickerFault gives the reason, if there is one, that the body cannot take
// these kickers. It does not count them.
func (h *house) kickerFault(b body, kickers tally) string {
	if !h.bothJokers && kickers[SmallJoker] > 0 && kickers[BigJoker] > 0 {
		return "its kickers cannot include both jokers"
	}
	mostAlike, hasPair := h.alikeOnTrios, false
	if b.width() == 4 {
		mostAlike = h.alikeOnFours
	}
	inPairs := shapes[b.kind].kickerWidth == 2
	for r := Three; r <= BigJoker; r++ {
		n := kickers[r]
		switch {
		case n == 0:
		case b.ranks.has(r):
			return "its kickers cannot share a rank with its body"
		case inPairs && n != 2:
			return "its kickers must be pairs of different ranks"
		case !inPairs && n > mostAlike:
			return "its kickers cannot be " + [...]string{2: "two", 3: "three", 4: "four"}[n] + " of a rank"
		case n == 3 && (b.ranks | 1<<r).isRun() && !h.takesTrioNextTo(b, r):
			return "its kickers cannot be a trio that extends the run"
		case n == 2:
			hasPair = true
		}
	}
	if b.kind == TrioRunWithSingles && !b.ranks.isRun() && !hasPair {
		return "its trios must be consecutive and stop at the ace, unless two of its kickers are alike"
	}
	return ""
}

// takesTrioNextTo reports whether a trio that would extend b can be its kickers.
// So that a play has one reading, it cannot where the cards are a plain run of
// trios, nor where they have a higher body.
func (h *house) takesTrioNextTo(b body, trio Rank) bool {
	return h.trioNextToRun && b.kickerCards() > 3 && trio < b.ranks.low()
}

// withKickers yields the body with each set of kickers that it may take from
// the spare cards. It reports whether yield wants more.
func (h *house) withKickers(b body, spare tally, yield func(Play) bool) bool {
	var chosen tally
	width := uint8(shapes[b.kind].kickerWidth)
	// choose takes so many more cards, of ranks from this one up.
	var choose func(from Rank, cards int) bool
	choose = func(from Rank, cards int) bool {
		if cards == 0 {
			return h.kickerFault(b, chosen) != "" || yield(b.with(chosen))
		}
		for r := from; r <= BigJoker; r++ {
			if chosen[r]+width > spare[r] {
				continue
			}
			chosen[r] += width
			if !choose(r, cards-int(width)) {
				return false
			}
			chosen[r] -= width
		}
		return true
	}
	return choose(Three, b.kickerCards())
}
