package release_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"math/big"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/reckon/reckon/cards"
	"github.com/reckon/reckon/cards/doudizhu"
	"github.com/reckon/reckon/combin"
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
