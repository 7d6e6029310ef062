package doudizhu_test

import (
	"context"
	"fmt"
	"slices"

	"github.com/reckon/reckon/cards"
	"github.com/reckon/reckon/cards/doudizhu"
	"github.com/reckon/reckon/combin"
)

// Should I bid? See what the kitty may bring, and what the farmers may hold.
func Example_shouldIBid() {
	ctx := context.Background()
	hand := combin.Must(doudizhu.ParseHand("小王 22 AA KKK J 10 9 888 777"))
	deal := combin.Must(doudizhu.AsLandlord(hand))
	rocket, quad := doudizhu.Rocket().Of(0), doudizhu.Quads().AtLeast(1).Of(0)

	mine := combin.Must(deal.Venn(ctx, rocket, quad))
	fmt.Println("the rocket:", combin.Percent(combin.Must(deal.Prob(ctx, rocket)), 1))
	fmt.Println("an ordinary bomb:", combin.Percent(combin.Must(deal.Prob(ctx, quad)), 1))
	fmt.Println("both:", combin.Percent(combin.Must(mine.Prob(true, true)), 1))
	fmt.Println("a bomb against me:", combin.Percent(combin.Must(deal.Prob(ctx, doudizhu.Bombs().AtLeast(1).InAny(1, 2))), 1))
	// Output:
	// the rocket: 8.1%
	// an ordinary bomb: 23.8%
	// both: 1.3%
	// a bomb against me: 31.0%
}

// Is my straight safe? I am a farmer, and the landlord plays next.
func Example_isMyStraightSafe() {
	position := doudizhu.Position{
		Hand:     combin.Must(doudizhu.ParseHand("56789 KK 2")),
		Played:   combin.Must(doudizhu.ParseHand("3333 444 555 66 77 88 9 TT JJ Q AA 22 R")),
		NextSize: 10, PreviousSize: 9,
		Landlord: doudizhu.Next,
		Kitty:    []doudizhu.Rank{doudizhu.Queen},
	}
	straight := combin.Must(doudizhu.ParsePlay("56789"))
	p := combin.Must(position.BeatProb(context.Background(), straight))
	fmt.Println("the landlord can beat it:", combin.Percent(p, 1))
	// Output:
	// the landlord can beat it: 46.6%
}

// A server's log shows a bomb at the table in 590 of 1,000 deals. How often
// would a fair dealer give so many?
func Example_auditADealer() {
	table := doudizhu.Deck().Deal(20, 17, 17)
	fair := combin.Must(table.Prob(context.Background(), doudizhu.Bombs().AtLeast(1).InAny(cards.AllHands)))
	fmt.Println("a fair deal has a bomb:", combin.Percent(fair, 2))
	fmt.Println("590 or more:", combin.Percent(combin.Must(combin.BinomialAtLeast(1000, 590, fair)), 2))
	// Output:
	// a fair deal has a bomb: 54.47%
	// 590 or more: 0.21%
}

func ExampleDeck() {
	fmt.Println(doudizhu.Deck().Deal(20, 17, 17).Prob(context.Background(), doudizhu.Rocket().InAny(cards.AllHands)))
	// Output: 154/477 <nil>
}

func ExampleBombs() {
	fmt.Println(combin.Must(doudizhu.Deck().Deal(17).Dist(context.Background(), doudizhu.Bombs())))
	// Output:
	// 0  81.5111%  ██████████████████████████████
	// 1  17.6974%  ███████
	// 2   0.7847%
	// 3   0.0068%
	// 4   0.0000%
}

func ExampleAsLandlord() {
	deal := combin.Must(doudizhu.AsLandlord(combin.Must(doudizhu.ParseHand("3456677799TJQKAAB"))))
	fmt.Println(deal.Prob(context.Background(), doudizhu.Rocket().Of(0)))
	// Output: 3/37 <nil>
}

func ExampleKittyBombs() {
	added := combin.Must(doudizhu.KittyBombs(combin.Must(doudizhu.ParseHand("3456677799TJQKAAB"))))
	fmt.Println(added.Count(1), "of", added.Total(), "kitties add one bomb")
	// Output:
	// 1290 of 7770 kitties add one bomb
}

func ExampleParseHand() {
	fmt.Println(doudizhu.ParseHand("大王 2 2 10 j"))
	_, err := doudizhu.ParseHand("KD")
	fmt.Println(err)
	// Output:
	// [R 2 2 T J] <nil>
	// invalid input: line 1, column 1, at "KD": this is ambiguous: it is K as suited cards are written, or KR with a card for each character; use DouZero.ParseHand for KR, or use RLCardSuited.ParseHand for K, or write ranks with no suits or spaces, with B and R for the jokers
}

