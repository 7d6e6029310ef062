// Package names finds the names of cards as people mistype them.
package names

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/reckon/reckon/internal/fault"
	"github.com/reckon/reckon/internal/input"
)

const (
	suggestions = 3
	// Only so many characters of a name are compared, which keeps the time linear.
	maxCompared = 64
)

// Lookup returns each of names as it is spelt among the known names, which all
// differ. The error for a name that is not there offers the nearest that are.
func Lookup(known, names []string) ([]string, error) {
	alike := map[string][]string{}
	for _, name := range known {
		key := folded(name)
		alike[key] = append(alike[key], name)
	}
	found := make([]string, len(names))
	for i, name := range names {
		spellings := alike[folded(name)]
		switch {
		case len(spellings) == 1:
			found[i] = spellings[0]
		case len(spellings) > 1:
			return nil, fmt.Errorf("%w: the deck has both %s and %s; spell them alike, so that their copies add up",
				fault.ErrInvalid, input.Quote(spellings[0]), input.Quote(spellings[1]))
		default:
			return nil, fmt.Errorf("%w: %s", fault.ErrInvalid, Missing(known, name))
		}
	}
	return found, nil
}

// Missing says that a name is not among the known ones, and offers the nearest that are.
func Missing(known []string, name string) string {
	if len(known) == 0 {
		return fmt.Sprintf("the deck has no %s: it is empty", input.Quote(name))
	}
	return fmt.Sprintf("the deck has no %s; nearest: %s", input.Quote(name), nearest(known, name))
}

// folded drops the differences that come of typing: case, spacing and the shape of an apostrophe.
func folded(name string) string {
	return strings.ReplaceAll(strings.ToLower(strings.Join(strings.FieldsFunc(name, input.IsSpace), " ")), "’", "'")
}

// nearest quotes the known names that are most like name. People shorten names, so
// a match with a part of one comes first: "Bolt" is nearer to "Lightning Bolt" than to "Opt".
func nearest(known []string, name string) string {
	type candidate struct {
		name        string
		part, whole int
	}
	clip := func(s string) []rune {
		runes := []rune(folded(s))
		return runes[:min(len(runes), maxCompared)]
	}
	typed := clip(name)
	candidates := make([]candidate, len(known))
	for i, k := range known {
		runes := clip(k)
		candidates[i] = candidate{k, edits(typed, runes, true), edits(typed, runes, false)}
	}
	slices.SortStableFunc(candidates, func(a, b candidate) int { return cmp.Or(a.part-b.part, a.whole-b.whole) })
	var quoted []string
	for _, c := range candidates[:min(len(candidates), suggestions)] {
		quoted = append(quoted, input.Quote(c.name))
	}
	return strings.Join(quoted, ", ")
}

// edits returns the Levenshtein distance: the characters to add, drop or change to
// turn a into b or, if toPart, into any stretch of b.
func edits(a, b []rune, toPart bool) int {
	row := make([]int, len(b)+1) // row[j] is the cost of turning a, so far, into what ends at b[:j].
	if !toPart {
		for j := range row {
			row[j] = j
		}
	}
	for _, x := range a {
		diagonal := row[0]
		row[0]++
		for j, y := range b {
			if x != y {
				diagonal++
			}
			diagonal, row[j+1] = row[j+1], min(diagonal, row[j]+1, row[j+1]+1)
		}
	}
	if toPart {
		return slices.Min(row)
	}
	return row[len(b)]
}
