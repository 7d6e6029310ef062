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
// of a pool is the term that is asked of it. Hands are alike if they are asked the same.
//
// # Stages
//
// A question goes through these in order. Some methods leave smaller questions, which
// go through them again.
//
//	simplify  question.Simplify   folds in the held cards, and gives the terms one form
//	          event.go            counts the cheaper side of an event, as a condition
//	merge     reduce.go           merges the cards, and the hands, that no term tells apart
//	plan      order.go, plan.go   picks the order of the kinds, and races the methods
//	sample    sample.go           draws kinds from what the winner left, and then real cards
//
// # Methods
//
//	where            suits                                     a benchmark that needs it
//	package walk     most questions                            Auction
//	boards.go        a small hand that others share            Table/flushOrTrips, RareDeals/table
//	package tables   the same, if the others are small too     HardTable
//	overlaps.go      how many alike hands have something       Wordings/noNotrump
//	package seats    the same, for all its terms at once       HardTable/straight
//	inturn.go        dice, or many hands and few kinds         Wordings/dice, Wordings/packs
//	event.go         the best of many hands                    Wordings/longestRun/9
//	package listing  Score, Each, and what no walk fits        Showdown, in package examples
//	reject.go        a sampler that need not or cannot count   Deals
//	apart.go         a sampler for rolled hands                RareDeals/dice
//
// plan.go has the rule that chooses among them, and budget/patience.go the one that refuses.
// Draws in order have entry points of their own, in draw.go and until.go.
//
// # An example
//
// Nine players get two cards each, beside a board of five. Has anyone a flush?
//
// Simplifying gives Max(Of[0,1](flush), …, Of[0,9](flush)). It is cheaper to count the
// deals where nobody has one, since a state can be dropped as soon as somebody does.
// Merging finds that only suits matter, which leaves four kinds of 13 cards, and that the
// nine players are alike. The walk then deals the clubs: "the board has two, three players
// have one each, and one has two" is one state, whichever players those are. No layer has
// more than a few hundred.
//
// Add "or three of a kind", and each card is a kind of its own. The states would
// now have to remember suits and ranks together, and the walk soon sees that they are too
// many. So dealing the board first wins the race. Its 2,598,960 boards leave a few dozen
// different questions, and in each of those only a few ranks and one suit still matter.
//
// # Under the methods
//
// Package machine runs a question while cards are dealt. Package ways has the
// arithmetic, budget the race and the limits on memory and time, intern the table of
// states, and urn the random draws.
package engine
