package cardtext

import "slices"

// Parse reads cards written one by one, suit by suit, or with dots between the suits.
func Parse(s string) ([]Card, error) {
	tokens, err := scanAll(s)
	if err != nil {
		return nil, err
	}
	p := cardParser{src: s}
	for len(tokens) > 0 {
		end := wordLength(tokens)
		if slices.ContainsFunc(tokens[:end], token.isDot) {
			err = p.dotted(tokens[:end])
		} else {
			end, err = p.word(tokens, end)
		}
		if err != nil {
			return nil, err
		}
		tokens = tokens[end:]
	}
	return p.cards, p.endSuits()
}

// wordLength counts the tokens before the first gap.
func wordLength(tokens []token) int {
	end := 1
	for end < len(tokens) && tokens[end].joined {
		end++
	}
	return end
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
		t := &tokens[i]
		switch {
		case t.isCard():
			if err := p.endSuits(); err != nil {
				return 0, err
			}
			p.cards = append(p.cards, t.Card)
		case t.isSuit():
			p.startSuit(t)
		case t.mark == '-' && p.empty:
			p.empty = false
		case t.mark == '-':
			return 0, t.Invalid(p.src, "a dash stands only for a void, right after its suit")
		case p.suit != nil:
			p.cards, p.empty = append(p.cards, Card{t.Rank, p.suit.Suit}), false
		case i+1 < end && tokens[i+1].isSuit() || end == 1 && standsAlone(tokens[1:]):
			i++
			p.cards, end = append(p.cards, Card{t.Rank, tokens[i].Suit}), max(end, i+1)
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
	p.suit, p.empty = t, true
	if t != nil {
		p.named |= 1 << t.Suit
	}
}

// endSuits allows a bare suit only in a hand that names all four. Elsewhere it
// more likely belongs to a rank that was read another way.
func (p *cardParser) endSuits() error {
	const allFour = 1<<clubs | 1<<diamonds | 1<<hearts | 1<<spades
	p.startSuit(nil)
	if p.void != nil && p.named != allFour {
		return p.void.Invalid(p.src, "this suit has no rank after it; write a dash for a void")
	}
	p.empty, p.named, p.void = false, 0, nil
	return nil
}

func (p *cardParser) dotted(word []token) error {
	if err := p.endSuits(); err != nil {
		return err
	}
	hand, err := dottedHand(p.src, word)
	for _, t := range hand {
		p.cards = append(p.cards, t.Card)
	}
	return err
}

// dottedHand returns the ranks of a word such as JT84.A987.8.T982, each with its suit.
func dottedHand(src string, word []token) ([]token, error) {
	const want = "a hand with dots is four lists of ranks: spades.hearts.diamonds.clubs"
	var hand []token
	suit := uint8(spades)
	for _, t := range word {
		switch {
		case t.isDot() && suit > clubs:
			suit--
		case t.isRank():
			t.Suit = suit
			hand = append(hand, t)
		case t.mark != '-':
			return nil, t.Invalid(src, want)
		}
	}
	if suit != clubs {
		return nil, word[len(word)-1].Invalid(src, want)
	}
	return hand, nil
}
