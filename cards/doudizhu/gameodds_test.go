package doudizhu_test

import (
	"context"
	"encoding/json"
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/reckon/reckon/cards"
	ddz "github.com/reckon/reckon/cards/doudizhu"
	"github.com/reckon/reckon/combin"
)

// afterAPass ends with 778TTJQQKK22 unseen, six each. Next passed on my 99, and
// has since played one king. All other passes are mine, or on a partner.
func afterAPass() ddz.Game {
	g := ddz.NewGame(hand("379999TTJJJQQKAA2"), ddz.Me, hand("2BR"))
	return played(g, "3 4 pass  pass 33344456 pass  pass 5 6  pass pass 55888  pass pass 66  99 pass AA  pass pass 7  pass K")
}

func TestAPassReadsTheCardsHeldThen(t *testing.T) {
	holdsATwo := cards.Has(ddz.Two).Of(ddz.Next).Indicator()
	for holdback, want := range map[*big.Rat]string{new(big.Rat): "10/11", big.NewRat(1, 4): "139/176", big.NewRat(1, 1): "17/22"} {
		assert.Equal(t, want, combin.Must(afterAPass().WithHoldback(holdback).Dist(ctx, holdsATwo)).Prob(1).String())
	}
	assert.Equal(t, "17/22", combin.Must(afterAPass().Dist(ctx, holdsATwo)).Prob(1).String())
}

// A Given sees only the cards held now, so it lets Next hold a king. Game does not.
func TestAGivenMissesTheCardsPlayedSince(t *testing.T) {
	deal := combin.Must(combin.Must(afterAPass().Position()).Deal())
	cannotBeatNow := cards.Not(ddz.CanBeat(play("99"))).Of(ddz.Next)
	assert.Equal(t, "51/62", combin.Must(deal.Given(cannotBeatNow).Prob(ctx, cards.Has(ddz.Two).Of(ddz.Next))).String())
}

func TestAFarmerAsksAboutTheLandlordAlone(t *testing.T) {
	g, aces := gameAfter("33", "JJ", "pass", "pass", "55"), play("AA")
	for _, o := range []odds{g, combin.Must(g.Position())} {
		assert.Equal(t, "80.11%", combin.Percent(combin.Must(o.BeatProb(ctx, aces)), 2))
		assert.Equal(t, "1", combin.Must(o.BeatProb(ctx, aces, ddz.Next, ddz.Previous)).RatString())
	}
}

func TestAPositionKeepsItsRules(t *testing.T) {
	g, lead := ddz.NewGame(hand("333444556789TJQKA"), ddz.Me, hand("26B")), play("33344455")
	var stored ddz.Position // It is read into twice, and must not keep ratel's rules.
	for i, rules := range []ddz.Rules{ratel, rlcard} {
		position := combin.Must(g.WithRules(rules).Position())
		require.NoError(t, json.Unmarshal(combin.Must(json.Marshal(position)), &stored))
		for _, o := range []odds{g.WithRules(rules), position, stored} {
			assert.Equal(t, []string{"40.52%", "11.53%"}[i], combin.Percent(combin.Must(o.BeatProb(ctx, lead)), 2))
		}
	}
	require.ErrorContains(t, errorOf(stored.BeatProb(ctx, anyPlay("33377799"))), "it is one under Ratel.Rules()")
	require.ErrorContains(t, errorOf(stored.BeatProb(ctx, ddz.Play{})), "is a pass")
}

func TestAStatMustNameASeat(t *testing.T) {
	g := ddz.NewGame(hand("3333444456789TJQK"), ddz.Next, hand("22R"))
	for _, stat := range []cards.Stat[ddz.Rank]{ddz.Bombs(), ddz.Bombs().With(ddz.Next), ddz.Bombs().Of(ddz.Next).Minus(ddz.Bombs())} {
		err := errorOf(g.Dist(ctx, stat))
		require.ErrorIs(t, err, ddz.ErrInvalid)
		require.ErrorContains(t, err, "names no seat; say whose hand it reads, as in game.Dist(ctx, stat.Of(doudizhu.Next))")
	}
	require.ErrorContains(t, errorOf(g.Dist(ctx, ddz.Bombs().Of(3))), "hand 3 does not exist")
	seat := ddz.Seat(ddz.Me)
	for _, stat := range []cards.Stat[ddz.Rank]{ddz.Bombs().Of(ddz.Me), ddz.Bombs().Of(int(ddz.Me)), ddz.Bombs().Of(int(seat))} {
		assert.Equal(t, "1", combin.Must(g.Dist(ctx, stat)).Prob(2).RatString())
	}
}

