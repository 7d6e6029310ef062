package doudizhu

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"
)

// Players say a play with terms between its ranks, as in 三个5带对4: three 5s, carrying
// a pair of 4s. Each term becomes a word of its own, and acts on the words beside it.

// chineseSymbols are the ranks that Chinese does not write as RLCard does.
var chineseSymbols = [BigJoker + 1]string{Ten: "10", SmallJoker: "小王", BigJoker: "大王"}

var (
	rocketTerms = []string{"王炸", "火箭"}
	suitTerms   = []string{"黑桃", "红桃", "红心", "梅花", "草花", "方块", "方片"}
	numerals    = map[string]int{"一": 1, "二": 2, "两": 2, "三": 3, "四": 4, "1": 1, "2": 2, "3": 3, "4": 4}

	term = regexp.MustCompile(`带|一?对|[一二两三四1-4１-４][个张]|` + strings.Join(slices.Concat(rocketTerms, suitTerms), "|"))
)

// cutAtTerms cuts w into its terms, and the words between them.
func (w word) cutAtTerms() (words []word) {
	if utf8.RuneCountInString(w.Text) == len(w.Text) { // No term is ASCII.
		return []word{w}
	}
	from := 0
	for _, at := range term.FindAllStringIndex(w.Text, -1) {
		found := w.part(at[0], at[1])
		found.isTerm = true
		words = append(words, w.part(from, at[0]), found)
		from = at[1]
	}
	words = append(words, w.part(from, len(w.Text)))
	return slices.DeleteFunc(words, func(w word) bool { return w.Text == "" })
}

// cards returns a symbol for each card, with the terms spelt out.
func (t handText) cards(n Notation) (cards []word, err error) {
	var carrier string // the rank before the last 带
	for rest := t.words; len(rest) > 0; rest = rest[1:] {
		w := rest[0]
		var next word
		if len(rest) > 1 {
			next = rest[1]
		}
		var more []word
		var reason string
		switch {
		case !w.isTerm:
			more, reason = n.cut(w), pairCountFault(w, next)
		case slices.Contains(rocketTerms, w.folded):
			more = []word{{Span: w.Span, folded: "小王"}, {Span: w.Span, folded: "大王"}}
		case w.folded == "带":
			reason = carryFault(n, cards, rest[1:])
			if reason == "" {
				carrier = cards[len(cards)-1].folded
			}
		case next.Text == "" || next.isTerm:
			reason = fmt.Sprintf("a rank must follow this, as in %s3", w.folded)
		case slices.Contains(suitTerms, w.folded):
			more, rest = n.cut(next), rest[1:]
			if n.rank(more[0].folded) >= SmallJoker {
				reason = "a joker has no suit"
			}
		default:
			more, reason = repeat(w, n.cut(next))
			rest = rest[1:]
		}
		if slices.ContainsFunc(more, func(card word) bool { return card.folded == carrier }) {
			reason = "a kicker is never of the same rank as the cards that carry it"
		}
		if reason != "" {
			return nil, w.Invalid(t.src, reason)
		}
		cards = append(cards, more...)
	}
	return cards, nil
}

// repeat returns the cards of a count and its rank, such as 对3. The rank may be
// written out, so 对33 is the same pair.
func repeat(count word, symbols []word) (cards []word, reason string) {
	n := 2
	if !strings.HasSuffix(count.folded, "对") {
		n = numerals[strings.TrimRight(count.folded, "个张")]
	}
	if len(symbols) != 1 && (len(symbols) != n || !alike(symbols)) {
		return nil, fmt.Sprintf("this is ambiguous: it counts the first rank after it, or all of them; "+
			"give it one rank, as in %s3, and put a space before any other cards", count.folded)
	}
	return slices.Repeat(symbols[:1], n), ""
}

func alike(symbols []word) bool {
	return !slices.ContainsFunc(symbols, func(w word) bool { return w.folded != symbols[0].folded })
}

// pairCountFault keeps the 1 of 1对3 from being read as a card.
func pairCountFault(w, next word) (reason string) {
	if next.folded == "对" && next.Offset == w.End() && slices.Contains([]string{"1", "2", "3"}, w.folded) {
		return "this is ambiguous: it is a card, or a number of pairs; put a space after a card, or write each pair as in 对3"
	}
	return ""
}

// carryFault checks what stands around 带. So 3带1, the name of a kind of play, is never read as cards.
func carryFault(n Notation, before, after []word) (reason string) {
	if len(before) < 3 || !alike(before[len(before)-3:]) || len(after) == 0 || after[0].folded == "带" {
		return "this goes between trios or fours and their kickers, as in 333带4"
	}
	if len(after) == 1 && after[0].folded == "1" && n != Ratel {
		return "this is ambiguous: it carries Ratel's ace, or any one card; name the kicker, as in 333带A"
	}
	return ""
}
