package cards_test

import (
	"context"
	"fmt"
	"strings"

	"github.com/reckon/reckon/cards"
	"github.com/reckon/reckon/combin"
)

func Example() {
	pair := cards.OfAKind(2, cards.Card.Rank).AtLeast(1)
	fmt.Println(cards.Standard().Deal(5).Prob(context.Background(), pair))
	// Output: 2053/4165 <nil>
}

func ExampleNewDeck() {
	deck := cards.NewDeck("joker", "joker").Add("prize", 3).Add("blank", 20).Remove("blank")
	fmt.Println(deck.Size(), deck)
	// Output: 24 [2×joker 3×prize 19×blank]
}

func ExampleStandard() {
	fmt.Println(cards.Standard().Deal(5).Count(context.Background(), cards.And[cards.Card]()))
	// Output: 2598960 <nil>
}

// Knowing which ace you hold makes a second one likelier than knowing that you
// hold some ace.
func ExampleDeal_Holding() {
	ctx, hand, aces := context.Background(), cards.Standard().Deal(13), cards.Count(cards.OfRank(cards.Ace))
	spade := combin.Must(cards.ParseCards("As"))
	fmt.Println(combin.Must(hand.Holding(0, spade...).Prob(ctx, aces.AtLeast(2))))
	fmt.Println(combin.Must(hand.Given(aces.AtLeast(1)).Prob(ctx, aces.AtLeast(2))))
	// Output:
	// 11686/20825
	// 5359/14498
}

// Partner has no ace. What do I have?
func ExampleDeal_Given() {
	aces := cards.Count(cards.OfRank(cards.Ace))
	deal := cards.Standard().Deal(13, 13).Given(aces.Exactly(0).Of(1))
	fmt.Println(combin.Must(deal.Dist(context.Background(), aces.Of(0))).Mean())
	// Output: 4/3
}

func ExampleDeal_Joint() {
	deck := cards.NewDeck("red", "red", "blue", "green")
	fmt.Println(combin.Must(deck.Deal(2).Joint(context.Background(), cards.Count(cards.Is("red")), cards.Count(cards.Is("blue")))))
	// Output:
	// 0  1  16.6667%
	// 1  0  33.3333%
	// 1  1  33.3333%
	// 2  0  16.6667%
}

func ExampleDeal_Venn() {
	flush := cards.OfAKind(5, cards.Card.Suit).AtLeast(1)
	fmt.Println(combin.Must(cards.Standard().Deal(5).Venn(context.Background(), flush, cards.Count(cards.OfRank(cards.Ace)).AtLeast(1))))
	// Output:
	//    none  1709136  65.7623%
	//  A only     3168   0.1219%
	//  B only   884676  34.0396%
	// A and B     1980   0.0762%
}

// One deal in 10¹¹ gives me all the spades, and it is drawn at once.
func ExampleDeal_Sampler() {
	spades := cards.Count(cards.OfSuit(cards.Spades))
	sampler := combin.Must(cards.Standard().Deal(13, 13).Given(spades.Exactly(13).Of(0)).Sampler(context.Background()))
	fmt.Println(sampler.Deal(nil)[0])
	// Output: [2s 3s 4s 5s 6s 7s 8s 9s Ts Js Qs Ks As]
}

func ExampleDeal_InclusionExclusion() {
	deal := cards.NewDeck(1, 2, 3, 4, 5, 6).Deal(4)
	f := combin.Must(deal.InclusionExclusion(context.Background(), []int{1, 2}, []int{2, 3}, []int{4, 5}))
	fmt.Println(f, "=", f.Count())
	fmt.Println(f.LaTeX())
	fmt.Println("bounds", f.PartialSums())
	// Output:
	// C(3,1)C(4,2) − C(3,1) − 2·C(2,0) = 13
	// \binom{3}{1}\binom{4}{2} - \binom{3}{1} - 2\binom{2}{0}
	// bounds [18 13]
}

func ExampleDeal_WithBudget() {
	flush := cards.OfAKind(5, cards.Card.Suit).AtLeast(1)
	_, err := cards.Standard().Deal(7, 7, 7).WithBudget(1000).Prob(context.Background(), flush.InAny(cards.AllHands))
	fmt.Println(strings.SplitN(err.Error(), ":", 2)[0])
	// Output: too large
}

// A bridge hand that opens one notrump has 15 to 17 points and a balanced shape.
func ExamplePoints() {
	points := cards.Points(func(c cards.Card) int { return max(int(c.Rank())-10, 0) })
	suitsOf := func(n int) cards.Stat[cards.Card] { return cards.OfAKind(n, cards.Card.Suit) }
	notrump := cards.And(points.Between(15, 17), suitsOf(2).Exactly(4), suitsOf(3).AtLeast(3), suitsOf(6).Exactly(0))
	fmt.Println(cards.Standard().Deal(13).Prob(context.Background(), notrump))
	// Output: 3862151523/79376694950 <nil>
}

