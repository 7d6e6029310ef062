package cards

import "slices"

// ParseCards reads French cards as people type them, and returns them in order.
//
//	Ah 10s Tc K♠ ♠K J♤ 🂣      one by one, with or without gaps: AhKd
//	♠AQ53 ♥QJ9 ♦K963 ♣T9       suit by suit, with a dash for a void
//	JT84.A987.8.T982           spades, hearts, diamonds and clubs, as in PBN
//	SmallJoker BigJoker        or 小王 and 大王, or the black 🃏 and the red 🂿
//
// Letter case, full-width characters, commas and square brackets change nothing,
// so what fmt prints for a []Card parses back. Repeats are kept, for games with
// several decks. Anything unclear, such as a rank with no suit or a joker that
// could be either, is a [*ParseError] that wraps [ErrInvalid]. More than 1 MiB
// is [ErrTooLarge].
func ParseCards(s string) ([]Card, error) {
	tokens, err := scanCards(s)
	if err != nil {
		return nil, err
	}
	p := cardParser{src: s}
	for len(tokens) > 0 && err == nil {
		end := 1
		for end < len(tokens) && tokens[end].joined {
			end++
		}
		if word := tokens[:end]; slices.ContainsFunc(word, func(t token) bool { return t.mark == '.' }) {
			err = p.dotted(word)
		} else {
			end, err = p.word(tokens, end)
		}
		tokens = tokens[end:]
	}
	if err == nil {
		err = p.endSuits()
	}
	if err != nil {
		return nil, err
	}
	return p.cards, nil
}

type cardParser struct {
	src   string
	cards []Card

	// While suits stand before their ranks:
	suit  *token // the present one
	empty bool   // it has no rank or dash yet
	named uint8  // the suits so far, as bits
	void  *token // one that never got any
}

// word reads tokens[:end], and returns how many tokens it used.
func (p *cardParser) word(tokens []token, end int) (int, error) {
	// A word such as Ah, after ♠K, starts afresh.
	if end > 1 && tokens[0].isRank() && tokens[1].isSuit() && !p.empty {
		if err := p.endSuits(); err != nil {
			return 0, err
		}
	}
	for i := 0; i < end; i++ {
		switch t := &tokens[i]; {
		case t.isCard():
			if err := p.endSuits(); err != nil {
				return 0, err
			}
			p.cards = append(p.cards, Card{t.rank, t.suit})
		case t.isSuit():
			p.startSuit(t)
		case t.mark == '-' && p.empty:
			p.empty = false
		case t.mark == '-':
			return 0, t.Invalid(p.src, "a dash stands only for a void, right after its suit")
		case p.suit != nil:
			p.cards, p.empty = append(p.cards, Card{t.rank, p.suit.suit}), false
		case i+1 < end && tokens[i+1].isSuit() || end == 1 && standsAlone(tokens[1:]):
			i++
			p.cards, end = append(p.cards, Card{t.rank, tokens[i].suit}), max(end, i+1)
		default:
			return 0, t.Invalid(p.src, "this rank has no suit")
		}
	}
	return end, nil
}

// standsAlone reports whether tokens start with a suit that is a word of its own.
func standsAlone(tokens []token) bool {
	return len(tokens) > 0 && tokens[0].isSuit() && (len(tokens) == 1 || !tokens[1].joined)
}

func (p *cardParser) startSuit(t *token) {
	if p.empty {
		p.void = p.suit
	}
	if p.suit, p.empty = t, true; t != nil {
		p.named |= 1 << t.suit
	}
}

// endSuits allows a bare suit only in a hand that names all four. Elsewhere it
// more likely belongs to a rank that was read another way.
func (p *cardParser) endSuits() error {
	const allFour = 1<<Clubs | 1<<Diamonds | 1<<Hearts | 1<<Spades
	if p.startSuit(nil); p.void != nil && p.named != allFour {
		return p.void.Invalid(p.src, "this suit has no rank after it; write a dash for a void")
	}
	p.empty, p.named, p.void = false, 0, nil
	return nil
}

func (p *cardParser) dotted(word []token) error {
	const want = "a hand with dots is four lists of ranks: spades.hearts.diamonds.clubs"
	if err := p.endSuits(); err != nil {
		return err
	}
	suit := Spades
	for _, t := range word {
		switch {
		case t.mark == '.' && suit > Clubs:
			suit--
		case t.isRank():
			p.cards = append(p.cards, Card{t.rank, suit})
		case t.mark != '-':
			return t.Invalid(p.src, want)
		}
	}
	if suit != Clubs {
		return word[len(word)-1].Invalid(p.src, want)
	}
	return nil
}
