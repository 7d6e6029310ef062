package doudizhu

import "github.com/reckon/reckon/internal/fault"

// UnmarshalJSON reads what encoding/json writes of a Position, which is its fields:
//
//	{"Hand":["3"],"Played":["T"],"NextSize":2,"PreviousSize":5,"Landlord":1,"Kitty":["R"],"Rules":"Ratel"}
//
// A field that is left out is zero, whatever p held before, so with no Rules they are
// RLCard's. Null changes nothing. An unknown key is [ErrInvalid], and more than 64 KiB
// is [ErrTooLarge]. Whether the cards add up is checked when a question is asked.
func (p *Position) UnmarshalJSON(data []byte) error {
	if p == nil {
		return fault.NilReceiver("Position")
	}
	const ranks, size = `a list of ranks, such as ["3","T"]`, "a whole number"
	var z Position
	found, err := readObject("Position", data, []key{
		{"Hand", &z.Hand, ranks},
		{"Played", &z.Played, ranks},
		{"NextSize", &z.NextSize, size},
		{"PreviousSize", &z.PreviousSize, size},
		{"Landlord", &z.Landlord, "0 for me, 1 for next or 2 for previous"},
		{"Kitty", &z.Kitty, ranks},
		{"Rules", &z.Rules, rulesNames},
	})
	if found {
		*p = z
	}
	return err
}
