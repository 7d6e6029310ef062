package syntax

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/reckon/reckon/internal/input"
)

// A lexeme is a piece of an expression's text. Its symbol is an ASCII operator,
// bracket, '=' or '.', or one of the constants below.
type lexeme struct {
	symbol   byte
	from, to int
}

const (
	endOfText byte = iota
	blank
	digits
	face
	frac
	mathMode // \( \) \[ or \], which may only stand around the whole expression
	boxed    // \boxed
	backticks
	superscript // the digits of an exponent, as in 5²
	unknown

	// The parser gives these to symbols that wait.
	negation    // a minus with no operand before it
	denominator // a frac whose numerator has been read
)

const opening, closing = "([{", ")]}"

func isOpening(symbol byte) bool  { return strings.IndexByte(opening, symbol) >= 0 }
func isClosing(symbol byte) bool  { return strings.IndexByte(closing, symbol) >= 0 }
func isOperator(symbol byte) bool { return strings.IndexByte("+-*/^", symbol) >= 0 }

// encloses reports whether two brackets are a pair.
func encloses(left, right byte) bool {
	return strings.IndexByte(opening, left) == strings.IndexByte(closing, right)
}

// maxWord bounds the look ahead, which keeps "AxAxA…" linear.
const maxWord = 16

var symbols = map[rune]byte{
	'×': '*', 'X': '*', '·': '*', '⋅': '*', '∗': '*', '✕': '*', '✖': '*',
	'÷': '/', '∕': '/', '⁄': '/', '➗': '/', ':': '/', '∶': '/', '➕': '+', '。': '.',
	'【': '[', '】': ']', '〔': '[', '〕': ']',
	'$': blank, '~': blank, '\uFE0F': blank, // LaTeX's math mode and space, and the mark that makes a sign an emoji
}

var commands = map[string]byte{
	"times": '*', "cdot": '*', "ast": '*', "*": '*', "div": '/', "frac": frac, "dfrac": frac, "tfrac": frac, "cfrac": frac,
	"{": '{', "}": '}', "boxed": boxed,
	"left": blank, "right": blank, "big": blank, "bigl": blank, "bigr": blank, "Big": blank, "Bigl": blank, "Bigr": blank,
	",": blank, ";": blank, "!": blank, " ": blank, "quad": blank, "qquad": blank, "displaystyle": blank,
	"bigg": blank, "Bigg": blank, "text": blank, "textbf": blank, "mathbf": blank, "mathrm": blank,
	"(": mathMode, ")": mathMode, "[": mathMode, "]": mathMode,
}

var faces = map[rune]int{'A': 1, 'T': 10, 'J': 11, 'Q': 12, 'K': 13}

// fold is [input.Fold], with every dash as a minus.
func fold(r rune) rune {
	if r >= utf8.RuneSelf && (unicode.Is(unicode.Pd, r) || strings.ContainsRune("➖˗⁃─ーｰ", r)) {
		return '-'
	}
	return input.Fold(r)
}

func isDigit(r rune) bool { return '0' <= r && r <= '9' || '０' <= r && r <= '９' }

var superscripts = []rune("⁰¹²³⁴⁵⁶⁷⁸⁹")

func isSuperscript(r rune) bool { return r >= utf8.RuneSelf && slices.Contains(superscripts, r) }

// lowerDigit returns the digit that a superscript stands for.
func lowerDigit(r rune) rune { return '0' + rune(slices.Index(superscripts, r)) }

func isLetter(r rune) bool { return 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' }

// prefix returns the length of the start of s that is made of such characters.
func prefix(s string, such func(rune) bool) int { return len(s) - len(strings.TrimLeftFunc(s, such)) }

// scan returns the first lexeme of src that starts at or after from.
func scan(src string, from int) lexeme {
	for from < len(src) {
		symbol, size := classify(src[from:])
		if symbol != blank {
			return lexeme{symbol, from, from + size}
		}
		from += size
	}
	return lexeme{endOfText, from, from}
}

// classify reads the lexeme at the start of s.
func classify(s string) (symbol byte, size int) {
	r, size := utf8.DecodeRuneInString(s)
	r = fold(r)
	switch {
	case isDigit(r):
		return digits, prefix(s, isDigit)
	case strings.ContainsRune("+-*/^()[]{}=.", r):
		return byte(r), size
	case isSuperscript(r):
		return superscript, prefix(s, isSuperscript)
	case input.IsSpace(r):
		return blank, size
	case s[0] == '`':
		return backticks, fence(s)
	case r == '\\':
		_, one := utf8.DecodeRuneInString(s[size:])
		name := s[size:][:max(one, prefix(s[size:], isLetter))]
		if symbol, ok := commands[name]; ok {
			return symbol, size + len(name)
		}
		return unknown, size + len(name)
	}
	// "AxK" is a product, but "Answer" is a word and no ace.
	if word := s[:prefix(s[:min(len(s), maxWord)], isLetter)]; strings.Trim(word, "ATJQKXatjqkx") != "" {
		return unknown, len(word)
	}
	if symbol, ok := symbols[r]; ok {
		return symbol, size
	}
	if faces[r] != 0 {
		return face, size
	}
	return unknown, size
}

// hasPlaces reports whether a decimal point and digits follow a lexeme directly.
func hasPlaces(src string, before lexeme) bool {
	point, size := utf8.DecodeRuneInString(src[before.to:])
	digit, _ := utf8.DecodeRuneInString(src[before.to+size:])
	return input.Narrow(point) == '.' && isDigit(digit)
}

// fence returns the length of the backticks that s starts with, and of the name
// of a language if they open a block of Markdown.
func fence(s string) int {
	size := prefix(s, func(r rune) bool { return r == '`' })
	named := size + prefix(s[size:], unicode.IsLower)
	if size >= 3 && strings.IndexAny(s[named:min(named+1, len(s))], "\r\n") == 0 {
		return named
	}
	return size
}

// readInt reads digits of either width, after a minus or none.
func readInt(s string) (n int, fits bool) {
	n, err := strconv.Atoi(strings.Map(input.Narrow, s))
	return n, err == nil
}
