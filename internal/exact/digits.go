package exact

import (
	"bytes"
	"math"
	"math/big"
	"math/bits"
	"slices"
)

const (
	wordDigits = 19 * bits.UintSize / 64 // so many always fit in a word
	leafDigits = 16 * wordDigits         // longer numbers are cut in two
)

var wordPower = pow10(wordDigits)

// Digits turns natural numbers into decimal text and back, by divide and conquer, in
// scratch space that it reuses. The conversions of math/big leave garbage several
// times the size of the text, which doubles the peak memory of a long list of numbers,
// and its SetString is quadratic. The zero Digits is ready to use.
type Digits struct {
	cuts       []*cut
	rest, word big.Int
}

// A cut parts a number into its last so many digits, and those above them.
type cut struct {
	digits           int
	power, high, low big.Int
}

// cutFor returns the widest cut that parts a number of so many digits. Both
// parts then get narrower cuts, so none is in use twice at a time.
func (d *Digits) cutFor(digits int) *cut {
	level := bits.Len(uint((digits-1)/leafDigits)) - 1
	for i := len(d.cuts); i <= level; i++ {
		c := &cut{digits: leafDigits << i}
		if i == 0 {
			c.power.Set(pow10(leafDigits))
		} else {
			c.power.Mul(&d.cuts[i-1].power, &d.cuts[i-1].power)
		}
		d.cuts = append(d.cuts, c)
	}
	return d.cuts[level]
}

// MaxDigits returns the number of digits in x, or one more.
func MaxDigits(x *big.Int) int { return int(float64(x.BitLen())*math.Log10(2)) + 1 }

// Append appends the digits of x ≥ 0 to text.
func (d *Digits) Append(text []byte, x *big.Int) []byte {
	start, width := len(text), MaxDigits(x)
	text = slices.Grow(text, width)[:start+width]
	d.fill(text[start:], x)
	if width > 1 && text[start] == '0' {
		return slices.Delete(text, start, start+1)
	}
	return text
}

// fill writes x over all of text, with zeros in front.
func (d *Digits) fill(text []byte, x *big.Int) {
	if len(text) > leafDigits {
		c := d.cutFor(len(text))
		c.high.QuoRem(x, &c.power, &c.low)
		d.fill(text[:len(text)-c.digits], &c.high)
		d.fill(text[len(text)-c.digits:], &c.low)
		return
	}
	d.rest.Set(x)
	for end := len(text); end > 0; end -= wordDigits {
		d.rest.QuoRem(&d.rest, wordPower, &d.word)
		word := d.word.Uint64()
		for i := end - 1; i >= max(end-wordDigits, 0); i-- {
			text[i] = '0' + byte(word%10)
			word /= 10
		}
	}
}

// Parse sets z to the number in text, and reports whether text is decimal
// digits and nothing else.
func (d *Digits) Parse(z *big.Int, text []byte) bool {
	if len(text) == 0 || len(bytes.TrimLeft(text, "0123456789")) > 0 {
		return false
	}
	d.read(z, text)
	return true
}

func (d *Digits) read(z *big.Int, text []byte) {
	if len(text) > leafDigits {
		c := d.cutFor(len(text))
		d.read(&c.high, text[:len(text)-c.digits])
		d.read(&c.low, text[len(text)-c.digits:])
		z.Mul(&c.high, &c.power).Add(z, &c.low)
		return
	}
	z.SetInt64(0)
	for end := (len(text)-1)%wordDigits + 1; end <= len(text); end += wordDigits {
		var word uint64
		for _, digit := range text[max(end-wordDigits, 0):end] {
			word = 10*word + uint64(digit-'0')
		}
		z.Mul(z, wordPower).Add(z, d.word.SetUint64(word))
	}
}
