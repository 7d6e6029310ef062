package chain

import (
	"math/big"

	"github.com/reckon/reckon/combin"
	"github.com/reckon/reckon/combin/process/internal/fraction"
	"github.com/reckon/reckon/combin/process/internal/meter"
)

// A crowd is the chance of being at each node.
type crowd struct {
	chances []*fraction.Fraction
	nodes   []ID // those with a chance, in the order reached
}

// After returns the distribution of the value of the state or end that the chain is at
// after so many turns. Its choices must be made, and the nodes within reach defined.
func (g *Graph) After(turns int, value func(ID) int) combin.Dist {
	m := g.meter
	t := newHistogram(m, fraction.NewCalculator(m))
	now := &crowd{chances: meter.Make[*fraction.Fraction](m, g.Len())}
	next := &crowd{chances: meter.Make[*fraction.Fraction](m, g.Len())}
	var scratch big.Int
	move := func(to *crowd, e Edge, share *fraction.Fraction) {
		if to.chances[e.To] == nil {
			to.nodes = meter.Append(m, to.nodes, e.To)
		}
		to.chances[e.To] = t.accumulate(to.chances[e.To], g.value(e.Weight, &scratch), share)
	}
	move(now, Edge{start, 1}, fraction.One)
	for ; len(now.nodes) > 0; turns-- {
		for i := 0; i < len(now.nodes); i++ { //nolint:intrange // Nodes within the turn join the list.
			v := now.nodes[i]
			chance := now.chances[v]
			now.chances[v] = nil
			m.Hold(-chance.Bytes())
			if turns == 0 || len(g.Edges(v)) == 0 {
				t.addProduct(value(v), one, chance)
				continue
			}
			share := t.calc.Divide(chance, g.value(g.Node(v).Total, &scratch))
			for _, e := range g.Edges(v) {
				switch {
				case e.Weight == 0:
				case g.nodes.At(e.To).isState:
					move(next, e, share)
				default:
					move(now, e, share)
				}
			}
		}
		now.nodes = now.nodes[:0]
		now, next = next, now
	}
	return t.dist()
}
