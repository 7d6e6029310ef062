package promises_test

import (
	"fmt"
	"math/big"
	"runtime"
	"slices"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/reckon/reckon/cards"
	"github.com/reckon/reckon/cards/doudizhu"
	"github.com/reckon/reckon/combin"
	"github.com/reckon/reckon/point24"
)

func TestSharedValuesAnswerAlikeOnAnyCores(t *testing.T) {
	ctx := t.Context()
	dist, family := combin.Must(combin.BinomialDist(40, big.NewRat(1, 3))), combin.Must(combin.Submultisets([]int{4, 4, 4}, 5))
	deal, bombs := doudizhu.Deck().Deal(17, 17), doudizhu.Bombs().SumOver(cards.AllHands)
	sampler, puzzle := combin.Must(deal.Sampler(ctx)), point24.New(2, 4, 8, 10)
	survey := point24.Survey{Pool: span(1, 9), Size: 4}
	tally := combin.Must(combin.Must(survey.Run(ctx)).For(24))
	ask := func() string {
		return fmt.Sprint(dist.Mean(), dist.AtLeast(20), combin.Must(family.Unrank(big.NewInt(7))), family.Count(),
			combin.Must(combin.Binomial(200_000, 100_000)).Text(32), combin.Must(combin.BinomialAtMost(9000, 2000, big.NewRat(1, 3))),
			combin.Must(deal.Dist(ctx, bombs)), len(sampler.Deal(nil)), combin.Must(puzzle.Solutions(ctx)), tally.Prob(),
			slices.Collect(combin.Must(combin.Must(survey.Run(ctx)).For(24)).Unsolvable()))
	}
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	want := ask()
	runtime.GOMAXPROCS(7)
	got := make([]string, 6)
	var running sync.WaitGroup
	for i := range got {
		running.Add(1)
		go func() { defer running.Done(); got[i] = ask() }()
	}
	running.Wait()
	assert.Equal(t, slices.Repeat([]string{want}, len(got)), got)
}
