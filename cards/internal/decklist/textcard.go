package decklist

import (
	"regexp"
	"strings"

	"github.com/reckon/reckon/internal/input"
)

// A card is a line of text that names one.
type card struct {
	Entry
	at        input.Span
	moved     bool        // the line names its own section
	xmage     bool        // its printing is written [XLN:65]
	marked    bool        // marks stood around its name
	gap       bool        // a blank line parts it from the last card of its section
	title     headingKind // what stands right above it
	unsure    bool        // it is under a header such as Tokens, which may also name a group in the deck
	commented bool        // that header is a comment
}

const (
	// A printing: (XLN) 65, (PLST) XLN-65, (xln), (XLN:65), or a number with no set.
	printing = `\((?:\w{2,6}|[A-Z\d_]{7,8}|\w{2,4}[_-]\w{2,4}|)\) [\w★†-]*\d\S*|\((?:[A-Z\d]{2,8}|[a-z\d]{2,6})\) [A-Z★†]{1,5}|` +
		`\((?:[A-Z\d]{2,6}|[a-z\d]{2,6}|[A-Z\d]+[_:]\w+|)\)`
	// A [category] or [set] with its number, a ^label^, *F* for foil or <cost=U;>.
	mark = `\[[^\[\]]*\](?: \([FE]\)| \d+[a-z]?)?|\^[^^]*\^|\*[\w:-]+\*|<[^<>]*>`
	// Sets and foils may touch the name, as may Forge's printing and a footnote's star.
	touching = `\[(?:foil|\w+:[^\[\]]+)\]|\|[A-Z\d_]{2,8}(?:\|\S*)?| ?\*+`
)

var (
	linePrefix = regexp.MustCompile(`^(?i:(sb|commander|companion)) ?[:：] ?`)
	setPrefix  = regexp.MustCompile(`^(?:\[(?: |[\w-]{0,8}|[^\[\]]*[:#][^\[\]]*)\] ?)+`)
	// A # before a digit is part of the name, as in "Samurai #2", unless the name has already ended.
	marks   = regexp.MustCompile(`((?: (?:` + printing + `|` + mark + `)|` + touching + `)+)(?: #.*)?$| #(?:\D.*)?$`)
	artwork = regexp.MustCompile(` \(\d\)$`)
	// A set that is left in a name was followed by something that is no mark.
	straySet = regexp.MustCompile(` \((?:[A-Z\d]{3,6}\) |\w{2,6}\) \S*\d)|\[(?:[A-Z\d]{3,6}\] |\w+[:#])`)
	// In Flesh and Blood this looks like a set code, but tells cards apart.
	pitch = regexp.MustCompile(`^ \((?i:red|yellow|blue)\)`)

	sectionTag = regexp.MustCompile(`[\[,*]` + sectionWords + `[\]{,*]`)
	// With a capital and no printing beside it, this is one of Archidekt's categories.
	tokenTag = regexp.MustCompile(`\[token\]|(?i::.*\[token\]|\[token\].*:)`)
	// Words may follow Deckstats' "# !Commander", but "#!Commander Help" is one of Moxfield's tags.
	commanderNote = regexp.MustCompile(`(?i) !commander\b|#!commander(?:$| [!#])`)
)

const sectionWords = `((?i:commanders?|cmdr|companion|deck|main ?(?:deck|board)?|sideboard|side|sb|maybeboard))`

// readCard reads a line such as "SB: 4x [XLN] Opt (XLN) 65 *F* #note". It sets the
// section only if the line names one.
func readCard(text string) (c card, ok bool) {
	copies, rest, ok := cutCount(text)
	if !ok {
		m := linePrefix.FindStringSubmatch(text)
		if m == nil {
			return card{}, false
		}
		c.Section, c.moved = sectionNamed(m[1])
		copies, rest, ok = cutCount(text[len(m[0]):])
	}
	c.Copies, c.Name = copies, rest
	if strings.ContainsAny(rest, "([<^*#|") {
		c.cutMarks()
	}
	return c, ok
}

// cutMarks takes from the name all that stands around it, and obeys what names a section.
func (c *card) cutMarks() {
	set := setPrefix.FindString(c.Name)
	name := c.Name[len(set):]
	var tail, tags string
	m := marks.FindStringSubmatch(name)
	if m != nil {
		tail, tags = m[0], m[1]
	}
	name = strings.TrimSuffix(name, tail)
	if set != "" {
		name = artwork.ReplaceAllString(name, "") // Magic Workstation numbers a set's basic lands.
	}
	c.Name = strings.TrimRight(name, " ") + pitch.FindString(tail)
	c.xmage, c.marked = strings.Contains(set, ":"), set+tail != ""

	// After a set in parentheses come Moxfield's tags and Archidekt's categories, which are free text.
	freeText := strings.HasPrefix(tags, " (")
	section, tagged := taggedSection(tags)
	switch {
	case !freeText && commanderNote.MatchString(tail[len(tags):]):
		c.Section, c.moved = Commander, true
	case !freeText && tokenTag.MatchString(set+tags):
		c.Section, c.moved = outside, true
	case tagged:
		c.Section, c.moved = section, true
	}
}

func taggedSection(tags string) (s Section, ok bool) {
	m := sectionTag.FindStringSubmatch(tags)
	if m != nil {
		s, ok = sectionNamed(strings.TrimSpace(m[1]))
	}
	if (!ok || s == Main) && strings.Contains(tags, "{noDeck}") {
		return Maybeboard, true
	}
	return s, ok
}

var (
	noName    = regexp.MustCompile(`^(?:$|#\D|#$|// )`)
	totalName = regexp.MustCompile(`^(?:(?i:cards?(?: total)?|total)|` + sectionWords + `(?i: cards?)?):?$`)
)

const mayBeHeading = "this looks like a heading that counts cards; put // before it"

// doubtName gives the reason, if there is one, not to take name for a card's.
func doubtName(name string) string {
	word, _, _ := strings.Cut(name, " ")
	switch {
	case noName.MatchString(name):
		return nameless
	case trimTimes(word) == "":
		return `an X after the count means times, as in "4 x Name", so ` + nameless + "; call the card something else"
	case totalName.MatchString(name):
		return mayBeHeading
	}
	return ""
}
