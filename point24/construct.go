package point24

import (
	"context"
	"fmt"
	"slices"

	"github.com/reckon/reckon/point24/internal/arith"
	"github.com/reckon/reckon/point24/internal/search"
	"github.com/reckon/reckon/point24/internal/syntax"
)

const (
	leastCards = 9  // eight ones cannot make 24
	king       = 13 // the greatest card
	foldLimit  = 10 // the greatest sum that a fold makes
)

// Construct makes 24 from nine or more cards of 1 to 13, with + - * / and a
// positive whole number at every step, in linear time and memory. It cannot fail
// on such cards: see "Nine cards" in the package documentation. Other cards are
// [ErrInvalid].
func Construct(numbers []int) (Expr, error) {
	if len(numbers) < leastCards {
		return Expr{}, fmt.Errorf("%w: %d cards, where Construct needs %d or more", ErrInvalid, len(numbers), leastCards)
	}
	if i := slices.IndexFunc(numbers, notCard); i >= 0 {
		return Expr{}, fmt.Errorf("%w: the card %d is not from 1 to %d", ErrInvalid, numbers[i], king)
	}
	return construct(context.Background(), numbers)
}

func notCard(n int) bool { return n < 1 || n > king }

// suitConstruct reports whether the rules ask nothing that Construct does not give.
func (r Rules) suitConstruct() bool {
	return r.Without == 0 && !r.AnySubset && !r.InOrder && !r.Power && !r.Join
}

func (p Puzzle) constructible() bool {
	return len(p.numbers) >= leastCards && p.target == classicTarget && p.rules.suitConstruct() && !slices.ContainsFunc(p.numbers, notCard)
}

func construct(ctx context.Context, numbers []int) (Expr, error) {
	if len(numbers) > syntax.MaxNumbers {
		return Expr{}, syntax.ErrTooManyNumbers
	}
	h := newHand(numbers)
	if h.getOnes() {
		if err := h.fold(ctx); err != nil {
			return Expr{}, err
		}
	}
	return h.finish(ctx)
}

// A hand holds cards in piles by their worth. A card may stand for a whole
// expression: its tokens are linked, so that a step takes constant time.
type hand struct {
	links []chainLink
	piles [king + 1][]card
	size  int
}

type chainLink struct {
	next   int32
	number int8
	op     arith.Op
}

type card struct{ first, last int32 }

func newHand(numbers []int) *hand {
	h := &hand{links: make([]chainLink, len(numbers), 2*len(numbers)-1), size: len(numbers)}
	for i, n := range numbers {
		h.links[i].number = int8(n)
		h.piles[n] = append(h.piles[n], card{int32(i), int32(i)})
	}
	return h
}

func (h *hand) take(worth int) card {
	pile := h.piles[worth]
	h.piles[worth] = pile[:len(pile)-1]
	return pile[len(pile)-1]
}

func (h *hand) join(x card, op arith.Op, y card) card {
	last := int32(len(h.links))
	h.links = append(h.links, chainLink{op: op})
	h.links[x.last].next, h.links[y.last].next = y.first, last
	return card{x.first, last}
}

// step turns cards worth x and y into one worth result.
func (h *hand) step(x int, op arith.Op, y, result int) {
	c := h.join(h.take(x), op, h.take(y))
	h.piles[result] = append(h.piles[result], c)
	h.size--
}

// getOnes makes ones until there are three, or reports a dead end.
func (h *hand) getOnes() bool {
	for len(h.piles[1]) < 3 {
		if !h.dividePair() && !h.subtractNeighbours() {
			return false
		}
	}
	return true
}

func (h *hand) dividePair() bool {
	for n := 2; n <= king; n++ {
		if len(h.piles[n]) >= 2 {
			h.step(n, arith.Div, n, 1)
			return true
		}
	}
	return false
}

func (h *hand) subtractNeighbours() bool {
	for n := 2; n < king; n++ {
		if len(h.piles[n]) > 0 && len(h.piles[n+1]) > 0 {
			h.step(n+1, arith.Sub, n, 1)
			return true
		}
	}
	return false
}

// fold sets three ones aside, and brings the other cards down to three.
func (h *hand) fold(ctx context.Context) error {
	ones := [...]card{h.take(1), h.take(1), h.take(1)}
	for h.size > len(ones)+3 {
		if h.size%4096 == 0 && ctx.Err() != nil {
			return ctx.Err()
		}
		least, greatest := 1, king
		for len(h.piles[least]) == 0 {
			least++
		}
		for len(h.piles[greatest]) == 0 {
			greatest--
		}
		switch {
		case least+greatest <= foldLimit:
			h.step(greatest, arith.Add, least, greatest+least)
		case least == greatest:
			h.step(greatest, arith.Div, least, 1)
		default:
			h.step(greatest, arith.Sub, least, greatest-least)
		}
	}
	h.piles[1] = append(h.piles[1], ones[:]...)
	return nil
}

// finish searches the few cards left, and writes the whole expression out.
func (h *hand) finish(ctx context.Context) (Expr, error) {
	worths := make([]int, 0, leastCards)
	for worth, pile := range h.piles {
		for range pile {
			worths = append(worths, worth)
		}
	}
	rules := arith.Rules{WholeSteps: true, PositiveSteps: true}
	ending, err := solution(search.Solve(ctx, search.Puzzle{Numbers: worths, Target: classicTarget, Rules: rules}))
	if err != nil {
		return Expr{}, err
	}
	stack := make([]card, 0, leastCards)
	for _, t := range ending.tokens {
		if top := len(stack) - 2; t.Op == arith.Leaf {
			stack = append(stack, h.take(t.Number))
		} else {
			stack = append(stack[:top], h.join(stack[top], t.Op, stack[top+1]))
		}
	}
	tokens, at := make([]arith.Token, len(h.links)), stack[0].first
	for i := range tokens {
		l := h.links[at]
		tokens[i], at = arith.Token{Number: int(l.number), Op: l.op}, l.next
	}
	return Expr{tokens: tokens}, nil
}
