package chain

import (
	"slices"

	"github.com/reckon/reckon/combin/process/internal/meter"
)

// A Builder turns the tree of a turn into as few nodes as it can. It is given the tree in
// postfix order: each Outcome pushes a draft of a node, and Chance and Choice join those on top.
//
// Dice in a row become one node, with an edge for each place that they lead to, for as long
// as its total stays short. A node within a turn is shared with any equal one, by hash consing.
type Builder struct {
	*Graph
	drafts []draft
	stack  []Edge             // those of the drafts, in order
	joined []Edge             // scratch
	places meter.List[uint32] // scratch: by node, where joined may have an edge to it
	inner  meter.Index
}

type draft struct {
	kind  Kind
	total Number
	gain  int64
	first int // on the stack
}

// NewBuilder returns a builder that adds to g.
func NewBuilder(g *Graph) *Builder {
	return &Builder{Graph: g, places: meter.NewList[uint32](g.meter), inner: meter.NewIndex(g.meter)}
}

// Free gives back the memory of a builder that is no longer needed.
func (b *Builder) Free() {
	meter.Free(b.meter, b.drafts)
	meter.Free(b.meter, b.stack)
	meter.Free(b.meter, b.joined)
	b.places.Free()
	b.inner.Free()
	b.drafts, b.stack, b.joined = nil, nil, nil
}

// Outcome pushes a sure move to a node, which scores so much.
func (b *Builder) Outcome(to ID, score int) {
	b.drafts = meter.Append(b.meter, b.drafts, draft{total: 1, gain: int64(score), first: len(b.stack)})
	b.stack = meter.Append(b.meter, b.stack, Edge{to, 1})
}

// Choice joins the top n drafts as the options of a player.
func (b *Builder) Choice(n int, player Kind) {
	for i := len(b.drafts) - n; i < len(b.drafts); i++ {
		b.joined = meter.Append(b.meter, b.joined, Edge{b.seal(i), 1})
	}
	b.replace(n, draft{kind: player, total: 1})
}

// Chance joins the top n drafts, by weights that add up to total. Nil weights are all 1.
func (b *Builder) Chance(n int, weights []Number, total Number) {
	first := len(b.drafts) - n
	scale := b.commonTotal(first, total)
	result := draft{total: total * Number(scale)}
	for i := range n {
		d, weight := b.drafts[first+i], Number(1)
		if weights != nil {
			weight = weights[i]
		}
		switch {
		case !total.IsShort():
			b.joined = meter.Append(b.meter, b.joined, Edge{b.seal(first + i), weight})
		case !d.isPlain() || scale%int64(d.total) != 0:
			b.join(Edge{b.seal(first + i), weight * Number(scale)})
		default:
			weight *= Number(scale) / d.total
			result.gain += int64(weight) * d.gain
			for _, e := range b.edgesOf(first + i) {
				b.join(Edge{e.To, weight * e.Weight})
			}
		}
	}
	b.replace(n, result)
}

// isPlain reports whether a draft is of chance, with numbers that cannot overflow when it is joined to others.
func (d draft) isPlain() bool {
	limit := int64(d.total) * MaxShort
	return d.kind == Chance && d.total.IsShort() && -limit <= d.gain && d.gain <= limit
}

// commonTotal returns a multiple of the totals of as many drafts as it can, whose product with total is short.
func (b *Builder) commonTotal(first int, total Number) int64 {
	common := int64(1)
	for _, d := range b.drafts[first:] {
		if d.total == 1 || !d.isPlain() || common%int64(d.total) == 0 {
			continue
		}
		if multiple := common / gcd(common, int64(d.total)) * int64(d.total); multiple <= MaxShort/int64(total) {
			common = multiple
		}
	}
	return common
}

func gcd(a, b int64) int64 {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}

// join adds an edge to joined, or adds its weight to one that leads to the same node.
func (b *Builder) join(e Edge) {
	for b.places.Len() <= int(e.To) {
		b.places.Add(0)
	}
	b.meter.Spend(8)
	place := b.places.At(e.To)
	if int(*place) < len(b.joined) && b.joined[*place].To == e.To {
		b.joined[*place].Weight += e.Weight
		return
	}
	*place = uint32(len(b.joined))
	b.joined = meter.Append(b.meter, b.joined, e)
}

// replace puts one draft, with the joined edges, in place of the top n.
func (b *Builder) replace(n int, d draft) {
	top := len(b.drafts) - n
	d.first = b.drafts[top].first
	b.drafts, b.stack = append(b.drafts[:top], d), b.stack[:d.first]
	b.stack = append(b.stack, b.joined...) // They are no more than those that they replace.
	b.joined = b.joined[:0]
}

func (b *Builder) edgesOf(i int) []Edge {
	if i+1 < len(b.drafts) {
		return b.stack[b.drafts[i].first:b.drafts[i+1].first]
	}
	return b.stack[b.drafts[i].first:]
}

func (b *Builder) nodeOf(i int) Node {
	return Node{b.drafts[i].kind, b.drafts[i].total, b.Int(b.drafts[i].gain)}
}

// seal returns a node that does what the i-th draft does.
func (b *Builder) seal(i int) ID {
	n, edges := b.nodeOf(i), b.edgesOf(i)
	b.meter.Spend(16 + len(edges))
	if n.Kind == Chance && n.Gain == 0 && len(edges) == 1 {
		return edges[0].To
	}
	hash := stir(uint64(n.Kind), uint32(n.Total), uint32(n.Gain))
	for _, e := range edges {
		hash = stir(hash, e.To, uint32(e.Weight))
	}
	v, found := b.inner.Find(hash, func(v ID) bool { return b.Node(v) == n && slices.Equal(b.Edges(v), edges) })
	if !found {
		v = b.Add(false)
		b.define(v, n, edges)
		b.inner.Add(hash, v)
	}
	return v
}

// stir mixes two numbers into a hash, by Fibonacci hashing.
func stir(hash uint64, a, b uint32) uint64 {
	hash = (hash ^ uint64(a)<<32 ^ uint64(b)) * 0x9e3779b97f4a7c15
	return hash ^ hash>>32
}

// Define pops the only draft, and makes it the node of a state.
func (b *Builder) Define(state ID) {
	b.define(state, b.nodeOf(0), b.stack)
	b.drafts, b.stack = b.drafts[:0], b.stack[:0]
}
