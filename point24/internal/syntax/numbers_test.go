package syntax_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/reckon/reckon"
	"github.com/reckon/reckon/combin"
	"github.com/reckon/reckon/internal/fault"
	"github.com/reckon/reckon/point24/internal/syntax"
)

func TestParseNumbers(t *testing.T) {
	for text, want := range map[string][]int{
		"3 3 8 8": {3, 3, 8, 8}, "A,5,J,K": {1, 5, 11, 13}, "\uFEFF１０，ｑ、t;\t−2\r\n": {10, 12, 10, -2}, "[1, 100]": {1, 100}, "AAJK": {1, 1, 11, 13},
		"{3, 3, 8, 8}": {3, 3, 8, 8}, "10JQK": {10, 11, 12, 13}, "a5j1010": {1, 5, 11, 10, 10}, "3388": {3, 3, 8, 8}, "—1, 2.": {-1, 2},
		"**3 8**.": {3, 8}, "`3 8`": {3, 8}, `$\left\{3, 8\right\}$`: {3, 8}, `\boxed{3, 8}`: {3, 8}, "```text\n3 8\n```": {3, 8},
		"**３３８８**。\r\n": {3, 3, 8, 8}, "[1234]": {1, 2, 3, 4}, "338": {338}, "3388 1": {3388, 1}, "-3388": {-3388},
		"25,100": {25, 100}, "25,50,100 3,6": {25, 50, 100, 3, 6},
	} {
		assert.Equal(t, want, combin.Must(syntax.ParseNumbers(text)), text)
	}
	for _, text := range []string{"", " , ", "3-3-8-8", "1) 3 3 8 8", "(1) 3 3 8 8", "3 3 8 8 (24)", "1.5", "A55K", "A12K", "100K", "3 8...", "3**8", "{3, 1,500}", "1,000", "1,500 25 3", "[3, 1,500]", "-", "--1", "+1", "0x10", "99999999999999999999", "\xff"} {
		_, err := syntax.ParseNumbers(text)
		var where *reckon.ParseError
		require.ErrorAs(t, err, &where, text)
		require.ErrorIs(t, err, fault.ErrInvalid, text)
	}
}

func TestALoneRunOfDigits(t *testing.T) {
	for text, want := range map[string][]int{
		"3388": {3, 3, 8, 8}, "3388 with power": {3, 3, 8, 8}, "24 from 3388": {3388}, "1000 from 33880 with join": {33880},
	} {
		assert.Equal(t, want, combin.Must(syntax.ParsePuzzle(text, 24)).Numbers, text)
	}
	for _, text := range []string{"1000", "0338", "33810", "12345", "(１０２４)", "99999999999999999999999"} {
		_, err := syntax.ParseNumbers(text)
		require.ErrorContains(t, err, "put spaces", text)
		_, err = syntax.ParsePuzzle(text+" with power", 24)
		require.ErrorContains(t, err, "put spaces", text)
	}
}
