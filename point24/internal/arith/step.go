package arith

import "math/big"

// An Op is an operator, as its ASCII character.
type Op byte

// The operators. Leaf stands where there is a number instead.
const (
	Leaf Op = 0
	Add  Op = '+'
	Sub  Op = '-'
	Mul  Op = '*'
	Div  Op = '/'
)

// A Token is a number or an operator. A list of them, in postfix order, is an
// expression.
type Token struct {
	Number int
	Op     Op
}

// Precedence returns how tightly op binds. A Leaf binds tightest, and a byte
// that is no Op has 0.
func (op Op) Precedence() int { return int(precedences[op]) }

var precedences = [256]uint8{Add: 1, Sub: 1, Mul: 2, Div: 2, Leaf: 3}

// Brackets reports which operands of op need brackets to keep their steps,
// given the last operator of each.
func (op Op) Brackets(left, right Op) (onLeft, onRight bool) {
	return left.Precedence() < op.Precedence(), right.Precedence() <= op.Precedence()
}

// Apply returns x op y, which is not Valid for a division by zero.
func (op Op) Apply(x, y Num) Num {
	if !fits(x, y) {
		return op.applyBig(x.rat(), y.rat())
	}
	switch op {
	case Add:
		return Num{n: x.n*y.d + y.n*x.d, d: x.d * y.d}
	case Sub:
		return Num{n: x.n*y.d - y.n*x.d, d: x.d * y.d}
	case Mul:
		return Num{n: x.n * y.n, d: x.d * y.d}
	default:
		return quotient(x.n*y.d, y.n*x.d)
	}
}

func quotient(n, d int64) Num {
	if d < 0 {
		return Num{n: -n, d: -d}
	}
	return Num{n: n, d: d}
}

func (op Op) applyBig(x, y *big.Rat) Num {
	z := new(big.Rat)
	switch op {
	case Add:
		return fromRat(z.Add(x, y))
	case Sub:
		return fromRat(z.Sub(x, y))
	case Mul:
		return fromRat(z.Mul(x, y))
	default:
		if y.Sign() == 0 {
			return Num{}
		}
		return fromRat(z.Quo(x, y))
	}
}

// A Move is one way to combine two numbers.
type Move struct {
	Op      Op
	Swapped bool
}

// Moves lists the ways to combine x and y, in the order of [Combine].
var Moves = [6]Move{{Sub, false}, {Div, false}, {Add, false}, {Mul, false}, {Sub, true}, {Div, true}}

// Combine sets z to x-y, x/y, x+y, x*y, y-x and y/x.
func Combine(z *[6]Num, x, y Num) {
	if !fits(x, y) {
		combineBig(z, x.rat(), y.rat())
		return
	}
	p, q, d := x.n*y.d, y.n*x.d, x.d*y.d
	z[0] = Num{n: p - q, d: d}
	z[1] = quotient(p, q)
	z[2] = Num{n: p + q, d: d}
	z[3] = Num{n: x.n * y.n, d: d}
	z[4] = Num{n: q - p, d: d}
	z[5] = quotient(q, p)
}

func combineBig(z *[6]Num, x, y *big.Rat) {
	for i, move := range Moves[:4] {
		z[i] = move.Op.applyBig(x, y)
	}
	z[4] = fromRat(new(big.Rat).Neg(z[0].rat()))
	if x.Sign() == 0 || y.Sign() == 0 {
		z[5] = Div.applyBig(y, x)
	} else {
		z[5] = fromRat(new(big.Rat).Inv(z[1].rat()))
	}
}
