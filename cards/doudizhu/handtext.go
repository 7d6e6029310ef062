package doudizhu

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/reckon/reckon/internal/input"
)

// This file has the forms that the text of a hand takes, each with a test and a
// reader. parse.go and guess.go choose among them.

const (
	maxHandBytes = 4096

	listMarks = `[]'"‘’“”`
	// Ratel draws suits and boxes around its ranks. U+FE0F makes a suit an emoji.
	decorations = "♠♥♦♣\uFE0F┌─┐╮│|└┘╯"
	// A player may end a call with one of these, as in 王炸！
	stops = "!！。"
)

var passWords = []string{"PASS", "不出", "不要", "要不起", "过"}

// A handText is the text of a hand, cut into words.
type handText struct {
	src    string
	words  []word
	isPass bool // It was a word for a pass, and has no words left.
}

// A word is a piece of the text, and that piece in narrow capitals.
type word struct {
	input.Span
	folded string
	isTerm bool // It is a Chinese term, such as 对.
}

func newWord(s input.Span) word { return word{Span: s, folded: strings.Map(input.Fold, s.Text)} }

// part returns the bytes of w from one place up to another.
func (w word) part(from, to int) word {
	return newWord(input.Span{Text: w.Text[from:to], Offset: w.Offset + from})
}

func isListMark(r rune) bool { return strings.ContainsRune(listMarks, input.Narrow(r)) }

func isSeparator(r rune) bool {
	return input.IsSeparator(r) || isListMark(r) || strings.ContainsRune(decorations, input.Narrow(r))
}

func newHandText(src string) (handText, error) {
	if err := input.Check(ErrInvalid, src, maxHandBytes); err != nil {
		return handText{}, err
	}
	t := handText{src: src}
	call := strings.TrimRightFunc(src, func(r rune) bool { return input.IsSpace(r) || strings.ContainsRune(stops, r) })
	for field := range (input.Span{Text: cmp.Or(call, src)}).Fields(isSeparator) {
		t.words = append(t.words, newWord(field).cutAtTerms()...)
	}
	if slices.ContainsFunc(passWords, t.isWord) {
		t.words, t.isPass = nil, true
	}
	return t, nil
}

func (t handText) isWord(folded string) bool { return len(t.words) == 1 && t.words[0].folded == folded }

// isList reports whether t has the brackets or quotes of a list that a program printed.
func (t handText) isList() bool { return strings.ContainsFunc(t.src, isListMark) }

func (t handText) isBareWord() bool { return len(t.words) == 1 && !t.isList() }

// read returns the rank of each card, where rank finds one or says why not.
func (t handText) read(cards []word, rank func(folded string) (r Rank, reason string)) ([]Rank, error) {
	var seen tally
	ranks := make([]Rank, len(cards))
	for i, card := range cards {
		r, reason := rank(card.folded)
		if reason == "" {
			reason = seen.add(r)
		}
		if reason != "" {
			return nil, card.Invalid(t.src, reason)
		}
		ranks[i] = r
	}
	return ranks, nil
}

// Letters: 333T2BR.

var commonRanks = map[string]Rank{"10": Ten, "T": Ten, "A": Ace, "小王": SmallJoker, "大王": BigJoker}

// rank returns the rank that a folded symbol stands for, or 0.
func (n Notation) rank(symbol string) Rank {
	at := strings.Index(notations[n].letters, symbol)
	if at < 0 || len(symbol) != 1 {
		return commonRanks[symbol]
	}
	return Three + Rank(at)
}

// symbols cuts w into characters, but keeps 小王, 大王 and these longer symbols whole.
func (w word) symbols(longer ...string) []word {
	symbols := make([]word, 0, len(w.folded))
	for at := 0; at < len(w.Text); {
		rest := w.Text[at:]
		_, size := utf8.DecodeRuneInString(rest)
		size = max(size, input.Match(rest, "小王"), input.Match(rest, "大王"))
		for _, symbol := range longer {
			size = max(size, input.Match(rest, symbol))
		}
		symbols = append(symbols, w.part(at, at+size))
		at += size
	}
	return symbols
}

// cut cuts a word into cards. A word that is just 10 is always one card.
func (n Notation) cut(w word) []word {
	switch {
	case n == RLCardSuited && w.hasSuit():
		return []word{w}
	case n == RLCardSuited:
		return w.symbols("10", "BJ", "RJ")
	case n == Ratel && w.folded != "10":
		return w.symbols()
	}
	return w.symbols("10")
}

