package syntax

import (
	"strings"

	"github.com/reckon/reckon/internal/input"
)

// An Answer is an expression with what people write around it: the value that
// they claim for it, Markdown or LaTeX, and a full stop.
type Answer struct {
	written
	src    string
	Claims []int  // the 24 of "24 = …" and of "… = 24"
	minus  lexeme // a leading minus, to blame if it cannot be moved
}

// ParseAnswer reads an answer, and computes nothing.
func ParseAnswer(src string) (Answer, error) {
	if err := input.Check(ErrSyntax, src, MaxText); err != nil {
		return Answer{}, err
	}
	p, a := parser{src: src}, Answer{src: src}
	p.advance()
	if err := p.equation(&a); err != nil {
		return Answer{}, err
	}
	a.minus = p.minus
	return a, p.ending()
}

// equation reads the expression and the claims on either side of it.
func (p *parser) equation(a *Answer) (err error) {
	a.written, err = p.side()
	if err != nil || p.next.symbol != '=' {
		return err
	}
	p.advance()
	if a.isNumber() {
		right, err := p.side()
		if err != nil {
			return err
		}
		if right.isNumber() {
			a.Claims = append(a.Claims, right.Tokens[0].Number)
			return nil
		}
		a.Claims = append(a.Claims, a.Tokens[0].Number)
		a.written = right
		if p.next.symbol != '=' {
			return nil
		}
		p.advance()
	}
	if err := p.openWrappers(); err != nil {
		return err
	}
	claim, err := p.number()
	a.Claims = append(a.Claims, claim)
	p.closeWrappers()
	return err
}

func (w written) isNumber() bool { return len(w.Tokens) == 1 && !w.notes[0].negated }

// side reads one side of an equation.
func (p *parser) side() (written, error) {
	if err := p.openWrappers(); err != nil {
		return written{}, err
	}
	w, err := p.expression()
	if err != nil {
		return written{}, err
	}
	from := p.next
	p.closeWrappers()
	if symbol := p.next.symbol; symbol != '=' && symbol != '.' && symbol != endOfText {
		p.next = from
		return written{}, p.unexpected("this to end the whole expression")
	}
	return w, nil
}

// ending reads what may follow the equation.
func (p *parser) ending() error {
	last := p.next
	if last.symbol == '.' {
		p.advance()
		p.closeWrappers()
	}
	switch {
	case p.next.symbol != endOfText && last.symbol == '.':
		return p.fail(last, "only whole numbers are allowed, and a full stop may only end the answer")
	case p.next.symbol != endOfText:
		return p.fail(last, "only one whole number may follow =")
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

// strandedMinus is the error for a leading minus that cannot be moved away.
func (a Answer) strandedMinus() error {
	return input.ErrorAt(ErrSyntax, a.src, a.minus.from, a.minus.to,
		"a minus may lead only where the signs can be moved so that none does, as -8+32 is 32-8")
}

// Offset returns where the token at an index stands in the text.
func (a Answer) Offset(at int) int { return int(a.notes[at].from) }

// Blame returns a verdict on the token at an index.
func (a Answer) Blame(at int, reason string, verdict error) error {
	where := scan(a.src, a.Offset(at))
	return input.ErrorAt(verdict, a.src, where.from, where.to, reason)
}
