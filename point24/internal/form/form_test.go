package form

import (
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/reckon/reckon/point24/internal/arith"
)

// formOf returns the form of an expression in postfix order, such as "4 6 *".
func formOf(t *Table, postfix string) ID {
	var stack []Operand
	var values []arith.Num
	for word := range strings.FieldsSeq(postfix) {
		n, err := strconv.Atoi(word)
		if err == nil {
			stack, values = append(stack, Operand{t.Number(n), WorthOf(arith.Int(n))}), append(values, arith.Int(n))
			continue
		}
		op, top := arith.Op(word[0]), len(stack)-2
		values = append(values[:top], op.Apply(values[top], values[top+1]))
		result := WorthOf(values[top])
		stack = append(stack[:top], Operand{t.Step(op, stack[top], stack[top+1], result), result})
	}
	return stack[0].Form
}

func TestEachClassHasOneFormOfItsOwn(t *testing.T) {
	var table Table
	seen := map[ID]string{}
	for _, class := range [][]string{
		{"4 6 *", "6 4 *", "4 1 6 / /", "-4 -6 *", "4 6 * 5 + 5 -", "4 6 3 2 - * *", "4 1 ^ 6 *", "4 6 * 7 0 ^ *", "4 6 1 9 ^ / *"},
		{"-4 6 *", "0 4 6 * -"},
		{"20 7 + 3 -", "20 3 7 - -", "7 3 - 20 +"},
		{"2 2 +"}, {"2 2 *"}, {"2 2 ^", "-2 2 ^"}, {"4"},
		{"2 4 ^"}, {"4 2 ^"}, {"2 -4 ^"}, {"-2 3 ^", "0 2 3 ^ -"}, {"2 3 ^"},
		{"5 2 - 2 ^", "2 5 - 2 ^"}, {"2 5 2 - ^"}, {"2 2 5 - ^"},
		{"0", "3 3 -", "0 5 ^"}, {"1", "3 3 /", "-1 4 ^"},
	} {
		id := formOf(&table, class[0])
		assert.NotContains(t, seen, id, class[0])
		seen[id] = class[0]
		for _, other := range class[1:] {
			assert.Equal(t, id, formOf(&table, other), "%s and %s", class[0], other)
		}
	}
}

func TestFormsOutlastGrowth(t *testing.T) {
	var table Table
	first := formOf(&table, "4 6 *")
	for n := range 1000 {
		table.Number(n)
	}
	assert.Equal(t, first, formOf(&table, "6 4 *"))
	assert.Equal(t, 1001, table.Len())
}
