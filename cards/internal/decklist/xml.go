package decklist

// Cockatrice (.cod) and Magic Online (.dek) write XML:
//
//	<cockatrice_deck><zone name="main"><card number="4" name="Opt"/></zone></cockatrice_deck>
//	<Deck><Cards Quantity="4" Sideboard="false" Name="Opt"/></Deck>

import (
	"encoding/xml"
	"errors"
	"io"
	"strings"

	"github.com/reckon/reckon/internal/input"
)

// Cockatrice leaves a set code in the name of a card that was pasted with one.
var pastedSet = pattern(` \([A-Z\d_]{2,8}\)(?: \S*\d\S*)?(?: \*[A-Z]\*)?$| \([a-z\d]{2,6}\) \S*\d\S*$| \([a-z\d]{3}\)$`)

var mtgoSections = map[string]Section{"": Main, "false": Main, "0": Main, "true": Sideboard, "1": Sideboard}

type xmlReader struct {
	*list
	root  string
	depth int     // how many elements are open
	zoned bool    // one of them is a zone
	zone  Section // the outermost zone's
}

func readXML(l *list) {
	d := xml.NewDecoder(strings.NewReader(l.src))
	// The text is known to be UTF-8, whatever it says of itself.
	d.CharsetReader = func(_ string, r io.Reader) (io.Reader, error) { return r, nil }
	r := xmlReader{list: l}
	for l.err == nil {
		from := int(d.InputOffset())
		token, err := d.Token()
		at := input.Span{Text: l.src[from:d.InputOffset()], Offset: from}
		if errors.Is(err, io.EOF) {
			return
		}
		switch t := token.(type) {
		case nil:
			l.refuse(at, "this starts as XML, but is not well formed: "+input.Plain(err.Error()))
		case xml.StartElement:
			r.depth++
			r.element(at, t)
		case xml.EndElement:
			r.depth--
			r.zoned = r.zoned && r.depth > 1
		case xml.CharData:
			if r.depth == 0 && singleSpaced(string(t)) != "" {
				l.refuse(at, "this stands outside the XML")
			}
		}
	}
}

func (r *xmlReader) element(at input.Span, e xml.StartElement) {
	tag := e.Name.Local
	switch {
	case r.depth == 1 && r.root != "":
		r.refuse(at, secondDeck)
	case r.depth == 1 && tag != "cockatrice_deck" && tag != "Deck":
		r.refuse(at, "this XML is neither Cockatrice's nor Magic Online's")
	case r.depth == 1:
		r.root = tag
	case r.root == "cockatrice_deck" && tag == "zone" && r.depth == 2:
		r.zone, r.zoned = sectionNamed(attribute(e, "name"))
		if !r.zoned {
			r.refuse(at, "this zone is not main, side or tokens")
		}
	case r.zoned && tag == "card":
		name := attribute(e, "name")
		set := pastedSet().FindString(name)
		r.card(at, strings.TrimSuffix(name, set)+pitch().FindString(set), attribute(e, "number"), r.zone)
	case r.root == "Deck" && tag == "Cards":
		section, ok := mtgoSections[strings.ToLower(attribute(e, "Sideboard"))]
		if !ok {
			r.refuse(at, "Sideboard is neither true nor false")
		}
		r.card(at, attribute(e, "Name"), attribute(e, "Quantity"), section)
	case strings.EqualFold(tag, "card"):
		r.refuse(at, "this card is in no zone")
	}
}

func (r *xmlReader) card(at input.Span, name, count string, section Section) {
	copies, ok := number(count)
	if !ok || name == "" {
		r.refuse(at, "a card needs a name and a whole number of copies")
	}
	r.add(at, Entry{name, copies, section})
}

func attribute(e xml.StartElement, name string) string {
	for _, a := range e.Attr {
		if strings.EqualFold(a.Name.Local, name) {
			return singleSpaced(a.Value)
		}
	}
	return ""
}
