package promises_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"math/big"
	"os"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/reckon/reckon/cards"
	"github.com/reckon/reckon/cards/doudizhu"
	"github.com/reckon/reckon/cards/poker"
	"github.com/reckon/reckon/combin"
	"github.com/reckon/reckon/combin/process"
	"github.com/reckon/reckon/diamond"
	"github.com/reckon/reckon/point24"
)

// A limit has work of a size that it must finish, and one that it must refuse.
type limit struct {
	name        string
	under, over int64
	work        func(n int) error
}

// checkWorkPast requires that each limit is refused before so many bytes are spent.
func checkWorkPast(t *testing.T, limits []limit, bytes int64) {
	t.Helper()
	for _, l := range limits {
		if l.over > math.MaxInt {
			continue
		}
		t.Run(l.name, func(t *testing.T) {
			spent := bytesAllocatedBy(func() { require.ErrorIs(t, l.work(int(l.over)), combin.ErrTooLarge) })
			require.Less(t, spent, bytes)
		})
	}
}

// checkWorkUnder requires that the work just under each limit finishes within 1 GB.
func checkWorkUnder(t *testing.T, limits []limit) {
	t.Helper()
	for _, l := range limits {
		t.Run(l.name, func(t *testing.T) {
			keepToAGigabyte(t)
			require.NoError(t, l.work(int(l.under)))
		})
	}
}

func skipUnlessLimits(t *testing.T) {
	t.Helper()
	if os.Getenv("RECKON_LIMITS") == "" {
		t.Skip("takes up to some minutes; set RECKON_LIMITS=1 to run it")
	}
}

// expecting returns nil if err is the verdict that the work should end in.
func expecting(verdict, err error) error {
	if errors.Is(err, verdict) {
		return nil
	}
	if err == nil {
		return fmt.Errorf("no error, where %w was expected", verdict)
	}
	return err
}

func limits(ctx context.Context) []limit {
	half, primes := big.NewRat(1, 2), []int{2, 3, 5, 7, 11, 13, 17, 19, 23}
	self := func(c int) int { return c }
	return append(cardLimits(ctx), []limit{
		{"Binomial", 33e6, 34e6, func(n int) error { return errorOf(combin.Binomial(n, n/2)) }},
		{"Factorial", 17e5, 18e5, func(n int) error { return errorOf(combin.Factorial(n)) }},
		{"tail", 5e6, 6e6, func(n int) error { return errorOf(combin.BinomialAtMost(n, n/4, half)) }},
		{"BinomialDist", 45_000, 47_000, func(n int) error { return errorOf(combin.BinomialDist(n, half)) }},
		{"family item", 1 << 20, 1<<20 + 1, func(n int) error { return errorOf(combin.Multisets(2, n)) }},

		{"diamond.Prob", 3e12, 1e16, func(n int) error {
			layer := int(math.Sqrt(float64(n) / 2))
			return errorOf(diamond.Prob(layer*(2*layer-1)+2*layer, layer+layer/2, layer-layer/2))
		}},
		{"Pile.SVG", 1e5, 1e5 + 1, func(n int) error { return errorOf(combin.Must(diamond.NewPile(n)).SVG("")) }},
		{"Pile.Sample", 1e7, 1e7 + 1, func(n int) error { return errorOf(combin.Must(diamond.NewPile(n)).Sample(nil)) }},
		{"SolveCases", 16 << 20, 16<<20 + 1, func(n int) error {
			return diamond.SolveCases(io.Discard, strings.NewReader("1000000\n"+strings.Repeat("999999 1412 0\n", 1e6)+strings.Repeat(" ", n-14e6-8)))
		}},

		{"cards dealt", 1 << 24, 1<<24 + 1, func(n int) error {
			return errorOf(cards.NewDeck(1).Add(0, n).Deal(n).Prob(ctx, cards.Has(1)))
		}},
		{"question parts", 99_990, 100_001, func(n int) error {
			return errorOf(cards.NewDeck(0, 1).Deal(1).Dist(ctx, cards.Sum(slices.Repeat([]cards.Stat[int]{cards.Points(self)}, n)...)))
		}},
		{"ParseCards", 1 << 20, 1<<20 + 2, func(n int) error { return errorOf(cards.ParseCards(strings.Repeat("Ah", n/2))) }},
		{"ReadDeckList", 4 << 20, 4<<20 + 8, func(n int) error {
			return errorOf(cards.ReadDeckList(strings.NewReader(strings.Repeat("1 Shock\n", n/8))))
		}},
		{"ParseHand", 4096, 4097, func(n int) error { return errorOf(doudizhu.ParseHand("3" + strings.Repeat(" ", n-1))) }},

		{"Solve", 8, 9, func(n int) error {
			return expecting(point24.ErrNoSolution, errorOf(point24.New(primes[:n]...).WithTarget(9_000_011).Solve(ctx)))
		}},
		{"Solutions", 7, 8, func(n int) error { return errorOf(point24.New(span(0, n-1)...).WithTarget(0).Solutions(ctx)) }},
		{"Closest", 7, 8, func(n int) error { return errorOf(point24.New(primes[:n]...).WithTarget(500_009).Closest(ctx)) }},
		{"Construct", 1 << 21, 1<<21 + 1, func(n int) error {
			e, err := point24.Construct(slices.Repeat([]int{13}, n))
			if err != nil {
				return err
			}
			return errorOf(point24.Parse(e.LaTeX()))
		}},
		{"Survey", 5792, 5794, func(n int) error { return errorOf(point24.Survey{Pool: span(1, n), Size: 2}.Run(ctx)) }},
	}...)
}

