package combin_test

import (
	"encoding/json"
	"fmt"
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/reckon/reckon/combin"
)

func ExampleBinomial() {
	fmt.Println(combin.Binomial(54, 17))
	// Output: 47153358767970 <nil>
}

func ExampleMultinomial() {
	fmt.Println(combin.Must(combin.Multinomial(13, 13, 13, 13)), "bridge deals")
	// Output: 53644737765488792839237440000 bridge deals
}

func ExampleFactorial() {
	fmt.Println(combin.Factorial(21))
	// Output: 51090942171709440000 <nil>
}

func ExampleFalling() {
	fmt.Println(combin.Must(combin.Falling(8, 3)), "ways to give three medals to eight runners")
	// Output: 336 ways to give three medals to eight runners
}

func ExampleMust() {
	hands := combin.Must(combin.Binomial(52, 5))
	fmt.Println(hands)
	// Output: 2598960
}

func ExamplePercent() {
	fmt.Println(combin.Percent(big.NewRat(79_936, 91_390), 2))
	// Output: 87.47%
}

// The chance of a six in four rolls of a die.
func ExampleBinomialAtLeast() {
	fmt.Println(combin.BinomialAtLeast(4, 1, big.NewRat(1, 6)))
	// Output: 671/1296 <nil>
}

func ExampleBinomialAtMost() {
	p := combin.Must(combin.BinomialAtMost(100, 40, big.NewRat(1, 2)))
	fmt.Println(combin.Percent(p, 2))
	// Output: 2.84%
}

func ExampleBinomialDist() {
	heads := combin.Must(combin.BinomialDist(10, big.NewRat(1, 2)))
	fmt.Println(heads.Count(5), "of", heads.Total())
	fmt.Println("mean", heads.Mean().RatString(), "variance", heads.Variance())
	fmt.Println("90th percentile", combin.Must(heads.Quantile(big.NewRat(9, 10))))
	// Output:
	// 252 of 1024
	// mean 5 variance 5/2
	// 90th percentile 7
}

// The aces in five cards.
func ExampleHypergeometric() {
	fmt.Println(combin.Must(combin.Hypergeometric(52, 4, 5)))
	// Output:
	// 0  65.8842%  ██████████████████████████████
	// 1  29.9474%  ██████████████
	// 2   3.9930%  ██
	// 3   0.1736%
	// 4   0.0018%
}

// A tenth of a million items are faulty. How often does a sample of 20,000 hold
// 2,100 of them or more?
func ExampleHypergeometricAtLeast() {
	p := combin.Must(combin.HypergeometricAtLeast(1_000_000, 100_000, 20_000, 2100))
	fmt.Println(combin.Percent(p, 4))
	// Output: 0.9253%
}

// At most one land in seven cards, from 60 with 24 lands.
func ExampleHypergeometricAtMost() {
	p := combin.Must(combin.HypergeometricAtMost(60, 24, 7, 1))
	fmt.Println(combin.Percent(p, 2))
	// Output: 14.27%
}

// Four letters go into envelopes at random. Any j of them are right in (4−j)!
// ways, so Sj = C(4, j)·(4−j)!.
func ExampleInclusionExclusion() {
	right := combin.Must(combin.InclusionExclusion(big.NewInt(24), big.NewInt(24), big.NewInt(12), big.NewInt(4), big.NewInt(1)))
	for k, p := range right.All() {
		fmt.Println(k, p)
	}
	// Output:
	// 0 3/8
	// 1 1/3
	// 2 1/4
	// 4 1/24
}

func ExampleUniform() {
	d20 := combin.Must(combin.Uniform(1, 20))
	fmt.Println(d20.AtLeast(12), d20.Mean())
	// Output: 9/20 21/2
}

func ExampleNewDist() {
	prize := combin.Must(combin.NewDist(map[int]*big.Int{0: big.NewInt(9), 50: big.NewInt(1)}))
	fmt.Println(prize.Mean().RatString(), prize.AtLeast(1))
	// Output: 5 1/10
}

func ExampleDist_Add() {
	die := combin.Must(combin.Uniform(1, 6))
	fmt.Println(combin.Must(die.Add(die)).Prob(7))
	// Output: 1/6
}

func ExampleDist_Sum() {
	die := combin.Must(combin.Uniform(1, 6))
	fmt.Println(combin.Must(die.Sum(3)).Prob(10))
	fmt.Println(combin.Percent(combin.Must(die.Sum(1000)).AtLeast(3600), 2))
	// Output:
	// 1/8
	// 3.27%
}

// The better of two rolls of a die.
func ExampleDist_Combine() {
	die := combin.Must(combin.Uniform(1, 6))
	better := combin.Must(die.Combine(die, func(a, b int) int { return max(a, b) }))
	fmt.Println(better.Prob(6), better.Mean())
	// Output: 11/36 161/36
}

// A bridge hand has an ace. How likely is another?
func ExampleDist_Given() {
	aces := combin.Must(combin.Hypergeometric(52, 4, 13))
	some := combin.Must(aces.Given(func(k int) bool { return k > 0 }))
	fmt.Println(some.AtLeast(2))
	// Output: 5359/14498
}

