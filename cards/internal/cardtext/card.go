// Package cardtext reads French playing cards from text. scan.go cuts the text
// into ranks, suits and marks; hand.go puts those together into cards; and
// bridge.go reads the four hands of a deal.
package cardtext

// A Card has the numbers that package cards gives to ranks and suits.
type Card struct {
	Rank, Suit uint8
}

// The ranks from two to ten are their own numbers.
const (
	two        = 2
	ten        = 10
	jack       = 11
	queen      = 12
	king       = 13
	ace        = 14
	smallJoker = 15
	bigJoker   = 16
)

// A joker has the suit 0.
const (
	clubs = iota + 1
	diamonds
	hearts
	spades
)

// The letters of the ranks from two to the ace, and of the suits from clubs to spades.
const (
	RankLetters = "23456789TJQKA"
	SuitLetters = "cdhs"
)

// letters names a card that is no joker, as in "Ah".
func (c Card) letters() string {
	return string([]byte{RankLetters[c.Rank-two], SuitLetters[c.Suit-clubs]})
}

// ParseRank reads a text that is one rank and nothing else.
func ParseRank(s string) (rank uint8, ok bool) {
	t := onlyToken(s)
	return t.Rank, t.Rank != 0 && t.Suit == 0
}

// ParseSuit reads a text that is one suit and nothing else.
func ParseSuit(s string) (suit uint8, ok bool) {
	t := onlyToken(s)
	return t.Suit, t.isSuit()
}

// onlyToken returns the one token of s, if it has just one.
func onlyToken(s string) token {
	tokens, err := scanAll(s)
	if err != nil || len(tokens) != 1 {
		return token{}
	}
	return tokens[0]
}
