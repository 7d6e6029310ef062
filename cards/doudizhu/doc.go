// Package doudizhu gives exact odds for Dou Dizhu (斗地主), on the engine of
// package cards.
//
// The deck has 13 ranks of four cards, and two jokers. Three players get 17
// cards each, and the landlord takes the kitty of 3. Suits never matter, so a
// card is a [Rank].
//
//   - Before the bid: [Deck], [Quads], [Rocket] and [Bombs] are parts for any
//     question, and [AsLandlord] and [KittyBombs] start from a given hand.
//   - During play: a [Position] gives the chance that an opponent holds a bomb or
//     can beat a play, and samples the hidden hands.
//   - Plays: [NewPlay] classifies one, [Plays] lists those of a hand, and
//     [CanBeat] turns one into an event.
//   - Text: [ParseHand] and [FormatHand], or a [Notation] named outright.
//
// Every deal that fits the known cards is taken as equally likely. Nothing is
// inferred from bids or passes, though a good player would infer much; to add
// such a belief, use Given on [Position.Deal].
package doudizhu
