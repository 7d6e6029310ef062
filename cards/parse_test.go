package cards_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/reckon/reckon/cards"
	"github.com/reckon/reckon/combin"
)

var typedCards = map[string]string{
	"":                       "[]",
	"Ah 10s Tc K♠ ♠K J♤ 🂣":   "[Ah Ts Tc Ks Ks Js 3s]",
	"AhKd,ah;KD":             "[Ah Kd Ah Kd]",
	"♠AQ53♥QJ9♦K963♣T9":      "[As Qs 5s 3s Qh Jh 9h Kd 9d 6d 3d Tc 9c]",
	"JT84.A987.8.T982":       "[Js Ts 8s 4s Ah 9h 8h 7h 8d Tc 9c 8c 2c]",
	"AK..-.2 .Q..":           "[As Ks 2c Qh]",
	"♠ A 10 ♥ — ♦ K ♣ 2":     "[As Ts Kd 2c]",
	"♠A♥♦K♣":                 "[As Kd]",
	"♠K A♥ SQ":               "[Ks Ah Qs]",
	"A ♠ K ♥":                "[As Kh]",
	"\uFEFFＡｈ，１０♦\uFE0F\r\n": "[Ah Td]",
	"🂡🂾🃍🃛 小王 bigjoker":       "[As Kh Qd Jc SmallJoker BigJoker]",
}

func TestParseCards(t *testing.T) {
	for text, want := range typedCards {
		got, err := cards.ParseCards(text)
		require.NoError(t, err, text)
		assert.Equal(t, want, fmt.Sprint(got), text)
	}
	for _, c := range []struct {
		text, at, cause string
		offset          int
	}{
		{"AKs", "A", "no suit", 0}, {"Ah K", "K", "no suit", 3}, {"1h", "1", "no rank", 0}, {"Ah X", "X", "SmallJoker or BigJoker", 3},
		{"♠AKx", "x", "every card must be named", 5},
		{"Joker", "Joker", "either joker", 0}, {"♠K♥", "♥", "no rank after", 4}, {"A.K.Q", "Q", "four lists", 4}, {"A.K.Q.J.2", ".", "four lists", 7},
		{"Ah-Kd", "-", "void", 2}, {"🂬", "🂬", "no rank", 0}, {"Ah\xff", "\xff", "UTF-8", 2}, {"A ♠K", "A", "no suit", 0},
	} {
		var bad *cards.ParseError
		require.ErrorAs(t, errorOf(cards.ParseCards(c.text)), &bad, c.text)
		assert.Equal(t, c.at, bad.Text, c.text)
		assert.Equal(t, c.offset, bad.Offset, c.text)
		assert.Contains(t, bad.Reason, c.cause, c.text)
	}
}

func TestCardsThroughJSON(t *testing.T) {
	type parts struct {
		Card cards.Card
		Rank cards.Rank
		Suit cards.Suit
	}
	valid := 0
	for r := range cards.Rank(20) {
		for s := range cards.Suit(6) {
			c, err := cards.NewCard(r, s)
			if err != nil {
				continue
			}
			var back parts
			require.NoError(t, json.Unmarshal(combin.Must(json.Marshal(parts{c, c.Rank(), c.Suit()})), &back))
			require.Equal(t, parts{c, r, s}, back)
			valid++
		}
	}
	assert.Equal(t, 54, valid)
	require.ErrorIs(t, errorOf(json.Marshal(cards.Card{})), cards.ErrInvalid)
	for _, text := range []string{`{"Card":"AhKd"}`, `{"Rank":"Ah"}`, `{"Suit":"A"}`} {
		require.ErrorIs(t, json.Unmarshal([]byte(text), new(parts)), cards.ErrInvalid, text)
	}
}

func FuzzParseCards(f *testing.F) {
	for text := range typedCards {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		got, err := cards.ParseCards(text)
		if err != nil {
			require.True(t, errors.Is(err, cards.ErrInvalid) || errors.Is(err, cards.ErrTooLarge))
			return
		}
		require.Equal(t, got, combin.Must(cards.ParseCards(fmt.Sprint(got))))
	})
}
