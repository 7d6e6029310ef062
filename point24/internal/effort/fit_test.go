package effort

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/reckon/reckon/combin"
	"github.com/reckon/reckon/internal/refdata"
	"github.com/reckon/reckon/point24/internal/graph"
	"github.com/reckon/reckon/point24/internal/search"
)

// A sample is a hand with every path listed, where Seconds only sums them.
type sample struct {
	paths   [][stepFeatures]float64
	hand    [handFeatures]float64
	seconds float64
}

func newSample(t *testing.T, p search.Puzzle) sample {
	t.Helper()
	s := sample{hand: describeHand(p.Numbers, p.Target)}
	require.NoError(t, search.Explore(t.Context(), p, func(g *graph.Graph) {
		for _, root := range g.Roots {
			s.paths = append(s.paths, listPaths(g, root, float64(p.Target), true)...)
		}
	}))
	return s
}

func listPaths(g *graph.Graph, id int32, target float64, last bool) (paths [][stepFeatures]float64) {
	node := &g.Nodes[id]
	if node.Size == 1 {
		return make([][stepFeatures]float64, 1)
	}
	for i := node.First; i >= 0; i = g.Steps[i].Next {
		for _, left := range listPaths(g, g.Steps[i].Left, target, false) {
			for _, right := range listPaths(g, g.Steps[i].Right, target, false) {
				path := describeStep(g, node, g.Steps[i], target, last)
				for f := range path {
					path[f] += left[f] + right[f]
				}
				paths = append(paths, path)
			}
		}
	}
	return paths
}

// The parameters of a model in a row: steps, hand, scale.
type vector [stepFeatures + handFeatures + 1]float64

func (m model) vector() vector {
	return vector(slices.Concat(m.step[:], m.hand[:], []float64{m.scale}))
}

// predict returns the seconds for s, and the gradient of their logarithm.
func (w *vector) predict(s *sample) (seconds float64, gradient vector) {
	ease, scale := 0.0, w[len(w)-1]
	for i := range s.paths {
		e := math.Exp(-dot(w[:stepFeatures], s.paths[i][:]))
		ease += e
		for f, x := range &s.paths[i] {
			gradient[f] += e * x
		}
	}
	for f := range stepFeatures {
		gradient[f] *= scale / ease
	}
	copy(gradient[stepFeatures:], s.hand[:])
	gradient[len(w)-1] = -math.Log(ease)
	thinking := math.Exp(dot(w[stepFeatures:], gradient[stepFeatures:]))
	for f := range gradient {
		gradient[f] *= thinking / (entering + thinking)
	}
	return entering + thinking, gradient
}

// fit minimises a robust loss on the log of the time, by Adam from a fixed start.
func fit(samples []sample) (w vector) {
	const (
		rounds  = 600
		outlier = 0.15 // past this error, the loss grows only linearly
		ridge   = 0.02
	)
	var mean, square vector
	w[len(w)-1] = 0.5
	for round := range rounds {
		var total vector
		for i := range samples {
			seconds, gradient := w.predict(&samples[i])
			miss := math.Log(seconds / samples[i].seconds)
			miss /= math.Hypot(1, miss/outlier)
			for f := range total {
				total[f] += miss * gradient[f]
			}
		}
		for f, g := range total {
			if f < stepFeatures {
				g += ridge * w[f]
			}
			mean[f], square[f] = 0.9*mean[f]+0.1*g, 0.9*square[f]+0.1*g*g
			w[f] -= 0.08 * float64(rounds-round) / rounds * mean[f] / math.Sqrt(square[f]+1e-3)
		}
	}
	return w
}

// ranks gives tied values the mean of their places, centred on 0.
func ranks(values []float64) []float64 {
	out := make([]float64, len(values))
	for i, x := range values {
		for _, y := range values {
			out[i] += float64(cmp.Compare(x, y)) / 2
		}
	}
	return out
}

func spearman(xs, ys []float64) float64 {
	x, y := ranks(xs), ranks(ys)
	return dot(x, y) / math.Sqrt(dot(x, x)*dot(y, y))
}

// With -v, TestFit prints the weights to put in fitted.
func TestFit(t *testing.T) {
	var samples []sample
	var times []float64
	for _, row := range refdata.Rows(t, "24-human-times.tsv")[1:] {
		p := search.Puzzle{Target: 24}
		for field := range strings.FieldsSeq(row[0]) {
			p.Numbers = append(p.Numbers, combin.Must(strconv.Atoi(field)))
		}
		s := newSample(t, p)
		s.seconds = combin.Must(strconv.ParseFloat(row[1], 64))
		samples, times = append(samples, s), append(times, s.seconds)
	}

	const folds = 5
	heldOut := make([]float64, len(samples))
	for fold := range folds {
		var training []sample
		for i, s := range samples {
			if i%folds != fold {
				training = append(training, s)
			}
		}
		w := fit(training)
		for i := fold; i < len(samples); i += folds {
			heldOut[i], _ = w.predict(&samples[i])
		}
	}
	correlation, w, shipped := spearman(heldOut, times), fit(samples), fitted.vector()
	t.Logf("cross-validated Spearman %.3f; weights %.2f", correlation, w)
	assert.GreaterOrEqual(t, correlation, 0.87)
	assert.InDeltaSlice(t, w[:], shipped[:], 0.02)
}

func TestSecondsSumsEveryPath(t *testing.T) {
	w := fitted.vector()
	for _, numbers := range [][]int{{24}, {3, 3, 8, 8}, {1, 2, 3, 4}, {0, 2, 2, 5, 12}, {-4, 1, 6, 6, 24}} {
		for _, subset := range []bool{false, true} {
			p := search.Puzzle{Numbers: numbers, Target: 24}
			p.Rules.AnySubset = subset
			s := newSample(t, p)
			want, _ := w.predict(&s)
			got, solvable, err := Seconds(t.Context(), p)
			require.NoError(t, err)
			require.True(t, solvable)
			assert.InEpsilon(t, humane(want), got, 1e-9, fmt.Sprint(p))
		}
	}
}
