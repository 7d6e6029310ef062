package reckon_test

import (
	"errors"
	"fmt"

	"github.com/reckon/reckon"
	"github.com/reckon/reckon/cards"
)

func ExampleParseError() {
	_, err := cards.ParseCards("Ah Kd\nQs J")
	var where *reckon.ParseError
	if errors.As(err, &where) {
		fmt.Println(where.Line, where.Column, where.Text, errors.Is(err, cards.ErrInvalid))
	}
	fmt.Println(err)
	// Output:
	// 2 4 J true
	// invalid input: line 2, column 4, at "J": this rank has no suit
}
