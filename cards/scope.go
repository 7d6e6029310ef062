package cards

import (
	"fmt"
	"math"
	"slices"

	"github.com/reckon/reckon/cards/internal/engine/question"
	"github.com/reckon/reckon/internal/fault"
)

// AllHands is every hand of the deal but those that With shares. A kitty is a hand too.
// Give it alone to Of, SumOver, InAny, InAll or [ScoreHands].
const AllHands = math.MinInt32 + 1

// A scope says how a node's hands are read.
type scope uint8

const (
	unscoped   scope = iota
	pooled           // as one hand: Of
	separate         // one by one, and added up: SumOver
	additional       // beside whatever else is read: With
	apart            // together, but each as itself: ScoreHands
)

var (
	errScopedTwice = fmt.Errorf("%w: Of, SumOver, InAny or InAll on a question that already has a scope inside it; "+
		"name the hands on each part, or only on the whole", ErrInvalid)
	errAllHandsNotAlone = fmt.Errorf("%w: AllHands stands alone in Of, SumOver, InAny, InAll or ScoreHands, as in InAny(AllHands)", ErrInvalid)
)

// under returns n under a scope, which the user asked for by calling builder.
func (n *node[C]) under(builder string, s scope, hands []int) *node[C] {
	if n.err != nil {
		return n
	}
	if n.scoped && s != additional {
		return mistake[C](errScopedTwice)
	}
	hands = slices.Sorted(slices.Values(hands))
	if err := checkScope(builder, s, hands); err != nil {
		return mistake[C](err)
	}
	outer := node[C]{op: question.Sum, scope: s, hands: hands, scoped: s != additional}
	if s == additional {
		outer.shared = hands
	}
	return outer.over(n)
}

// checkScope takes the hands in ascending order.
func checkScope(builder string, s scope, hands []int) error {
	if len(hands) == 0 {
		all := "AllHands"
		if s == apart {
			all = "value, AllHands"
		}
		return fmt.Errorf("%w: %s names no hand; for every hand, write %[2]s(%s)", ErrInvalid, builder, all)
	}
	if slices.Contains(hands, AllHands) && (len(hands) > 1 || s == additional) {
		return errAllHandsNotAlone
	}
	for i := 1; i < len(hands); i++ {
		if hands[i] == hands[i-1] {
			return fmt.Errorf("%w: hand %d is named twice", ErrInvalid, hands[i])
		}
	}
	return nil
}

func checkHand(hand, hands int) error {
	if hand == AllHands {
		return errAllHandsNotAlone
	}
	if hand < 0 || hand >= hands {
		return fmt.Errorf("%w: hand %d does not exist: hands are numbered from 0, and the deal has %d", ErrInvalid, hand, hands)
	}
	return nil
}

// A reading says which hands a node reads.
type reading struct {
	scoped bool  // A scope stands above it.
	own    []int // from that scope
	shared []int // from every With above it
}

// pool returns all the hands of a reading, in a deal of so many.
func (r reading) pool(hands int) ([]int, error) {
	if !r.scoped {
		switch {
		case hands > 1 && r.shared != nil:
			return nil, fmt.Errorf("%w but those that With adds; write .InAny(AllHands) after it for any of the others, or .Of(hand) for one", fault.ErrNoHand)
		case hands > 1:
			return nil, fmt.Errorf("%w, and the deal has %d; write .Of(0) after it for hand 0, "+
				"or .InAny(AllHands), .InAll(AllHands) or .SumOver(AllHands) for each hand", fault.ErrNoHand, hands)
		}
		if err := checkHand(0, hands); err != nil {
			return nil, err
		}
		r.own = []int{0}
	}
	for _, hand := range r.own {
		if _, twice := slices.BinarySearch(r.shared, hand); twice {
			return nil, fmt.Errorf("%w: hand %d is named twice: With adds it to a question that already reads it; "+
				"name the other hands in Of, SumOver, InAny or InAll", ErrInvalid, hand)
		}
	}
	return union(r.own, r.shared), nil
}

// named returns the hands that n names, in a deal of so many, with AllHands spelt out.
func (n *node[C]) named(r reading, hands int) ([]int, error) {
	if n.scope == apart && r.shared != nil {
		return nil, fmt.Errorf("%w: With cannot add hand %d to a ScoreHands; name it among the hands, as in ScoreHands(value, …, %[2]d)",
			ErrInvalid, r.shared[0])
	}
	if !slices.Equal(n.hands, []int{AllHands}) {
		for _, hand := range n.hands {
			if err := checkHand(hand, hands); err != nil {
				return nil, err
			}
		}
		return n.hands, nil
	}
	var named []int
	shared := union(r.shared, n.shared)
	for hand := range hands {
		if _, isShared := slices.BinarySearch(shared, hand); !isShared {
			named = append(named, hand)
		}
	}
	return named, nil
}

// readings returns how n's kids are read, once for each time that they are asked.
func (n *node[C]) readings(r reading, hands int) ([]reading, error) {
	named, err := n.named(r, hands)
	if err != nil {
		return nil, err
	}
	switch n.scope {
	case pooled:
		r.scoped, r.own = true, named
	case additional:
		r.shared = union(r.shared, named)
	case separate:
		if len(named) == 0 {
			return nil, fmt.Errorf("%w: AllHands is no hand here, since the deal has none besides those that With shares; deal a hand for each player", ErrInvalid)
		}
		each := make([]reading, len(named))
		for i := range named {
			each[i] = reading{true, named[i : i+1], r.shared}
		}
		return each, nil
	default:
	}
	return []reading{r}, nil
}

// union merges two ascending lists of hands, and changes neither.
func union(a, b []int) []int {
	if len(a) == 0 {
		return b
	}
	if len(b) == 0 {
		return a
	}
	return slices.Compact(slices.Sorted(slices.Values(slices.Concat(a, b))))
}
