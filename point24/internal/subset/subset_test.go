package subset

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestEqualNumbersAreSplitOnce(t *testing.T) {
	assert.Len(t, RepeatsOf([]int{1, 2, 3, 4}).Splits()[All(4)], 7)
	assert.Equal(t, []Split{
		{0b0101, 0b0101, Either}, {0b0011, 0b1100, Either}, {0b0100, 0b0111, Either}, {0b0001, 0b1101, Either},
	}, RepeatsOf([]int{3, 3, 8, 8}).Splits()[All(4)])
}

func TestNumbersInOrderAreCutInTwo(t *testing.T) {
	assert.Equal(t, []Split{{0b00011, 0b11000, Left}, {0b00001, 0b11010, Left}, {0b10000, 0b01011, Right}}, InOrder()[0b11011])
}
