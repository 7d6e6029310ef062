// Package cards answers questions about deals of cards exactly.
//
// Build a [Deck], deal it, and ask:
//
//	deal := cards.Standard().Deal(5)
//	pair := cards.OfAKind(2, cards.Card.Rank).AtLeast(1)
//	p, err := deal.Prob(ctx, pair) // 2053/4165
//
// A card is any comparable value: a [Card], a name, a number. Cards that compare
// equal are still physically distinct. Every count is of physical deals, all
// equally likely, and the order within a hand does not count.
//
// # Questions
//
// A [Stat] is a whole number read off a deal: [Count] of a [Match], [Points], [OfAKind],
// [LongestRun], [Highest], or a [Fold], [Score] or [ScoreHands] of your own. They combine
// by [Sum], [Max], [Min], [Stat.Minus] and [Stat.Map]. An [Event] is a yes or no: [Has],
// [Fills] or a threshold such as [Stat.AtLeast], combined by [And], [Or] and [Not]. The
// functions that you pass must be pure. All but the scores run on the caller's goroutine.
//
// In a deal of several hands, each part of a question has a scope, which names the hands
// that it reads. Of reads some hands pooled into one, and SumOver, InAny and InAll read
// each in turn. [AllHands] names them all, and [Event.With] adds a hand that the others
// share, such as a board. Parts with different scopes combine freely. A part with no
// scope, a scope with no hands, a scope around another, or a hand named twice, is [ErrInvalid].
//
// Cards that are strings are names. A question that names one which the deck never had is
// [ErrInvalid], and the message offers the nearest. Any other absent card counts 0.
//
// # Answers
//
// [Deal.Prob], [Deal.Count], [Deal.Dist], [Deal.Joint] and [Deal.Venn] count,
// [Deal.Sampler] draws deals, and [Deal.Each] lists them. [Deal.Holding] and
// [Deal.Given] add what is known. [Deal.InclusionExclusion] gives the textbook
// formula, by a method of its own. [Stat.Eval] and [Event.Eval] read hands that are
// already dealt.
//
// [Deck.Roll] puts each card back, for dice. [Deck.DrawsUntil] and [Draw] turn cards
// over in order, and put none back.
//
// Builders never fail: the first mistake in a chain is returned by the call that
// computes. All values are immutable and safe to share.
//
// # Cost and limits
//
// The cost follows the kinds of card that a question tells apart, the cards
// drawn and the hands read separately; it does not follow the size of the deck.
// Most questions about a hand take under a millisecond, and most about a poker
// table or a bridge auction a fraction of a second. Those that mix two groupings,
// such as rank and suit, over several large hands cost the most. A computation stops
// soon after its context ends, and is [ErrTooLarge] past a memory budget: see
// [Deal.WithBudget]. A deal may have 2²⁴ cards dealt and 2^(2²⁰) outcomes, and
// a question 100,000 parts.
//
// # Text
//
// [ParseCards] reads French cards, [ParseDeal] bridge deals, and [ReadDeckList] the
// lists of trading-card decks. [Lookup] finds the names that an app's user types.
//
// A later release may change what a seeded generator draws, and the bytes of
// an SVG.
package cards
