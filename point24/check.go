package point24

// Check judges an answer, in exact arithmetic. It returns nil for a right one,
// and else the first of these that applies:
//
//   - [ErrSyntax], as from [Parse];
//   - [ErrWrongNumbers], in a [*NumbersError];
//   - [ErrDivideByZero] or [ErrRuleBroken], in a [*ParseError] at the operator,
//     or at a number that is out of order;
//   - [ErrWrongValue], also where a "25 =" or "= 25" is false.
//
// The Expr comes back whenever it parsed, with any leading minus moved away:
// "-8+32" is judged as 32-8. Check is safe on a stranger's text, since it
// computes nothing until the numbers are known to be the puzzle's. It matches
// joined digits with up to 20 numbers.
func (p Puzzle) Check(answer string) (Expr, error) {
	if err := p.validate(); err != nil {
		return Expr{}, err
	}
	tokens, err := p.judge().Check(answer)
	return Expr{tokens: tokens}, verdict(err)
}

// CheckSteps is [Puzzle.Check] for working: an answer with one step a line, as
// "8 / 3 = 8/3" or "4 * 5 = 20 (left: 6 10 20)". It reads what [Step] prints,
// and also a step with its result first, as "20 = 4 * 5". A remark in brackets
// is passed over, as are blank lines and the "1." or "-" of a list. An answer
// that needs no step, such as 24 from 24, is written as that number.
//
// A step has one operator, uses up two values, and must be exact: 0.75 is 3/4,
// and 2.67 is not 8/3. Since a value may be a fraction, "8/1/3 = 24" is read as
// 8 divided by 1/3, though Check reads 8/1/3 from the left, as 8/3. Either slash
// may be the operator, and a reading that makes the line true is preferred.
//
// The first false line gets a [*ParseError], whose Line and Reason say where and
// why. It wraps the first of these that applies:
//
//   - [ErrSyntax], for a line that is not a step;
//   - [ErrWrongNumbers], for a value that is not among those left;
//   - [ErrDivideByZero] or [ErrRuleBroken];
//   - [ErrWrongValue], for false arithmetic.
//
// Where every line is true, the Expr is the expression behind the last line's
// result, and an error is not a ParseError. It is a [*NumbersError] if values
// are left over, or else ErrWrongValue if the result is not the target. To go on
// from unfinished working, use [Puzzle.Parts].
//
// It is safe on a stranger's text, which may have up to 64 MiB, and 2¹⁴ digits in
// a row. The puzzle may have up to 2²¹ numbers, or 20 with InOrder or Join. With
// InOrder, up to 2¹⁶ ways are tried to match equal values to the steps. More is
// [ErrTooLarge].
func (p Puzzle) CheckSteps(text string) (Expr, error) {
	if err := p.validate(); err != nil {
		return Expr{}, err
	}
	tokens, err := p.judge().CheckSteps(text)
	return Expr{tokens: tokens}, verdict(err)
}
