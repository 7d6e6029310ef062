// Package doudizhu gives exact odds for Dou Dizhu (斗地主), on the engine of
// package cards.
//
// The deck has 13 ranks of four cards, and two jokers. Suits never matter, so a
// card is a [Rank]. Three players get 17 cards each, and bid for the 3 that are
// left, the kitty. The highest bidder is the landlord, who takes the kitty and
// plays against the other two, the farmers.
//
//   - Before the bid: [AsLandlord] and [KittyBombs] tell what the kitty may bring
//     to a hand, and [FewestPlays] how soon a hand can be played out. [Deck],
//     [Quads], [Rocket] and [Bombs] are parts for questions of your own.
//   - During play: a [Game] follows the moves as one player sees them. It counts
//     the cards still out, gives the chance that an opponent holds a bomb or can beat
//     a play, and samples the hidden hands. A [Position] gives the same odds from the
//     cards alone, without the moves.
//   - Plays: [NewPlay] says which kind of play some cards are, [Plays] lists those
//     of a hand, and [CanBeat] is the event that a hand can beat one.
//   - Text: [ParseHand] reads cards as programs write them and as players say them
//     in Chinese, and [FormatHand] writes them. A [Notation] does both in one such way.
//
// The package's functions follow the rules of the program RLCard. [Rules] has the
// same functions for the programs DouZero and Ratel. A Game and its Position follow
// their own rules, which [Game.Rules] returns.
//
// Every deal that fits the known cards is taken as equally likely, until
// [Game.WithHoldback] says how much a pass tells. Nothing is inferred from bids,
// or from which play a player chose.
//
// # Terms
//
// A move is a play or a pass. The player who leads may make any play, and each
// player after must beat the last play or pass. After two passes in a row, the
// player who made that play leads again.
//
// The body of a play is the part that gives it its rank, and the kickers are the
// extra cards that some plays carry. In 33344, the body is 333 and the kickers are
// 44. A run is a body of several ranks in a row, such as 34567 or 333444. A bomb
// is four of a rank, played alone, and the rocket is both jokers.
package doudizhu
