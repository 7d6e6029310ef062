package cardtext

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/reckon/reckon/internal/fault"
	"github.com/reckon/reckon/internal/input"
)

// A token is a rank, a suit, a whole card or a mark.
type token struct {
	input.Span
	Card        // with 0 for the part that it lacks
	mark   rune // '.' between suits, or '-' for a void
	joined bool // no gap stands before it
}

func (t token) isCard() bool { return t.Rank >= smallJoker || t.Rank != 0 && t.Suit != 0 }
func (t token) isRank() bool { return t.Rank != 0 && !t.isCard() }
func (t token) isSuit() bool { return t.Rank == 0 && t.Suit != 0 }
func (t token) isDot() bool  { return t.mark == '.' }

const maxBytes = 1 << 20

func scanAll(src string) ([]token, error) {
	err := input.Check(fault.ErrInvalid, src, maxBytes)
	if err != nil {
		return nil, err
	}
	return scan(src, input.Span{Text: src}, unnamedCard)
}

// An x is a joker in some games, and any small card in bridge. These are the
// reasons to refuse it, or a joker that could be either.
const (
	unnamedCard   = "this could be either joker, and every card must be named; write SmallJoker or BigJoker, or a small card's rank"
	unnamedInDeal = "every card of a deal must be named, the small ones too; write its rank, from 2 to A"
)

// scan cuts a part of src into tokens. It refuses an x with the reason unnamed.
func scan(src string, part input.Span, unnamed string) ([]token, error) {
	var tokens []token
	joined := false
	for at := part.Offset; at < part.End(); {
		r, size := utf8.DecodeRuneInString(src[at:part.End()])
		switch {
		case unicode.Is(unicode.Variation_Selector, r): // it only picks the emoji form of a suit
		case input.IsSeparator(r) || r == '[' || r == ']':
			joined = false
		default:
			t, length, reason := scanToken(src[at:part.End()], unnamed)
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
	rank uint8 // 0 for a joker that could be either
}{
	{"10", ten},
	{"SMALLJOKER", smallJoker}, {"小王", smallJoker}, {"🃏", smallJoker},
	{"BIGJOKER", bigJoker}, {"大王", bigJoker}, {"🂿", bigJoker},
	{"JOKER", 0}, {"X", 0}, {"🃟", 0},
}

// scanToken reads the token that s starts with, or gives the reason that there
// is none. A length of 0 is one character.
func scanToken(s, unnamed string) (t token, length int, reason string) {
	for _, w := range rankWords {
		length = input.Match(s, w.word)
		if length == 0 {
			continue
		}
		if w.rank == 0 {
			reason = unnamed
		}
		return token{Card: Card{Rank: w.rank}}, length, reason
	}
	r, _ := utf8.DecodeRuneInString(s)
	r = input.Fold(r)
	if i := strings.IndexRune(RankLetters, r); i >= 0 {
		return token{Card: Card{Rank: two + uint8(i)}}, 0, ""
	}
	if i := slices.Index([]rune("CDHS♣♦♥♠♧♢♡♤"), r); i >= 0 {
		return token{Card: Card{Suit: clubs + uint8(i%4)}}, 0, ""
	}
	switch {
	case r == '.':
		return token{mark: '.'}, 0, ""
	case r == '-' || r == '—':
		return token{mark: '-'}, 0, ""
	case '🂡' <= r && r <= '🃞':
		// Unicode has a row of sixteen for each suit, with a knight after the jack.
		ranks := [16]uint8{0, ace, 2, 3, 4, 5, 6, 7, 8, 9, 10, jack, 0, queen, king}
		if rank := ranks[r%16]; rank != 0 {
			return token{Card: Card{rank, spades - uint8((r-'🂠')/16)}}, 0, ""
		}
	}
	return token{}, 0, "this is no rank (2 to 10, T, J, Q, K, A), suit (c, d, h, s, ♣, ♦, ♥, ♠) or card"
}
