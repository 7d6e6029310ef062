package syntax

import (
	"fmt"
	"slices"
	"strings"

	"github.com/reckon/reckon/internal/fault"
	"github.com/reckon/reckon/internal/input"
	"github.com/reckon/reckon/point24/internal/arith"
)

// An Answer is a chain of sides that are said to be equal, such as
// "(9-5)*(8-2) = 4*6 = 24". It may be a single side.
type Answer []Side

// A Side is an expression, as its text has it.
type Side struct {
	written
	src     string
	size    int    // how many numbers it has
	minus   lexeme // a minus that negates, to blame if it cannot be moved
	decimal lexeme // a number with a decimal point, if it has one
}

// maxSides is more than MaxNumbers allows to a chain that takes one step at a time.
const maxSides = 1 << 12

// ParseAnswer reads an answer, and computes nothing.
func ParseAnswer(src string) (Answer, error) {
	if err := input.Check(ErrSyntax, src, MaxText); err != nil {
		return nil, err
	}
	const usual = 8 // tokens in an answer of four numbers and a claim
	p := parser{src: src, out: written{make([]arith.Token, 0, usual), make([]note, 0, usual)}}
	a := make(Answer, 0, 2)
	for len(a) == 0 || p.next.symbol == '=' {
		if len(a) == maxSides {
			return nil, fmt.Errorf("%w: a chain of more than %d sides", fault.ErrTooLarge, maxSides)
		}
		p.advance()
		side, err := p.side()
		if err != nil {
			return nil, err
		}
		a = append(a, side)
	}
	if first := a[a.First()]; first.hasDecimal() {
		return nil, p.fail(first.decimal, "only whole numbers are allowed, except in what the expression is said to equal")
	}
	return a, p.ending()
}

// First returns the index of the first side that is more than one number, or else 0.
func (a Answer) First() int {
	return max(0, slices.IndexFunc(a, func(s Side) bool { return s.size > 1 }))
}

// Longest returns the index of the first of the longest sides in whole numbers.
// That is the expression of a chain that works backward: "24 = 4*6 = 4*(1+2+3)".
func (a Answer) Longest() int {
	longest := a.First()
	for i, s := range a {
		if s.size > a[longest].size && !s.hasDecimal() {
			longest = i
		}
	}
	return longest
}

func (s Side) hasDecimal() bool { return s.decimal != lexeme{} }

// Claim returns tokens that have the value of s, whatever a puzzle allows.
func (s Side) Claim() []arith.Token {
	if !s.hasMinus() {
		return s.Tokens
	}
	var tokens []arith.Token
	for i, t := range s.Tokens {
		tokens = append(tokens, t)
		if s.notes[i].negated {
			tokens = append(tokens, arith.Token{Number: -1}, arith.Token{Op: arith.Mul})
		}
	}
	return tokens
}

// side reads one side of a chain, and the Markdown and LaTeX around it.
func (p *parser) side() (Side, error) {
	if err := p.openWrappers(); err != nil {
		return Side{}, err
	}
	start, numbers := len(p.out.Tokens), p.numbers
	p.decimal = lexeme{}
	if err := p.expression(); err != nil {
		return Side{}, err
	}
	from := p.next
	p.closeWrappers()
	if symbol := p.next.symbol; symbol != '=' && symbol != '.' && symbol != endOfText {
		p.next = from
		return Side{}, p.unexpected("this to end the whole expression")
	}
	w := written{slices.Clip(p.out.Tokens[start:]), p.out.notes[start:]}
	return Side{w, p.src, p.numbers - numbers, p.minus, p.decimal}, nil
}

// ending reads what may follow the chain.
func (p *parser) ending() error {
	stop := p.next
	if stop.symbol == '.' {
		p.advance()
		p.closeWrappers()
	}
	switch {
	case p.next.symbol != endOfText:
		return p.fail(stop, "only whole numbers are allowed, and a full stop may only end the answer")
	case len(p.wrappers) > 0:
		return p.fail(scan(p.src, int(p.wrappers[len(p.wrappers)-1].from)), "this is never closed")
	}
	return nil
}

// maxWrappers is more than anyone nests, as in **$\boxed{…}$**.
const maxWrappers = 8

// openWrappers reads the Markdown and LaTeX that may open before a side.
func (p *parser) openWrappers() error {
	for len(p.wrappers) < maxWrappers {
		opener := mark{p.next.symbol, int32(p.next.from)}
		switch {
		case opener.symbol == mathMode:
			p.advance()
			continue
		case opener.symbol == boxed:
			p.advance()
			if p.next.symbol != '{' {
				return p.unexpected("an expression in braces")
			}
		case p.atBold():
			p.advance()
		case opener.symbol != backticks:
			return nil
		}
		p.wrappers = append(p.wrappers, opener)
		p.advance()
	}
	return nil
}

func (p *parser) closeWrappers() {
	for p.next.symbol == mathMode || p.atEndOfWrapper() {
		if p.next.symbol != mathMode {
			p.wrappers = p.wrappers[:len(p.wrappers)-1]
		}
		if p.atBold() {
			p.advance()
		}
		p.advance()
	}
}

func (p *parser) atBold() bool { return strings.HasPrefix(p.src[p.next.from:], "**") }

// atEndOfWrapper reports whether the next lexeme closes the innermost wrapper.
func (p *parser) atEndOfWrapper() bool {
	if len(p.wrappers) == 0 || p.depth > 0 {
		return false
	}
	switch p.wrappers[len(p.wrappers)-1].symbol {
	case boxed:
		return p.next.symbol == '}'
	case backticks:
		return p.next.symbol == backticks
	default:
		return p.atBold()
	}
}

func (p *parser) atEndOfSide() bool {
	switch p.next.symbol {
	case endOfText, '=', mathMode:
		return true
	case '.':
		return scan(p.src, p.next.to).symbol != digits
	default:
		return p.atEndOfWrapper()
	}
}

// strandedMinus is the error for a minus that cannot be moved away.
func (s Side) strandedMinus() error {
	return input.ErrorAt(ErrSyntax, s.src, s.minus.from, s.minus.to,
		"a minus may negate only where the signs can be moved so that none does, as -8+32 is 32-8")
}

// Offset returns where the token at an index stands in the text.
func (s Side) Offset(at int) int { return int(s.notes[at].from) }

// Blame returns a verdict on the token at an index.
func (s Side) Blame(at int, reason string, verdict error) error {
	where := scan(s.src, s.Offset(at))
	return input.ErrorAt(verdict, s.src, where.from, where.to, reason)
}