func (t handText) readLetters(n Notation) ([]Rank, error) {
	cards, err := t.cards(n)
	if err != nil {
		return nil, err
	}
	return t.read(cards, func(symbol string) (Rank, string) {
		r := n.rank(symbol)
		if r == 0 {
			return 0, fmt.Sprintf("this is no rank in the %v notation, which has %s", n, notations[n].letters)
		}
		return r, ""
	})
}

// Numbers: [3, 3, 17, 20].

var (
	douZeroCodes = numbering("3 4 5 6 7 8 9 10 11 12 13 14 17 20 30")
	ratelLevels  = numbering("3 4 5 6 7 8 9 10 11 12 13 14 15 16 17")
)

// numbering gives the ranks these numbers, from the three up.
func numbering(numbers string) map[string]Rank {
	ranks := map[string]Rank{}
	for i, number := range strings.Fields(numbers) {
		ranks[number] = Three + Rank(i)
	}
	return ranks
}

func (t handText) isNumbered(ranks map[string]Rank) bool {
	return !slices.ContainsFunc(t.words, func(w word) bool { return ranks[w.folded] == 0 })
}

func (t handText) readNumbered(ranks map[string]Rank) ([]Rank, error) {
	return t.read(t.words, func(number string) (Rank, string) { return ranks[number], "" })
}

// Suited cards: SA AH BJ.

var suitedJokers = map[string]Rank{"BJ": SmallJoker, "RJ": BigJoker}

func (w word) endsInSuitedJoker() bool { return suitedJokers[w.folded[max(0, len(w.folded)-2):]] != 0 }

// suitedCard returns the rank and the suit of a card such as SA or AS, or zeros.
func suitedCard(card string, rank func(symbol string) Rank) (r Rank, suit rune) {
	for _, suit := range suitLetters {
		symbol, found := strings.CutPrefix(card, string(suit))
		if !found {
			symbol, found = strings.CutSuffix(card, string(suit))
		}
		if !found {
			continue
		}
		if r := rank(symbol); r != 0 && r <= Two {
			return r, suit
		}
	}
	return 0, 0
}

func (w word) hasSuit() bool {
	_, suit := suitedCard(w.folded, RLCard.rank)
	return suit != 0
}

// isSuited reports whether any word is a card with its suit, or ends in a joker as it
// is written among such cards. The other words may then leave their suits out.
func (t handText) isSuited() bool {
	return slices.ContainsFunc(t.words, func(w word) bool { return w.hasSuit() || w.endsInSuitedJoker() })
}

func (t handText) readSuited() ([]Rank, error) {
	cards, err := t.cards(RLCardSuited)
	if err != nil {
		return nil, err
	}
	var suitsSeen [len(tally{})]string
	isSuited := t.isSuited()
	return t.read(cards, func(card string) (Rank, string) {
		r, suit := suitedCard(card, RLCard.rank)
		switch {
		case suitedJokers[card] != 0 && isSuited:
			return suitedJokers[card], ""
		case RLCard.rank(card) != 0 && isSuited:
			return RLCard.rank(card), ""
		case r == 0:
			return 0, "this is no card in the RLCardSuited notation, which has a suit (S, H, D or C) with each rank, and the jokers BJ and RJ"
		case strings.ContainsRune(suitsSeen[r], suit):
			return 0, "this card comes twice, and the deck has one"
		}
		suitsSeen[r] += string(suit)
		return r, ""
	})
}

// Ratel's card counter: 3[2] 4[0] 10[1].

func (t handText) isCounter() bool {
	if len(t.words) == 0 || len(t.words)%2 != 0 {
		return false
	}
	for entry := range slices.Chunk(t.words, 2) {
		name, count := entry[0], entry[1]
		isDigit := len(count.folded) == 1 && '0' <= count.folded[0] && count.folded[0] <= '9'
		if !isDigit || Ratel.rank(name.folded) == 0 || input.Match(t.src[name.End():], "["+count.folded+"]") == 0 {
			return false
		}
	}
	return true
}

func (t handText) readCounter() ([]Rank, error) {
	var cards []word
	for entry := range slices.Chunk(t.words, 2) {
		cards = append(cards, slices.Repeat(entry[:1], int(entry[1].folded[0]-'0'))...)
	}
	return t.read(cards, func(name string) (Rank, string) { return Ratel.rank(name), "" })
}
