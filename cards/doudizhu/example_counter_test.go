package doudizhu_test

import (
	"context"
	"fmt"

	"github.com/reckon/reckon/cards/doudizhu"
	"github.com/reckon/reckon/combin"
)

// A card counter. After each move it shows what is still out, and the chance that an
// opponent holds a bomb. I am a farmer, so my opponent is the landlord, who plays after me.
func Example() {
	hand, kitty := combin.Must(doudizhu.ParseHand("3456677799TJQKAAB")), combin.Must(doudizhu.ParseHand("48R"))
	game := doudizhu.NewGame(hand, doudizhu.Next, kitty)

	for _, text := range []string{"33", "JJ", "pass", "22", "pass", "pass", "KKK5"} {
		seat, move := combin.Must(game.Turn()), combin.Must(doudizhu.ParsePlay(text))
		game = game.Play(move.Ranks()...)

		out := doudizhu.FormatHand(combin.Must(game.Unseen()))
		bomb := combin.Percent(combin.Must(game.BombProb(context.Background())), 1)
		fmt.Printf("%-8v %-4s  out: %-35s  bomb: %s\n", seat, doudizhu.RLCard.FormatPlay(move), out, bomb)
	}
	// Output:
	// next     33    out: 3444555667888899TTTJJJQQQKKKAA2222R  bomb: 12.8%
	// previous JJ    out: 3444555667888899TTTJQQQKKKAA2222R    bomb: 15.9%
	// me       pass  out: 3444555667888899TTTJQQQKKKAA2222R    bomb: 15.9%
	// next     22    out: 3444555667888899TTTJQQQKKKAA22R      bomb: 8.7%
	// previous pass  out: 3444555667888899TTTJQQQKKKAA22R      bomb: 8.7%
	// me       pass  out: 3444555667888899TTTJQQQKKKAA22R      bomb: 8.7%
	// next     KKK5  out: 344455667888899TTTJQQQAA22R          bomb: 4.2%
}