func ExampleParseHand_chinese() {
	for _, text := range []string{"三个5带对4", "王炸", "黑桃3 红桃10", "不出"} {
		fmt.Println(combin.Must(doudizhu.ParseHand(text)))
	}
	// Output:
	// [5 5 5 4 4]
	// [B R]
	// [3 T]
	// []
}

func ExampleNotation_FormatPlay() {
	play := combin.Must(doudizhu.ParsePlay("TKKK"))
	fmt.Println(doudizhu.RLCard.FormatPlay(play), doudizhu.Chinese.FormatPlay(play), doudizhu.Chinese.FormatPlay(doudizhu.Play{}))
	// Output: KKKT KKK10 不出
}

func ExampleNotation() {
	hand := combin.Must(doudizhu.DouZero.ParseHand("TAX"))
	fmt.Println(doudizhu.FormatHand(hand), doudizhu.Ratel.FormatHand(hand))
	// Output: TAB 01S
}

// Each program's own output needs no editing.
func ExampleNotation_ParseHand() {
	fmt.Println(doudizhu.DouZero.ParseHand("[3, 10, 17, 30]"))
	fmt.Println(doudizhu.Ratel.ParseHand("3 10 2 X"))
	fmt.Println(doudizhu.RLCardSuited.ParseHand("S3 HT D2 RJ"))
	// Output:
	// [3 T 2 R] <nil>
	// [3 T 2 R] <nil>
	// [3 T 2 R] <nil>
}

func ExampleNewPlay() {
	play := combin.Must(doudizhu.NewPlay([]doudizhu.Rank{9, 9, 9, 4, 4}))
	fmt.Println(play.Kind(), "of", play.Rank())
	// Output: trio with pair of 9
}

func ExampleParsePlay() {
	_, err := doudizhu.ParsePlay("JQKA2")
	fmt.Println(err)
	// Output: invalid input: JQKA2 is not a legal play: a straight stops at the ace, and cannot hold a 2 or a joker
}

func ExamplePlays() {
	lead := combin.Must(doudizhu.ParsePlay("88"))
	for play := range combin.Must(doudizhu.Plays(combin.Must(doudizhu.ParseHand("55 999 K 2222")))) {
		if doudizhu.RLCard.Rules().Beats(play, lead) {
			fmt.Println(play, play.Kind())
		}
	}
	// Output:
	// 99 pair
	// 22 pair
	// 2222 bomb
}

func ExampleCanBeat() {
	beatsKings := doudizhu.CanBeat(combin.Must(doudizhu.ParsePlay("KK")))
	fmt.Println(beatsKings.Eval(combin.Must(doudizhu.ParseHand("34AA"))))
	// Output: true <nil>
}

// A bot imagines the hidden hands.
func ExamplePosition_Sampler() {
	position := doudizhu.Position{
		Hand:     combin.Must(doudizhu.ParseHand("3456677799TJQKAAB")),
		NextSize: 17, PreviousSize: 20,
		Landlord: doudizhu.Previous,
		Kitty:    combin.Must(doudizhu.ParseHand("22R")),
	}
	landlord := combin.Must(position.Sampler(context.Background())).Deal(nil)[doudizhu.Previous]
	fmt.Println(len(landlord), "cards, the highest", landlord[19])
	// Output: 20 cards, the highest R
}

func ExampleQuads() {
	fmt.Println(doudizhu.Deck().Deal(17).Count(context.Background(), doudizhu.Quads().AtLeast(1)))
	// Output: 4527496131938 <nil>
}

func ExampleRocket() {
	fmt.Println(doudizhu.Deck().Deal(17).Count(context.Background(), doudizhu.Rocket()))
	// Output: 4481381406320 <nil>
}

func ExampleFormatHand() {
	fmt.Println(doudizhu.FormatHand([]doudizhu.Rank{doudizhu.Three, doudizhu.Ten, doudizhu.BigJoker}))
	// Output: 3TR
}

// I am the landlord, and nothing has been played. Has either farmer a bomb?
func ExamplePosition_BombProb() {
	position := doudizhu.Position{
		Hand:     combin.Must(doudizhu.ParseHand("小王222AKQJ1098877665544")),
		NextSize: 17, PreviousSize: 17,
	}
	fmt.Println(position.BombProb(context.Background()))
	// Output: 35/341 <nil>
}