func TestWorkPastALimitIsRefusedBeforeItIsDone(t *testing.T) {
	checkWorkPast(t, limits(t.Context()), 128<<20)
}

func TestWorkUnderALimitFinishes(t *testing.T) {
	skipUnlessLimits(t)
	checkWorkUnder(t, limits(t.Context()))
	// These limits can only be passed by spending their memory.
	t.Run("budget of a card question", func(t *testing.T) {
		keepToAGigabyte(t)
		mixed := cards.Sum(cards.OfAKind(2, cards.Card.Rank), cards.OfAKind(5, cards.Card.Suit)).SumOver(cards.AllHands)
		require.ErrorIs(t, errorOf(cards.Standard().Deal(13, 13, 13, 13).Dist(t.Context(), mixed)), cards.ErrTooLarge)
	})
	t.Run("budget of Draw", func(t *testing.T) {
		keepToAGigabyte(t)
		self := func(n int) int { return n }
		add := func(sum, card int) (int, bool) { return sum + card, true }
		require.ErrorIs(t, errorOf(cards.Draw(t.Context(), cards.NewDeck(span(1, 60)...), self, 0, add, self)), cards.ErrTooLarge)
	})
	t.Run("budget of DrawsUntil", func(t *testing.T) {
		keepToAGigabyte(t)
		exactSum := cards.Points(func(c int) int { return c * c * c }).Exactly(1)
		require.ErrorIs(t, errorOf(cards.NewDeck(span(-30, 30)...).DrawsUntil(t.Context(), exactSum)), cards.ErrTooLarge)
	})
	t.Run("steps of all solutions", func(t *testing.T) {
		keepToAGigabyte(t)
		zero := point24.New(0, 101, 211, 307, 401, 503, 601).WithTarget(0)
		require.ErrorIs(t, errorOf(zero.Solutions(t.Context())), point24.ErrTooLarge)
		for _, p := range []point24.Puzzle{zero, zero.WithTarget(-1).WithRules(point24.Rules{NonNegativeSteps: true})} {
			require.NoError(t, errorOf(zero.Check(combin.Must(p.Closest(t.Context())).String())))
		}
	})
}

// Listing every deal at a limit takes minutes, so this and startScore stop at the first.
func startEach(ctx context.Context, deal cards.Deal[int]) error {
	called := false
	err := deal.Each(ctx, func([][]int, *big.Int) bool {
		called = true
		return false
	})
	if called == (err != nil) {
		return errors.New("want either a deal, or a refusal before any call")
	}
	return err
}

func startScore(ctx context.Context, deal cards.Deal[int]) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	var called atomic.Bool
	_, err := deal.Dist(ctx, cards.Score(func(hand []int) int {
		called.Store(true)
		cancel()
		return len(hand)
	}))
	if called.Load() && errors.Is(err, context.Canceled) {
		return nil
	}
	return err
}