// One coin in ten lands heads three times in four. Pick a coin, and toss it twice.
func ExampleMixture() {
	fair := combin.Must(combin.BinomialDist(2, big.NewRat(1, 2)))
	bent := combin.Must(combin.BinomialDist(2, big.NewRat(3, 4)))
	heads := combin.Must(combin.Mixture([]combin.Dist{fair, bent}, []*big.Rat{big.NewRat(9, 10), big.NewRat(1, 10)}))
	fmt.Println(heads.Prob(2))
	// Output: 9/32
}

// Bayes's rule is a mixture that remembers its choice. The same coin has landed
// heads twice: is it the bent one?
func ExampleMixture_bayes() {
	const bentMark = 100
	fair := combin.Must(combin.BinomialDist(2, big.NewRat(1, 2)))
	bent := combin.Must(combin.BinomialDist(2, big.NewRat(3, 4)))
	bent = combin.Must(bent.Map(func(heads int) int { return bentMark + heads }))
	either := combin.Must(combin.Mixture([]combin.Dist{fair, bent}, []*big.Rat{big.NewRat(9, 10), big.NewRat(1, 10)}))
	seen := combin.Must(either.Given(func(k int) bool { return k%bentMark == 2 }))
	fmt.Println(seen.AtLeast(bentMark))
	// Output: 1/5
}

func ExampleDist_Map() {
	heads := combin.Must(combin.BinomialDist(4, big.NewRat(1, 2)))
	lead := combin.Must(heads.Map(func(k int) int { return max(k, 4-k) - min(k, 4-k) }))
	fmt.Println(lead.Prob(2))
	// Output: 1/2
}

func ExampleDist_Sample() {
	aces := combin.Must(combin.Hypergeometric(52, 4, 13))
	k := combin.Must(aces.Sample(rand.New(rand.NewPCG(1, 2))))
	fmt.Println(0 <= k && k <= 4)
	// Output: true
}

func ExampleDist_MarshalJSON() {
	coin := combin.Must(combin.BinomialDist(1, big.NewRat(3, 4)))
	fmt.Println(string(combin.Must(json.Marshal(coin))))
	// Output: {"version":1,"counts":[{"value":0,"count":"1"},{"value":1,"count":"3"}]}
}

func ExampleDist_SVG() {
	picture := combin.Must(combin.Hypergeometric(52, 4, 5)).SVG("Aces in five cards")
	fmt.Println(strings.Split(picture, "\n")[1])
	// Output: <title>Aces in five cards</title>
}

func ExampleCombinations() {
	fmt.Println(slices.Collect(combin.Must(combin.Combinations(4, 2)).All()))
	// Output: [[0 1] [0 2] [0 3] [1 2] [1 3] [2 3]]
}

func ExamplePermutations() {
	fmt.Println(slices.Collect(combin.Must(combin.Permutations(3, 2)).All()))
	// Output: [[0 1] [0 2] [1 0] [1 2] [2 0] [2 1]]
}

func ExampleMultisets() {
	fmt.Println(slices.Collect(combin.Must(combin.Multisets(3, 2)).All()))
	// Output: [[0 0] [0 1] [0 2] [1 1] [1 2] [2 2]]
}

func ExampleSubmultisets() {
	fmt.Println(slices.Collect(combin.Must(combin.Submultisets([]int{2, 1, 1}, 2)).All()))
	// Output: [[0 0] [0 1] [0 2] [1 2]]
}

func ExampleArrangements() {
	fmt.Println(slices.Collect(combin.Must(combin.Arrangements([]int{2, 1})).All()))
	// Output: [[0 0 1] [0 1 0] [1 0 0]]
}

func ExampleProduct() {
	for item := range combin.Must(combin.Product(2, 2)).Scan() {
		fmt.Print(item)
	}
	// Output: [0 0][0 1][1 0][1 1]
}

func ExampleFamily_Rank() {
	hands := combin.Must(combin.Combinations(52, 5))
	rank := combin.Must(hands.Rank([]int{47, 48, 49, 50, 51}))
	fmt.Println(rank, combin.Must(hands.Unrank(rank)))
	// Output: 2598959 [47 48 49 50 51]
}

// Each worker can scan a slice of its own.
func ExampleFamily_Slice() {
	orders := combin.Must(combin.Permutations(3, 3))
	middle := new(big.Int).Rsh(orders.Count(), 1)
	fmt.Println(slices.Collect(combin.Must(orders.Slice(nil, middle)).All()))
	fmt.Println(slices.Collect(combin.Must(orders.Slice(middle, nil)).All()))
	// Output:
	// [[0 1 2] [0 2 1] [1 0 2]]
	// [[1 2 0] [2 0 1] [2 1 0]]
}

func ExampleFamily_Sample() {
	tickets := combin.Must(combin.Combinations(49, 6))
	ticket := combin.Must(tickets.Sample(nil))
	fmt.Println(len(ticket), slices.IsSorted(ticket))
	// Output: 6 true
}

func ExampleFamily_String() {
	fmt.Println(combin.Must(combin.Combinations(49, 6)))
	// Output: a family of 13983816
}