// Only the big joker or a bomb beats my small one.
func ExamplePosition_BeatProb() {
	position := doudizhu.Position{
		Hand:     combin.Must(doudizhu.ParseHand("小王222AKQJ1098877665544")),
		NextSize: 17, PreviousSize: 17,
	}
	p := combin.Must(position.BeatProb(context.Background(), combin.Must(doudizhu.ParsePlay("B")), doudizhu.Next))
	fmt.Println(combin.Percent(p, 1))
	// Output: 52.9%
}

// Any question of package cards can be put to a position.
func ExamplePosition_Deal() {
	position := doudizhu.Position{
		Hand:     combin.Must(doudizhu.ParseHand("小王222AKQJ1098877665544")),
		NextSize: 17, PreviousSize: 17,
	}
	threeAces := cards.Has(doudizhu.Ace, doudizhu.Ace, doudizhu.Ace).Of(doudizhu.Next)
	fmt.Println(combin.Must(position.Deal()).Prob(context.Background(), threeAces))
	// Output: 5/44 <nil>
}

// The best split may break up a bomb: here, for a straight and a trio.
func ExampleFewestPlays() {
	fmt.Println(doudizhu.FewestPlays(combin.Must(doudizhu.ParseHand("3456 7777 89 K"))))
	// Output: [777K 3456789] <nil>
}

func ExampleRules() {
	hand := combin.Must(doudizhu.ParseHand("5555BR"))
	for _, program := range []doudizhu.Notation{doudizhu.RLCard, doudizhu.DouZero} {
		rules := program.Rules()
		fmt.Println(rules, combin.Must(rules.FewestPlays(hand)))
	}
	// Output:
	// RLCard [5555 BR]
	// DouZero [5555BR]
}

func ExampleRules_NewPlay() {
	fours := combin.Must(doudizhu.ParseHand("33334444"))
	fmt.Println(combin.Must(doudizhu.Ratel.Rules().NewPlay(fours)).Kind())
	// Output: run of fours
}

// Ratel does not let the two kickers of a four be a pair.
func ExampleRules_Plays() {
	plays := combin.Must(doudizhu.Ratel.Rules().Plays(combin.Must(doudizhu.ParseHand("333344"))))
	fmt.Println(slices.Collect(plays))
	// Output: [3 4 33 44 333 3334 33344 3333]
}

// DouZero compares these plays by their highest trio, even if that trio is kickers.
func ExampleRules_Beats() {
	reply, lead := combin.Must(doudizhu.ParsePlay("333444555 KKK")), combin.Must(doudizhu.ParsePlay("666777888 9TJ"))
	fmt.Println(doudizhu.RLCard.Rules().Beats(reply, lead), doudizhu.DouZero.Rules().Beats(reply, lead))
	// Output: false true
}

// Ratel takes trios that are not in a row, if their kickers include a pair.
func ExampleRules_CanBeat() {
	lead, hand := combin.Must(doudizhu.ParsePlay("333444 56")), combin.Must(doudizhu.ParseHand("777 QQQ 99"))
	fmt.Println(doudizhu.CanBeat(lead).Eval(hand))
	fmt.Println(doudizhu.Ratel.Rules().CanBeat(lead).Eval(hand))
	// Output:
	// false <nil>
	// true <nil>
}

// In the wild-card game, one of the 13 ranks stands in for any other but a
// joker. Which one does not matter here. How often do 17 cards make four of a kind?
func Example_wildCards() {
	wild := cards.Count(cards.Is(doudizhu.Three))
	var others []cards.Stat[doudizhu.Rank]
	for r := doudizhu.Four; r <= doudizhu.Two; r++ {
		others = append(others, cards.Count(cards.Is(r)))
	}
	fourOfAKind := cards.Sum(wild, cards.Max(others...)).AtLeast(4)
	fmt.Println(doudizhu.Deck().Deal(17).Prob(context.Background(), fourOfAKind))
	// Output: 5637977859643/7858893127995 <nil>
}

// With two decks, the highest bomb is all four jokers. How often do 27 cards hold it?
func Example_twoDecks() {
	var deck cards.Deck[doudizhu.Rank]
	for rank, copies := range doudizhu.Deck().All() {
		deck = deck.Add(rank, 2*copies)
	}
	jokers := cards.Count(cards.Is(doudizhu.SmallJoker, doudizhu.BigJoker))
	fmt.Println(deck.Deal(27).Prob(context.Background(), jokers.Exactly(4)))
	// Output: 130/39697 <nil>
}
