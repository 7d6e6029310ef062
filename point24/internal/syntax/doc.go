// Package syntax reads the texts of point24: answers, working and puzzles.
//
// # Answers
//
//	answer  = [ number "=" ] sum [ "=" number ] [ "." ]
//	sum     = [ "-" ] product { ( "+" | "-" ) product }
//	product = power { [ "*" | "/" ] power }
//	power   = operand [ "^" power ]
//	operand = number | "(" sum ")" | "[" sum "]" | "{" sum "}"
//	        | `\frac{` sum "}{" sum "}"
//	number  = [ "-" ] digits | "A" | "T" | "J" | "Q" | "K"
//
// The signs × x · \times \cdot stand for *, ÷ : \div for /, and any dash for -.
// A power may be written 5². Letters may be of either case, and the full-width
// forms of East Asian keyboards are read too. White space, $, \left, \right and
// \big are passed over. So are \( \), \[ \], \boxed{}, Markdown's ** and
// backticks, where they enclose the whole answer or one side of its "=".
//
// A product needs no sign beside a bracket, as in 4(1+2+3). Texts with two
// readings are refused: 8/2(1+3), 2\frac{1}{2}, 5**2 and "2 4".
//
// A minus directly before digits is the sign of a negative number, if the puzzle
// has that number. Any other leading minus is right only where the signs can be
// moved so that the answer needs none: -8+32 is 32-8, but -4*6 does not make -24
// from 4 and 6. With InOrder, moving the signs may not swap numbers, so -1+2 is
// refused. If an answer has -8 more often than its puzzle does, either the first
// or the last of them are taken for the puzzle's, whichever makes it right.
package syntax
