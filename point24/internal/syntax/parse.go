package syntax

import (
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/reckon/reckon/internal/fault"
	"github.com/reckon/reckon/internal/input"
	"github.com/reckon/reckon/point24/internal/arith"
)

// The limits of a text leave room for any output of Construct, in any style.
const (
	MaxText    = 1 << 26 // bytes
	MaxNumbers = 1 << 21 // also the deepest nesting
)

// ErrSyntax marks a text that cannot be read.
var ErrSyntax = errors.New("syntax error")

// ErrTooManyNumbers refuses more than [MaxNumbers].
var ErrTooManyNumbers = fmt.Errorf("%w: more than %d numbers", fault.ErrTooLarge, MaxNumbers)

// Parse returns the first expression of an answer, in postfix order. It takes the sign
// before digits for that of a negative number.
func Parse(s string) ([]arith.Token, error) {
	a, err := ParseAnswer(s)
	if err != nil {
		return nil, err
	}
	side := a[a.First()]
	moved, ok := side.withoutMinuses(false)
	if !ok {
		return nil, side.strandedMinus()
	}
	return moved.Tokens, nil
}

// A written expression is one as its text has it, minuses and all.
type written struct {
	Tokens []arith.Token // in postfix order
	notes  []note        // one for each token
}

// A note is what the text says of a token, beyond its number or operator.
type note struct {
	from    int32 // where it stands in the text
	negated bool  // a minus negates the operand that this token ends
	leads   bool  // it is a number with no operator before it
}

// A parser turns infix into postfix by the shunting-yard method: numbers go
// straight to the output, and operators wait until their right operand is done.
type parser struct {
	src  string
	next lexeme

	out      written
	waiting  []mark // operators and open brackets
	wrappers []mark // the Markdown and LaTeX that is open around the expression
	depth    int    // of brackets
	numbers  int
	minus    lexeme // the last one that negates
	decimal  lexeme // the last number of this side that has a point
}

// A mark is a symbol that waits for what follows it.
type mark struct {
	symbol byte
	from   int32
}

func (p *parser) advance() { p.next = scan(p.src, p.next.to) }

func (p *parser) fail(at lexeme, reason string) error {
	return input.ErrorAt(ErrSyntax, p.src, at.from, at.to, reason)
}

// unexpected blames the next lexeme for not being what is wanted.
func (p *parser) unexpected(wanted string) error {
	switch p.next.symbol {
	case endOfText:
		return p.fail(p.next, "the text ends where "+wanted+" should follow")
	case unknown, '.':
		return p.fail(p.next, "only whole numbers, operators and brackets are allowed")
	case mathMode:
		return p.fail(p.next, "this may be a bracket or LaTeX's math mode, so it may only stand around the whole expression")
	case boxed, backticks:
		return p.fail(p.next, "this may only stand around the whole expression")
	default:
		return p.fail(p.next, "expected "+wanted)
	}
}

// expression reads operands and operators for as long as they go on.
func (p *parser) expression() error {
	for leading, more := true, true; more; {
		if err := p.operand(leading); err != nil {
			return err
		}
		last, err := p.closeBrackets()
		if err != nil {
			return err
		}
		leading = last == denominator
		if !leading {
			more, err = p.operator(last)
		}
		if err != nil {
			return err
		}
	}
	if !p.atEndOfSide() {
		return p.unexpected("an operator")
	}
	p.flush(arith.Add)
	if len(p.waiting) > 0 {
		return p.fail(scan(p.src, int(p.waiting[len(p.waiting)-1].from)), "this bracket is never closed")
	}
	return nil
}

// operator reads what follows an operand that ended in the symbol last, and
// reports whether another operand must come.
func (p *parser) operator(last byte) (more bool, err error) {
	symbol := p.next.symbol
	switch {
	case p.atEndOfSide():
		return false, nil
	case symbol == '^': // Nothing binds tighter, and powers group from the right.
		p.wait()
		return true, nil
	case isOperator(symbol):
		p.flush(arith.Op(symbol))
		p.wait()
		return true, nil
	case symbol == frac && last == digits:
		return false, p.fail(p.next, "a number before a fraction may be added to it or multiply it; write the operator")
	case isOpening(symbol), last != digits && (symbol == digits || symbol == face || symbol == frac):
		return true, p.impliedProduct()
	default:
		return false, nil
	}
}

// impliedProduct supplies the operator of "4(1+2+3)".
func (p *parser) impliedProduct() error {
	p.flush(arith.Pow)
	if p.top() == '/' {
		return p.fail(p.next, "a/b(c) may mean (a/b)*c or a/(b*c); write the operator or the brackets")
	}
	p.flush(arith.Mul)
	p.waiting = append(p.waiting, mark{'*', int32(p.next.from)})
	return nil
}

// wait sets the next lexeme aside.
func (p *parser) wait() {
	p.waiting = append(p.waiting, mark{p.next.symbol, int32(p.next.from)})
	p.advance()
}

// top returns the symbol that has waited least long.
func (p *parser) top() byte {
	if len(p.waiting) == 0 {
		return endOfText
	}
	return p.waiting[len(p.waiting)-1].symbol
}

func (p *parser) pop() mark {
	top := p.waiting[len(p.waiting)-1]
	p.waiting = p.waiting[:len(p.waiting)-1]
	return top
}

func (p *parser) emit(t arith.Token, n note) {
	p.out.Tokens = append(p.out.Tokens, t)
	p.out.notes = append(p.out.notes, n)
}