// A full house is a trio, and two ranks with at least a pair.
func ExampleOfAKind() {
	house := cards.And(cards.OfAKind(3, cards.Card.Rank).Exactly(1), cards.OfAKind(2, cards.Card.Rank).Exactly(2))
	fmt.Println(cards.Standard().Deal(5).Count(context.Background(), house))
	// Output: 3744 <nil>
}

func ExampleLongestRun() {
	run := cards.LongestRun(1, cards.Card.Rank, cards.Ace, 2, 3, 4, 5, 6, 7, 8, 9, 10, cards.Jack, cards.Queen, cards.King, cards.Ace)
	fmt.Println(cards.Standard().Deal(5).Count(context.Background(), run.AtLeast(5)))
	// Output: 10240 <nil>
}

// The length of a bridge hand's longest suit.
func ExampleFold() {
	suits := []cards.Suit{cards.Clubs, cards.Diamonds, cards.Hearts, cards.Spades}
	longest := cards.Fold(cards.Card.Suit, suits, 0,
		func(most int, _ cards.Suit, held int) int { return max(most, held) },
		func(most int) int { return most })
	d := combin.Must(cards.Standard().Deal(13).Dist(context.Background(), longest))
	fmt.Println(combin.Percent(d.Prob(4), 2))
	// Output: 35.08%
}

// A land of two colours can pay for either, but not for both.
func ExampleFills() {
	deck := cards.NewDeck[string]().Add("both", 4).Add("black", 8).Add("green", 8).Add("spell", 40)
	twoColours := cards.Fills(cards.Is("black", "both"), cards.Is("green", "both"))
	fmt.Println(deck.Deal(7).Prob(context.Background(), twoColours))
	// Output: 1121476/1787995 <nil>
}

func ExampleHas() {
	deal := cards.NewDeck("a", "a", "b", "c").Deal(2)
	fmt.Println(deal.Prob(context.Background(), cards.Or(cards.Has("a", "a"), cards.Not(cards.Has("a")))))
	// Output: 1/3 <nil>
}

func ExampleMax() {
	aces := cards.Count(cards.OfRank(cards.Ace))
	better := cards.Max(aces.Of(0), aces.Of(1))
	fmt.Println(better.Eval(combin.Must(cards.ParseCards("Ah Kd")), combin.Must(cards.ParseCards("As Ac"))))
	// Output: 2 <nil>
}

// Two lands in the opening seven, and three by the third turn.
func ExampleStat_Of() {
	deck := cards.NewDeck[string]().Add("land", 24).Add("spell", 36)
	lands := cards.Count(cards.Is("land"))
	p := combin.Must(deck.Deal(7, 2).Prob(context.Background(), cards.And(lands.Of(0).AtLeast(2), lands.Of(0, 1).AtLeast(3))))
	fmt.Println(combin.Percent(p, 1))
	// Output:
	// 76.6%
}

func ExampleEvent_InAll() {
	oneEach := cards.Count(cards.OfRank(cards.Ace)).Exactly(1).InAll(cards.AllHands)
	fmt.Println(cards.Standard().Deal(13, 13, 13, 13).Prob(context.Background(), oneEach))
	// Output: 2197/20825 <nil>
}

func ExampleEvent_Eval() {
	flush := cards.OfAKind(5, cards.Card.Suit).AtLeast(1)
	fmt.Println(flush.Eval(combin.Must(cards.ParseCards("♠AQ953 ♥2"))))
	// Output: true <nil>
}

func ExampleDeal_Count() {
	fmt.Println(cards.Standard().Deal(5).Count(context.Background(), cards.Count(cards.OfRank(cards.Ace)).Exactly(4)))
	// Output: 48 <nil>
}

func ExampleDeal_Prob() {
	fmt.Println(cards.Standard().Deal(2).Prob(context.Background(), cards.Count(cards.OfRank(cards.Ace)).Exactly(2)))
	// Output: 1/221 <nil>
}

func ExampleDeal_Dist() {
	fmt.Println(combin.Must(cards.Standard().Deal(2).Dist(context.Background(), cards.Count(cards.OfRank(cards.Ace)))))
	// Output:
	// 0  85.0679%  ██████████████████████████████
	// 1  14.4796%  █████
	// 2   0.4525%
}

// Two of the aces are on the table already.
func ExampleDeck_Remove() {
	rest := cards.Standard().Remove(combin.Must(cards.ParseCards("Ah Ad 7c"))...)
	fmt.Println(rest.Deal(1).Prob(context.Background(), cards.Count(cards.OfRank(cards.Ace)).Exactly(1)))
	// Output: 2/49 <nil>
}

func ExampleIs() {
	land := cards.Is("Forest", "Swamp")
	fmt.Println(land.Matches("Swamp"), land.Matches("Bolt"))
	// Output: true false
}

