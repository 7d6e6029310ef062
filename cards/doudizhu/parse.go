package doudizhu

import "fmt"

// ParseHand reads a hand or a move as people and programs write it, and returns its
// ranks in the order given:
//
//	3456677799TJQKAAB
//	小王222AKQJ1098877665544
//	['3', '3', '10', 'j', 'X', 'D']
//	SA D2 BJ RJ
//	三个5带对4
//
// It works out the [Notation] from the letters of the jokers, from Ratel's 0 and 1,
// or from the suits. Letter case, spaces, commas, square brackets, quotes, the signs
// ♠♥♦♣ and full-width characters change nothing. The word "pass" gives no cards.
//
// It reads these Chinese forms:
//
//	不出, 不要, 要不起, 过    a pass
//	王炸, 火箭               both jokers
//	对3, 一对3               a pair
//	三个5, 3个5, 三张5        so many of a rank, from one to four
//	333带4, 333带对4         a body and its kickers
//	黑桃3                    a rank after its suit: 黑桃, 红桃, 红心, 梅花, 草花, 方块 or 方片
//
// A text with two natural readings is a [*ParseError] that gives both, and names the
// Notations whose [Notation.ParseHand] settles it:
//
//	X         DouZero's small joker, or Ratel's big one
//	11        the number of a jack, or Ratel's two aces
//	KD        the king of diamonds, or a king and DouZero's big joker
//	2 2 RJ    two 2s and the big joker, or those and a jack
//
// All that [FormatHand] writes reads back, so BJ alone is the small joker and a jack.
//
// A character that is no rank, or more cards of a rank than a deck has, is a
// ParseError too. All of these wrap [ErrInvalid]. A text of more than 4 KiB is
// [ErrTooLarge].
func ParseHand(s string) ([]Rank, error) {
	t, err := newHandText(s)
	if err != nil {
		return nil, err
	}
	return t.guess()
}

// ParseHand is the package's [ParseHand], for a text in this notation. It reads
// what the notation's program shows, logs and takes as input:
//
//	RLCard        333T2BR
//	RLCardSuited  S3 H3 D3 ST C2 BJ RJ, or with the rank first, as in 3S
//	              3 3 3 T 2 BJ RJ, where only the jokers are written so
//	DouZero       333T2XD
//	              ['3', '3', '3', '10', '2', 'X', 'D']
//	              [3, 3, 3, 10, 17, 20, 30]
//	Ratel         33302sx, as it is typed, and p for a pass
//	              3 3 3 10 2 S X, also with suits or in boxes
//	              [3 , 3 , 3 , 10 , 15 , 16 , 17 ], from the server's log
//	              3[3] 4[0] 10[1] 2[1] S[1] X[1], from the card counter
//	Chinese       333102小王大王, and the forms that the package's ParseHand lists
//
// In Ratel, 10 is a ten where it is a word of its own. Within a longer word it
// is an ace and a ten, because Ratel's players type 1 for an ace and 0 for a ten.
func (n Notation) ParseHand(s string) ([]Rank, error) {
	if !n.valid() {
		return nil, fmt.Errorf("%w: unknown %v", ErrInvalid, n)
	}
	t, err := newHandText(s)
	if err != nil {
		return nil, err
	}
	return t.readAs(n)
}

func (t handText) readAs(n Notation) ([]Rank, error) {
	switch {
	case n == RLCardSuited:
		return t.readSuited()
	case n == DouZero && t.isNumbered(douZeroCodes):
		return t.readNumbered(douZeroCodes)
	case n == Ratel && t.isWord("P"):
		return []Rank{}, nil
	case n == Ratel && t.isCounter():
		return t.readCounter()
	case n == Ratel && t.isList() && t.isNumbered(ratelLevels):
		return t.readNumbered(ratelLevels)
	}
	return t.readLetters(n)
}
