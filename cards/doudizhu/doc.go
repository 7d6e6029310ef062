// Package doudizhu gives exact odds for Dou Dizhu (斗地主), on the engine of
// package cards.
//
// The deck has 13 ranks of four cards, and two jokers. Three players get 17
// cards each, and the landlord takes the kitty of 3. Suits never matter, so a
// card is a [Rank].
//
//   - Before the bid: [Deck], [Quads], [Rocket] and [Bombs] are parts for any
//     question, [AsLandlord] and [KittyBombs] start from a given hand, and
//     [FewestPlays] judges one.
//   - During play: a [Game] follows the moves. It gives the chance that an
//     opponent holds a bomb or can beat a play, and samples the hidden hands. A
//     [Position] does the same from the cards alone, without the moves.
//   - Plays: [NewPlay] classifies one, [Plays] lists those of a hand, and
//     [CanBeat] turns one into an event. These follow RLCard's rules, and [Rules]
//     has the same for DouZero's and Ratel's.
//   - Text: [ParseHand] and [FormatHand], or a [Notation] named outright.
//
// Every deal that fits the known cards is taken as equally likely, until
// [Game.WithHoldback] says how much a pass tells. Nothing is inferred from bids,
// or from which play a player chose.
package doudizhu
