package cards

import (
	"slices"

	"github.com/reckon/reckon/cards/internal/engine"
	"github.com/reckon/reckon/internal/exact"
)

// Eval returns the value of s on hands 0, 1, … that are already dealt.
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
	return n.eval(hands)
}

// Eval reports whether e holds on hands 0, 1, … that are already dealt.
func (e Event[C]) Eval(hands ...[]C) (bool, error) {
	value, err := e.Indicator().Eval(hands...)
	return value == 1, err
}

// eval shares no arithmetic with the engine, so each checks the other. Under a
// scope, it is given the one hand to read.
func (n *node[C]) eval(hands [][]C) (int, error) {
	if n.read != nil {
		if err := checkHand(0, len(hands)); err != nil {
			return 0, err
		}
		return n.read(hands[0])
	}
	views, err := n.views(hands)
	if err != nil {
		return 0, err
	}
	var values []int
	for _, view := range views {
		for _, kid := range n.kids {
			value, err := kid.eval(view)
			if err != nil {
				return 0, err
			}
			values = append(values, value)
		}
	}
	switch n.op {
	case engine.Max:
		return slices.Max(values), nil
	case engine.Map:
		return n.f(values[0]), nil
	case engine.Between:
		return indicate(n.low <= values[0] && values[0] <= n.high), nil
	default:
		return addUp(values)
	}
}

// views returns the hands that n's kids see, once for each time they are asked.
func (n *node[C]) views(hands [][]C) ([][][]C, error) {
	if n.match != nil {
		visible := make([][]C, len(hands))
		for i, hand := range hands {
			visible[i] = slices.DeleteFunc(slices.Clone(hand), func(c C) bool { return !n.match(c) })
		}
		return [][][]C{visible}, nil
	}
	if !n.isScope() {
		return [][][]C{hands}, nil
	}
	named, err := n.handsAmong(len(hands))
	if err != nil {
		return nil, err
	}
	var each [][][]C
	var pooled []C
	for _, hand := range named {
		each, pooled = append(each, hands[hand:hand+1]), append(pooled, hands[hand]...)
	}
	if n.op == engine.Pool {
		return [][][]C{{pooled}}, nil
	}
	return each, nil
}

func indicate(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

func addUp(values []int) (sum int, err error) {
	for _, value := range values {
		var fits bool
		if sum, fits = exact.Add(sum, value); !fits {
			return 0, engine.ErrOverflow
		}
	}
	return sum, nil
}
