package enginetest

import (
	"fmt"
	"iter"
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/reckon/reckon/cards/internal/engine/question"
	"github.com/reckon/reckon/cards/internal/engine/ways"
)

// A Deal has, by hand, the cards of each kind and then the unread cards.
type Deal [][]int

// Take returns the cards of one kind, by hand.
func (d Deal) Take(kind int) []int { return List(len(d), func(hand int) int { return d[hand][kind] }) }

// DealOf returns the deal in which each hand has the kinds that are listed for it.
func DealOf(q *question.Question, hands [][]int) Deal {
	return List(len(hands), func(hand int) []int {
		cards := make([]int, len(q.Copies)+1)
		for _, kind := range hands[hand] {
			cards[kind]++
		}
		return cards
	})
}

// Deals yields every deal of a small question, whatever its condition, with the
// physical deals that it stands for. The deal must not be kept.
func Deals(q *question.Question) iter.Seq2[Deal, int64] {
	return func(yield func(Deal, int64) bool) {
		deal, left := DealOf(q, make([][]int, len(q.Owed))), append(slices.Clone(q.Copies), q.Unread)
		var from func(hand, kind, dealt int, weight int64) bool
		from = func(hand, kind, dealt int, weight int64) bool {
			if hand == len(deal) {
				return yield(deal, weight)
			}
			if dealt == q.Owed[hand] {
				return from(hand+1, 0, 0, weight)
			}
			for ; kind < len(left); kind++ {
				copies := left[kind]
				if copies == 0 {
					continue
				}
				deal[hand][kind]++
				next := weight * int64(copies)
				if q.Replace {
					next *= int64(dealt + 1) // The order of the draws counts.
				} else {
					left[kind]--
				}
				if !from(hand, kind, dealt+1, next/int64(deal[hand][kind])) {
					return false
				}
				deal[hand][kind]--
				left[kind] = copies
			}
			return true
		}
		from(0, 0, 0, 1)
	}
}

// Values returns the values of some terms on the deal.
func (d Deal) Values(terms []*Term) []int {
	return List(len(terms), func(i int) int { return d.Value(terms[i]) })
}

// Value returns the value of a term on the deal.
func (d Deal) Value(t *Term) int { return d.value(t, nil) }

func (d Deal) value(t *Term, pool []int) int {
	if t.IsLeaf() {
		return d.leaf(t, pool)
	}
	if t.Op == question.Of {
		pool = t.Hands
	}
	kids := List(len(t.Kids), func(i int) int { return d.value(t.Kids[i], pool) })
	value := t.Number
	switch t.Op {
	case question.Of, question.Max:
		value = slices.Max(kids)
	case question.Min:
		value = slices.Min(kids)
	case question.Map:
		value = t.Callback.Map(kids[0])
	case question.Between:
		if t.Low <= kids[0] && kids[0] <= t.High {
			value = 1
		}
	default:
		for i, kid := range kids {
			value += t.Weights[i] * kid
		}
	}
	return value
}

func (d Deal) leaf(t *Term, pool []int) int {
	value, held := []int{0}, slices.Clone(t.Held)
	for _, hand := range pool {
		for i, kind := range t.Kinds {
			if t.Op == question.Points {
				value[0] += d[hand][kind] * t.Values[i]
			} else {
				held[t.Values[i]] += d[hand][kind]
			}
		}
	}
	switch t.Op {
	case question.Points:
	case question.Score:
		t.Callback.NewScorer(held, nil)(nil, []int{-1}, value)
	default:
		return t.ValueOn(held)
	}
	return value[0]
}

// Counts has numbers of deals by their answers, both as text, as in "[0 2]": "36".
type Counts map[string]string

// Brute counts the deals of a small question one by one.
func Brute(q *question.Question) Counts {
	sums := map[string]int64{}
	for deal, weight := range Deals(q) {
		if deal.Value(q.Given) == 1 {
			sums[fmt.Sprint(deal.Values(q.Stats))] += weight
		}
	}
	counts := Counts{}
	for answers, sum := range sums {
		counts[answers] = fmt.Sprint(sum)
	}
	return counts
}

// OfOutcomes returns outcomes as Counts.
func OfOutcomes(outcomes []ways.Outcome) Counts {
	counts := Counts{}
	for _, o := range outcomes {
		counts[fmt.Sprint(o.Values)] = o.Count.String()
	}
	return counts
}

// OfTotals returns totals as Counts.
func OfTotals(totals *ways.Totals) Counts {
	return OfOutcomes(totals.Outcomes(Meter(), big.NewInt(1), big.NewInt(1)))
}

// CheckUniform fails the test unless draw is uniform on the deals that meet the
// condition of a small question.
func CheckUniform(t *testing.T, q *question.Question, draw func(rng *rand.Rand) [][]int) {
	t.Helper()
	weights := map[string]float64{}
	for deal, weight := range Deals(q) {
		if deal.Value(q.Given) == 1 {
			weights[fmt.Sprint(deal)] = float64(weight)
		}
	}
	CheckOdds(t, weights, func(rng *rand.Rand) string { return fmt.Sprint(DealOf(q, draw(rng))) })
}

// CheckOdds fails the test unless the results of draw come in about these ratios.
func CheckOdds[T comparable](t *testing.T, weights map[T]float64, draw func(rng *rand.Rand) T) {
	t.Helper()
	const draws = 3000
	rng, seen := rand.New(rand.NewPCG(1, 2)), map[T]float64{}
	for range draws {
		result := draw(rng)
		if weights[result] == 0 {
			t.Fatalf("drew %v, which is impossible", result)
		}
		seen[result]++
	}
	var total, chiSquare float64
	for _, weight := range weights {
		total += weight
	}
	for result, weight := range weights {
		expected := draws * weight / total
		chiSquare += (seen[result] - expected) * (seen[result] - expected) / expected
	}
	if n := float64(len(weights)); chiSquare > n+5*math.Sqrt(2*n) {
		t.Errorf("χ² is %.0f for %.0f different results", chiSquare, n)
	}
}