func cardLimits(ctx context.Context) []limit {
	pairs := func(n int) cards.Deal[int] { return cards.NewDeck(span(1, n)...).Deal(2) }
	halves := func(n int) cards.Deal[int] { return cards.NewDeck[int]().Add(0, n).Add(1, n).Deal(n) }
	return []limit{
		{"rolls", 1 << 24, 1<<24 + 1, func(n int) error { return errorOf(cards.NewDeck(1).Roll(n/2, n-n/2).Prob(ctx, cards.Has(1).Of(0))) }},
		{"bits of a Roll", 1 << 20, 1<<20 + 1, func(n int) error { return errorOf(cards.NewDeck(0, 1).Roll(n).Prob(ctx, cards.Has(1))) }},
		// C(92682, 2) is just under 2³².
		{"deals of Each", 92_682, 92_683, func(n int) error { return startEach(ctx, pairs(n)) }},
		{"deals of Score", 92_682, 92_683, func(n int) error { return startScore(ctx, pairs(n)) }},
		// There are n+1 deals of n cards each, and the limit is 2³⁸ cards in all.
		{"cards of Each", 1<<19 - 1, 1 << 19, func(n int) error { return startEach(ctx, halves(n)) }},
		{"Sampler", 1 << 24, 1<<24 + 1, func(n int) error {
			sampler, err := cards.NewDeck(1).Add(0, n).Deal(n).Sampler(ctx)
			if err == nil && len(sampler.Deal(nil)[0]) != n {
				return errors.New("the hand is short")
			}
			return err
		}},
		// Roles that all share card 0 make 2ⁿ−1 combinations.
		{"Fills", 14, 15, func(n int) error {
			var roles []cards.Match[int]
			for own := 1; own <= n; own++ {
				roles = append(roles, cards.Is(0, own))
			}
			return errorOf(cards.NewDeck(span(0, n)...).Deal(n).Prob(ctx, cards.Fills(roles...)))
		}},
		{"holdback", 4096, 4097, func(n int) error {
			holdback := new(big.Rat).SetFrac(big.NewInt(1), new(big.Int).Lsh(big.NewInt(1), uint(n-1)))
			return errorOf(sampleGame().WithHoldback(holdback).BombProb(ctx))
		}},
		{"DrawsUntil", 1 << 20, 1<<20 + 1, func(n int) error {
			return errorOf(cards.NewDeck(1).Add(0, n-1).DrawsUntil(ctx, cards.Has(1)))
		}},
		{"ParseDeal", 1 << 20, 1<<20 + 1, func(n int) error {
			const tag = `[Deal "E:AK2.QJ3.T987.654 - - -"]`
			return errorOf(cards.ParseDeal(strings.Repeat("\n", n-len(tag)) + tag))
		}},
	}
}

// These lines are short enough to pass the limit on bytes.
func TestDeckListPastTheLimitOnCardsIsRefused(t *testing.T) {
	text := strings.Repeat("9 a\n", 1_000_000)
	spent := bytesAllocatedBy(func() {
		require.ErrorIs(t, errorOf(cards.ReadDeckList(strings.NewReader(text))), cards.ErrTooLarge)
	})
	if !testing.Short() { // Under -race, regexp does not reuse its scratch space.
		assert.Less(t, spent, int64(128<<20))
	}
}

// A line for each card is the costliest way to reach the limit.
func TestDeckListAtTheLimitOnCardsIsRead(t *testing.T) {
	skipUnlessLimits(t)
	for format, c := range map[string]struct{ header, line string }{
		"typed":    {"", "1 a\n"},
		"stored":   {"Deck\n", "1 a\n"},
		"Yu-Gi-Oh": {"#main\n", "1\n"},
	} {
		t.Run(format, func(t *testing.T) {
			keepToAGigabyte(t)
			text := c.header + strings.Repeat(c.line, 1_000_000)
			spent := bytesAllocatedBy(func() {
				list, err := cards.ReadDeckList(strings.NewReader(text))
				require.NoError(t, err)
				assert.Equal(t, 1_000_000, list.Main().Size())
			})
			assert.Less(t, spent, int64(600<<20))
			require.ErrorIs(t, errorOf(cards.ReadDeckList(strings.NewReader(text+c.line))), cards.ErrTooLarge)
		})
	}
}

func fairDie(sides int) combin.Dist { return combin.Must(combin.Uniform(1, sides)) }

