package cards

import (
	"slices"

	"github.com/reckon/reckon/cards/internal/engine/question"
	"github.com/reckon/reckon/internal/exact"
)

// Eval returns the value of s on hands 0, 1, … that are already dealt. With no deck
// to go by, it takes any name.
func (s Stat[C]) Eval(hands ...[]C) (int, error) {
	n := s.node()
	if n.err != nil {
		return 0, n.err
	}
	for _, hand := range hands {
		if err := checkKeys("card", hand...); err != nil {
			return 0, err
		}
	}
	return n.eval(hands, reading{})
}

// Eval reports whether e holds on hands 0, 1, … that are already dealt.
func (e Event[C]) Eval(hands ...[]C) (bool, error) {
	value, err := e.Indicator().Eval(hands...)
	return value == 1, err
}

// eval shares no arithmetic with the engine, so each checks the other.
func (n *node[C]) eval(hands [][]C, r reading) (int, error) {
	if n.read != nil {
		return n.evalLeaf(hands, r)
	}
	if n.score != nil {
		return n.evalScoreHands(hands, r)
	}
	readings, err := n.readings(r, len(hands))
	if err != nil {
		return 0, err
	}
	hands = n.visible(hands)
	var values []int
	for _, r := range readings {
		for _, kid := range n.kids {
			value, err := kid.eval(hands, r)
			if err != nil {
				return 0, err
			}
			values = append(values, value)
		}
	}
	switch {
	case n.op == question.Max:
		return slices.Max(values), nil
	case n.op == question.Min:
		return slices.Min(values), nil
	case n.op == question.Map:
		return n.f(values[0]), nil
	case n.op == question.Between:
		return indicate(n.low <= values[0] && values[0] <= n.high), nil
	case n.subtracts:
		return narrow(exact.Wide{}.AddProduct(1, values[0]).AddProduct(-1, values[1]))
	default:
		return addUp(values)
	}
}

func (n *node[C]) evalLeaf(hands [][]C, r reading) (int, error) {
	pool, err := r.pool(len(hands))
	if err != nil {
		return 0, err
	}
	if len(pool) == 1 {
		return n.read(hands[pool[0]])
	}
	var cards []C
	for _, hand := range pool {
		cards = append(cards, hands[hand]...)
	}
	return n.read(cards)
}

func (n *node[C]) evalScoreHands(hands [][]C, r reading) (int, error) {
	named, err := n.named(r, len(hands))
	if err != nil {
		return 0, err
	}
	scored := make([][]C, len(named))
	for i, hand := range named {
		scored[i] = slices.Clone(hands[hand])
	}
	return n.score(scored), nil
}

// visible returns the hands as n's kids see them.
func (n *node[C]) visible(hands [][]C) [][]C {
	if n.match == nil {
		return hands
	}
	visible := make([][]C, len(hands))
	for i, hand := range hands {
		visible[i] = slices.DeleteFunc(slices.Clone(hand), func(c C) bool { return !n.match(c) })
	}
	return visible
}

func indicate(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

func addUp(values []int) (int, error) {
	var sum exact.Wide
	for _, value := range values {
		sum = sum.AddProduct(1, value)
	}
	return narrow(sum)
}

func narrow(sum exact.Wide) (int, error) {
	value, fits := sum.Int()
	if !fits {
		return 0, question.ErrOverflow
	}
	return value, nil
}
