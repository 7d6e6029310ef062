package combin

import (
	"fmt"
	"math/big"
	"slices"
	"sync"

	"github.com/reckon/reckon/internal/exact"
)

// Submultisets returns the ways to choose k indexes where index i may be taken
// up to copies[i] times, each as a list that never descends. These are the
// distinct hands of k cards from a deck with so many copies of each.
//
// It keeps a table of len(copies)×k counts, and is [ErrTooLarge] if that would
// pass 256 MiB.
func Submultisets(copies []int, k int) (Family, error) {
	if err := checkSizes("size", k); err != nil {
		return Family{}, err
	}
	if err := checkSizes("number of copies", copies...); err != nil {
		return Family{}, err
	}
	s := &submultisets{k: k, copies: make([]int, len(copies)), from: make([]int, len(copies)+1)}
	for i, n := range slices.Backward(copies) {
		s.copies[i] = min(n, k)
		s.from[i] = s.copies[i] + min(s.from[i+1], k-s.copies[i])
	}
	if s.from[0] < k {
		return Family{}, nil
	}
	n := float64(len(copies))
	size := exact.BinomialBits(n, float64(k))
	if (n+1)*(float64(k)+1)*(48+size/8) > maxDistBytes {
		return Family{}, fmt.Errorf("%w: submultisets of %d from %d kinds need too large a table", ErrTooLarge, k, len(copies))
	}
	s.ways = sync.OnceValue(s.tabulate)
	return newFamily(s, k, size)
}

type submultisets struct {
	k      int
	copies []int
	from   []int              // the copies of index i and up, but at most k
	ways   func() [][]big.Int // [i][r]: the ways to take r of index i and up
}

func (s *submultisets) tabulate() [][]big.Int {
	ways := make([][]big.Int, len(s.copies)+1)
	for i := range ways {
		ways[i] = make([]big.Int, s.k+1)
	}
	ways[len(s.copies)][0].SetInt64(1)
	for i, copies := range slices.Backward(s.copies) {
		var window big.Int
		for r := range ways[i] {
			window.Add(&window, &ways[i+1][r])
			if r > copies {
				window.Sub(&window, &ways[i+1][r-copies-1])
			}
			ways[i][r].Set(&window)
		}
	}
	return ways
}

func (s *submultisets) count() *big.Int { return &s.ways()[0][s.k] }

// fill writes the least list that starts at index or above.
func (s *submultisets) fill(item []int, index int) []int {
	for at := 0; at < len(item); index++ {
		for range min(s.copies[index], len(item)-at) {
			item[at] = index
			at++
		}
	}
	return item
}

func (s *submultisets) first() []int { return s.fill(make([]int, s.k), 0) }

func (s *submultisets) scan(item []int, yield func([]int) bool) { scanBy(s.stepper(item), item, yield) }

func (s *submultisets) stepper(item []int) func() bool {
	return func() bool {
		for at, index := range slices.Backward(item) {
			if next := index + 1; s.from[next] >= len(item)-at {
				s.fill(item[at:], next)
				return true
			}
		}
		return false
	}
}

func (s *submultisets) contains(item []int) bool {
	if !within(item, s.k, len(s.copies)) || !slices.IsSorted(item) {
		return false
	}
	for at, index := range item {
		if at >= s.copies[index] && item[at-s.copies[index]] == index {
			return false
		}
	}
	return true
}

// rankWork is no more than filling the table, which has its own limit.
func (s *submultisets) rankWork() float64 { return 0 }

// In rank and unrank, more copies of an index come earlier.

func (s *submultisets) rank(item []int) *big.Int {
	rank, ways := new(big.Int), s.ways()
	for index, copies := range s.copies {
		taken, _ := slices.BinarySearch(item, index+1)
		for more := taken + 1; more <= min(copies, len(item)); more++ {
			rank.Add(rank, &ways[index+1][len(item)-more])
		}
		item = item[taken:]
	}
	return rank
}

func (s *submultisets) unrank(rank *big.Int) []int {
	item, ways := make([]int, 0, s.k), s.ways()
	for index, copies := range s.copies {
		left := s.k - len(item)
		taken := min(copies, left)
		for ; rank.Cmp(&ways[index+1][left-taken]) >= 0; taken-- {
			rank.Sub(rank, &ways[index+1][left-taken])
		}
		for range taken {
			item = append(item, index)
		}
	}
	return item
}
