package syntax

import (
	"fmt"
	"math/big"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/reckon/reckon/internal/fault"
	"github.com/reckon/reckon/internal/input"
	"github.com/reckon/reckon/point24/internal/arith"
)

// A TypedStep is a line such as "8 / 3 = 8/3".
type TypedStep struct {
	Step                                     // with its true result
	claim                          arith.Num // the result that the line gives
	LeftText, RightText, ClaimText string
}

// IsTrue reports whether the line gives the true result.
func (s TypedStep) IsTrue() bool { return s.Result.Valid() && s.Result.Equal(s.claim) }

// maxDigits keeps a stranger's line from costing a second in arithmetic.
const maxDigits = 1 << 14

var errLongNumber = fmt.Errorf("%w: a step has a number of more than %d digits", fault.ErrTooLarge, maxDigits)

// isRemark reports whether s stands in brackets.
func isRemark(s string) bool {
	first, _ := utf8.DecodeRuneInString(s)
	return input.Narrow(first) == '(' && lastRune(s) == ')' || first == '[' && lastRune(s) == ']'
}

// ReadStep reads a line of src.
func ReadStep(src string, line input.Span) (TypedStep, error) {
	fail := func(at input.Span, reason string) (TypedStep, error) {
		return TypedStep{}, input.ErrorAt(ErrSyntax, src, at.Offset, at.End(), reason)
	}
	equals := strings.IndexAny(line.Text, "=＝")
	if equals < 0 {
		return fail(line, `expected a step, such as "4 * 6 = 24"`)
	}
	_, width := utf8.DecodeRuneInString(line.Text[equals:])
	left := unwrap(input.Span{Text: line.Text[:equals], Offset: line.Offset})
	right := unwrap(input.Span{Text: line.Text[equals+width:], Offset: line.Offset + equals + width})
	if hasLongNumber(line.Text) {
		return TypedStep{}, errLongNumber
	}

	before, after := side{src: src, text: left}, side{src: src, text: right, mayHaveRemark: true}
	s := readEquation(before, after)
	if !s.isRead() {
		turned := readEquation(after, before)
		switch {
		case turned.isRead():
			s = turned
		case s.Op != arith.Leaf:
			return fail(right, causeIn(right, "expected one value after =, and then at most a remark in brackets"))
		case turned.claim.Valid():
			return fail(right, causeIn(right, oneOperator))
		default:
			return fail(left, causeIn(left, oneOperator))
		}
	}
	return s, nil
}

const oneOperator = "a step is two values with an operator between them, so write one operator a line"

var (
	commaInNumber = regexp.MustCompile(`^[^(（\[]*\pN[,，]\pN`)
	mixedNumber   = regexp.MustCompile(`^[^(（\[]*\pN(?:\s+\pN+ ?/ ?\pN|\s*(?:\\[dt]?frac|[¼-¾⅐-⅞]))`)
)

// causeIn says why a side could not be read, if it has a number in a form that
// people use and steps do not. It looks no further than a bracket, which may
// open a remark.
func causeIn(text input.Span, otherwise string) string {
	head := input.Clip(text.Text)
	switch {
	case commaInNumber.MatchString(head):
		return "a comma in a number may be a decimal point or may group digits; write it like 2.5 or 2500"
	case mixedNumber.MatchString(head):
		return "write a mixed number as one fraction, like 8/3 for 2 2/3"
	default:
		return otherwise
	}
}

// A side is what stands before or after the = of a line.
type side struct {
	src           string
	text          input.Span
	mayHaveRemark bool
}

// endsAt reports whether r has read all of the side that counts.
func (s side) endsAt(r *valueReader) bool {
	if r.next.symbol == endOfText {
		return true
	}
	rest := unwrap(input.Span{Text: s.src[r.end:s.text.End()]}).Text
	return s.mayHaveRemark && (rest == "" || isRemark(rest))
}

// readEquation reads one side as two values and an operator, and the other as
// their result. What it cannot read is left zero.
func readEquation(question, result side) (s TypedStep) {
	r := newValueReader(result.src, result.text)
	claim, text := r.typedValue(anyFraction)
	if result.endsAt(r) {
		s.claim, s.ClaimText = claim, text
	}
	// In 8/1/3 either slash may be the operator, and a true reading wins.
	for _, fractions := range [...]fractions{tightFraction, noFraction} {
		r = newValueReader(question.src, question.text)
		other, ok := r.step(fractions)
		other.claim, other.ClaimText = s.claim, s.ClaimText
		if ok && question.endsAt(r) && (s.Op == arith.Leaf || s.claim.Valid() && other.IsTrue()) {
			s = other
		}
		if s.isRead() && s.IsTrue() {
			break
		}
	}
	return s
}

// isRead reports whether both sides of the line could be read.
func (s TypedStep) isRead() bool { return s.Op != arith.Leaf && s.claim.Valid() }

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
// 0.75, .75, 8/3, (8/3) or \frac{8}{3}. What is no value comes back as not Valid.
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

// step reads two values and an operator.
func (r *valueReader) step(left fractions) (s TypedStep, ok bool) {
	s.Left, s.LeftText = r.typedValue(left)
	switch {
	case r.next.symbol == superscript:
		s.RightText = strings.Map(lowerDigit, r.text())
		s.Op, s.Right = arith.Pow, decimal(s.RightText, "")
		r.advance()
	case isOperator(r.next.symbol):
		s.Op = arith.Op(r.next.symbol)
		r.advance()
		s.Right, s.RightText = r.typedValue(tightFraction)
	}
	if !s.Left.Valid() || !s.Right.Valid() {
		return TypedStep{}, false
	}
	s.Result = s.Op.Apply(s.Left, s.Right)
	return s, true
}

// typedValue reads a value, and returns its text too.
func (r *valueReader) typedValue(allowed fractions) (v arith.Num, text string) {
	from := r.next.from
	v = r.value(allowed, 0)
	return v, r.src[from:max(from, r.end)]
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
	if r.atPoint() {
		return decimal("", r.places())
	}
	symbol, whole := r.next.symbol, strings.Map(input.Fold, r.text())
	if symbol != face && symbol != digits {
		return arith.Num{}
	}
	r.advance()
	switch {
	case symbol == face:
		return arith.Int(faces[rune(whole[0])])
	case r.next.from == r.end && r.atPoint():
		return decimal(whole, r.places())
	default:
		return decimal(whole, "")
	}
}

// atPoint reports whether a decimal point comes next, with digits directly after it.
func (r *valueReader) atPoint() bool { return hasPlaces(r.src, lexeme{to: r.next.from}) }

// places reads a decimal point, and returns the digits after it.
func (r *valueReader) places() string {
	r.advance()
	places := strings.Map(input.Narrow, r.text())
	r.advance()
	return places
}

// decimal returns the number with these digits before and after its point.
func decimal(whole, places string) arith.Num {
	if n, err := strconv.Atoi(whole); err == nil && places == "" {
		return arith.Int(n)
	}
	n, _ := new(big.Int).SetString(whole+places, 10)
	return arith.FromRat(new(big.Rat).SetFrac(n, new(big.Int).Exp(big.NewInt(10), big.NewInt(int64(len(places))), nil)))
}
