package syntax_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/reckon/reckon/internal/fault"
	"github.com/reckon/reckon/point24/internal/syntax"
)

func TestTextsPastALimit(t *testing.T) {
	const deep = 1 << 21
	for _, text := range []string{strings.Repeat("(", deep+1), strings.Repeat("1+", deep) + "1", strings.Repeat("1=", 1<<12) + "1", strings.Repeat(" ", 1<<26+1)} {
		_, err := syntax.Parse(text)
		require.ErrorIs(t, err, fault.ErrTooLarge)
	}
}
