package release_test

import (
	"reflect"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/reckon/reckon/cards"
	"github.com/reckon/reckon/cards/doudizhu"
	"github.com/reckon/reckon/cards/poker"
	"github.com/reckon/reckon/diamond"
	"github.com/reckon/reckon/point24"
)

// ParseError is an alias of an internal type, which apidiff does not look
// into. The names are strings so that a refactoring tool cannot rename them.
func TestParseErrorKeepsItsAPI(t *testing.T) {
	parseError := reflect.TypeFor[cards.ParseError]()
	assert.Equal(t, parseError, reflect.TypeFor[doudizhu.ParseError]())
	assert.Equal(t, parseError, reflect.TypeFor[poker.ParseError]())
	assert.Equal(t, parseError, reflect.TypeFor[diamond.ParseError]())
	assert.Equal(t, parseError, reflect.TypeFor[point24.ParseError]())

	for name, want := range map[string]string{"Line": "int", "Column": "int", "Offset": "int", "Text": "string", "Reason": "string"} {
		field, ok := parseError.FieldByName(name)
		require.True(t, ok, name)
		assert.Equal(t, want, field.Type.String(), name)
	}
	assert.Implements(t, (*interface {
		error
		Unwrap() error
	})(nil), &cards.ParseError{})
}
