package decklist

import (
	"strings"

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
	section Section // of a header, and otherwise Main
	words   string  // in lower case, without the count and the punctuation around them
	count   int     // or -1 if it gives none
	comment bool
	tight   bool // it is written "//Draw", as Deckstats does

	undrawn  bool // it is the header of another game's leader, base or the like
	leaderAt int  // which of the cards under "Leader and Base" is the leader, from 1
}

// These name a section in a comment too. Deck builders let users call a group
// of cards anything, so the words are few. Those in other languages are Cockatrice's.
var headerWords = sectionsByWord(map[Section]string{
	Commander:  "commander,commanders,commander(s),cmdr,oathbreaker,signature spell",
	Companion:  "companion",
	Main:       "deck,main,maindeck,main deck,mainboard,main board,deck cards,hauptdeck,mazo principal",
	Sideboard:  "sideboard,side,sb,side board,side deck,sideboard cards",
	Maybeboard: "maybeboard,maybe board",
	outside: "token,tokens,emblems,plane,planes,phenomenon,phenomena,planar deck,scheme,schemes,scheme deck," +
		"attractions,attraction deck,contraptions,contraption deck,stickers,extra deck,display commander," +
		"spielsteine,fichas,jetons,tokeny,фишки,トークン,토큰,众令牌,眾令牌,衍生物",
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

const (
	typeWord = `(?:land|creature|artifact|enchant(?:ment)?|instant|sorc(?:ery|erie)?|planeswalker|battle|spell|permanent|` +
		`interrupt|tribal|kindred|monster|trap|other)s?`
	joiningWord = `(?:(?:and|or|non|(?:non)?basic|noncreature|legendary|card)s?\b|[^\pL\d])`
)

var typeNames = pattern(`^` + joiningWord + `*(?:` + typeWord + `\b` + joiningWord + `*)+$`)

// A count has at most three digits, so "// Commander 2021" is only a remark.
var (
	countBefore = pattern(`^(\d{1,3}) (.+)`)
	countAfter  = pattern(`^(?:(.*)[(\[](\d{1,3})(?: cards?)?[)\]]|(|.*\D)(\d{1,3})(?: cards?)?)$`)
)

const decoration = "/#*=-_~: "

// readHeading reads a line that does not start with a count.
func readHeading(text string) heading {
	text = strings.ToLower(strings.Map(input.Narrow, text))
	h := heading{section: Main, count: -1, comment: isComment(text)}
	h.tight = len(text) > 2 && text[:2] == "//" && text[2] != ' '
	words := strings.Trim(text, decoration)
	shaped := strings.HasSuffix(text, ":")
	if strings.HasPrefix(words, "[") && strings.HasSuffix(words, "]") {
		words, shaped = words[1:len(words)-1], true
	}
	h.cutCount(words)
	shaped = shaped || h.count >= 0 && strings.HasSuffix(words, ")")

	_, inComments := headerWords[h.words]
	section, named := sectionNamed(h.words)
	switch {
	case inComments, named && !h.comment:
		h.kind, h.section = header, section
	case typeNames().MatchString(h.words):
		h.kind = types
	case h.comment:
		h.kind = remark
	case shaped && h.words != "" && !jsonStart().MatchString(text):
		h.kind = label
	}
	return h
}

func (h *heading) cutCount(words string) {
	if m := countAfter().FindStringSubmatch(words); m != nil {
		words = m[1] + m[3]
		h.count, _ = number(m[2] + m[4])
	}
	if m := countBefore().FindStringSubmatch(words); m != nil {
		words = m[2]
		h.count, _ = number(m[1])
	}
	h.words = strings.Trim(words, decoration+"[]")
}

var (
	asideRemark = pattern(`^(?:\pL+ )?(?:side|maybe) ?b\pL*d\b|^(?:side|maybe) ?board`)
	asideLabel  = pattern(`side|board|maybe|consider|wish|cut|upgrade|bonus|extra|oversize|emblem|` +
		`comm?and|general|companion|partner|leader|hero|champion|deck|\b(?:sb|in|out|tokens?|base|legend)\b`)
	// These hold such words, but say what a card does in the deck.
	roleLabel = pattern(`board ?(?:wipe|clear)|(?:mana|land) base|extra (?:turn|combat|land)|token (?:maker|generat|produc|doubl)`)
)

// suspect reports whether h, though no header, may be meant to set its cards apart from the deck.
func (h heading) suspect() bool {
	if h.kind == label {
		return asideLabel().MatchString(roleLabel().ReplaceAllString(h.words, ""))
	}
	// Yu-Gi-Oh's players write #extra above the extra deck, but //Extra is one of Deckstats' groups.
	return h.kind == remark && (asideRemark().MatchString(h.words) || h.words == "extra" && !h.tight)
}

var nextCategory = pattern(`^\s*\d+x? [^\r\n\[]+ \[[^\r\n,{\]]+`)

// isCategory reports whether text is the first category of the card that rest starts with.
// Archidekt writes such a heading bare, and even "Tokens" is then a group in the deck.
func isCategory(text, rest string) bool {
	name, _, _ := strings.Cut(strings.Trim(text, decoration), " (")
	rest = rest[:min(len(rest), maxOpening)]
	return strings.Contains(rest, "["+name) && strings.HasSuffix(nextCategory().FindString(rest), " ["+name) && !sectionTag().MatchString("["+name+"]")
}

// fact matches what a list says about itself, such as "NAME:Blue" or "// DATE: 2015", and FaBrary's last lines.
var fact = pattern(`^(?:// ?)?(?:(?i:(?:deck ?)?name|author|creator|format|source|date|display|total(?: cards)?) ?:|LAYOUT [A-Z]+:)|^>|^(?i:about)$|^Made with .*FaBrary|^See the full deck `)
