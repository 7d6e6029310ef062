package cards

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/reckon/reckon/internal/input"
)

// A token is a rank, a suit, a whole card or a mark.
type token struct {
	input.Span
	rank   Rank
	suit   Suit
	mark   rune // '.' between suits, or '-' for a void
	joined bool // no gap stands before it
}

func (t token) isCard() bool { return t.rank >= SmallJoker || t.rank != 0 && t.suit != 0 }
func (t token) isRank() bool { return t.rank != 0 && !t.isCard() }
func (t token) isSuit() bool { return t.rank == 0 && t.suit != 0 }

const maxCardsBytes = 1 << 20

func scanCards(src string) ([]token, error) {
	if err := input.Check(ErrInvalid, src, maxCardsBytes); err != nil {
		return nil, err
	}
	var tokens []token
	joined := false
	for at := 0; at < len(src); {
		r, size := utf8.DecodeRuneInString(src[at:])
		switch {
		case unicode.Is(unicode.Variation_Selector, r): // it only picks the emoji form of a suit
		case input.IsSeparator(r) || r == '[' || r == ']':
			joined = false
		default:
			t, length, reason := scanToken(src[at:])
			size = max(size, length)
			t.Span, t.joined = input.Span{Text: src[at : at+size], Offset: at}, joined
			if reason != "" {
				return nil, t.Invalid(src, reason)
			}
			tokens, joined = append(tokens, t), true
		}
		at += size
	}
	return tokens, nil
}

var rankWords = []struct {
	word string
	rank Rank // 0 for a joker that could be either
}{
	{"10", Ten},
	{"SMALLJOKER", SmallJoker}, {"小王", SmallJoker}, {"🃏", SmallJoker},
	{"BIGJOKER", BigJoker}, {"大王", BigJoker}, {"🂿", BigJoker},
	{"JOKER", 0}, {"X", 0}, {"🃟", 0},
}

// scanToken reads the token that s starts with, or gives the reason that there
// is none. A length of 0 is one character.
func scanToken(s string) (t token, length int, reason string) {
	for _, w := range rankWords {
		if length = input.Match(s, w.word); length == 0 {
			continue
		}
		if w.rank == 0 {
			reason = "this could be either joker; write SmallJoker or BigJoker"
		}
		return token{rank: w.rank}, length, reason
	}
	r, _ := utf8.DecodeRuneInString(s)
	r = input.Fold(r)
	if i := strings.IndexRune(rankLetters, r); i >= 0 {
		return token{rank: Two + Rank(i)}, 0, ""
	}
	if i := slices.Index([]rune("CDHS♣♦♥♠♧♢♡♤"), r); i >= 0 {
		return token{suit: Clubs + Suit(i%4)}, 0, ""
	}
	switch {
	case r == '.':
		return token{mark: '.'}, 0, ""
	case r == '-' || r == '—':
		return token{mark: '-'}, 0, ""
	case '🂡' <= r && r <= '🃞':
		// Unicode has a row of sixteen for each suit, with a knight after the jack.
		ranks := [16]Rank{0, Ace, Two, Three, Four, Five, Six, Seven, Eight, Nine, Ten, Jack, 0, Queen, King}
		if rank := ranks[r%16]; rank != 0 {
			return token{rank: rank, suit: Spades - Suit((r-'🂠')/16)}, 0, ""
		}
	}
	return token{}, 0, "this is no rank (2 to 10, T, J, Q, K, A), suit (c, d, h, s, ♣, ♦, ♥, ♠) or card"
}