func fairTosses(n int) combin.Dist { return combin.Must(combin.BinomialDist(n, big.NewRat(1, 2))) }

func combinLimits() []limit {
	one := big.NewRat(1, 1)
	return []limit{
		{"hypergeometric terms", 3e6, 32e5, func(n int) error { return errorOf(combin.HypergeometricAtMost(n, n/2, n/2, n/4-1)) }},
		{"hypergeometric total", 64e4, 65e4, func(n int) error { return errorOf(combin.HypergeometricAtLeast(2e9, 1e9, n, n/2)) }},
		{"Uniform", 4e6, 42e5, func(n int) error { return errorOf(combin.Uniform(1, n)) }},
		{"Dist.Sum of dice", 12_000, 13_000, func(n int) error { return errorOf(fairDie(6).Sum(n)) }},
		{"Dist.Sum of uneven counts", 5, 6, func(n int) error { return errorOf(fairTosses(1000).Sum(n)) }},
		{"Dist.Combine pairs", 11_500, 11_600, func(n int) error {
			return errorOf(fairDie(n).Combine(fairDie(n), func(a, b int) int { return max(a, b) }))
		}},
		{"Mixture values", 9000, 11_000, func(n int) error {
			long := combin.Must(combin.Must(fairTosses(1).Map(func(int) int { return 0 })).Sum(200_000))
			return errorOf(combin.Mixture([]combin.Dist{long, fairDie(n)}, []*big.Rat{one, one}))
		}},
		{"Mixture totals", 22e5, 25e5, func(n int) error {
			var parts []combin.Dist
			for _, outcomes := range []int64{3, 3, 5} {
				parts = append(parts, combin.Must(combin.Must(combin.NewDist(map[int]*big.Int{0: big.NewInt(outcomes)})).Sum(n/2)))
			}
			return errorOf(combin.Mixture(parts, []*big.Rat{one, one, one}))
		}},
	}
}

func TestCombinWorkPastALimitIsRefusedBeforeItIsDone(t *testing.T) {
	checkWorkPast(t, combinLimits(), 64<<20)
}

// Writing out the count of this family takes seconds, and even finding it takes megabytes.
func TestRefusalsAtALimitWriteNoVastNumber(t *testing.T) {
	orders := combin.Must(combin.Permutations(1e6, 1e6))
	vast := new(big.Int).Lsh(big.NewInt(-1), 1<<24)
	vastRat := new(big.Rat).SetInt(vast)
	for cause, work := range map[string]func() error{
		"negative rank -1":      func() error { return errorOf(orders.Slice(big.NewInt(-1), nil)) },
		"[2:1] ends before":     func() error { return errorOf(orders.Slice(big.NewInt(2), big.NewInt(1))) },
		"too long to rank":      func() error { return errorOf(orders.Slice(nil, nil)) },
		"family are too long":   func() error { return errorOf(orders.Slice(big.NewInt(5), big.NewInt(9))) },
		"no rank about -1.82e":  func() error { return errorOf(combin.Must(combin.Product(3)).Unrank(vast)) },
		"of 0 is about -1.82e":  func() error { return errorOf(combin.NewDist(map[int]*big.Int{0: vast})) },
		"S0 is about -1.82e":    func() error { return errorOf(combin.InclusionExclusion(vast)) },
		"probability about -1.": func() error { return errorOf(combin.BinomialDist(1, vastRat)) },
		"weight about -1.82e":   func() error { return errorOf(combin.Mixture([]combin.Dist{{}}, []*big.Rat{vastRat})) },
	} {
		spent := bytesAllocatedBy(func() { require.ErrorContains(t, work(), cause) })
		assert.Less(t, spent, int64(4<<20), cause)
	}
}

// roundTripOfJSON checks that each direction takes little more memory than its result.
func roundTripOfJSON(t *testing.T, tosses int) {
	t.Helper()
	var text []byte
	d := fairTosses(tosses)
	debug.FreeOSMemory()
	writing := bytesAllocatedBy(func() { text = combin.Must(d.MarshalJSON()) })
	assert.Less(t, writing, int64(len(text))*5/4)

	d = combin.Dist{}
	debug.FreeOSMemory()
	reading := bytesAllocatedBy(func() { require.NoError(t, d.UnmarshalJSON(text)) })
	assert.Less(t, reading, int64(len(text)))
	assert.Zero(t, combin.Must(combin.Binomial(tosses, tosses/3)).Cmp(d.Count(tosses/3)))
	assert.Zero(t, new(big.Int).Lsh(big.NewInt(1), uint(tosses)).Cmp(d.Total()))
}

