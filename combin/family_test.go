package combin_test

import (
	"fmt"
	"math"
	"math/big"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/reckon/reckon/combin"
)

// A spec is a family, and its definition: the lists of k indexes below n that keep holds for.
type spec struct {
	family combin.Family
	n, k   int
	keep   func(item []int) bool
}

func uses(item []int, n int) []int {
	counts := make([]int, n)
	for _, index := range item {
		counts[index]++
	}
	return counts
}

func specs(t *rapid.T) map[string]spec {
	n, k := rapid.IntRange(0, 5).Draw(t, "n"), rapid.IntRange(0, 4).Draw(t, "k")
	copies := rapid.SliceOfN(rapid.IntRange(0, 2), 0, 3).Draw(t, "copies")
	sizes := rapid.SliceOfN(rapid.IntRange(0, 4), 0, 4).Draw(t, "sizes")
	length := 0
	for _, c := range copies {
		length += c
	}
	atMost := func(a, b int) bool { return a <= b }
	distinct := func(item []int) bool { return slices.Max(uses(item, n+1)) <= 1 }
	return map[string]spec{
		"Combinations": {combin.Must(combin.Combinations(n, k)), n, k, func(item []int) bool { return slices.IsSorted(item) && distinct(item) }},
		"Permutations": {combin.Must(combin.Permutations(n, k)), n, k, distinct},
		"Multisets":    {combin.Must(combin.Multisets(n, k)), n, k, slices.IsSorted[[]int]},
		"Submultisets": {combin.Must(combin.Submultisets(sizes, k)), len(sizes), k, func(item []int) bool {
			return slices.IsSorted(item) && slices.EqualFunc(uses(item, len(sizes)), sizes, atMost)
		}},
		"Arrangements": {combin.Must(combin.Arrangements(copies)), len(copies), length, func(item []int) bool {
			return slices.Equal(uses(item, len(copies)), copies)
		}},
		"Product": {combin.Must(combin.Product(sizes...)), 4, len(sizes), func(item []int) bool {
			return slices.EqualFunc(item, sizes, func(a, b int) bool { return a < b })
		}},
	}
}

// lists returns every list of k indexes below n, in order.
func lists(n, k int) [][]int {
	if k == 0 {
		return [][]int{{}}
	}
	var all [][]int
	for _, head := range lists(n, k-1) {
		for index := range n {
			all = append(all, append(slices.Clone(head), index))
		}
	}
	return all
}

// requireItems checks that f is want, and has none of the other candidates.
func requireItems(t *rapid.T, name string, f combin.Family, want, candidates [][]int) {
	require.Equal(t, fmt.Sprint(want), fmt.Sprint(slices.Collect(f.All())), name)
	require.Equal(t, int64(len(want)), f.Count().Int64(), name)
	for _, item := range candidates {
		rank, err := f.Rank(item)
		i, found := slices.BinarySearchFunc(want, item, slices.Compare)
		if !found {
			require.ErrorIs(t, err, combin.ErrInvalid, name, item)
			continue
		}
		require.Equal(t, int64(i), rank.Int64(), name, item)
		require.Equal(t, item, combin.Must(f.Unrank(rank)), name)
		require.Equal(t, int64(i), rank.Int64(), "Unrank changed its argument")
	}
	for _, rank := range []*big.Int{nil, big.NewInt(-1), f.Count()} {
		require.ErrorIs(t, errorOf(f.Unrank(rank)), combin.ErrInvalid, name)
	}
}

func TestFamiliesMatchTheirDefinitions(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		cuts := []int{rapid.IntRange(0, 8).Draw(t, "from"), rapid.IntRange(0, 8).Draw(t, "to")}
		for name, s := range specs(t) {
			candidates := lists(s.n, s.k)
			want := slices.DeleteFunc(slices.Clone(candidates), func(item []int) bool { return !s.keep(item) })
			strangers := [][]int{make([]int, s.k+1), slices.Repeat([]int{-1}, s.k), slices.Repeat([]int{math.MaxInt}, s.k)}
			requireItems(t, name, s.family, want, append(candidates, strangers...))

			from, to := len(want)*slices.Min(cuts)/8, len(want)*slices.Max(cuts)/8
			tail := combin.Must(s.family.Slice(big.NewInt(int64(from)), nil))
			requireItems(t, name+" sliced", combin.Must(tail.Slice(nil, big.NewInt(int64(to-from)))), want[from:to], want)
		}
	})
}

