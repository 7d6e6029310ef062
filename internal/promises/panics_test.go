package promises_test

import (
	"context"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"io"
	"maps"
	"math"
	"math/big"
	"math/rand/v2"
	"path/filepath"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/reckon/reckon/cards"
	"github.com/reckon/reckon/cards/doudizhu"
	"github.com/reckon/reckon/cards/poker"
	"github.com/reckon/reckon/combin"
	"github.com/reckon/reckon/combin/process"
	"github.com/reckon/reckon/diamond"
	"github.com/reckon/reckon/internal/input"
	"github.com/reckon/reckon/point24"
)

const module = "github.com/reckon/reckon/"

func valuesOf(items ...any) (values []reflect.Value) {
	for _, item := range items {
		values = append(values, reflect.ValueOf(item))
	}
	return values
}

// Methods need no listing: they are found on whatever these return.
var functions = map[string][]reflect.Value{
	"combin": valuesOf(combin.Arrangements, combin.Binomial, combin.BinomialAtLeast, combin.BinomialAtMost,
		combin.BinomialDist, combin.CollectDist, combin.Combinations, combin.Factorial, combin.Falling, combin.Hypergeometric,
		combin.HypergeometricAtLeast, combin.HypergeometricAtMost, combin.Mixture, combin.Uniform,
		combin.InclusionExclusion, combin.Multinomial, combin.Multisets, combin.Must[int], combin.NewDist, combin.Percent,
		combin.Permutations, combin.Product, combin.Submultisets),
	"combin/process": valuesOf(process.New[int]),
	"diamond":        valuesOf(diamond.Fewest, diamond.NewPile, diamond.Prob, diamond.ProbFloat64, diamond.SolveCases),
	"cards": valuesOf(cards.And[int], cards.Count[int], cards.Fills[int], cards.Fold[int, int, int], cards.Has[int],
		cards.Is[int], cards.LongestRun[int, int], cards.Max[int], cards.NewCard, cards.NewDeck[int], cards.Not[int],
		cards.OfAKind[int, int], cards.Or[int], cards.ParseCards, cards.ParseDeal, cards.Points[int], cards.ReadDeals, cards.ReadDeckList, cards.Standard,
		cards.Sum[int], cards.Draw[int, int, int], cards.Highest[int], cards.Min[int], cards.Score[int], cards.Lookup,
		cards.ScoreHands[int], cards.That[int], cards.OfRank, cards.OfSuit),
	"cards/doudizhu": valuesOf(doudizhu.AsLandlord, doudizhu.Bombs, doudizhu.CanBeat, doudizhu.Deck, doudizhu.FormatHand,
		doudizhu.KittyBombs, doudizhu.NewPlay, doudizhu.ParseHand, doudizhu.ParsePlay, doudizhu.Plays, doudizhu.Quads,
		doudizhu.Rocket, doudizhu.FewestPlays, doudizhu.NewGame),
	"cards/poker": valuesOf(poker.Evaluate, poker.ParseRange),
	"point24": valuesOf(point24.Construct, point24.Countdown, point24.New, point24.Parse, point24.ParseNumbers,
		point24.ParsePuzzle, point24.FinalAnswer),
}

func TestEveryFunctionIsListedForAbuse(t *testing.T) {
	for pkg, listed := range functions {
		var declared []string
		for _, path := range combin.Must(filepath.Glob("../../" + pkg + "/*.go")) {
			for _, decl := range combin.Must(parser.ParseFile(token.NewFileSet(), path, nil, 0)).Decls {
				if f, ok := decl.(*ast.FuncDecl); ok && f.Recv == nil && f.Name.IsExported() && !strings.HasSuffix(path, "_test.go") {
					declared = append(declared, f.Name.Name)
				}
			}
		}
		assert.Len(t, listed, len(declared), "%s declares %v", pkg, declared)
	}
}

// An abuser calls functions on hostile values, and on the results of earlier calls.
type abuser struct {
	*testing.T
	rng   *rand.Rand
	pools map[reflect.Type][]reflect.Value
	types []reflect.Type // of this module, in the order met
	calls int
}

var texts = []string{"", "\xff", "\x00", "1 2 3 4", "8/(3-8/3)", "1/0", "AhKd", "33344", "4 Bolt\n", "1\n1 0 0\n", "null", "{}", "<&>"}