func TestJSONLeavesLittleGarbage(t *testing.T) {
	if testing.Short() {
		t.Skip("under -race, math/big does not reuse its scratch space")
	}
	roundTripOfJSON(t, 6000)
}

func TestCombinWorkUnderALimitFinishes(t *testing.T) {
	skipUnlessLimits(t)
	checkWorkUnder(t, combinLimits())
	t.Run("Dist JSON", func(t *testing.T) {
		keepToAGigabyte(t)
		roundTripOfJSON(t, 46_000)
	})
	t.Run("Dist.String", func(t *testing.T) {
		keepToAGigabyte(t)
		assert.Equal(t, 4_000_000-1, strings.Count(fairDie(4e6).String(), "\n"))
	})
	t.Run("Dist.All", func(t *testing.T) {
		keepToAGigabyte(t)
		variance := 0.0
		for k, p := range combin.Must(combin.Hypergeometric(40_000, 20_000, 20_000)).All() {
			share, _ := p.Float64()
			variance += share * float64((k-10_000)*(k-10_000))
		}
		assert.InEpsilon(t, 5000*20_000/39_999.0, variance, 1e-9, "n·p·(1−p)·(N−n)/(N−1)")
	})
	// How many values a function returns can only be found by calling it.
	t.Run("Dist.Combine values", func(t *testing.T) {
		keepToAGigabyte(t)
		apart := func(a, b int) int { return a<<12 + b }
		wide := combin.Must(fairDie(2000).Combine(fairDie(2000), apart))
		require.NoError(t, errorOf(wide.Map(func(k int) int { return -k })))
		debug.FreeOSMemory()
		require.ErrorIs(t, errorOf(fairDie(4000).Combine(fairDie(4000), apart)), combin.ErrTooLarge)
	})
}

// oneTurn returns the error of a game of a single turn.
func oneTurn(ctx context.Context, turn func(t *process.Turn)) error {
	return errorOf(process.New(0, func(t *process.Turn, _ int) (int, bool) {
		turn(t)
		return 0, false
	}).Mean(ctx))
}

func processLimits(ctx context.Context) []limit {
	return []limit{
		{"questions in a turn", 2000, 2001, func(n int) error {
			return oneTurn(ctx, func(t *process.Turn) {
				for i := 0; i < n && t.Die(2) == 1; i++ {
					t.Score(1)
				}
			})
		}},
		{"sides of a die", 3e6, 1<<24 + 1, func(n int) error { return oneTurn(ctx, func(t *process.Turn) { t.Score(t.Die(n)) }) }},
		{"turns of After", 1 << 20, 1<<20 + 1, func(n int) error {
			clock := process.New(0, func(_ *process.Turn, hour int) (int, bool) { return (hour + 1) % 12, true })
			return errorOf(clock.After(ctx, n, func(hour int) int { return hour }))
		}},
	}
}

func TestProcessWorkPastALimitIsRefusedBeforeItIsDone(t *testing.T) {
	checkWorkPast(t, processLimits(t.Context()), 1<<20)
}

func TestProcessWorkAtALimit(t *testing.T) {
	skipUnlessLimits(t)
	ctx := t.Context()
	// These limits can only be passed by doing the work.
	found := []limit{
		{"ways of a turn", 1 << 12, 1<<12 + 1, func(n int) error {
			return oneTurn(ctx, func(t *process.Turn) { t.Score(t.Die(1<<12) + t.Die(n)) })
		}},
		{"states", 2e6, math.MaxInt32, func(n int) error {
			return errorOf(process.New(0, func(_ *process.Turn, s int) (int, bool) { return s + 1, s < n }).Mean(ctx))
		}},
		{"what states refer to", 20_000, math.MaxInt32, func(n int) error {
			return errorOf(process.New("", func(_ *process.Turn, s string) (string, bool) { return strings.Repeat("x", len(s)+1), len(s) < n }).Mean(ctx))
		}},
		{"arithmetic", 100, 500, func(n int) error { return errorOf(walkToTheEdge(n).Mean(ctx)) }},
	}
	checkWorkUnder(t, append(processLimits(ctx), found...))
	for _, l := range found {
		t.Run("past the "+l.name, func(t *testing.T) {
			keepToAGigabyte(t)
			require.ErrorIs(t, l.work(int(l.over)), process.ErrTooLarge)
		})
	}
}

