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
	Pow  Op = '^'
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

var precedences = [256]uint8{Add: 1, Sub: 1, Mul: 2, Div: 2, Pow: 3, Leaf: 4}

// Commutes reports whether the operands of op may change places.
func (op Op) Commutes() bool { return op == Add || op == Mul }

// Brackets reports which operands of op need brackets to keep their steps,
// given the last operator of each.
func (op Op) Brackets(left, right Op) (onLeft, onRight bool) {
	if op == Pow { // Powers group from the right.
		return left != Leaf, right.Precedence() < op.Precedence()
	}
	return left.Precedence() < op.Precedence(), right.Precedence() <= op.Precedence()
}

// Apply returns x op y, which is not Valid for a division by zero, or for
// a power that the rules of every puzzle forbid.
func (op Op) Apply(x, y Num) Num {
	if op == Pow {
		return power(x, y)
	}
	if !fits(x, y) && !op.fits(x, y) {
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

// fits reports whether x op y is small unreduced. It often is where another
// step on x and y is not, as a quotient of two large numbers is.
func (op Op) fits(x, y Num) bool {
	if x.big != nil || y.big != nil {
		return false
	}
	xn, yn := max(x.n, -x.n), max(y.n, -y.n)
	switch op {
	case Mul:
		return productFits(xn, yn) && productFits(x.d, y.d)
	case Div:
		return productFits(xn, y.d) && productFits(yn, x.d)
	default:
		return productFits(xn, y.d) && productFits(yn, x.d) && productFits(x.d, y.d)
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
		return FromRat(z.Add(x, y))
	case Sub:
		return FromRat(z.Sub(x, y))
	case Mul:
		return FromRat(z.Mul(x, y))
	default:
		if y.Sign() == 0 {
			return Num{}
		}
		return FromRat(z.Quo(x, y))
	}
}

// A Move is one way to combine two numbers.
type Move struct {
	Op      Op
	Swapped bool
}

// Apply returns x op y, or y op x if m is swapped.
func (m Move) Apply(x, y Num) Num {
	if m.Swapped {
		return m.Op.Apply(y, x)
	}
	return m.Op.Apply(x, y)
}

// Moves lists the ways to combine x and y, in the order of [Combine].
var Moves = [6]Move{{Sub, false}, {Div, false}, {Add, false}, {Mul, false}, {Sub, true}, {Div, true}}

// Undo has at each place the move on a and b that gives t, where b is the one of
// Moves at that place on t and a. So Combine on t and a lists what a needs to
// make t: t-a to be added to it, t/a to multiply it, and so on.
var Undo = [6]Move{{Add, false}, {Mul, false}, {Sub, true}, {Div, true}, {Sub, false}, {Div, false}}

// Combine sets z to x-y, x/y, x+y, x*y, y-x and y/x.
func Combine(z *[6]Num, x, y Num) {
	if !fits(x, y) {
		combineLarge(z, x, y)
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

func combineLarge(z *[6]Num, x, y Num) {
	var bigX, bigY *big.Rat
	for i, move := range Moves[:4] {
		if move.Op.fits(x, y) {
			z[i] = move.Op.Apply(x, y)
			continue
		}
		if bigX == nil {
			bigX, bigY = x.rat(), y.rat()
		}
		z[i] = move.Op.applyBig(bigX, bigY)
	}
	z[4] = z[0].negative()
	if x.Sign() == 0 || y.Sign() == 0 {
		z[5] = Div.Apply(y, x)
	} else {
		z[5] = z[1].inverse()
	}
}

func (x Num) negative() Num {
	if x.big != nil {
		return FromRat(new(big.Rat).Neg(x.big))
	}
	return Num{n: -x.n, d: x.d}
}

func (x Num) inverse() Num {
	if x.big != nil {
		return FromRat(new(big.Rat).Inv(x.big))
	}
	return quotient(x.d, x.n)
}
