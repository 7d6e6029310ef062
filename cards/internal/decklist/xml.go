package decklist

// Cockatrice (.cod) and Magic Online (.dek) write XML:
//
//	<cockatrice_deck><zone name="main"><card number="4" name="Opt"/></zone></cockatrice_deck>
//	<Deck><Cards Quantity="4" Sideboard="false" Name="Opt"/></Deck>

import (
	"encoding/xml"
	"errors"
	"io"
	"regexp"
	"strconv"
	"strings"

	"github.com/reckon/reckon/internal/input"
)

const (
	cockatriceRoot = "cockatrice_deck"
	mtgoRoot       = "Deck"
)

// Cockatrice leaves a set code in the name of a card that was pasted with one.
var pastedSet = regexp.MustCompile(` \([A-Z\d_]{2,8}\)(?: \S*\d\S*)?(?: \*[A-Z]\*)?$| \([a-z\d]{2,6}\) \S*\d\S*$| \([a-z\d]{3}\)$`)

func withoutSet(name string) string {
	set := pastedSet.FindString(name)
	return strings.TrimSuffix(name, set) + pitch.FindString(set)
}

func isXML(src string) bool {
	return strings.HasPrefix(strings.TrimLeftFunc(src, input.IsSpace), "<")
}

type xmlReader struct {
	*list
	root  string
	depth int     // how many elements are open
	zoned bool    // one of them is a zone
	zone  Section // the outermost zone's
}

func readXML(l *list) error {
	d := xml.NewDecoder(strings.NewReader(l.src))
	// The text is known to be UTF-8, whatever it says of itself.
	d.CharsetReader = func(_ string, r io.Reader) (io.Reader, error) { return r, nil }
	r := xmlReader{list: l}
	for {
		from := int(d.InputOffset())
		token, err := d.Token()
		at := input.Span{Text: l.src[from:d.InputOffset()], Offset: from}
		switch {
		case errors.Is(err, io.EOF) && r.root == "":
			return l.refuse(at, "this XML holds no deck")
		case errors.Is(err, io.EOF):
			return nil
		case err != nil:
			return l.refuse(at, "this starts as XML, but is not well formed: "+input.Clip(err.Error()))
		}
		err = r.read(at, token)
		if err != nil {
			return err
		}
	}
}

func (r *xmlReader) read(at input.Span, token xml.Token) error {
	switch t := token.(type) {
	case xml.StartElement:
		r.depth++
		return r.element(at, t)
	case xml.EndElement:
		r.depth--
		r.zoned = r.zoned && r.depth > 1
	case xml.CharData:
		if r.depth == 0 && singleSpaced(string(t)) != "" {
			return r.refuse(at, "this stands outside the XML")
		}
	}
	return nil
}

func (r *xmlReader) element(at input.Span, e xml.StartElement) error {
	tag := e.Name.Local
	switch {
	case r.depth == 1 && r.root != "":
		return r.refuse(at, secondDeck)
	case r.depth == 1 && tag != cockatriceRoot && tag != mtgoRoot:
		return r.refuse(at, "this XML is neither Cockatrice's nor Magic Online's")
	case r.depth == 1:
		r.root = tag
	case r.root == cockatriceRoot && tag == "zone" && r.depth == 2:
		r.zone, r.zoned = sectionNamed(attribute(e, "name"))
		if !r.zoned {
			return r.refuse(at, "this zone is not main, side or tokens")
		}
	case r.zoned && tag == "card":
		return r.card(at, withoutSet(attribute(e, "name")), attribute(e, "number"), r.zone)
	case r.root == mtgoRoot && tag == "Cards":
		return r.mtgoCard(at, e)
	case strings.EqualFold(tag, "card"):
		return r.refuse(at, "this card is in no zone")
	}
	return nil
}

func (r *xmlReader) mtgoCard(at input.Span, e xml.StartElement) error {
	flag := attribute(e, "Sideboard")
	side, err := strconv.ParseBool(flag)
	if err != nil && flag != "" {
		return r.refuse(at, "Sideboard is neither true nor false")
	}
	section := Main
	if side {
		section = Sideboard
	}
	return r.card(at, attribute(e, "Name"), attribute(e, "Quantity"), section)
}

func (r *xmlReader) card(at input.Span, name, count string, section Section) error {
	copies, ok := number(count)
	if !ok || name == "" {
		return r.refuse(at, "a card needs a name and a whole number of copies")
	}
	return r.add(at, Entry{name, copies, section})
}

func attribute(e xml.StartElement, name string) string {
	for _, a := range e.Attr {
		if strings.EqualFold(a.Name.Local, name) {
			return singleSpaced(a.Value)
		}
	}
	return ""
}