const widePokerRange = "22+, A2s+, KTs+, QTs+, JTs, ATo+, KQo"

func pokerLimits(ctx context.Context) []limit {
	return []limit{
		{"ParseRange", 256 << 10, 256<<10 + 4, func(n int) error { return errorOf(poker.ParseRange(strings.Repeat("22+,", n/4))) }},
		{"digits of a weight", 100, 101, func(n int) error { return errorOf(poker.ParseRange("AA:0." + strings.Repeat("3", n))) }},
		{"Showdown", 3, 4, func(n int) error { return errorOf(pokerTable(n, widePokerRange).Showdown(ctx)) }},
		{"poker Sampler", 8, 10, func(n int) error { return errorOf(pokerTable(n, "TT+, AQ+").Sampler(ctx)) }},
	}
}

func TestPokerWorkPastALimitIsRefusedBeforeItIsDone(t *testing.T) {
	checkWorkPast(t, pokerLimits(t.Context()), 16<<20)
}

func TestPokerWorkUnderALimitFinishes(t *testing.T) {
	skipUnlessLimits(t)
	checkWorkUnder(t, pokerLimits(t.Context()))
	t.Run("random against random", func(t *testing.T) {
		var s poker.Showdown
		assert.Less(t, bytesAllocatedBy(func() { s = combin.Must(pokerTable(2, "random").Showdown(t.Context())) }), int64(100e6))
		assert.Equal(t, "2781381002400 1/2", fmt.Sprint(s.Deals(), s.Shares()[0].Equity))
	})
}

func TestTheAdviceForNineWideRangesWorks(t *testing.T) {
	table := pokerTable(9, widePokerRange)
	_, err := table.Showdown(t.Context())
	require.ErrorIs(t, err, poker.ErrTooLarge)
	require.ErrorContains(t, err, "Table.Sampler")
	assert.Len(t, combin.Must(table.Sampler(t.Context())).Deal(nil), 10)
}

var joining = point24.Rules{Join: true}

var longestRepunit = strings.Repeat("1", len(strconv.Itoa(math.MaxInt))-1)

// repunits returns a puzzle of so many of the numbers 1, 11, 111…, which may be joined.
func repunits(n int) point24.Puzzle {
	numbers := make([]int, n)
	for i := range numbers {
		numbers[i] = combin.Must(strconv.Atoi(longestRepunit[len(longestRepunit)-1-i%10%len(longestRepunit):]))
	}
	return point24.New(numbers...).WithRules(joining)
}

func point24Limits(ctx context.Context) []limit {
	return slices.Concat(searchLimits(ctx), workingLimits("CheckSteps", func(p point24.Puzzle, text string) error {
		return errorOf(p.CheckSteps(text))
	}), workingLimits("Finish", func(p point24.Puzzle, text string) error {
		return errorOf(p.Finish(ctx, text))
	}), textLimits(), []limit{
		{"Finish", 8, 9, func(n int) error {
			return expecting(point24.ErrNoSolution, errorOf(point24.New(span(1, n+1)...).WithTarget(1_987_654_323).Finish(ctx, "1+2=3")))
		}},
		{"Solve with joining", 8, 9, func(n int) error {
			return expecting(point24.ErrNoSolution, errorOf(point24.New(span(1, n)...).WithTarget(1_987_654_323).WithRules(joining).Solve(ctx)))
		}},
		// The numbers 1, 11, 111… can be joined in very many ways, and none gives the 4.
		{"Check of joined digits", 20, 21, func(n int) error {
			return expecting(point24.ErrWrongNumbers, errorOf(repunits(n).Check(strings.Repeat(longestRepunit+"+", 8)+"4")))
		}},
	})
}

