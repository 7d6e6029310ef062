package input_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/reckon/reckon/internal/input"
)

func TestClipMarksEveryCut(t *testing.T) {
	x79 := strings.Repeat("x", 79)
	for text, want := range map[string]string{
		"":            "",
		x79 + "y":     x79 + "y",
		x79 + "yz":    x79 + "y…",
		x79 + "🂡":     x79 + "🂡",
		x79 + "🂡z":    x79 + "🂡…",
		x79 + "y🂡🂡🂡":  x79 + "y…",
		x79 + "\xffz": x79 + "\xff…",
	} {
		assert.Equal(t, want, input.Clip(text))
		assert.Equal(t, want, input.Clip([]byte(text)))
	}
}

func TestClipListMarksEveryCut(t *testing.T) {
	assert.Equal(t, "[3 1 2]", input.ClipList([]int{3, 1, 2}))
	for _, n := range []int{40, 80, 81, 100_000} {
		assert.Equal(t, "["+strings.Repeat("0 ", 39)+"0…", input.ClipList(make([]int, n)), n)
	}
}
