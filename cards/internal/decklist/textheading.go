package decklist

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/reckon/reckon/internal/input"
)

// A headingKind is what a line that is no card says of the cards below it.
type headingKind uint8

const (
	noHeading headingKind = iota
	remark                // a comment, which may or may not be meant as a heading: "//Draw"
	label                 // free text in the shape of a heading: "Removal (8)", "[RAMP]", "Draw:"
	types                 // the names of card types: "Lands (20)", "# 20 lands"
	header                // the name of a section: "Sideboard", "// Commander (1)"
)

type heading struct {
	kind    headingKind
	section Section // of a header
	words   string  // in lower case, without the count and the punctuation around them
	count   int     // or -1 if it gives none
	comment bool
	tight   bool // it is written "//Draw", as Deckstats does
}

// These name a section in a comment too. Deck builders let users call a group
// of cards anything, so the words are few.
var headerWords = sectionsByWord(map[Section]string{
	Commander:  "commander,commanders,commander(s),cmdr,oathbreaker,signature spell",
	Companion:  "companion",
	Main:       "deck,main,maindeck,main deck,mainboard,main board",
	Sideboard:  "sideboard,side,sb,side board,side deck,sideboard cards",
	Maybeboard: "maybeboard,maybe board",
	outside: "token,tokens,emblems,plane,planes,phenomenon,phenomena,planar deck,scheme,schemes,scheme deck," +
		"attractions,attraction deck,contraptions,contraption deck,stickers,extra deck,display commander",
})

// These name one only outside a comment. Most are Arena's headers in other languages.
var plainHeaderWords = sectionsByWord(map[Section]string{
	Commander:  "commandant,comandante,kommandeur,командир,統率者,指挥官,指揮官,커맨더,사령관",
	Companion:  "companions,compagnon,compañero,compagno,companheiro,gefährte,спутник,相棒,行侣,단짝",
	Main:       "decklist,deck list,mazo,mazzo,baralho,колода,デッキ,套牌,덱",
	Sideboard:  "réserve,reserve,reserva,banquillo,сайдборд,дополнительная колода,резерв,サイドボード,备牌,備牌,사이드보드",
	Maybeboard: "maybe,considering",
	outside:    "extra,avatar,vanguard,conspiracy,dungeon,dungeons,tokens & extras",
})

func sectionsByWord(lists map[Section]string) map[string]Section {
	sections := map[string]Section{}
	for section, words := range lists {
		for word := range strings.SplitSeq(words, ",") {
			sections[word] = section
		}
	}
	return sections
}

func sectionNamed(words string) (s Section, ok bool) {
	words = strings.ToLower(words)
	s, ok = headerWords[words]
	if !ok {
		s, ok = plainHeaderWords[words]
	}
	return s, ok
}

var (
	typeWords = strings.Fields("land creature artifact enchantment enchant instant sorcery sorceries sorc " +
		"planeswalker battle spell permanent interrupt tribal kindred monster trap other")
	joiningWords = strings.Fields("and or non basic nonbasic noncreature legendary card")
)

func namesTypes(words string) bool {
	found := false
	for word := range strings.FieldsFuncSeq(words, func(r rune) bool { return !unicode.IsLetter(r) && !isDigit(r) }) {
		singular := strings.TrimSuffix(word, "s")
		switch {
		case slices.Contains(typeWords, word), slices.Contains(typeWords, singular):
			found = true
		case !slices.Contains(joiningWords, singular):
			return false
		}
	}
	return found
}

// A count has at most three digits, so "// Commander 2021" is only a remark.
var (
	countBefore = regexp.MustCompile(`^(\d{1,3}) `)
	countAfter  = regexp.MustCompile(`(?:[(\[](\d{1,3})(?: cards?)?[)\]]|(?:^|\D)(\d{1,3})(?: cards?)?)$`)
)

const decoration = "/#*=-_~: "

// readHeading reads a line that does not start with a count.
func readHeading(text string) heading {
	text = strings.ToLower(strings.Map(input.Narrow, text))
	h := heading{count: -1, comment: isComment(text)}
	h.tight = len(text) > 2 && text[:2] == "//" && text[2] != ' '
	words := strings.Trim(text, decoration)
	shaped := strings.HasSuffix(text, ":")
	if strings.HasPrefix(words, "[") && strings.HasSuffix(words, "]") {
		words, shaped = words[1:len(words)-1], true
	}
	h.words, h.count = cutHeadingCount(words)
	shaped = shaped || h.count >= 0 && strings.HasSuffix(words, ")")

	_, inComments := headerWords[h.words]
	section, named := sectionNamed(h.words)
	switch {
	case inComments, named && !h.comment:
		h.kind, h.section = header, section
	case namesTypes(h.words):
		h.kind = types
	case h.comment:
		h.kind = remark
	case shaped && h.words != "":
		h.kind = label
	}
	return h
}

func cutHeadingCount(text string) (words string, count int) {
	words, count = text, -1
	if strings.ContainsFunc(text, isDigit) {
		before := countBefore.FindStringSubmatch(text)
		after := countAfter.FindStringSubmatchIndex(text)
		switch {
		case after != nil && after[2] >= 0:
			words = text[:after[0]]
			count, _ = number(text[after[2]:after[3]])
		case after != nil:
			words = text[:after[4]]
			count, _ = number(text[after[4]:after[5]])
		}
		if before != nil && len(words) > len(before[0]) {
			words = words[len(before[0]):]
			count, _ = number(before[1])
		}
	}
	return strings.Trim(words, decoration+"[]"), count
}

var (
	asideRemark = regexp.MustCompile(`^(?:side|maybe) ?board`)
	asideLabel  = regexp.MustCompile(`side|board|maybe|consider|wish|cut|upgrade|bonus|extra|oversize|emblem|` +
		`command|general|companion|partner|leader|hero|champion|deck|\b(?:sb|in|out|tokens?|base|legend)\b`)
	// These hold such words, but say what a card does in the deck.
	roleLabel = regexp.MustCompile(`board ?(?:wipe|clear)|(?:mana|land) base|extra (?:turn|combat|land)|token (?:maker|generat|produc|doubl)`)
)

// suspect reports whether h, though no header, may be meant to set its cards apart from the deck.
func (h heading) suspect() bool {
	if h.kind == label {
		return asideLabel.MatchString(roleLabel.ReplaceAllString(h.words, ""))
	}
	// Yu-Gi-Oh's players write #extra above the extra deck, but //Extra is one of Deckstats' groups.
	return h.kind == remark && (asideRemark.MatchString(h.words) || h.words == "extra" && !h.tight)
}

// fact matches what a list says about itself, such as "NAME:Blue" or "// DATE: 2015".
var fact = regexp.MustCompile(`^(?:// ?)?(?:(?i:(?:deck ?)?name|author|creator|format|source|date|display|total(?: cards)?) ?:|LAYOUT [A-Z]+:)|^>`)