func textLimits() []limit {
	const head, tail = `{"version":1,"target":24,"numbers":[`, "1]}"
	padded := func(text string, n int) []byte {
		data := bytes.Repeat([]byte(" "), n)
		copy(data, text)
		return data
	}
	return []limit{
		{"Puzzle's JSON bytes", 64 << 20, 64<<20 + 1, func(n int) error { return new(point24.Puzzle).UnmarshalJSON(padded(head+tail, n)) }},
		{"Puzzle's JSON numbers", 1 << 21, 1<<21 + 100, func(n int) error {
			return new(point24.Puzzle).UnmarshalJSON([]byte(head + strings.Repeat("1,", n-1) + tail))
		}},
		{"Puzzle's JSON written", 1 << 21, 1<<21 + 1, func(n int) error { return errorOf(point24.New(make([]int, n)...).MarshalJSON()) }},
		{"ParsePuzzle bytes", 64 << 20, 64<<20 + 1, func(n int) error {
			return errorOf(point24.ParsePuzzle(strings.Repeat(strings.Repeat(" ", 63)+"1", n/64+1)[:n]))
		}},
		{"ParsePuzzle numbers", 1 << 21, 1<<21 + 1, func(n int) error { return errorOf(point24.ParsePuzzle(strings.Repeat("K", n))) }},
		{"FinalAnswer", 64 << 20, 64<<20 + 1, func(n int) error { return errorOf(point24.FinalAnswer(strings.Repeat("a", n))) }},
		{"Check of a chain", 1 << 12, 1<<12 + 1, func(n int) error { return errorOf(point24.New(4, 6).Check("4*6" + strings.Repeat("=24", n-1))) }},
	}
}

// searchLimits has puzzles with no solution, so that each search tries everything.
// Solutions and Difficulty work hardest where there are many, so they aim at 24.
func searchLimits(ctx context.Context) (all []limit) {
	primes := []int{2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31}
	for _, c := range []struct {
		name  string
		rules point24.Rules
		most  int64 // that Solve takes
	}{
		{"", point24.Rules{}, 8},
		{" in order", point24.Rules{InOrder: true}, 10},
		{" with powers", point24.Rules{Power: true}, 7},
		{" in order with powers", point24.Rules{Power: true, InOrder: true}, 9},
	} {
		puzzle := func(n int) point24.Puzzle {
			return point24.New(primes[:n]...).WithTarget(1_987_654_323).WithRules(c.rules)
		}
		all = append(all, []limit{
			{"Complete" + c.name, c.most, c.most + 1, func(n int) error {
				return expecting(point24.ErrNoSolution, errorOf(puzzle(n).Complete(ctx, combin.Must(point24.Parse("2")))))
			}},
			{"Targets" + c.name, c.most - 1, c.most, func(n int) error { return errorOf(puzzle(n).Targets(ctx, 1, 1000)) }},
			{"Difficulty" + c.name, c.most - 1, c.most, func(n int) error { return errorOf(puzzle(n).WithTarget(24).Difficulty(ctx)) }},
		}...)
		if c.name == "" {
			continue // The rest are among the limits of the classic game.
		}
		all = append(all, []limit{
			{"Solve" + c.name, c.most, c.most + 1, func(n int) error { return expecting(point24.ErrNoSolution, errorOf(puzzle(n).Solve(ctx))) }},
			{"Solutions" + c.name, c.most - 1, c.most, func(n int) error { return errorOf(puzzle(n).WithTarget(24).Solutions(ctx)) }},
			{"Closest" + c.name, c.most - 1, c.most, func(n int) error { return errorOf(puzzle(n).Closest(ctx)) }},
		}...)
	}
	return all
}

// This limit can only be passed by doing its work, which takes seconds.
const waysToMatch = " ways to match"

