package syntax

import (
	"strings"

	"github.com/reckon/reckon/internal/input"
)

// A Puzzle is what a text such as "36 from 2 9 J Q with power" says.
type Puzzle struct {
	Target  int
	Numbers []int
	Rules   input.Span // their names, with separators between them
}

// ParsePuzzle reads a puzzle, which has this target unless it names another.
func ParsePuzzle(s string, target int) (Puzzle, error) {
	if err := input.Check(ErrBadList, s, MaxText); err != nil {
		return Puzzle{}, err
	}
	p, list := Puzzle{Target: target}, unwrap(input.Span{Text: s})
	read := readHand
	if before, after, found := cutWord(list, "FROM"); found {
		targets, err := readNumbers(s, before)
		if err != nil {
			return Puzzle{}, err
		}
		if len(targets) > 1 {
			return Puzzle{}, input.ErrorAt(ErrBadList, s, before.Offset, before.End(), "a puzzle has one target")
		}
		p.Target, list, read = targets[0], after, readNumbers
	}
	list, rules, _ := cutWord(list, "WITH")
	numbers, err := read(s, list)
	if err != nil {
		return Puzzle{}, err
	}
	p.Numbers, p.Rules = numbers, rules
	return p, nil
}

// RuleName returns the name of a rule as it is stored, however it was typed.
func RuleName(typed string) string { return strings.ToLower(strings.Map(fold, typed)) }

// cutWord is strings.Cut around a whole word.
func cutWord(s input.Span, word string) (before, after input.Span, found bool) {
	for field := range s.Fields(input.IsSeparator) {
		if input.Match(field.Text, word) == len(field.Text) {
			return input.Span{Text: s.Text[:field.Offset-s.Offset], Offset: s.Offset},
				input.Span{Text: s.Text[field.End()-s.Offset:], Offset: field.End()}, true
		}
	}
	return s, input.Span{}, false
}
