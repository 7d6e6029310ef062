package doudizhu_test

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/reckon/reckon/cards/doudizhu"
	"github.com/reckon/reckon/combin"
)

// A Game is one player's view, so self-play takes three, and each is told every
// move. Only the mover's own Game knows which cards the mover holds. Player 0 is
// the landlord, and everyone makes their longest legal play.
func ExampleGame_selfPlay() {
	ranks := func(text string) []doudizhu.Rank { return combin.Must(doudizhu.ParseHand(text)) }
	kitty := ranks("48R")
	games := []doudizhu.Game{
		doudizhu.NewGame(ranks("3456677799TJQKAAB"), doudizhu.Me, kitty),
		doudizhu.NewGame(ranks("33455688TTJJQQK22"), doudizhu.Previous, kitty),
		doudizhu.NewGame(ranks("34567899TJQKKAA22"), doudizhu.Next, kitty),
	}
	byLength := func(p, q doudizhu.Play) int { return cmp.Compare(len(p.Ranks()), len(q.Ranks())) }

	for player := 0; ; player = (player + 1) % 3 {
		var move doudizhu.Play // The zero Play has no ranks, and so is a pass.
		plays := slices.Collect(combin.Must(games[player].Plays()))
		if len(plays) > 0 {
			move = slices.MaxFunc(plays, byLength)
		}
		for i, game := range games {
			games[i] = game.Play(move.Ranks()...)
		}
		_, over := games[player].Winner()
		if over {
			moves := combin.Must(games[player].Moves())
			fmt.Println("player", player, "goes out with", move, "on move", len(moves))
			break
		}
	}
	// Output: player 0 goes out with 6 on move 31
}
