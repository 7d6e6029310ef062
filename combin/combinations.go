package combin

import (
	"math"
	"math/big"
	"slices"
	"sort"

	"github.com/reckon/reckon/internal/exact"
)

// Combinations returns the ways to choose k of the indexes 0…n−1, each as an
// ascending list. It is empty for k > n, and choosing 0 gives one empty item.
// A negative n or k is [ErrInvalid], as in all the families.
func Combinations(n, k int) (Family, error) {
	if err := checkSizes("size", n, k); err != nil || k > n {
		return Family{}, err
	}
	c := combinations{n: n, k: k, gap: 1}
	return newFamily(c, k, c.size())
}

// Multisets returns the ways to choose k of the indexes 0…n−1 with
// replacement, each as a list that never descends.
func Multisets(n, k int) (Family, error) {
	if k == 0 {
		return Combinations(n, 0)
	}
	if err := checkSizes("size", n, k); err != nil || n == 0 {
		return Family{}, err
	}
	c := combinations{n: n, k: k, gap: 0}
	return newFamily(c, k, c.size())
}

// combinations are lists of k indexes below n that rise by gap or more.
//
// Spread a multiset's indexes one apart and it is a combination of span places.
// Let an index have x places above it, and j indexes from it to the end. Then
// C(x, j) later items first differ there, and the sum of these counts the items
// that follow: the combinatorial number system, read backwards.
type combinations struct{ n, k, gap int }

func (c combinations) span() uint64 { return uint64(c.n) + uint64((c.k-1)*(1-c.gap)) }

func (c combinations) size() float64 {
	return exact.BinomialBits(float64(c.k), float64(c.span()-uint64(c.k)))
}

func (c combinations) count() *big.Int { return binomial(c.span(), uint64(c.k)) }

func (c combinations) first() []int { return ascending(c.k, c.gap) }

// scan keeps i at the last index that can rise. It writes each change twice,
// since a copy would take longer than all the rest.
func (c combinations) scan(item []int, yield func([]int) bool) {
	shown, firstTop := slices.Clone(item), c.n-1-(c.k-1)*c.gap
	i := len(item) - 1
	for i >= 0 && item[i] == firstTop+i*c.gap {
		i--
	}
	for yield(shown) && i >= 0 {
		next := item[i] + 1
		item[i], shown[i] = next, next
		if next == firstTop+i*c.gap {
			i-- // those behind it are at their tops already
			continue
		}
		for i+1 < len(item) {
			i, next = i+1, next+c.gap
			item[i], shown[i] = next, next
		}
	}
}

func (c combinations) contains(item []int) bool {
	for i := 1; i < len(item); i++ {
		if item[i]-item[i-1] < c.gap {
			return false
		}
	}
	return within(item, c.k, c.n)
}

// The C(x, j) can be had by walking x down one place at a time, or afresh for
// each x that a bisection tries.
func (c combinations) walkWork() float64 { return float64(c.span()) * stepWork(c.size()) }

func (c combinations) jumpWork() float64 {
	words := c.size() / 64
	return float64(c.k) * math.Log2(float64(c.span())+1) * (200 + 30*float64(c.k) + words*words/4)
}

func (c combinations) rankWork() float64 { return min(c.walkWork(), c.jumpWork()) }

// above returns how many places lie above item[i] = index. It is its own inverse.
func (c combinations) above(i int, index uint64) uint64 {
	return c.span() - 1 - uint64(i*(1-c.gap)) - index
}

// A cursor holds C(x, j) while x and j go down.
type cursor struct {
	x, j  uint64
	value *big.Int
	walk  bool
}

func (c combinations) cursor() *cursor {
	return &cursor{c.span(), uint64(c.k), c.count(), c.walkWork() <= c.jumpWork()}
}

func (c *cursor) lowerTo(x uint64) {
	if !c.walk {
		c.x, c.value = x, binomial(x, c.j)
	}
	for ; c.x > x; c.x-- {
		scale(c.value, c.x-min(c.j, c.x), c.x)
	}
}

// lowerWithin lowers x to the greatest with C(x, j) ≤ limit.
func (c *cursor) lowerWithin(limit *big.Int) {
	for c.walk && c.value.Cmp(limit) > 0 {
		c.lowerTo(c.x - 1)
	}
	if !c.walk {
		c.lowerTo(c.j - 1 + uint64(sort.Search(int(c.x-c.j), func(i int) bool {
			return binomial(c.j+uint64(i), c.j).Cmp(limit) > 0
		})))
	}
}

// nextIndex moves to C(x, j−1). The least that x can be is j−1.
func (c *cursor) nextIndex() {
	if c.x < c.j {
		c.value.SetInt64(1)
	} else {
		scale(c.value, c.j, c.x-c.j+1)
	}
	c.j--
}

func (c combinations) rank(item []int) *big.Int {
	at := c.cursor()
	rank := new(big.Int).Sub(at.value, big.NewInt(1))
	for i, index := range item {
		at.lowerTo(c.above(i, uint64(index)))
		rank.Sub(rank, at.value)
		at.nextIndex()
	}
	return rank
}

func (c combinations) unrank(rank *big.Int) []int {
	at, item := c.cursor(), make([]int, c.k)
	following := rank.Sub(at.value, rank).Sub(rank, big.NewInt(1))
	for i := range item {
		at.lowerWithin(following)
		item[i] = int(c.above(i, at.x))
		following.Sub(following, at.value)
		at.nextIndex()
	}
	return item
}