// workingLimits has the limits that CheckSteps and Finish share.
func workingLimits(name string, read func(point24.Puzzle, string) error) []limit {
	ones := func(n int, rules point24.Rules) point24.Puzzle {
		return point24.New(slices.Repeat([]int{1}, n)...).WithTarget(1).WithRules(rules)
	}
	chain := func(rules point24.Rules) func(int) error {
		return func(n int) error { return read(ones(n, rules), strings.Repeat("1*1=1\n", n-1)) }
	}
	return []limit{
		{name + " bytes", 64 << 20, 64<<20 + 1, func(n int) error {
			const line = "1 * 1 = 1 (the rest are all 1s).\n" // At this length, the numbers are near their limit too.
			text, lines := new(strings.Builder), n/len(line)
			text.Grow(n)
			for range lines {
				text.WriteString(line)
			}
			text.WriteString(strings.Repeat(" ", n%len(line)))
			return read(ones(lines+1, point24.Rules{}), text.String())
		}},
		{name + " numbers", 1 << 21, 1<<21 + 1, chain(point24.Rules{})},
		{name + " digits", 1 << 14, 1<<14 + 1, func(n int) error {
			long := strings.Repeat("123456789", n)[:n]
			one := long + "/" + long
			lines := 64 << 20 / (3*len(one) + len(" *  = \n"))
			return read(ones(lines+1, point24.Rules{}), strings.Repeat(one+" * "+one+" = "+one+"\n", lines))
		}},
		{name + " numbers in order", 20, 21, chain(point24.Rules{InOrder: true})},
		{name + " numbers with joining", 20, 21, chain(joining)},
		// A long row of ones can be joined from 1, 11, 111… in very many ways.
		{name + waysToMatch, 9, 18, func(n int) error {
			long := strings.Repeat("1", n)
			return expecting(point24.ErrWrongNumbers, read(repunits(20), long+" - "+long+" = 0\n7*7=49"))
		}},
	}
}

func isRefusedSlowly(l limit) bool { return strings.HasSuffix(l.name, waysToMatch) }

func TestPoint24WorkPastALimitIsRefusedBeforeItIsDone(t *testing.T) {
	checkWorkPast(t, slices.DeleteFunc(point24Limits(t.Context()), isRefusedSlowly), 128<<20)
}

func TestPoint24WorkUnderALimitFinishes(t *testing.T) {
	skipUnlessLimits(t)
	all := point24Limits(t.Context())
	checkWorkUnder(t, all)
	for _, l := range all {
		if isRefusedSlowly(l) {
			t.Run("too many for "+l.name, func(t *testing.T) {
				keepToAGigabyte(t)
				require.ErrorIs(t, l.work(int(l.over)), point24.ErrTooLarge)
			})
		}
	}
}

func TestLimitsOfACardBudget(t *testing.T) {
	skipUnlessLimits(t)
	const budget = 64 << 20
	ctx, deck := t.Context(), cards.Standard()
	self := func(n int) int { return n }
	pairs, suits := cards.OfAKind(2, cards.Card.Rank), cards.OfAKind(5, cards.Card.Suit)
	packs := cards.NewDeck[int]().Add(0, 200).Add(1, 80).Add(2, 60).Add(3, 50).Add(4, 40).Deal(slices.Repeat([]int{8}, 40)...)
	for name, refused := range map[string]func() error{
		"rows": func() error {
			return errorOf(deck.Deal(13, 13, 13, 13).WithBudget(budget).Dist(ctx, cards.Sum(pairs, suits).SumOver(cards.AllHands)))
		},
		"moves": func() error {
			return errorOf(packs.WithBudget(budget).Dist(ctx, cards.OfAKind(2, self).SumOver(cards.AllHands)))
		},
		"boards": func() error {
			run := cards.LongestRun(1, cards.Card.Rank, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14)
			return errorOf(deck.Deal(5, 9, 9, 9).WithBudget(budget).Dist(ctx, cards.Sum(run, suits).With(0).SumOver(cards.AllHands)))
		},
		"values": func() error {
			return errorOf(cards.NewDeck(span(0, 25)...).Deal(13).WithBudget(budget).Dist(ctx, cards.Points(func(c int) int { return 1 << c })))
		},
	} {
		t.Run(name, func(t *testing.T) {
			keepTo(t, budget*5/2)
			require.ErrorIs(t, refused(), cards.ErrTooLarge)
		})
	}
}

// The engine looks at its context as it works, so the looks measure the wait on any machine.
// This question fills the budget late, and a second way to walk it would take 8,000 looks more.
func TestARefusalAtTheLimitIsNotPutOff(t *testing.T) {
	skipUnlessLimits(t)
	twoDecks := cards.NewDeck(slices.Repeat(span(1, 13), 8)...).Add(14, 2).Add(15, 2)
	bombs := cards.OfAKind(4, func(rank int) int { return rank })
	_, err := twoDecks.Deal(27, 27, 27, 27).Joint(newFuse(t.Context(), 19_000), bombs.Of(0), bombs.Of(1), bombs.Of(2), bombs.Of(3))
	require.ErrorIs(t, err, cards.ErrTooLarge)
}