func TestPassesThatTellNothing(t *testing.T) {
	farmer := ddz.NewGame(hand("3456677799TJQKAAB"), ddz.Previous, hand("22R"))
	for moves, start := range map[string]ddz.Game{"3 4 pass": opening(), "3 4 pass 8 pass": farmer} {
		g := played(start, moves)
		assert.Equal(t, combin.Must(combin.Must(g.Position()).BombProb(ctx)), combin.Must(g.WithHoldback(new(big.Rat)).BombProb(ctx)), moves)
	}
}

func TestPassesThatLeaveNoWeight(t *testing.T) {
	g := played(opening(), "3 4 pass pass").WithHoldback(new(big.Rat)) // The landlord holds the big joker.
	for _, err := range []error{errorOf(g.BombProb(ctx)), errorOf(g.Sampler(ctx))} {
		require.ErrorIs(t, err, ddz.ErrInvalid)
		require.ErrorContains(t, err, "holdback of 0")
	}
}

// randomGame plays a whole game of legal moves. Its players pass by choice at a
// rate of their own, and some of its deals are barely shuffled, to have long plays.
func randomGame(t *rapid.T) record {
	rng := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
	deck, clump := wholeDeck(), rapid.SampledFrom([]int{1, 1, 2, 3}).Draw(t, "clump")
	clumps := slices.Collect(slices.Chunk(deck, clump))
	rng.Shuffle(len(clumps), func(i, j int) { clumps[i], clumps[j] = clumps[j], clumps[i] })
	deck = slices.Concat(clumps...)
	r := record{rules: rapid.SampledFrom(allRules).Draw(t, "rules"), hands: [3][]ddz.Rank{deck[:20], deck[20:37], deck[37:]}, kitty: deck[:3]}
	passRate := rapid.SampledFrom([]float64{0, 0.3}).Draw(t, "pass rate")
	for len(r.held(0)) > 0 && len(r.held(1)) > 0 && len(r.held(2)) > 0 {
		toBeat, _ := r.toBeat()
		plays := slices.Collect(combin.Must(r.rules.Plays(r.held(len(r.moves) % 3))))
		if !toBeat.IsPass() {
			plays = slices.DeleteFunc(plays, func(p ddz.Play) bool { return !r.rules.Beats(p, toBeat) })
		}
		var move []ddz.Rank
		if toBeat.IsPass() || len(plays) > 0 && rng.Float64() >= passRate {
			move = plays[rng.IntN(len(plays))].Ranks()
		}
		r.moves = append(r.moves, move)
	}
	return r
}

func TestRandomGamesReplay(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r, viewer := randomGame(t), rapid.IntRange(0, 2).Draw(t, "viewer")
		requireReplays(t, r, viewer)
		requireStores(t, r.seenBy(viewer))
	})
}

func hasReply(rules ddz.Rules, ranks []ddz.Rank, p ddz.Play) bool {
	for reply := range combin.Must(rules.Plays(ranks)) {
		if rules.Beats(reply, p) {
			return true
		}
	}
	return false
}

// A sharing is one way that the hidden cards may lie, by seat, and its weight.
type sharing struct {
	hands  [3][]ddz.Rank
	weight *big.Rat
}

// everySharing lists the ways to add the unseen cards to those known of each seat.
func everySharing(known [3][]ddz.Rank, unseen []ddz.Rank, nextSize int) (all []*sharing) {
	unseen = slices.Sorted(slices.Values(unseen))
	byNextHand := map[string]*sharing{}
	for indexes := range combin.Must(combin.Combinations(len(unseen), nextSize-len(known[ddz.Next]))).Scan() {
		a, b := pick(unseen, indexes)
		key := ddz.FormatHand(a)
		if byNextHand[key] == nil {
			byNextHand[key] = &sharing{[3][]ddz.Rank{known[ddz.Me], append(a, known[ddz.Next]...), append(b, known[ddz.Previous]...)}, new(big.Rat)}
			all = append(all, byNextHand[key])
		}
		byNextHand[key].weight.Add(byNextHand[key].weight, big.NewRat(1, 1))
	}
	return all
}

