package point24

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/reckon/reckon/internal/input"
	"github.com/reckon/reckon/point24/internal/arith"
)

// The limits of a text leave room for any output of Construct, in any style.
const (
	maxText    = 1 << 26 // bytes
	maxNumbers = 1 << 21 // also the deepest nesting
)

// Parse reads an expression, as the package documentation describes under
// "Syntax". It ignores a closing "= 24", which [Puzzle.Check] verifies.
//
// It is safe on a stranger's text, and linear in time and memory. A mistake is
// a [*ParseError] that wraps [ErrSyntax]. More than 64 MiB, 2²¹ numbers or 2²¹
// open brackets is [ErrTooLarge].
func Parse(s string) (Expr, error) {
	p := parser{src: s}
	if err := p.parse(); err != nil {
		return Expr{}, err
	}
	return Expr{tokens: p.tokens}, nil
}

// A parser turns infix into postfix by the shunting-yard method.
type parser struct {
	src  string
	next lexeme

	waiting []mark // operators and open brackets
	depth   int
	numbers int

	tokens []arith.Token
	starts []int32 // of each token in src

	claimed bool // the text ends in "= claim"
	claim   int
}

// A mark is a symbol that waits for what follows it.
type mark struct {
	symbol byte
	from   int32
}

// Under its brace, a fraction waits first as frac and then as denominator.
const denominator = unknown + 1

func (p *parser) advance() {
	first := p.next.to == 0
	if p.next = scan(p.src, p.next.to); p.next.symbol == mathMode {
		if after := scan(p.src, p.next.to); first || after.symbol == '=' || after.symbol == endOfText {
			p.next = after
		}
	}
}

func (p *parser) fail(at lexeme, reason string) error {
	return input.ErrorAt(ErrSyntax, p.src, at.from, at.to, reason)
}

// unexpected blames the next lexeme for not being what is wanted.
func (p *parser) unexpected(wanted string) error {
	switch p.next.symbol {
	case endOfText:
		return p.fail(p.next, "the text ends where "+wanted+" should follow")
	case unknown:
		return p.fail(p.next, "only whole numbers, + - * / and brackets are allowed")
	case mathMode:
		return p.fail(p.next, "this may be a bracket or LaTeX's math mode, so it may only stand around the whole expression")
	default:
		return p.fail(p.next, "expected "+wanted)
	}
}

func (p *parser) parse() error {
	if err := input.Check(ErrSyntax, p.src, maxText); err != nil {
		return err
	}
	p.advance()
	for {
		if err := p.operand(); err != nil {
			return err
		}
		inFraction, err := p.closeBrackets()
		switch op := arith.Op(p.next.symbol); {
		case err != nil:
			return err
		case inFraction:
		case op == arith.Add || op == arith.Sub || op == arith.Mul || op == arith.Div:
			p.flush(op)
			p.wait()
		default:
			return p.finish()
		}
	}
}

// wait shelves the next lexeme.
func (p *parser) wait() {
	p.waiting = append(p.waiting, mark{p.next.symbol, int32(p.next.from)})
	p.advance()
}

func (p *parser) emit(t arith.Token, from int32) {
	p.tokens, p.starts = append(p.tokens, t), append(p.starts, from)
}

// flush emits the waiting operators that bind at least as tightly as loosest,
// back to the last open bracket.
func (p *parser) flush(loosest arith.Op) {
	for len(p.waiting) > 0 {
		top := p.waiting[len(p.waiting)-1]
		op := arith.Op(top.symbol)
		if op.Precedence() < loosest.Precedence() {
			return
		}
		p.emit(arith.Token{Op: op}, top.from)
		p.waiting = p.waiting[:len(p.waiting)-1]
	}
}

const opening, closing = "([{", ")]}"

// operand reads any opening brackets, and then a number.
func (p *parser) operand() error {
	for p.next.symbol == frac || strings.IndexByte(opening, p.next.symbol) >= 0 {
		if p.next.symbol == frac {
			if p.wait(); p.next.symbol != '{' {
				return p.unexpected("a numerator in braces")
			}
		}
		if p.depth++; p.depth > maxNumbers {
			return fmt.Errorf("%w: more than %d open brackets", ErrTooLarge, maxNumbers)
		}
		p.wait()
	}
	if p.numbers++; p.numbers > maxNumbers {
		return errTooManyNumbers
	}
	from := int32(p.next.from)
	n, err := p.number()
	p.emit(arith.Token{Number: n}, from)
	return err
}

var errTooManyNumbers = fmt.Errorf("%w: more than %d numbers", ErrTooLarge, maxNumbers)

func (p *parser) number() (int, error) {
	at := p.next
	switch at.symbol {
	case face:
		r, _ := utf8.DecodeRuneInString(p.src[at.from:])
		p.advance()
		return faces[input.Fold(r)], nil
	case '-':
		if p.advance(); p.next.symbol != digits || p.next.from != at.to {
			return 0, p.fail(at, "a minus may only subtract, or stand directly before the digits of a negative number")
		}
		at.to = p.next.to
	case digits:
	default:
		return 0, p.unexpected("a number")
	}
	text := p.src[at.from:at.to]
	if at.symbol == '-' {
		text = "-" + p.src[p.next.from:at.to]
	}
	n, fits := readInt(text)
	switch {
	case !fits:
		return 0, p.fail(at, "this number does not fit in an int")
	case n == 0 && at.symbol == '-':
		return 0, p.fail(at, "0 has no sign")
	}
	p.advance()
	return n, nil
}

// closeBrackets reads any closing brackets. It stops early at the end of a
// numerator, and reports that a denominator must follow.
func (p *parser) closeBrackets() (inFraction bool, err error) {
	for {
		kind := strings.IndexByte(closing, p.next.symbol)
		if kind < 0 {
			return false, nil
		}
		if p.flush(arith.Add); len(p.waiting) == 0 {
			return false, p.fail(p.next, "this bracket was never opened")
		}
		top := len(p.waiting) - 1
		if open := p.waiting[top].symbol; open != opening[kind] {
			return false, p.fail(p.next, fmt.Sprintf("this bracket cannot close %q", open))
		}
		p.waiting = p.waiting[:top]
		p.advance()
		if top > 0 && p.waiting[top-1].symbol == frac {
			if p.next.symbol != '{' {
				return false, p.unexpected("a denominator in braces")
			}
			p.waiting[top-1].symbol = denominator
			p.wait()
			return true, nil
		}
		if p.depth--; top > 0 && p.waiting[top-1].symbol == denominator {
			p.emit(arith.Token{Op: arith.Div}, p.waiting[top-1].from)
			p.waiting = p.waiting[:top-1]
		}
	}
}

// finish reads what may follow the last operand.
func (p *parser) finish() (err error) {
	if p.next.symbol != endOfText && p.next.symbol != '=' {
		return p.unexpected("an operator")
	}
	if p.flush(arith.Add); len(p.waiting) > 0 {
		return p.fail(scan(p.src, int(p.waiting[len(p.waiting)-1].from)), "this bracket is never closed")
	}
	if p.claimed = p.next.symbol == '='; p.claimed {
		p.advance()
		if p.claim, err = p.number(); err == nil && p.next.symbol != endOfText {
			return p.fail(p.next, "only one whole number may follow =")
		}
	}
	return err
}