// flush emits the waiting operators that bind at least as tightly as loosest,
// back to the last open bracket.
func (p *parser) flush(loosest arith.Op) {
	for {
		symbol := p.top()
		switch {
		case symbol == negation:
			p.pop()
			last := &p.out.notes[len(p.out.notes)-1]
			last.negated = !last.negated
		case isOperator(symbol) && arith.Op(symbol).Precedence() >= loosest.Precedence():
			p.emit(arith.Token{Op: arith.Op(symbol)}, note{from: p.pop().from})
		default:
			return
		}
	}
}

// operand reads any opening brackets and negations, and then a number. It is
// leading at the start of the expression, and after an opening bracket.
func (p *parser) operand(leading bool) error {
	for {
		symbol := p.next.symbol
		switch {
		case symbol == frac || isOpening(symbol):
			if err := p.openBracket(); err != nil {
				return err
			}
			leading = true
		case symbol == '-' && p.top() != negation && !p.atNegativeNumber():
			p.minus = p.next
			p.next.symbol = negation
			p.wait()
			leading = false
		case symbol == digits && hasPlaces(p.src, p.next):
			return p.emitDecimal()
		default:
			from := int32(p.next.from)
			n, err := p.number()
			if err != nil {
				return err
			}
			return p.emitNumber(arith.Token{Number: n}, note{from: from, leads: leading})
		}
	}
}

// emitNumber emits the last token of a number that has been read, and any superscript after it.
func (p *parser) emitNumber(t arith.Token, at note) error {
	p.numbers++
	if p.numbers > MaxNumbers {
		return ErrTooManyNumbers
	}
	p.emit(t, at)
	return p.superscript()
}

// emitDecimal reads a number such as 4.8, and emits it as 48/10.
func (p *parser) emitDecimal() error {
	whole := p.next
	p.advance()
	p.advance()
	p.decimal = lexeme{digits, whole.from, p.next.to}
	places := strings.TrimRight(p.src[p.next.from:p.next.to], "0０")
	p.advance()
	numerator, fits := readInt(p.src[whole.from:whole.to] + places)
	denominator, alsoFits := readInt("1" + strings.Repeat("0", utf8.RuneCountInString(places)))
	if !fits || !alsoFits {
		return p.fail(p.decimal, "this number has too many digits")
	}
	at := note{from: int32(whole.from)}
	p.emit(arith.Token{Number: numerator}, at)
	p.emit(arith.Token{Number: denominator}, at)
	return p.emitNumber(arith.Token{Op: arith.Div}, at)
}

// superscript reads one, if it comes next, as a power of the last operand.
func (p *parser) superscript() error {
	at := p.next
	if at.symbol != superscript {
		return nil
	}
	n, fits := readInt(strings.Map(lowerDigit, p.src[at.from:at.to]))
	if !fits {
		return p.fail(at, tooLong)
	}
	p.advance()
	if p.next.symbol == superscript || p.next.symbol == '^' {
		return p.fail(p.next, "a power of a power needs brackets here")
	}
	err := p.emitNumber(arith.Token{Number: n}, note{from: int32(at.from)})
	p.emit(arith.Token{Op: arith.Pow}, note{from: int32(at.from)})
	return err
}

const tooLong = "this number does not fit in an int"

func (p *parser) openBracket() error {
	if p.next.symbol == frac {
		p.wait()
		if p.next.symbol != '{' {
			return p.unexpected("a numerator in braces")
		}
	}
	p.depth++
	if p.depth > MaxNumbers {
		return fmt.Errorf("%w: more than %d open brackets", fault.ErrTooLarge, MaxNumbers)
	}
	p.wait()
	return nil
}

// atNegativeNumber reports whether the next lexeme, a minus, can be the sign
// of a number. It cannot in -0 or -4.8, nor in -2^2, which is -(2^2).
func (p *parser) atNegativeNumber() bool {
	after := scan(p.src, p.next.to)
	if then := scan(p.src, after.to).symbol; then == '^' || then == superscript || hasPlaces(p.src, after) {
		return false
	}
	return after.symbol == digits && after.from == p.next.to && strings.Trim(p.src[after.from:after.to], "0０") != ""
}

func (p *parser) number() (int, error) {
	at, sign := p.next, ""
	switch at.symbol {
	case face:
		r, _ := utf8.DecodeRuneInString(p.src[at.from:])
		p.advance()
		return faces[input.Fold(r)], nil
	case '-':
		if !p.atNegativeNumber() {
			return 0, p.fail(at, "there are too many minuses in a row")
		}
		p.advance()
		at.to, sign = p.next.to, "-"
	case digits:
	default:
		return 0, p.unexpected("a number")
	}
	n, fits := readInt(sign + p.src[p.next.from:at.to])
	if !fits {
		return 0, p.fail(at, tooLong)
	}
	p.advance()
	return n, nil
}

// closeBrackets reads any closing brackets after a number, and returns the
// last symbol read: digits, a bracket, or denominator where it stopped early
// because a numerator ended.
func (p *parser) closeBrackets() (last byte, err error) {
	last = digits
	for isClosing(p.next.symbol) && !p.atEndOfWrapper() {
		last = p.next.symbol
		p.flush(arith.Add)
		if len(p.waiting) == 0 {
			return 0, p.fail(p.next, "this bracket was never opened")
		}
		open := p.pop().symbol
		if !encloses(open, last) {
			return 0, p.fail(p.next, fmt.Sprintf("this bracket cannot close %q", open))
		}
		p.advance()
		if p.top() == frac {
			if p.next.symbol != '{' {
				return 0, p.unexpected("a denominator in braces")
			}
			p.waiting[len(p.waiting)-1].symbol = denominator
			p.wait()
			return denominator, nil
		}
		p.depth--
		if p.top() == denominator {
			p.emit(arith.Token{Op: arith.Div}, note{from: p.pop().from})
		}
		if err := p.superscript(); err != nil {
			return 0, err
		}
	}
	return last, nil
}