// sharings weighs every way to share the hidden cards, by going back through the
// moves. It returns only those with some weight.
func (r record) sharings(viewer int, holdback *big.Rat) (all []*sharing) {
	next, previous := (viewer+1)%3, (viewer+2)%3
	var known [3][]ddz.Rank
	known[0] = r.kitty
	for i := 0; i < len(r.moves); i += 3 {
		for _, card := range r.moves[i] {
			if slices.Contains(known[0], card) {
				known[0] = without(known[0], card)
			}
		}
	}
	unseen := slices.Concat(without(r.held(next), known[next]...), without(r.held(previous), known[previous]...))
	all = everySharing([3][]ddz.Rank{r.held(viewer), known[next], known[previous]}, unseen, len(r.held(next)))
	var playedSince [3][]ddz.Rank
	for i, move := range slices.Backward(r.moves) {
		player, seat := i%3, seatOf(i%3, viewer)
		playedSince[seat] = append(playedSince[seat], move...)
		on, by := r.after(i).toBeat()
		if len(move) > 0 || player == viewer || player != 0 && by != 0 {
			continue
		}
		for _, s := range all {
			if hasReply(r.rules, slices.Concat(s.hands[seat], playedSince[seat]), on) {
				s.weight.Mul(s.weight, holdback)
			}
		}
	}
	return slices.DeleteFunc(all, func(s *sharing) bool { return s.weight.Sign() == 0 })
}

// share returns the part of the weight that lies where the hands fit.
func share(all []*sharing, fits func(hands [3][]ddz.Rank) bool) *big.Rat {
	part, total := new(big.Rat), new(big.Rat)
	for _, s := range all {
		total.Add(total, s.weight)
		if fits(s.hands) {
			part.Add(part, s.weight)
		}
	}
	return part.Quo(part, total)
}

// odds is a Game or a Position.
type odds interface {
	BeatProb(ctx context.Context, p ddz.Play, seats ...ddz.Seat) (*big.Rat, error)
	BombProb(ctx context.Context, seats ...ddz.Seat) (*big.Rat, error)
}

// requireOdds compares the odds with those of the sharings, for the default seats and for named ones.
func requireOdds(t require.TestingT, o odds, all []*sharing, rules ddz.Rules, landlord ddz.Seat, p ddz.Play) {
	for _, named := range [][]ddz.Seat{nil, {ddz.Next}, {ddz.Previous, ddz.Next}} {
		meant := named
		if named == nil {
			onMySide := func(s ddz.Seat) bool { return (s == landlord) == (ddz.Me == landlord) }
			meant = slices.DeleteFunc([]ddz.Seat{ddz.Me, ddz.Next, ddz.Previous}, onMySide)
		}
		want := func(fits func([]ddz.Rank) bool) string {
			return share(all, func(h [3][]ddz.Rank) bool {
				return slices.ContainsFunc(meant, func(s ddz.Seat) bool { return fits(h[s]) })
			}).String()
		}
		require.Equal(t, want(func(h []ddz.Rank) bool { return hasReply(rules, h, p) }), combin.Must(o.BeatProb(ctx, p, named...)).String(), named)
		require.Equal(t, want(func(h []ddz.Rank) bool { return bombsIn(h) > 0 }), combin.Must(o.BombProb(ctx, named...)).String(), named)
	}
}

func sumOf(ranks []ddz.Rank) (sum int) {
	for _, r := range ranks {
		sum += int(r)
	}
	return sum
}

// endgame returns the game at the first move with so few cards hidden, if there is one.
func (r record) endgame(viewer, hidden int) (record, bool) {
	left := 54 - len(r.hands[viewer])
	for i, move := range r.moves {
		if i%3 != viewer {
			left -= len(move)
		}
		if left <= hidden {
			return r.after(i + 1), true
		}
	}
	return r, false
}

