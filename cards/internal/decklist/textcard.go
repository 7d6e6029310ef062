package decklist

import (
	"slices"
	"strings"

	"github.com/reckon/reckon/internal/input"
)

// A card is a line of text that names one.
type card struct {
	Entry
	at        input.Span
	moved     bool        // the line names its own section
	xmage     bool        // its printing is written [XLN:65]
	archidekt bool        // a category follows its printing
	marked    bool        // marks stood around its name
	gap       bool        // a blank line parts it from the last card of its section
	title     headingKind // what stands right above it
	unsure    bool        // it is under a header such as Tokens, which may also name a group in the deck
	commented bool        // that header is a comment
	declared  bool        // it is under the header Deck
}

const (
	// A printing: (XLN) 65, (PLST) XLN-65, (xln), (XLN:65), (XLN 65), or a number with no set.
	printing = `\((?:\w{2,6}|[A-Z\d_]{7,8}|\w{2,4}[_-]\w{2,4}|)\) [\w★†-]*\d\S*|\((?:[A-Z\d]{2,8}|[a-z\d]{2,6})\) [A-Z★†]{1,5}|` +
		`\((?:[A-Z\d]{2,6}|[a-z\d]{2,6}|[A-Z\d]+[_:]\w+|[A-Z\d]{2,5}[ -]#?[A-Z]{0,2}\d+[a-z]?|)\)`
	// A [category] or [set] with its number, a ^label^, *F* for foil, or a cost such as <cost=U;> or {U}.
	mark = `\[[^\[\]]*\](?: \([FE]\)| \d+[a-z]?)?|\^[^^]*\^|\*[\w:-]+\*|<[^<>]*>|(?:\{[\w/]+\})+`
	// Sets and foils may touch the name, as may Forge's printing and a footnote's star.
	touching     = `\[(?:foil|\w+:[^\[\]]+)\]|\|[A-Z\d_]{2,8}(?:\|\S*)?| ?\*+`
	sectionWords = `((?i:commanders?|cmdr|oathbreaker|signature spell|companion|deck|main ?(?:deck|board)?|sideboard|side|sb|maybeboard))`
	// A card's id: OP01-013 in One Piece and Digimon, SOR_010 in Star Wars Unlimited, LOB-EN001 in Yu-Gi-Oh.
	cardID = `(?:[A-Z]{2,3}\d\d?-\d{2,3}|(?:P|LM)-\d{3}|[A-Z]{3}_\d{2,3}|[A-Z\d]{3,4}-[A-Z]{2}\d{3})`
)

var (
	linePrefix = pattern(`^(?i:(sb|commander|companion)) ?[:：] ?`)
	setPrefix  = pattern(`^(?:\[(?: |[\w-]{0,8}|[^\[\]]*[:#][^\[\]]*)\] ?)+`)
	// A # before a digit is part of the name, as in "Samurai #2", unless the name has already ended.
	marks   = pattern(`((?: (?:` + printing + `|` + mark + `)|` + touching + `)+)(?: #.*)?$| #(?:\D.*)?$`)
	artwork = pattern(` \(\d\)$`)
	// A set that is left in a name was followed by something that is no mark.
	straySet = pattern(` \((?:[A-Z\d]{3,6}\) |\w{2,6}\) \S*\d)|\[(?:[A-Z\d]{3,6}\] |\w+[:#])`)
	// In Flesh and Blood this looks like a set code, but tells cards apart.
	pitch     = pattern(`^ \((?i:red|yellow|blue)\)`)
	lastPitch = pattern(` \((?i:red|yellow|blue)\)$`)
	// An id is the name only where it stands alone. What follows an underscore picks an artwork.
	idBeside = pattern(`^` + cardID + `(?:_\w+)?(?: [-|:])? |(?: [-|])? ` + cardID + `(?:_\w+)?$|^(` + cardID + `)_\w+$`)

	// Archidekt goes by a card's first category alone.
	sectionTag  = pattern(`[\[*]` + sectionWords + `[\]{,*]`)
	sectionNote = pattern(` \((?i:(sb|side|sideboard|maybeboard|commander|companion))\)$`)
	noDeckTag   = pattern(`\[[^\[\],]*\{noDeck\}`)
	// With a capital and no printing beside it, this is one of Archidekt's categories.
	tokenTag = pattern(`\[token\]|(?i::.*\[token\]|\[token\].*:)`)
	// Words may follow Deckstats' "# !Commander", but "#!Commander Help" is one of Moxfield's tags.
	commanderNote = pattern(`(?i) !commander\b|#!commander(?:$| [!#])`)
)

