package cards

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"math/big"
	"slices"

	"github.com/reckon/reckon/combin"
)

// InclusionExclusion counts the deals where Has(group...) holds for at least
// one group. It shares no counting with [Deal.Count], so each checks the other.
//
// It is the textbook formula, so it covers one dealt hand, no Given, and groups that
// take every copy of their cards; anything else is [ErrInvalid]. A group that
// wants more than the deck has adds nothing. Groups may overlap: any 20 fit the
// default budget, and thousands that overlap little.
func (d Deal[C]) InclusionExclusion(ctx context.Context, groups ...[]C) (Formula, error) {
	t, err := d.table(ctx)
	switch {
	case err != nil:
		return Formula{}, err
	case len(d.sizes) != 1:
		return Formula{}, fmt.Errorf("%w: inclusion–exclusion covers one hand, not %d; use Count", ErrInvalid, len(d.sizes))
	case d.rolled:
		return Formula{}, fmt.Errorf("%w: inclusion–exclusion is for a Deal, not a Roll; use Count", ErrInvalid)
	case d.givens != nil:
		return Formula{}, fmt.Errorf("%w: inclusion–exclusion cannot take a Given; use Count", ErrInvalid)
	}
	var wanted [][]int
	for i, group := range groups {
		cards, possible, err := t.wholeCards(group)
		if err != nil {
			return Formula{}, fmt.Errorf("group %d: %w", i, err)
		}
		if possible {
			wanted = append(wanted, cards)
		}
	}
	picks, err := t.gather(byOverlap(wanted))
	if err != nil {
		return Formula{}, err
	}
	return t.formula(picks, len(wanted))
}

// wholeCards returns the different cards of a group that are still to be dealt.
func (t *table[C]) wholeCards(group []C) (cards []int, possible bool, err error) {
	if err := checkKeys("card", group...); err != nil {
		return nil, false, err
	}
	if err := t.checkNames(group); err != nil {
		return nil, false, err
	}
	wanted, possible := tallyCards(group), true
	for _, card := range group {
		switch id, ok := t.ids[card]; {
		case !ok || wanted[card] > t.copies[id]:
			possible = false
		case wanted[card] < t.copies[id]:
			return nil, false, fmt.Errorf("%w: it takes %d of the %d copies of %s, and inclusion–exclusion needs them all; use Count",
				ErrInvalid, wanted[card], t.copies[id], show(card))
		case t.Copies[id] > 0:
			cards = append(cards, id)
		}
	}
	slices.Sort(cards)
	return slices.Compact(cards), possible, nil
}

// byOverlap orders groups so that those which share cards stand close together.
func byOverlap(groups [][]int) [][]int {
	users := map[int][]int{}
	for g, cards := range groups {
		for _, card := range cards {
			users[card] = append(users[card], g)
		}
	}
	var ordered [][]int
	placed := make([]bool, len(groups))
	place := func(gs ...int) {
		for _, g := range gs {
			if !placed[g] {
				placed[g], ordered = true, append(ordered, groups[g])
			}
		}
	}
	for g, next := 0, 0; g < len(groups); g++ {
		place(g)
		for ; next < len(ordered); next++ {
			for _, card := range ordered[next] {
				place(users[card]...)
				delete(users, card)
			}
		}
	}
	return ordered
}

// A pick stands for all the choices of so many groups that have so many cards
// between them, and that cover the same cards of the groups still to come.
type pick struct {
	groups, cards int
	covered       string // a set of cards, as the bytes of a big.Int
}

// gather counts the picks that fit in the hand. It takes or leaves each group in
// turn, and like terms meet as soon as no later group can tell them apart.
func (t *table[C]) gather(groups [][]int) (map[pick]*big.Int, error) {
	uses, bit := map[int]int{}, map[int]int{} // only shared cards need a bit
	for _, card := range slices.Concat(groups...) {
		uses[card]++
		if uses[card] == 2 {
			bit[card] = len(bit)
		}
	}
	picks := map[pick]*big.Int{{}: big.NewInt(1)}
	var pending, covered big.Int // pending cards are in a later group
	for _, group := range groups {
		for _, card := range group {
			if b, shared := bit[card]; shared {
				uses[card]--
				pending.SetBit(&pending, b, uint(min(uses[card], 1)))
			}
		}
		next, bytes := map[pick]*big.Int{}, int64(0)
		add := func(p pick, count *big.Int) {
			p.covered = string(new(big.Int).And(&covered, &pending).Bytes())
			if sum, ok := next[p]; ok {
				next[p] = new(big.Int).Add(sum, count)
			} else {
				size := int64(160 + 2*len(p.covered) + count.BitLen()/4)
				t.Meter.Hold(size)
				next[p], bytes = count, bytes+size
			}
		}
		for p, count := range picks {
			covered.SetBytes([]byte(p.covered))
			add(p, count)
			for _, card := range group {
				b, shared := bit[card]
				if !shared || covered.Bit(b) == 0 {
					p.cards += t.Copies[card]
				}
				if shared {
					covered.SetBit(&covered, b, 1)
				}
			}
			p.groups++
			if p.cards <= t.Owed[0] {
				add(p, count)
			}
			if !t.Meter.Spend(1000 + count.BitLen()) {
				return nil, t.overBudget(t.Meter.Err(), "its groups overlap in too many ways", "use Count", t.largerBudget())
			}
		}
		t.Meter.Release(bytes)
		picks = next
	}
	return picks, nil
}

func (t *table[C]) formula(picks map[pick]*big.Int, groups int) (Formula, error) {
	deck, hand := t.Size(), t.Owed[0]
	f := Formula{total: combin.Must(combin.Binomial(deck, hand))} // the table has checked its size
	ordered := slices.SortedFunc(maps.Keys(picks), func(a, b pick) int { return cmp.Or(a.groups-b.groups, a.cards-b.cards) })
	for _, p := range ordered[1:] { // the first picks no group
		t.Meter.SpendUnknown(0)
		if err := t.hold(int64(f.total.BitLen()+picks[p].BitLen()) / 8); err != nil {
			return Formula{}, err
		}
		term := Term{order: p.groups, picks: picks[p], deck: deck - p.cards, hand: hand - p.cards}
		term.value = combin.Must(combin.Binomial(term.deck, term.hand))
		term.value.Mul(term.value, term.picks)
		if all, err := combin.Binomial(groups, p.groups); err == nil && all.Cmp(term.picks) == 0 {
			term.groups = groups
		}
		f.terms = append(f.terms, term)
	}
	return f, nil
}