func TestGameOddsMatchBruteForce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r, viewer := randomGame(t), rapid.IntRange(0, 2).Draw(t, "viewer")
		r, ok := r.endgame(viewer, 12-rapid.IntRange(0, 6).Draw(t, "fewer hidden"))
		if !ok {
			t.Skip("the game ended with too many cards hidden")
		}
		holdback := rapid.SampledFrom([]*big.Rat{big.NewRat(1, 4), new(big.Rat), big.NewRat(2, 3), big.NewRat(1, 1)}).Draw(t, "holdback")
		g, all := r.seenBy(viewer).WithHoldback(holdback), r.sharings(viewer, holdback)
		if len(all) == 0 {
			require.ErrorIs(t, errorOf(g.BombProb(ctx)), ddz.ErrInvalid)
			return
		}
		equal := func(got *big.Rat, fits func(hands [3][]ddz.Rank) bool) {
			require.Equal(t, share(all, fits).String(), got.String(), g)
		}
		p := rapid.SampledFrom(slices.Collect(combin.Must(r.rules.Plays(r.hands[viewer])))).Draw(t, "play")
		requireOdds(t, g, all, r.rules, seatOf(0, viewer), p)
		requireOdds(t, combin.Must(g.Position()), r.sharings(viewer, big.NewRat(1, 1)), r.rules, seatOf(0, viewer), p)

		// The sum of the ranks tells most sharings apart.
		pips := cards.Points(func(r ddz.Rank) int { return int(r) })
		for sum, prob := range combin.Must(g.Dist(ctx, pips.Of(ddz.Next))).All() {
			equal(prob, func(h [3][]ddz.Rank) bool { return sumOf(h[ddz.Next]) == sum })
		}
		drawn := combin.Must(g.Sampler(ctx)).Deal(rand.New(rand.NewPCG(1, 2)))
		require.Positive(t, share(all, func(h [3][]ddz.Rank) bool {
			return slices.EqualFunc(h[:], drawn, func(a, b []ddz.Rank) bool { return slices.Equal(slices.Sorted(slices.Values(a)), b) })
		}).Sign())
	})
}

// Endgames seldom follow a pass on a long play, so this tries each kind of play
// against each way to split a hand into the cards held now and those played since.
func TestCanBeatCountsTheCardsPlayedSince(t *testing.T) {
	for _, rules := range allRules {
		plays := targets(rules)
		t.Run(rules.String(), rapid.MakeCheck(func(t *rapid.T) {
			then := rapid.Permutation(crowdedHand(t)).Draw(t, "order")
			since := rapid.IntRange(0, len(then)).Draw(t, "played since")
			for _, p := range plays {
				want := combin.Must(rules.CanBeat(p).Eval(then))
				require.Equal(t, want, combin.Must(ddz.CouldBeat(rules, p, then[:since]).Eval(then[since:])), p)
			}
		}))
	}
}

// passesTell reports whether some sharing's probability differs between two weighings.
func passesTell(weighed, plain []*sharing) bool {
	first := new(big.Rat).Quo(weighed[0].weight, plain[0].weight)
	return !slices.EqualFunc(weighed, plain, func(a, b *sharing) bool { return new(big.Rat).Mul(first, b.weight).Cmp(a.weight) == 0 })
}

func TestSamplerFrequencies(t *testing.T) {
	const draws = 10_000
	games := rapid.Custom(randomGame)
	for seed, tested := 0, 0; tested < 3; seed++ {
		viewer, holdback := seed%3, big.NewRat(1, 3)
		r, ok := games.Example(seed).endgame(viewer, 10)
		if !ok {
			continue
		}
		g, all := r.seenBy(viewer).WithHoldback(holdback), r.sharings(viewer, holdback)
		if len(all) < 10 || !passesTell(all, r.sharings(viewer, big.NewRat(1, 1))) {
			continue
		}
		tested++
		sampler, rng, seen := combin.Must(g.Sampler(ctx)), rand.New(rand.NewPCG(3, 4)), map[string]float64{}
		for range draws {
			seen[ddz.FormatHand(sampler.Deal(rng)[ddz.Next])]++
		}
		chiSquared := 0.0
		for _, s := range all {
			prob, _ := share(all, func(h [3][]ddz.Rank) bool { return slices.Equal(h[ddz.Next], s.hands[ddz.Next]) }).Float64()
			gap := seen[ddz.FormatHand(slices.Sorted(slices.Values(s.hands[ddz.Next])))] - prob*draws
			chiSquared += gap * gap / (prob * draws)
		}
		freedom := float64(len(all) - 1)
		assert.Less(t, chiSquared, freedom+5*math.Sqrt(2*freedom), g)
	}
}

func TestASamplerWithNoDealsGivesNoHands(t *testing.T) {
	failed, err := ddz.Game{}.Sampler(ctx)
	require.Error(t, err)
	assert.Nil(t, failed.Deal(nil))
	assert.Nil(t, new(cards.Sampler[ddz.Rank]).Deal(nil))
}
