package doudizhu

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math/big"
	"reflect"
	"regexp"
	"slices"

	"github.com/reckon/reckon/internal/fault"
	"github.com/reckon/reckon/internal/input"
)

const gameVersion = 1

// gameForm is a Game as it is stored.
type gameForm struct {
	Version  int      `json:"version"`
	Hand     string   `json:"hand"`
	Landlord string   `json:"landlord"`
	Kitty    string   `json:"kitty"`
	Rules    string   `json:"rules"`
	Holdback string   `json:"holdback"`
	Moves    []string `json:"moves"`
}

func (f *gameForm) keys() []key {
	return []key{
		{"version", &f.Version, "the whole number 1"},
		{"hand", &f.Hand, `a string of 17 cards, such as "3456677799TJQKAAB"`},
		{"landlord", &f.Landlord, `"me", "next" or "previous"`},
		{"kitty", &f.Kitty, `a string of 3 cards, such as "22R"`},
		{"rules", &f.Rules, rulesNames},
		{"holdback", &f.Holdback, `a fraction in a string, such as "1/4" or "0.25"`},
		{"moves", &f.Moves, `a list of strings, such as ["33","pass"]`},
	}
}

// MarshalJSON writes the game as an object of version 1, with cards as
// [FormatHand] writes them:
//
//	{"version":1,"hand":"3456677799TJQKAAB","landlord":"next","kitty":"22R",
//	 "rules":"RLCard","holdback":"1/4","moves":["33","pass","99"]}
//
// The zero Game is written as null. Any other game with a mistake is not written,
// and the error is that of [Game.Err].
func (g Game) MarshalJSON() ([]byte, error) {
	if reflect.ValueOf(g).IsZero() {
		return []byte("null"), nil
	}
	if err := g.Err(); err != nil {
		return nil, err
	}
	form := gameForm{
		Version: gameVersion, Hand: FormatHand(g.hand), Landlord: g.landlord.String(), Kitty: FormatHand(g.kitty),
		Rules: g.rules.String(), Holdback: g.holdbackOrOne().RatString(), Moves: make([]string, len(g.moves)),
	}
	for i, move := range g.moves {
		form.Moves[i] = formatMove(move)
	}
	return json.Marshal(form)
}

// UnmarshalJSON reads what [Game.MarshalJSON] writes, and null changes nothing.
// The rules, the holdback and the moves may be left out. An unknown version or
// key, or a game with a mistake, is [ErrInvalid]. More than 64 KiB is [ErrTooLarge].
func (g *Game) UnmarshalJSON(data []byte) error {
	if g == nil {
		return fault.NilReceiver("Game")
	}
	var form gameForm
	found, err := readObject("Game", data, form.keys())
	if !found {
		return err
	}
	z, err := form.game()
	if err != nil {
		return err
	}
	*g = z
	return nil
}

func (f *gameForm) game() (Game, error) {
	if f.Version != gameVersion {
		return Game{}, fmt.Errorf("%w: a Game of version %d, and this release reads version %d", ErrInvalid, f.Version, gameVersion)
	}
	hand, err := ParseHand(f.Hand)
	if err != nil {
		return Game{}, fmt.Errorf("the hand: %w", err)
	}
	kitty, err := ParseHand(f.Kitty)
	if err != nil {
		return Game{}, fmt.Errorf("the kitty: %w", err)
	}
	landlord := Seat(slices.Index(seatNames[:], f.Landlord))
	if !landlord.valid() {
		return Game{}, fmt.Errorf("%w: the landlord is %s, and must be one of %q", ErrInvalid, input.Quote(f.Landlord), seatNames)
	}
	var rules Rules
	if err := rules.UnmarshalText([]byte(cmp.Or(f.Rules, "RLCard"))); err != nil {
		return Game{}, err
	}
	holdback, err := parseHoldback(cmp.Or(f.Holdback, "1"))
	if err != nil {
		return Game{}, err
	}
	g := NewGame(hand, landlord, kitty).WithRules(rules).WithHoldback(holdback)
	for i, move := range f.Moves {
		ranks, err := ParseHand(move)
		if err != nil {
			return Game{}, fmt.Errorf("move %d: %w", i+1, err)
		}
		g = g.Play(ranks...)
	}
	return g, g.Err()
}

// fraction keeps from big.Rat the forms that it would read as octal, or as a huge power.
var fraction = regexp.MustCompile(`^(0|[1-9][0-9]*)(/[1-9][0-9]*|\.[0-9]+)?$`)

func parseHoldback(s string) (*big.Rat, error) {
	if len(s) > maxHoldbackBits { // A digit is more than three bits, so any two numbers within the limit fit.
		return nil, fmt.Errorf("%w: the holdback is longer than %d bytes", ErrTooLarge, maxHoldbackBits)
	}
	if !fraction.MatchString(s) {
		return nil, fmt.Errorf("%w: the holdback is %s, and must be a fraction such as 1/4 or 0.25", ErrInvalid, input.Quote(s))
	}
	p, _ := new(big.Rat).SetString(s) // It reads all that the pattern lets through.
	return p, nil
}
