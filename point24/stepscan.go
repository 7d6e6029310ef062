package point24

import (
	"fmt"
	"math/big"
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/reckon/reckon/internal/input"
	"github.com/reckon/reckon/point24/internal/arith"
)

// A workedStep is a line such as "8 / 3 = 8/3".
type workedStep struct {
	Step            // with its true result
	claim arith.Num // the result that the line gives
	line  input.Span
}

func (s workedStep) isTrue() bool { return s.result.Valid() && s.result.Equal(s.claim) }

// maxDigits keeps a stranger's line from costing a second in arithmetic.
const maxDigits = 1 << 14

var (
	listMarker = regexp.MustCompile(`^(?:(?:\*\*)?(?i:step) ?\d+(?:\*\*)?[:.)](?:\*\*)?|\d+[.)]\s|[-*•]\s)`)
	remark     = regexp.MustCompile(`^(?:[(（].*[)）]|\[.*\])$`)
	// A line is no step if it is a Markdown fence, or a remark that starts with a word.
	noStep = regexp.MustCompile("^(?:```+[a-z]*|" + `[(（\[]\pL\pL[^=＝]*[)）\]])$`)
)

// readStep reads a line of src.
func readStep(src string, line input.Span) (workedStep, error) {
	fail := func(at input.Span, reason string) (workedStep, error) {
		return workedStep{}, input.ErrorAt(ErrSyntax, src, at.Offset, at.End(), reason)
	}
	start := len(listMarker.FindString(line.Text))
	equals := strings.IndexAny(line.Text, "=＝")
	if equals < 0 {
		return fail(line, `expected a step, such as "4 * 6 = 24"`)
	}
	_, width := utf8.DecodeRuneInString(line.Text[equals:])
	left := unwrap(input.Span{Text: line.Text[start:equals], Offset: line.Offset + start})
	right := unwrap(input.Span{Text: line.Text[equals+width:], Offset: line.Offset + equals + width})
	if hasLongNumber(line.Text) {
		return workedStep{}, fmt.Errorf("%w: a step has a number of more than %d digits", ErrTooLarge, maxDigits)
	}

	r := newValueReader(src, right)
	claim := r.value(anyFraction, 0)
	after := unwrap(input.Span{Text: src[r.end:right.End()]}).Text
	s := workedStep{claim: claim, line: line}
	// In 8/1/3 either slash may be the operator, and a true reading wins.
	for _, fractions := range [...]fractions{tightFraction, noFraction} {
		step, ok := newValueReader(src, left).step(fractions)
		other := workedStep{step, claim, line}
		if ok && (s.op == arith.Leaf || claim.Valid() && !s.isTrue() && other.isTrue()) {
			s = other
		}
	}
	switch {
	case s.op == arith.Leaf:
		return fail(left, "a step is two values with one operator between them")
	case !claim.Valid() || after != "" && !remark.MatchString(after):
		return fail(right, "expected one value after =, and then at most a remark in brackets")
	}
	return s, nil
}

func hasLongNumber(text string) bool {
	run := 0
	for _, r := range text {
		run++
		if !isDigit(r) {
			run = 0
		}
		if run > maxDigits {
			return true
		}
	}
	return false
}

// A valueReader reads the values of a step, which need not be whole: 8, -3,
// 0.75, 8/3, (8/3) or \frac{8}{3}. What is no value comes back as not Valid.
type valueReader struct {
	src  string // up to the end of what is being read
	next lexeme
	end  int // of the lexeme before
}

// fractions says when a slash belongs to a value, and is not the operator.
type fractions uint8

const (
	noFraction    fractions = iota
	tightFraction           // where it has no space beside it, as in 3 - 8/3
	anyFraction
)

// maxNesting is more brackets and signs than any value needs.
const maxNesting = 8

func newValueReader(src string, text input.Span) *valueReader {
	r := &valueReader{src: src[:text.End()], next: lexeme{to: text.Offset}}
	r.advance()
	return r
}

func (r *valueReader) advance() { r.end, r.next = r.next.to, scan(r.src, r.next.to) }

// step reads all of the text as two values and an operator.
func (r *valueReader) step(left fractions) (s Step, ok bool) {
	s.left = r.value(left, 0)
	switch {
	case r.next.symbol == superscript:
		s.op, s.right = arith.Pow, decimal(strings.Map(lowerDigit, r.text()), "")
		r.advance()
	case isOperator(r.next.symbol):
		s.op = arith.Op(r.next.symbol)
		r.advance()
		s.right = r.value(tightFraction, 0)
	}
	if !s.left.Valid() || !s.right.Valid() || r.next.symbol != endOfText {
		return Step{}, false
	}
	s.result = s.op.Apply(s.left, s.right)
	return s, true
}

func (r *valueReader) value(allowed fractions, depth int) arith.Num {
	symbol := r.next.symbol
	switch {
	case depth > maxNesting:
		return arith.Num{}
	case symbol == '-':
		r.advance()
		return applyToValid(arith.Sub, arith.Int(0), r.value(allowed, depth+1))
	case symbol == frac:
		r.advance()
		numerator := r.value(noFraction, depth+1)
		return applyToValid(arith.Div, numerator, r.value(noFraction, depth+1))
	case isOpening(symbol):
		r.advance()
		v := r.value(anyFraction, depth+1)
		if !encloses(symbol, r.next.symbol) {
			return arith.Num{}
		}
		r.advance()
		return v
	}
	v := r.number()
	isTight := r.next.from == r.end && scan(r.src, r.next.to).from == r.next.to
	if r.next.symbol == '/' && (allowed == anyFraction || allowed == tightFraction && isTight) {
		r.advance()
		return applyToValid(arith.Div, v, r.number())
	}
	return v
}

func applyToValid(op arith.Op, x, y arith.Num) arith.Num {
	if !x.Valid() || !y.Valid() {
		return arith.Num{}
	}
	return op.Apply(x, y)
}

func (r *valueReader) text() string { return r.src[r.next.from:r.next.to] }

func (r *valueReader) number() arith.Num {
	symbol, whole := r.next.symbol, strings.Map(input.Fold, r.text())
	if symbol != face && symbol != digits {
		return arith.Num{}
	}
	r.advance()
	if symbol == face {
		return arith.Int(faces[rune(whole[0])])
	}
	after := scan(r.src, r.next.to)
	if r.next.symbol != '.' || r.next.from != r.end || after.symbol != digits || after.from != r.next.to {
		return decimal(whole, "")
	}
	r.advance()
	places := strings.Map(input.Narrow, r.text())
	r.advance()
	return decimal(whole, places)
}

// decimal returns the number with these digits before and after its point.
func decimal(whole, places string) arith.Num {
	n, _ := new(big.Int).SetString(whole+places, 10)
	return arith.FromRat(new(big.Rat).SetFrac(n, power(10, len(places))))
}