func newAbuser(t *testing.T) *abuser {
	t.Helper()
	a := &abuser{T: t, rng: rand.New(rand.NewPCG(7, 7)), pools: map[reflect.Type][]reflect.Value{}}
	deal := cards.NewDeck(0, 0, 1, 1, 2, 3).Deal(2, 2)
	for _, v := range valuesOf(
		new(big.Int), big.NewInt(-1), big.NewInt(2), new(big.Int).Lsh(big.NewInt(1), 200),
		new(big.Rat), big.NewRat(-1, 2), big.NewRat(1, 3), big.NewRat(1, 1), big.NewRat(3, 2),
		new(rand.Rand), rand.New(rand.NewPCG(1, 1)), math.NaN(), math.Inf(1), -1.0, 9.0,
		deal, combin.Must(deal.Venn(t.Context(), cards.Has(0).Of(0), cards.Has(1).Of(1))), combin.Must(cards.NewDeck(0, 1, 2).Deal(2).InclusionExclusion(t.Context(), []int{0}, []int{1})),
		combin.Must(point24.Survey{Pool: []int{1, 2, 3, 4}, Size: 3, Targets: []int{0, 1, 2}}.Run(t.Context())),
		combin.Must(doudizhu.ParseHand("3456677799TJQKAAB")), doudizhu.Position{}, doudizhu.Ratel, doudizhu.Next,
		sampleGame(), walkToTheEdge(3), new(process.Turn),
		pokerTable(2, "AK"), combin.Must(pokerTable(2, "AK").Showdown(t.Context())), poker.Value(-1), poker.Flush,
		point24.Survey{}, point24.Generator{}, point24.Tally{}, point24.Step{}, cards.Term{},
		&point24.NumbersError{}, &point24.ParseError{},
	) {
		a.keep(v)
	}
	return a
}

func (a *abuser) keep(v reflect.Value) {
	if d, ok := v.Interface().(combin.Dist); ok && d.Total().BitLen() > 10_000 {
		return // on 32 bits MaxInt is within some limits, and gives 300 MB of JSON
	}
	t := v.Type()
	named := t
	if t.Kind() == reflect.Pointer {
		named = t.Elem()
	}
	if a.pools[t] == nil && strings.HasPrefix(named.PkgPath(), module) {
		a.types = append(a.types, t)
	}
	if pool := a.pools[t]; len(pool) < 64 {
		a.pools[t] = append(pool, v)
	} else {
		pool[8+a.rng.IntN(len(pool)-8)] = v
	}
}

func pick[T any](a *abuser, choices ...T) T { return choices[a.rng.IntN(len(choices))] }

func (a *abuser) value(t reflect.Type) reflect.Value {
	v := reflect.New(t).Elem()
	if a.rng.IntN(8) == 0 || t == reflect.TypeFor[error]() {
		return v
	}
	if pool := a.pools[t]; len(pool) > 0 && (t.Kind() == reflect.Pointer || a.rng.IntN(8) > 0 && !a.buildable(t)) {
		return pick(a, pool...)
	}
	switch t.Kind() {
	case reflect.Int:
		v.SetInt(int64(pick(a, 1, 1, 2, 2, 3, 4, 24, -1, -2, cards.AllHands, math.MinInt, math.MinInt+1, math.MaxInt-1, math.MaxInt)))
	case reflect.Uint8, reflect.Uint16:
		v.SetUint(pick[uint64](a, 1, 3, 3, 4, 14, 16, 17, 18, 255))
	case reflect.Bool:
		v.SetBool(pick(a, true, false))
	case reflect.String:
		v.SetString(pick(a, texts...))
	case reflect.Interface:
		v.Set(a.implementation(t))
	case reflect.Slice:
		for range pick(a, 0, 1, 1, 2, 2, 3, 4) {
			v.Set(reflect.Append(v, a.value(t.Elem())))
		}
		if t == reflect.TypeFor[[]byte]() {
			v.SetBytes([]byte(pick(a, texts...)))
		}
	case reflect.Map:
		v.Set(reflect.MakeMap(t))
		for range a.rng.IntN(4) {
			v.SetMapIndex(a.value(t.Key()), a.value(t.Elem()))
		}
	case reflect.Func:
		v.Set(a.pureFunction(t))
	case reflect.Struct:
		for i := range t.NumField() {
			if t.Field(i).IsExported() && a.rng.IntN(3) > 0 {
				v.Field(i).Set(a.value(t.Field(i).Type))
			}
		}
	default:
	}
	return v
}