// A name that the deck never had is most likely misspelt.
func ExampleIs_misspelt() {
	deck := cards.NewDeck[string]().Add("Mountain", 20).Add("Lightning Bolt", 40)
	_, err := deck.Deal(7).Dist(context.Background(), cards.Count(cards.Is("Mowntain")))
	fmt.Println(err)
	// Output: invalid input: the deck has no "Mowntain"; nearest: "Mountain", "Lightning Bolt"; if it is left out on purpose, write deck.Add("Mowntain", 0)
}

// Three dice, and none of them odd.
func ExampleThat() {
	odd := cards.Count(cards.That(func(face int) bool { return face%2 == 1 }))
	fmt.Println(cards.NewDeck(1, 2, 3, 4, 5, 6).Roll(3).Prob(context.Background(), odd.Exactly(0)))
	// Output: 1/8 <nil>
}

func ExampleOfSuit() {
	red := cards.Count(cards.OfSuit(cards.Hearts, cards.Diamonds))
	fmt.Println(cards.Standard().Deal(2).Prob(context.Background(), red.Exactly(2)))
	// Output: 25/102 <nil>
}

func ExampleOfRank() {
	court := cards.Count(cards.OfRank(cards.Jack, cards.Queen, cards.King))
	fmt.Println(cards.Standard().Deal(1).Prob(context.Background(), court.Exactly(1)))
	// Output: 3/13 <nil>
}

func ExampleCount() {
	fmt.Println(cards.Count(cards.OfRank(cards.Ace)).Eval(combin.Must(cards.ParseCards("Ah Kd As"))))
	// Output: 2 <nil>
}

// A hand scores one for each ace, and one for each rank that it has paired.
func ExampleSum() {
	score := cards.Sum(cards.Count(cards.OfRank(cards.Ace)), cards.OfAKind(2, cards.Card.Rank))
	fmt.Println(score.Eval(combin.Must(cards.ParseCards("Ah As 7c 7d 2h"))))
	// Output: 4 <nil>
}

// The honours in spades.
func ExampleStat_Where() {
	honours := cards.Count(cards.That(func(c cards.Card) bool { return c.Rank() >= cards.Ten }))
	inSpades := honours.Where(cards.OfSuit(cards.Spades))
	fmt.Println(inSpades.Eval(combin.Must(cards.ParseCards("♠AQ53 ♥QJ9"))))
	// Output: 2 <nil>
}

// How many of six players hold a pair, on average?
func ExampleStat_SumOver() {
	pairs := cards.OfAKind(2, cards.Card.Rank).SumOver(cards.AllHands)
	fmt.Println(combin.Must(cards.Standard().Deal(2, 2, 2, 2, 2, 2).Dist(context.Background(), pairs)).Mean())
	// Output: 6/17
}

// Baccarat keeps the last digit of the total, and a natural is 8 or 9.
func ExampleStat_Map() {
	pips := cards.Points(func(c cards.Card) int {
		if c.Rank() == cards.Ace {
			return 1
		}
		return min(int(c.Rank()), 10)
	})
	natural := pips.Map(func(total int) int { return total % 10 }).AtLeast(8)
	fmt.Println(natural.Eval(combin.Must(cards.ParseCards("9h 9s"))))
	// Output: true <nil>
}

// A suited ace, in the first two cards of hold'em.
func ExampleAnd() {
	suited := cards.OfAKind(2, cards.Card.Suit).Exactly(1)
	fmt.Println(cards.Standard().Deal(2).Count(context.Background(), cards.And(suited, cards.Count(cards.OfRank(cards.Ace)).AtLeast(1))))
	// Output: 48 <nil>
}

// A pair, or two of a suit.
func ExampleOr() {
	pair, suited := cards.OfAKind(2, cards.Card.Rank).Exactly(1), cards.OfAKind(2, cards.Card.Suit).Exactly(1)
	fmt.Println(cards.Standard().Deal(2).Prob(context.Background(), cards.Or(pair, suited)))
	// Output: 5/17 <nil>
}

func ExampleNot() {
	deck := cards.NewDeck[string]().Add("prize", 1).Add("blank", 9)
	fmt.Println(deck.Deal(3).Prob(context.Background(), cards.Not(cards.Has("prize"))))
	// Output: 7/10 <nil>
}

// I hold kings. Does one of my five opponents hold aces?
func ExampleEvent_InAny() {
	table := cards.Standard().Deal(2, 2, 2, 2, 2, 2).Holding(0, combin.Must(cards.ParseCards("Ks Kh"))...)
	p := combin.Must(table.Prob(context.Background(), cards.Count(cards.OfRank(cards.Ace)).Exactly(2).InAny(1, 2, 3, 4, 5)))
	fmt.Println(combin.Percent(p, 2))
	// Output: 2.44%
}