// readCard reads a line such as "SB: 4x [XLN] Opt (XLN) 65 *F* #note". It sets the
// section only if the line names one.
func readCard(text string) (c card, ok bool) {
	copies, rest, ok := cutCount(text)
	if !ok {
		m := linePrefix().FindStringSubmatch(text)
		if m == nil {
			return card{}, false
		}
		c.Section, c.moved = sectionNamed(m[1])
		copies, rest, ok = cutCount(text[len(m[0]):])
	}
	c.Copies = copies
	c.Name, _, _ = strings.Cut(rest, " ;;") // XMage may add a colour, types and a cost.
	if strings.ContainsAny(c.Name, "([{<^*#|") {
		c.cutSectionNote()
		c.cutMarks()
	}
	if strings.ContainsAny(c.Name, "-_") {
		c.Name = idBeside().ReplaceAllString(c.Name, "$1")
	}
	return c, ok
}

// countsLast reports whether every card has its count after it, as in "Opt x4". A title
// or a name may end so too, so this is read only in a list that does it throughout.
func countsLast(opening []string) bool {
	found := false
	for _, text := range opening {
		_, first := readCard(text)
		if first && countFirst(text) == text {
			return false
		}
		found = found || !first && countFirst(text) != text // "7 Dwarves x3" shows nothing.
	}
	return found
}

// countFirst turns "SB: Opt x4" into "SB: 4x Opt". It leaves any other line as it is.
func countFirst(text string) string {
	m := lastCount().FindStringSubmatch(text)
	// "Lands x20" may be a heading, and a Pokémon's set would stay in its name.
	if m == nil || isComment(text) || fact().MatchString(text) || readHeading(m[1]).kind >= types || hasBarePrinting(m[1]) {
		return text
	}
	prefix := linePrefix().FindString(text)
	return prefix + m[2] + "x " + strings.TrimPrefix(m[1], prefix)
}

// cutSectionNote obeys a typed note such as "(SB)" or "(Commander)".
func (c *card) cutSectionNote() {
	if m := sectionNote().FindStringSubmatch(c.Name); m != nil {
		c.Name = strings.TrimSuffix(c.Name, m[0])
		c.Section, c.moved = sectionNamed(m[1])
	}
}

// cutMarks takes from the name all that stands around it, and obeys what names a section.
func (c *card) cutMarks() {
	set := setPrefix().FindString(c.Name)
	name := c.Name[len(set):]
	var tail, tags string
	m := marks().FindStringSubmatch(name)
	if m != nil {
		tail, tags = m[0], m[1]
	}
	name = strings.TrimSuffix(name, tail)
	if set != "" {
		name = artwork().ReplaceAllString(name, "") // Magic Workstation numbers a set's basic lands.
	}
	c.Name = strings.TrimRight(name, " ") + pitch().FindString(tail)
	c.xmage, c.marked = strings.Contains(set, ":"), set+tail != ""

	// After a set in parentheses come Moxfield's tags and Archidekt's categories, which are free text.
	freeText := strings.HasPrefix(tags, " (")
	c.archidekt = freeText && strings.Contains(tags, "[")
	section, tagged := Main, false
	if m = sectionTag().FindStringSubmatch(tags); m != nil {
		section, tagged = sectionNamed(strings.TrimSpace(m[1]))
	}
	switch {
	case !freeText && commanderNote().MatchString(tail[len(tags):]):
		c.Section, c.moved = Commander, true
	case !freeText && tokenTag().MatchString(set+tags):
		c.Section, c.moved = outside, true
	case (!tagged || section == Main) && noDeckTag().MatchString(tags):
		c.Section, c.moved = Maybeboard, true
	case tagged:
		c.Section, c.moved = section, true
	}
}

var (
	noName = pattern(`^(?:$|#\D|#$|// )`)
	// Names have commas and bars too, as in "Luke | Friend", but not like these.
	strayColumn = pattern(`^[-–—:|,;]|;|\D,\S|, \d+x? \pL|\p{Lu}.* // \p{Ll}|\|.*\|| [-–—|/](?: [A-Z\d]{3,5})?$| [$€£] ?\d|\d ?[$€£]$`)
	totalName   = pattern(`^(?:(?i:cards?(?: total)?|total)|` + sectionWords + `(?i: cards?)?):?$`)
)

// doubtName gives the reason, if there is one, not to take name for that of the card on a line.
func doubtName(line, name string) string {
	holdsName := func(column string) bool { return strings.Contains(singleSpaced(cell(column)), name) }
	switch {
	case noName().MatchString(name):
		return nameless
	case trimTimes(name) == "":
		return `an X after the count means times, as in "4 x Name", so ` + nameless + "; call the card something else"
	case totalName().MatchString(name):
		return mayBeHeading
	case strings.ContainsAny(name, "-–—:|,;/$€£") && strayColumn().MatchString(name),
		strings.Contains(line, "\t") && !slices.ContainsFunc(strings.Split(line, "\t"), holdsName):
		return "a tab or another separator leaves it unclear where the name ends; give each card a line with only its count and name, and put # before a note"
	}
	return ""
}
