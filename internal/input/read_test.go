package input_test

import (
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/stretchr/testify/require"

	"github.com/reckon/reckon/internal/fault"
	"github.com/reckon/reckon/internal/input"
)

// The sizes lie around the ends of chunks, where some characters are split.
func TestReadTakesAllOfATextUpToItsLimit(t *testing.T) {
	for _, size := range []int{1, 1<<16 - 1, 1 << 16, 1<<16 + 1, 1 << 17, 200_000} {
		text := strings.Repeat("语", size/3) + strings.Repeat("x", size%3)
		got, err := input.Read(iotest.HalfReader(strings.NewReader(text)), size)
		require.NoError(t, err, size)
		require.Equal(t, text, got, size)

		_, err = input.Read(strings.NewReader(text), size-1)
		require.ErrorIs(t, err, fault.ErrTooLarge, size)

		_, err = input.Read(io.MultiReader(strings.NewReader(text), iotest.ErrReader(io.ErrUnexpectedEOF)), size)
		require.ErrorIs(t, err, io.ErrUnexpectedEOF, size)
	}
}