// buildable reports whether fresh values of t are as good as kept ones.
func (a *abuser) buildable(t reflect.Type) bool {
	if t.Kind() == reflect.Struct {
		return slices.ContainsFunc(reflect.VisibleFields(t), reflect.StructField.IsExported)
	}
	return a.rng.IntN(2) == 0
}

func (a *abuser) implementation(t reflect.Type) reflect.Value {
	switch t {
	case reflect.TypeFor[context.Context]():
		ctx, cancel := context.WithTimeout(a.Context(), 50*time.Millisecond)
		a.Cleanup(cancel)
		return reflect.ValueOf(ctx)
	case reflect.TypeFor[io.Reader]():
		return reflect.ValueOf(strings.NewReader(pick(a, texts...)))
	default:
		return reflect.ValueOf(io.Discard)
	}
}

// pureFunction is the identity where that fits, or else a constant.
func (a *abuser) pureFunction(t reflect.Type) reflect.Value {
	constants := make([]reflect.Value, t.NumOut())
	for i := range constants {
		constants[i] = a.value(t.Out(i))
	}
	identity := t.NumOut() > 0 && t.In(0) == t.Out(0) && pick(a, true, false)
	return reflect.MakeFunc(t, func(in []reflect.Value) []reflect.Value {
		if identity {
			return append(in[:1:1], constants[1:]...)
		}
		return constants
	})
}

func (a *abuser) call(name string, f reflect.Value, args ...reflect.Value) {
	for i := len(args); i < f.Type().NumIn(); i++ {
		args = append(args, a.value(f.Type().In(i)))
	}
	call := f.Call
	if f.Type().IsVariadic() {
		call = f.CallSlice
	}
	a.calls++
	start := time.Now()
	defer func() {
		if r := recover(); r != nil {
			a.Fatalf("%s%#v panics: %v", name, plain(args), r)
		}
		if time.Since(start) > time.Second {
			a.Logf("slow: %s%v", name, plain(args))
		}
	}()
	results := call(args)
	if n := len(results); n > 0 && results[n-1].Type() == reflect.TypeFor[error]() && !results[n-1].IsNil() {
		require.NotEmpty(a, fmt.Sprint(results[n-1].Interface()))
		return
	}
	for _, result := range results {
		a.use(result)
	}
}

func plain(values []reflect.Value) (out []string) {
	for _, v := range values {
		out = append(out, input.Clip(fmt.Sprintf("%#v", v)))
	}
	return out
}

// use starts a sequence, or keeps a value for later calls.
func (a *abuser) use(v reflect.Value) {
	switch t := v.Type(); {
	case t.CanSeq() && t.Kind() == reflect.Func:
		for item := range v.Seq() {
			a.use(item)
			break
		}
	case t.CanSeq2() && t.Kind() == reflect.Func:
		for item := range v.Seq2() {
			a.use(item)
			break
		}
	case t.Kind() == reflect.Slice && v.Len() > 0:
		a.use(v.Index(0))
	case t.PkgPath() != "" || t.Kind() == reflect.Pointer && strings.HasPrefix(t.Elem().PkgPath(), module):
		a.keep(v)
	}
}

func (a *abuser) callMethods(t reflect.Type) {
	for i := range t.NumMethod() {
		a.call(t.String()+"."+t.Method(i).Name, t.Method(i).Func)
	}
	pointer := reflect.PointerTo(t)
	for i := range pointer.NumMethod() {
		m := pointer.Method(i)
		if _, onValue := t.MethodByName(m.Name); !onValue {
			a.call(pointer.String()+"."+m.Name, m.Func, pick(a, reflect.Zero(pointer), reflect.New(t)))
		}
	}
}

// A hang shows as the timeout of go test, with the stack of the call.
func TestNoArgumentCausesAPanic(t *testing.T) {
	a, rounds := newAbuser(t), 600
	if testing.Short() {
		rounds = 60
	}
	for range rounds {
		for _, pkg := range slices.Sorted(maps.Keys(functions)) {
			for _, f := range functions[pkg] {
				a.call(runtime.FuncForPC(f.Pointer()).Name(), f)
			}
		}
		for i := 0; i < len(a.types); i++ { //nolint:intrange // each call may meet new types
			a.callMethods(a.types[i])
		}
	}
	t.Logf("%d calls, on %d types", a.calls, len(a.types))
	assert.GreaterOrEqual(t, len(a.types), 30)
}
