// Package engine counts and samples the deals of a deck by the answers that they
// give to a question. Cards, hands and keys are all small integers here.
//
// # Words
//
// A question is a condition and some stats, each a tree of terms. A leaf is a term
// that reads cards, and most leaves sort them by key, such as a rank or a suit. A kind
// is a set of cards that the question cannot tell apart, and unread cards are those
// that no leaf sees. A hand is owed the cards that it has yet to get. A pool is some
// hands that are read as one, and its room is what they are owed together. The body
// of a pool is the term that is asked of it.
//
// # Stages
//
// A question goes through these in order. Dealing a board leaves smaller questions,
// which go through them again.
//
//	simplify  question.Simplify   folds in the held cards, and flattens the terms
//	merge     reduce.go           merges the cards, and the hands, that no term tells apart
//	plan      order.go, plan.go   picks the order of the kinds, and the method
//	count     engine.go           by one of the three methods below
//	sample    sample.go           draws kinds from what the method left, and then real cards
//
// # Methods
//
//   - Package walk goes through the kinds once, and adds up the deals that are in
//     the same state. It suits most questions. Its cost is the number of states.
//   - boards.go deals the hands that others share, such as a poker board, card by
//     card. It then walks once for each different question that is left.
//   - Package listing goes through the deals themselves, which Score and Each need.
//
// Rolled hands that do not affect one another are counted apart, in independent.go.
// An event with no condition is first turned into one, in event.go. Draws in order have entry points of their own, in draw.go and until.go.
//
// # An example
//
// Nine players get two cards each, beside a board of five. Has anyone a flush?
//
// Simplifying gives Max(Of[0,1](flush), …, Of[0,9](flush)). Merging finds that only
// suits matter, which leaves four kinds of 13 cards. The plan sees that it is
// cheaper to count the deals where nobody has one, since a state can be dropped as
// soon as somebody does, and that the nine players are alike. The walk then deals
// the clubs: "the board has two, three players have one each, and one has two" is
// one state, whichever players those are. No layer has more than a few hundred.
//
// Add "or three of a kind", and each card is a kind of its own. The states would
// now have to remember suits and ranks together, and are too many. So the board is
// dealt first. Its 2,598,960 boards leave a few dozen different questions, and in
// each of those only a few ranks and one suit still matter.
//
// # Under the methods
//
// Package machine runs a question while cards are dealt. Package ways has the
// arithmetic, budget the limits on memory and time, intern the table of states,
// and urn the random draws.
package engine
