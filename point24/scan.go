package point24

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/reckon/reckon/internal/input"
)

// A lexeme is a piece of an expression's text. Its symbol is an ASCII operator,
// bracket or '=', or one of the constants below.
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
	unknown
)

// maxWord bounds the look ahead, which keeps "AxAxA…" linear.
const maxWord = 16

var symbols = map[rune]byte{
	'×': '*', 'X': '*', '·': '*', '⋅': '*', '∗': '*', '✕': '*', '✖': '*',
	'÷': '/', '∕': '/', '⁄': '/', '➗': '/', '➕': '+', '➖': '-',
	'【': '[', '】': ']', '〔': '[', '〕': ']',
	'$': blank, '\uFE0F': blank, // math mode, and the mark that makes a sign an emoji
}

var commands = map[string]byte{
	"times": '*', "cdot": '*', "div": '/', "frac": frac, "dfrac": frac, "tfrac": frac,
	"{": '{', "}": '}',
	"left": blank, "right": blank, "big": blank, "bigl": blank, "bigr": blank, "Big": blank, "Bigl": blank, "Bigr": blank,
	",": blank, ";": blank, "!": blank, " ": blank,
	"(": mathMode, ")": mathMode, "[": mathMode, "]": mathMode,
}

var faces = map[rune]int{'A': 1, 'T': 10, 'J': 11, 'Q': 12, 'K': 13}

func isDigit(r rune) bool { r = input.Narrow(r); return '0' <= r && r <= '9' }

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
	switch r = input.Fold(r); {
	case isDigit(r):
		return digits, prefix(s, isDigit)
	case strings.ContainsRune("+-*/()[]{}=", r):
		return byte(r), size
	case input.IsSpace(r):
		return blank, size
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

// readInt reads digits of either width, after a minus or none.
func readInt(s string) (n int, fits bool) {
	n, err := strconv.Atoi(strings.Map(input.Narrow, s))
	return n, err == nil
}
