package doudizhu_test

import (
	"context"
	"encoding/json"
	"fmt"
	"math/big"
	"slices"

	"github.com/reckon/reckon/cards"
	"github.com/reckon/reckon/cards/doudizhu"
	"github.com/reckon/reckon/combin"
)

// gameAfter returns a game in which I am a farmer, and the landlord plays after me.
func gameAfter(moves ...string) doudizhu.Game {
	hand, kitty := combin.Must(doudizhu.ParseHand("3456677799TJQKAAB")), combin.Must(doudizhu.ParseHand("48R"))
	game := doudizhu.NewGame(hand, doudizhu.Next, kitty)
	for _, move := range moves {
		game = game.Play(combin.Must(doudizhu.ParseHand(move))...)
	}
	return game
}

// A bot asks how likely each of its plays is to be beaten by the landlord.
func ExampleGame() {
	hand, kitty := combin.Must(doudizhu.ParseHand("3456677799TJQKAAB")), combin.Must(doudizhu.ParseHand("48R"))
	game := doudizhu.NewGame(hand, doudizhu.Next, kitty).
		Play(doudizhu.Three, doudizhu.Three). // the landlord
		Play()                                // my partner passes
	for play := range combin.Must(game.Plays()) {
		p := combin.Must(game.BeatProb(context.Background(), play))
		fmt.Println(play, combin.Percent(p, 1))
	}
	// Output:
	// 66 100.0%
	// 77 100.0%
	// 99 99.6%
	// AA 69.1%
}

// The landlord passed on a pair of jacks. The less often such a pass is by
// choice, the safer my aces are.
func ExampleGame_WithHoldback() {
	game, aces := gameAfter("33", "JJ", "pass", "pass"), combin.Must(doudizhu.ParsePlay("AA"))
	for _, holdback := range []*big.Rat{big.NewRat(1, 1), big.NewRat(1, 10), big.NewRat(0, 1)} {
		p := combin.Must(game.WithHoldback(holdback).BeatProb(context.Background(), aces))
		fmt.Println(holdback.RatString(), combin.Percent(p, 1))
	}
	// Output:
	// 1 74.5%
	// 1/10 61.8%
	// 0 0.0%
}

func ExampleGame_WithRules() {
	game := gameAfter("333888TT")
	fmt.Println(game.Err() == nil, game.WithRules(doudizhu.Ratel.Rules()).Err() == nil)
	// Output: false true
}

// A stored game brings its rules with it. DouZero's let both jokers be kickers.
func ExampleGame_Rules() {
	stored := `{"version":1,"hand":"5555 6789TJ KKK AA BR","landlord":"next","kitty":"348","rules":"DouZero"}`
	var game doudizhu.Game
	if err := json.Unmarshal([]byte(stored), &game); err != nil {
		fmt.Println(err)
		return
	}
	hand := combin.Must(game.Position()).Hand
	fmt.Println(game.Rules(), combin.Must(game.Rules().FewestPlays(hand)))
	// Output: DouZero [KKKAA 6789TJ 5555BR]
}

func ExampleGame_Moves() {
	for _, move := range combin.Must(gameAfter("88", "pass", "99").Moves()) {
		if move.IsPass() {
			fmt.Println("pass")
		} else {
			fmt.Println(move.Kind(), move)
		}
	}
	// Output:
	// pair 88
	// pass
	// pair 99
}

func ExampleGame_Err() {
	fmt.Println(gameAfter("88", "55").Err())
	// Output: invalid input: move 2, by seat "previous": the pair 55 does not beat the pair 88
}

func ExampleGame_Turn() {
	fmt.Println(gameAfter("88", "pass").Turn())
	// Output: me <nil>
}

func ExampleGame_ToBeat() {
	fmt.Println(gameAfter("88", "pass").ToBeat())
	// Output: 88 next <nil>
}

func ExampleGame_Plays() {
	fmt.Println(slices.Collect(combin.Must(gameAfter("88", "pass").Plays())))
	// Output: [99 AA]
}

func ExampleGame_Winner() {
	fmt.Println(gameAfter("TTTJJJQQQKKK348R", "pass", "pass", "2222").Winner())
	// Output: next true
}

func ExampleGame_Unseen() {
	fmt.Println(doudizhu.FormatHand(combin.Must(gameAfter("88", "pass", "99").Unseen())))
	// Output: 3334445556678899TTTJJJQQQKKKAA2222R
}

func ExampleGame_Position() {
	position := combin.Must(gameAfter("88", "pass", "99").Position())
	fmt.Printf("played %v; the landlord has %d, with %v\n", position.Played, position.NextSize, position.Kitty)
	// Output: played [8 8 9 9]; the landlord has 18, with [4 R]
}

// Has the landlord a bomb? Both passed on my aces, but my partner's pass tells nothing.
func ExampleGame_BombProb() {
	game := gameAfter("33", "55", "AA", "pass", "pass").WithHoldback(big.NewRat(1, 2))
	fmt.Println(combin.Percent(combin.Must(game.BombProb(context.Background())), 1))
	// Output:
	// 12.6%
}

// How many 2s has the landlord, who passed on my aces?
func ExampleGame_Dist() {
	game := gameAfter("33", "55", "AA", "pass").WithHoldback(big.NewRat(1, 10))
	twos := cards.Count(cards.Is(doudizhu.Two)).Of(doudizhu.Next)
	for held, p := range combin.Must(game.Dist(context.Background(), twos)).All() {
		fmt.Println(held, combin.Percent(p, 1))
	}
	// Output:
	// 0 12.7%
	// 1 66.0%
	// 2 12.2%
	// 3 7.6%
	// 4 1.5%
}

// A landlord who never holds back, and passed on my aces, is never dealt two 2s.
func ExampleGame_Sampler() {
	game := gameAfter("33", "55", "AA", "pass").WithHoldback(new(big.Rat))
	landlord := combin.Must(game.Sampler(context.Background())).Deal(nil)[doudizhu.Next]
	fmt.Println(len(landlord), combin.Must(cards.Has(doudizhu.Two, doudizhu.Two).Eval(landlord)))
	// Output: 18 false
}

func ExampleGame_MarshalJSON() {
	data := combin.Must(json.Marshal(gameAfter("88", "pass").WithHoldback(big.NewRat(1, 4))))
	fmt.Println(string(data))
	// Output:
	// {"version":1,"hand":"3456677799TJQKAAB","landlord":"next","kitty":"48R","rules":"RLCard","holdback":"1/4","moves":["88","pass"]}
}