// In a family too large to list, neighbouring ranks must be neighbouring items.
func TestVastFamilies(t *testing.T) {
	rng := seeded()
	for i, f := range []combin.Family{
		combin.Must(combin.Combinations(1000, 500)), combin.Must(combin.Combinations(math.MaxInt, 12)),
		combin.Must(combin.Multisets(math.MaxInt, 7)), combin.Must(combin.Multisets(5, 900)),
		combin.Must(combin.Permutations(21, 21)), combin.Must(combin.Permutations(math.MaxInt, 30)),
		combin.Must(combin.Submultisets(append(slices.Repeat([]int{4}, 90), math.MaxInt), 100)),
		combin.Must(combin.Arrangements([]int{40, 0, 7, 100})), combin.Must(combin.Product(math.MaxInt, 1, math.MaxInt, 2)),
	} {
		nearEnd := new(big.Int).Sub(f.Count(), big.NewInt(3))
		for _, rank := range []*big.Int{new(big.Int), combin.Must(f.Rank(combin.Must(f.Sample(rng)))), nearEnd} {
			seen := 0
			for item := range combin.Must(f.Slice(rank, nil)).Scan() {
				require.Equal(t, rank.String(), combin.Must(f.Rank(item)).String(), "family %d", i)
				require.Equal(t, item, combin.Must(f.Unrank(rank)), "family %d", i)
				rank.Add(rank, big.NewInt(1))
				seen++
				if seen == 5 {
					break
				}
			}
			require.GreaterOrEqual(t, seen, 3)
		}
		require.Zero(t, nearEnd.Cmp(f.Count()))
	}
}

func TestScan(t *testing.T) {
	for _, f := range []combin.Family{
		combin.Must(combin.Combinations(12, 6)), combin.Must(combin.Permutations(7, 4)), combin.Must(combin.Permutations(6, 6)),
		combin.Must(combin.Submultisets([]int{4, 4, 4, 4, 4}, 9)), combin.Must(combin.Product(9, 9, 9)),
	} {
		var items int64
		allocations := testing.AllocsPerRun(1, func() {
			items = 0
			for item := range f.Scan() {
				clear(item) // a misuse, which must not derail the scan
				items++
			}
		})
		assert.Equal(t, f.Count().Int64(), items)
		assert.Less(t, allocations, 16.0)
	}
}

func TestFamilySample(t *testing.T) {
	f, rng, seen := combin.Must(combin.Submultisets([]int{2, 1, 2}, 3)), seeded(), map[string]int{}
	for range 10_000 {
		seen[fmt.Sprint(combin.Must(f.Sample(rng)))]++
	}
	require.Len(t, seen, 5)
	for _, n := range seen {
		assert.InDelta(t, 2000, n, 160) // four standard deviations
	}
}

func TestBadFamilies(t *testing.T) {
	three := combin.Must(combin.Product(3))
	for i, err := range []error{
		errorOf(combin.Combinations(-1, 0)), errorOf(combin.Combinations(1, -1)), errorOf(combin.Permutations(-1, -1)),
		errorOf(combin.Multisets(-1, 0)), errorOf(combin.Multisets(0, -1)), errorOf(combin.Submultisets([]int{-1}, 0)),
		errorOf(combin.Submultisets(nil, -1)), errorOf(combin.Arrangements([]int{-1})), errorOf(combin.Product(0, -1)),
		errorOf(combin.Family{}.Sample(nil)), errorOf(three.Slice(big.NewInt(2), big.NewInt(1))), errorOf(three.Slice(nil, big.NewInt(4))),
		errorOf(combin.Must(combin.Combinations(9, 3)).Rank([]int{1, math.MinInt, 2})),
	} {
		require.ErrorIs(t, err, combin.ErrInvalid, "case %d", i)
	}
}
