package doudizhu

import (
	"slices"

	"github.com/reckon/reckon/cards"
)

// A handThen builds stats of a hand as it was at an earlier move: the cards held
// now, which are dealt, and those played since, which are known. For instance, a
// player who has since played one king had a pair of kings then, if they hold one
// now. The zero handThen reads only the cards held now.
type handThen struct{ playedSince tally }

// sum adds up a known number and some stats.
func sum(known int, stats ...cards.Stat[Rank]) cards.Stat[Rank] {
	if known == 0 && len(stats) == 1 {
		return stats[0]
	}
	one := cards.And[Rank]().Indicator()
	return cards.Sum(append(slices.Repeat([]cards.Stat[Rank]{one}, known), stats...)...)
}

func (h handThen) size() cards.Stat[Rank] {
	return sum(h.playedSince.size(), cards.Count(cards.That(Rank.valid)))
}

// ofAKind is the number of these ranks that were held width times or more.
func (h handThen) ofAKind(width uint8, among rankSet) cards.Stat[Rank] {
	var lacking [5]rankSet // the ranks, by how many of their cards must be held now
	for r := range among.all {
		lacking[width-min(width, h.playedSince[r])] |= 1 << r
	}
	var parts []cards.Stat[Rank]
	for n := 1; n < len(lacking); n++ {
		switch lacking[n] {
		case 0:
		case allRanks:
			parts = append(parts, cards.OfAKind(n, itself))
		default:
			parts = append(parts, cards.OfAKind(n, itself).Where(cards.That(lacking[n].has)))
		}
	}
	return sum(lacking[0].size(), parts...)
}

// has holds where width cards were held of each of these ranks.
func (h handThen) has(width uint8, ranks rankSet) cards.Event[Rank] {
	var lacking tally
	for r := range ranks.all {
		lacking[r] = width - min(width, h.playedSince[r])
	}
	return cards.Has(lacking.ranks()...)
}

// bombs is the number of fours among these ranks, plus one for the rocket.
func (h handThen) bombs(among rankSet) cards.Stat[Rank] {
	return cards.Sum(h.ofAKind(4, among), h.has(1, jokers).Indicator())
}

// hasRun holds where so many ranks in a row, among these, were held width times.
func (h handThen) hasRun(width uint8, length int, among rankSet) cards.Event[Rank] {
	among &= runRanks
	if h.playedSince == (tally{}) && among != 0 { // One stat then covers all the runs.
		return cards.LongestRun(int(width), itself, slices.Collect(among.all)...).AtLeast(length)
	}
	var runs []cards.Event[Rank]
	among.runs(length, func(run rankSet) bool {
		runs = append(runs, h.has(width, run))
		return true
	})
	return cards.Or(runs...)
}
