package process

import (
	"fmt"
	"math/big"
	"slices"
	"unsafe"

	"github.com/reckon/reckon/combin"
	"github.com/reckon/reckon/combin/process/internal/chain"
	"github.com/reckon/reckon/combin/process/internal/meter"
	"github.com/reckon/reckon/internal/input"
)

// odds are the possible answers to a Pick or a Roll, with their weights.
type odds struct {
	values  []int
	weights []chain.Number
	total   chain.Number
	dist    combin.Dist // of a Roll
}

func (o *odds) equal(other *odds) bool {
	return slices.Equal(o.values, other.values) && slices.Equal(o.weights, other.weights)
}

// setWeights makes a new question a Pick.
func (r *replay) setWeights(q *question, weights []int) {
	o := &q.picks
	q.weights, o.values, o.weights = q.weights[:0], o.values[:0], o.weights[:0]
	var short int64 // The total is these two together.
	var long big.Int
	for i, weight := range weights {
		q.weights = meter.Append(r.meter, q.weights, weight)
		if weight <= 0 {
			continue
		}
		o.values = meter.Append(r.meter, o.values, i)
		o.weights = meter.Append(r.meter, o.weights, r.numbers.Int(int64(weight)))
		if weight <= chain.MaxShort {
			short += int64(weight)
		} else {
			long.Add(&long, big.NewInt(int64(weight)))
		}
	}
	switch {
	case len(weights) > 0 && slices.Min(weights) < 0:
		r.fail(ErrInvalid, fmt.Sprintf("calls Pick with the negative weight %d, in %s", slices.Min(weights), input.ClipList(q.weights)))
	case len(o.values) == 0:
		r.fail(ErrInvalid, "calls Pick with no positive weight, in "+input.ClipList(q.weights))
	case long.Sign() == 0:
		o.total = r.numbers.Int(short)
	default:
		o.total = r.numbers.Big(new(big.Int).Add(&long, big.NewInt(short)))
	}
	q.setOdds(o)
}

// An identity is the bytes of a Dist itself, and not of the tables that it points to.
// Those never change, so while a Dist is alive any other with its identity is a copy.
// That lets a Roll be replayed without reading its values again.
type identity [unsafe.Sizeof(combin.Dist{})]byte

func identify(d combin.Dist) identity { return *(*identity)(unsafe.Pointer(&d)) }

// A distCache has the odds of the Dists that were last rolled.
type distCache struct {
	odds   map[identity]*odds
	values int
}

// maxCachedValues bounds the cache of a rule that builds a new Dist in every run.
const maxCachedValues = 1 << 14

func (r *replay) oddsOf(d combin.Dist) *odds {
	if o, ok := r.dists.odds[identify(d)]; ok {
		return o
	}
	o := &odds{dist: d, total: r.numbers.Big(d.Total())}
	for value := range d.All() {
		o.values = append(o.values, value)
		o.weights = append(o.weights, r.numbers.Big(d.Count(value)))
		r.meter.Poll()
	}
	if len(o.values) == 0 {
		r.fail(ErrInvalid, "calls Roll with an empty Dist")
	}
	if r.dists.odds == nil || r.dists.values > maxCachedValues {
		r.dists = distCache{odds: map[identity]*odds{}}
	}
	r.dists.odds[identify(d)] = o
	r.dists.values += len(o.values)
	return o
}
