package chain

import (
	"math/big"

	"github.com/reckon/reckon/combin/process/internal/linear"
	"github.com/reckon/reckon/combin/process/internal/meter"
)

// A crowd is the chance of being at each node.
type crowd struct {
	chances []*linear.Fraction
	nodes   []ID // those with a chance, in the order reached
}

// After returns the distribution of the value of the state or end that the chain is at
// after so many turns. Its choices must be made, and the nodes within reach defined.
func (g *Graph) After(turns int, value func(ID) int) Counts {
	m, t := g.meter, newTally(g.meter)
	now := &crowd{chances: meter.Make[*linear.Fraction](m, g.Len())}
	next := &crowd{chances: meter.Make[*linear.Fraction](m, g.Len())}
	now.chances[start], now.nodes = t.ledger.Keep(big.NewInt(1)), []ID{start}
	var scratch big.Int
	for ; turns > 0 && len(now.nodes) > 0; turns-- {
		for i := 0; i < len(now.nodes); i++ { //nolint:intrange // Nodes within the turn join the list.
			v := now.nodes[i]
			chance := now.chances[v]
			now.chances[v] = nil
			if len(g.Edges(v)) == 0 {
				t.add(value(v), chance)
				continue
			}
			share := t.ledger.Divide(t.ledger.Numerator(chance), g.value(g.Node(v).Total, &scratch))
			for _, e := range g.Edges(v) {
				if e.Weight == 0 {
					continue
				}
				to := now
				if g.nodes.At(e.To).isState {
					to = next
				}
				if to.chances[e.To] == nil {
					to.nodes = meter.Append(m, to.nodes, e.To)
				}
				to.chances[e.To] = t.ledger.Accumulate(to.chances[e.To], g.value(e.Weight, &scratch), share)
			}
			t.ledger.Drop(chance)
			t.ledger.Drop(share)
		}
		now.nodes = now.nodes[:0]
		now, next = next, now
	}
	for _, v := range now.nodes {
		t.add(value(v), now.chances[v])
		now.chances[v] = nil
	}
	return t.counts()
}
