package point24

import "github.com/reckon/reckon/point24/internal/syntax"

// Parse reads an expression: see "Syntax" in the package documentation. It ignores
// what that is said to equal, such as "= 24", which [Puzzle.Check] verifies.
//
// Parse knows no puzzle, so it takes the -8 of "-8+32" for a negative number.
// Check reads that text as 32-8 where the puzzle has no -8.
//
// It is safe on a stranger's text, and linear in time and memory. A mistake is
// a [*ParseError] that wraps [ErrSyntax].
func Parse(s string) (Expr, error) {
	tokens, err := syntax.Parse(s)
	return Expr{tokens: tokens}, err
}

// ParseNumbers reads the numbers of a puzzle: "3 3 8 8", "A,5,J,K", "10JQK",
// "[1, -2, 3]" or "{3, 3, 8, 8}". Spaces, commas and semicolons separate them,
// and A, T, J, Q and K stand for 1 and 10 to 13. Full-width forms, lower case,
// a closing full stop, and Markdown or LaTeX around the list are welcome.
//
// Alone, four digits of 1 to 9 are four cards, as in "3388". Any other lone run
// of four digits or more is a mistake, since it could be split in several ways.
//
// A mistake is a [*ParseError] that wraps both [ErrSyntax] and [ErrInvalid].
func ParseNumbers(s string) ([]int, error) { return syntax.ParseNumbers(s) }

// FinalAnswer returns the text that a whole reply gives as its answer, for
// [Puzzle.Check]. That is the last of those marked by <answer> tags, \boxed, or a
// label such as "Answer:", "The answer is" or "答案：". With no mark, it is the last
// line that is not blank, unless that only comments on what a word such as
// "Solution:" has labelled. What a model wrote in <think> tags does not count.
//
// Words, Markdown and LaTeX around the expression are cut off, and what it is said
// to equal is kept. Only the last answer counts, so listing several earns nothing.
// One that offers two expressions, or takes its own back, comes back whole, and
// Check refuses it.
//
// It takes time linear in the reply. A reply with nothing in it, or whose last mark
// is empty, is [ErrSyntax].
func FinalAnswer(reply string) (string, error) { return syntax.FinalAnswer(reply) }
