// Package syntax reads the texts of point24: answers, replies, working and puzzles.
// It says what a text means, and package judge whether that is right.
//
// # Answers
//
// Parse and Check read:
//
//	answer  = sum { "=" sum } [ "." ]
//	sum     = product { ( "+" | "-" ) product }
//	product = power { [ "*" | "/" ] power }
//	power   = [ "-" ] operand [ "^" power ]
//	operand = number | "(" sum ")" | "[" sum "]" | "{" sum "}"
//	        | `\frac{` sum "}{" sum "}"
//	number  = [ "-" ] digits | digits "." digits | "A" | "T" | "J" | "Q" | "K"
//
// The expression is the first sum that is more than one number. If that lacks the
// puzzle's numbers it is the longest, as in 24 = 4*6 = 4*(1+2+3). The other sums
// are claims, which must equal it. No rule binds a claim, and only a claim may have
// a decimal point.
//
// The signs × x · \times \cdot stand for *, ÷ : \div for /, and any dash for -.
// A power may be written 5². Letters may be of either case, and the full-width
// forms of East Asian keyboards are read too. White space, $, and LaTeX's sizes and
// fonts are passed over. So are \( \), \[ \], \boxed{}, Markdown's ** and
// backticks, where they enclose the whole answer or one side of an "=".
//
// A product needs no sign beside a bracket, as in 4(1+2+3). Texts with two
// readings are refused: 8/2(1+3), 2\frac{1}{2}, 5**2 and "2 4".
//
// A minus directly before digits is the sign of a negative number, if the puzzle
// has that number. Any other negation is right only where the signs can be moved so
// that the answer needs none: -8+32 is 32-8 and -4*-6 is 4*6, but -4*6 does not make
// -24 from 4 and 6. With InOrder, moving the signs may not swap numbers, so -1+2 is
// refused. If an answer has -8 more often than its puzzle does, either the first
// or the last of them are taken for the puzzle's, whichever makes it right.
//
// # Replies
//
// FinalAnswer passes over a model's thinking, up to </think>, and takes the last of:
//
//	<answer>…</answer>   what is between the tags, or follows the first alone
//	\boxed{…}            what is in the box, with any arithmetic that it is part of
//	a label              the rest of its line or, if that only leads in, the next paragraph
//
// A label is "Answer:", "The answer is", "答案：", "答案是", "答：" or the like, or
// "Answer" as a heading. "The answer is correct" and "Check the answer:" are none.
// With no mark, the answer is in the last line. If that has no step, or one that ends
// a check, an expression in bold or after a word such as "Solution:" is taken instead.
// A line always includes those that go on from it with "=".
//
// Where that text has words, the answer is its longest expression. There is none if
// it lists several, or has words such as "wrong", "or 4*6" and "plus 1".
//
// # Working
//
// CheckSteps and Finish pass over thinking too, and read:
//
//	working = { line } [ closing ]
//	line    = item { ( "," | ";" | "、" | "。" | "→" | " " ) item }
//	item    = { marker | heading } [ step [ remark ] | remark | list ]
//	marker  = "1." | "1)" | "(1)" | "1、" | "①" | "-" | "Step 1" | "第一步" | "then" | "再" …
//	heading = words ":" | "#" words | "**" words "**"
//	step    = value operator value "=" value | value "=" value operator value
//	value   = number | value "/" value | "(" value ")" | `\frac{` value "}{" value "}"
//	remark  = "(" words ")" | "(" list ")" | "(" value { [ "," ] value } "left" ")"
//	list    = ( "left:" | "remaining:" | "剩下" | "Input:" … ) value { [ "," ] value }
//
// Since a value may be a fraction, "8/1/3 = 24" is read as 8 divided by 1/3, though
// an answer's 8/1/3 is read from the left, as 8/3. Either slash may be the operator,
// and a reading that makes the line true is preferred. 2 2/3 and 2,5 are refused.
//
// The closing is read as a reply. It starts at a mark that follows a step or, once
// the target is made, at any line that is no item. It may give its answer twice, and
// has no other arithmetic.
//
// # Puzzles
//
//	puzzle  = [ number "from" ] numbers [ "with" rule { rule } ]
//	numbers = number { number } | cards
//
// Spaces, commas and semicolons separate numbers and rules. Cards need nothing
// between them where there is one reading, as in 10JQK. With no "from", so it is for
// four digits of 1 to 9 that stand alone.
package syntax
