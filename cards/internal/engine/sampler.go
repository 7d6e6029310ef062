package engine

import (
	"math/big"
	"math/rand/v2"
	"slices"

	"github.com/reckon/reckon/internal/exact"
)

// A trail is the whole walk, kept as a graph. Going back over it gives each cell
// the number of ways to finish the deal from there. A sampler then goes forward,
// and takes each edge in proportion to the deals behind it. The methods that
// record do nothing on a nil trail.
type trail struct {
	stages []stage
	size   int64
}

// A stage is a layer, with the edges that leave it.
type stage struct {
	spans []span // by cell; an answered cell has no edges
	edges []edge
	ways  counts // by cell
}

type span struct{ from, to int32 }

type edge struct{ target, pattern, arrangement int32 }

func (t *trail) bytes() int64 {
	if t == nil {
		return 0
	}
	return t.size
}

func (t *trail) startStep(l *layer) {
	if t != nil {
		s := stage{spans: make([]span, len(l.cells)), ways: counts{l.counts.width, make([]big.Word, len(l.counts.limbs))}}
		t.stages = append(t.stages, s)
		t.size += 8*int64(len(s.spans)) + s.ways.bytes()
	}
}

// addEdge needs the edges of one cell to come together.
func (t *trail) addEdge(from int32, e edge) {
	s := &t.stages[len(t.stages)-1]
	if s.spans[from].to == 0 {
		s.spans[from].from = int32(len(s.edges))
	}
	s.edges = append(s.edges, e)
	s.spans[from].to = int32(len(s.edges))
	t.size += 16
}

func (t *trail) addEnd(cell int32, ways []big.Word) {
	if t != nil {
		copy(t.stages[len(t.stages)-1].ways.at(cell), ways)
	}
}

// A Sampler draws deals uniformly from those that meet a condition.
// Nothing changes it once it is made.
type Sampler struct {
	seating
	table                  Table
	kinds                  []kind
	stages                 []stage
	patterns, arrangements roster
	weights                [][]big.Word

	// The deck is laid out in the order of the walk.
	cards []int
	ends  []int // the position after each card's last copy
}

// NewSampler returns a sampler of the deals where given is 1, or nil if there
// are none.
func NewSampler(t Table, given *Node, m *Meter) (*Sampler, error) {
	w, err := start(t, []*Node{given}, m)
	if err != nil {
		return nil, err
	}
	w.trail = new(trail)
	if err := w.walk(); err != nil || w.answers.len() == 0 {
		return nil, err
	}
	stages := w.trail.stages
	for i, s := range slices.Backward(stages) {
		for c, span := range s.spans {
			for _, e := range s.edges[span.from:span.to] {
				w.mulAdd(s.ways.at(int32(c)), stages[i+1].ways.at(e.target), w.weights[e.pattern])
				if !w.spend(16 + s.ways.width*len(w.weights[e.pattern])) {
					return nil, w.err
				}
			}
		}
	}
	s := &Sampler{
		seating: w.seating, table: t, kinds: w.kinds, stages: stages,
		patterns: w.patterns, arrangements: w.arrangements, weights: w.weights,
	}
	s.layOutDeck()
	return s, nil
}

func (s *Sampler) layOutDeck() {
	left, end := slices.Clone(s.table.Copies), 0
	add := func(card int) {
		if left[card] > 0 {
			end += left[card]
			s.cards, s.ends, left[card] = append(s.cards, card), append(s.ends, end), 0
		}
	}
	for _, k := range s.kinds {
		for _, card := range k.cards {
			add(card)
		}
	}
	for card := range left {
		add(card)
	}
}

// Deal returns the cards of each hand, held ones too, in ascending order.
func (s *Sampler) Deal(rng *rand.Rand) [][]int {
	deck := shuffle{Sampler: s, rng: rng, moved: make(map[int]int, sum(s.table.Owed))}
	dealt := s.dealSeats(&deck)
	hands := make([][]int, len(s.table.Owed))
	for i, seat := range s.seats {
		cards := dealt[i]
		rng.Shuffle(len(cards), func(a, b int) { cards[a], cards[b] = cards[b], cards[a] })
		for _, hand := range seat.hands {
			hands[hand], cards = cards[:s.table.Owed[hand]], cards[s.table.Owed[hand]:]
		}
	}
	deck.from, deck.to = deck.drawn, s.table.Size()
	for _, hand := range s.unread {
		hands[hand] = deck.draw(nil, s.table.Owed[hand])
	}
	for hand, held := range s.table.Held {
		hands[hand] = slices.Concat(hands[hand], held)
		slices.Sort(hands[hand])
	}
	return hands
}

// dealSeats follows one path through the trail.
func (s *Sampler) dealSeats(deck *shuffle) [][]int {
	n := len(s.seats)
	dealt := make([][]int, n)
	// By position: who sits there, and what it is owed.
	who, owed, sorted, from := make([]int, n), s.owed(), make([]int, n), make([]int, n)
	for i, seat := range s.seats {
		who[i], dealt[i] = i, make([]int, 0, seat.owed)
	}
	for step, c := 0, int32(0); s.stages[step].spans[c].to != 0; step++ {
		e := s.pick(deck.rng, step, c)
		pattern, start := s.patterns.at(e.pattern)[:n], 0
		for i, share := range pattern { // the edge stands for every order of tied seats
			if _, tied := untie(share); !tied {
				start = i
			}
			j := start + deck.rng.IntN(i-start+1)
			who[i], who[j] = who[j], who[i]
		}
		deck.from, deck.to = deck.to, deck.to+s.kinds[step].size
		for i, share := range pattern {
			taken, _ := untie(share)
			dealt[who[i]] = deck.draw(dealt[who[i]], taken)
			owed[i] -= taken
		}
		arrange(s.arrangements.at(e.arrangement), owed, sorted, from)
		for i, old := range from {
			from[i] = who[old]
		}
		who, from, owed, sorted, c = from, who, sorted, owed, e.target
	}
	deck.from, deck.to = deck.to, s.table.Size()
	for i, seat := range who {
		dealt[seat] = deck.draw(dealt[seat], owed[i])
	}
	return dealt
}

func (s *Sampler) pick(rng *rand.Rand, step int, c int32) edge {
	here, next := &s.stages[step], &s.stages[step+1]
	var weight, ways, behind big.Int
	deal := exact.Below(rng, view(&ways, here.ways.at(c)))
	for i := here.spans[c].from; ; i++ {
		e := here.edges[i]
		behind.Mul(view(&weight, s.weights[e.pattern]), view(&ways, next.ways.at(e.target)))
		if deal.Sub(deal, &behind).Sign() < 0 {
			return e
		}
	}
}

// A shuffle draws from a deck that may be too large to list. Drawn cards go to
// its front, and only the positions that have changed are stored.
type shuffle struct {
	*Sampler
	rng      *rand.Rand
	moved    map[int]int
	drawn    int
	from, to int // the positions to draw from
}

func (d *shuffle) at(position int) int {
	if original, ok := d.moved[position]; ok {
		return original
	}
	return position
}

// draw appends n random cards to hand.
func (d *shuffle) draw(hand []int, n int) []int {
	for range n {
		position := d.from + d.rng.IntN(d.to-d.from)
		i, _ := slices.BinarySearch(d.ends, d.at(position)+1)
		hand = append(hand, d.cards[i])
		d.moved[position] = d.at(d.from)
		d.moved[d.from] = d.at(d.drawn)
		d.from++
		d.drawn++
	}
	return hand
}
