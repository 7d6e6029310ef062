package point24

// Check judges an answer, in exact arithmetic. It may be a chain, such as
// "(9-5)*(8-2) = 4*6 = 24". For a model's whole reply, call [FinalAnswer] first.
// The error is nil for a right answer, and else the first of these that applies:
//
//   - [ErrSyntax], as from [Parse];
//   - [ErrWrongNumbers], in a [*NumbersError];
//   - [ErrDivideByZero] or [ErrRuleBroken], in a [*ParseError] at the operator,
//     or at a number that is out of order;
//   - [ErrWrongValue], also where any "=" of a chain is false.
//
// The Expr comes back whenever it parsed, with any negation moved away: "-8+32"
// is judged as 32-8. Check is safe on a stranger's text, since it computes nothing
// until the numbers are known to be the puzzle's.
func (p Puzzle) Check(answer string) (Expr, error) {
	if err := p.validate(); err != nil {
		return Expr{}, err
	}
	tokens, err := p.judge().Check(answer)
	return Expr{tokens: tokens}, verdict(err)
}

// CheckSteps is [Puzzle.Check] for working: an answer written step by step, as
// "8 / 3 = 8/3" or "4 * 5 = 20 (left: 6 10 20)". Steps may have a heading and
// numbers, and stand one to a line or with commas between them. A closing answer
// must be right too. An answer that needs no step, such as 24 from 24, is written
// as that number.
//
// A step has one operator, uses up two values, and must be exact: 0.75 is 3/4,
// and 2.67 is not 8/3. A "(left: …)" must list every value that is yet to be used,
// in any order. Other remarks in brackets are passed over.
//
// The first false line gets a [*ParseError], whose Line and Reason say where and
// why. It wraps Check's verdict on a closing answer, and else the first of these
// that applies:
//
//   - [ErrSyntax], for a line that is not a step;
//   - [ErrWrongNumbers], for a value that is not among those left;
//   - [ErrDivideByZero] or [ErrRuleBroken];
//   - [ErrWrongValue], for false arithmetic;
//   - ErrWrongNumbers, for a false list of what is left.
//
// Where every line is true, the Expr is the expression behind the last step's
// result, and an error is not a ParseError. It is a [*NumbersError] if values
// are left over, or else ErrWrongValue if the result is not the target. To go on
// from unfinished working, use [Puzzle.Finish].
//
// It is safe on a stranger's text.
func (p Puzzle) CheckSteps(text string) (Expr, error) {
	if err := p.validate(); err != nil {
		return Expr{}, err
	}
	tokens, err := p.judge().CheckSteps(text)
	return Expr{tokens: tokens}, verdict(err)
}
