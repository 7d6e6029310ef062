package question

import (
	"cmp"
	"iter"
	"math"
	"slices"
)

// An Op says what a Term computes. Every term gives a whole number, and a yes or
// no is 1 or 0.
type Op uint8

// The leaves, from Points to Score, read cards. Each stands under exactly one
// Of, which says whose cards.
const (
	Points  Op = iota // adds the Values of the cards
	Groups            // counts the keys that are held Width times or more
	Run               // is the longest stretch of Order whose keys are each held Width times or more
	Highest           // adds the Worth of the first Width cards, taking the keys in Order
	Fold              // runs the user's function along Order
	Table             // looks the hand up in Worth; see [Rank]
	Score             // runs the user's function on the whole hand; each key is one card

	Const   // is Number
	Input   // is a value that is found elsewhere, and Number says which; see [Split]
	Sum     // adds its Kids, each times its weight
	Max     // is the greatest of its Kids: of events, "or"
	Min     // is the least of its Kids: of events, "and"
	Map     // is the user's function of its one kid
	Between // says whether its one kid is in Low…High
	Of      // is its one kid, the body, reading Hands pooled into one
)

// A Term is a part of a question. Its Op says which fields it uses.
type Term struct {
	Op        Op
	Kids      []*Term
	Weights   []int // by kid; never 0
	Number    int
	Low, High int
	Hands     []int // ascending; Simplify also gives the terms above an Of all the hands below them
	Callback  *Callback
	*Leaf

	// Simplify fills in the rest.
	Least, Most int  // The value lies between these on every deal.
	Wide        bool // It is a Sum that might overflow an int.
	magnitude   float64
	depth       int
	uses        uint32 // a bit for each Op in it
	hash        uint64 // of all but the numbers of its hands, so that it is the same for alike hands
}

// A Leaf says how a term reads cards. All leaves but Points sort them by key,
// such as a rank or a suit. Keys are numbered from 0.
type Leaf struct {
	Kinds  []int // that it sees, ascending
	Values []int // for each of those: its points, or its key
	Held   []int // by key: the cards that the hand has before the deal
	Worth  []int // by key, or in a Table by hand
	Order  []int // of keys
	Width  int   // the cards that fill a key of Groups or a Run, that Highest keeps, or that a Table reads
}

// A Callback is a user's function. Terms that share one share the pointer.
type Callback struct {
	ID int // differs between the callbacks of one question

	Map func(int) int

	// A Fold's states are numbered, and it starts at 0.
	Next  func(state, position, held int) int
	Value func(state int) int
	// Read runs a Fold on the cards of each key. It numbers no state, so any goroutine may call it.
	Read func(held []int) int

	// NewScorer returns a Scorer for one goroutine. Held has the copies of each
	// card that are in the hand already, and cardOf the card of each kind, or −1
	// for a kind that it does not see.
	NewScorer func(held, cardOf []int) Scorer
	// Apart says that the Scorer tells the hands of its pool apart, so they must
	// not be merged or trade places, and get no held cards but the job's own.
	Apart bool
}

// A Scorer scores many hands that differ only in their last card. Each has the
// kinds of dealt and one kind of last, and its score goes to the same place in
// scores. A last kind of −1 stands for no card.
//
// Dealt has the hands of the pool that are owed cards, in ascending order, and the
// last card belongs to the one that is short. It is nil if the Scorer sees no kind.
type Scorer func(dealt [][]int, last, scores []int)

// Constant returns the term whose value is always n.
func Constant(n int) *Term { return seal(&Term{Op: Const, Number: n, Least: n, Most: n}) }

// Always is the condition that every deal meets.
var Always = Constant(1)

// IsLeaf reports whether t reads cards itself.
func (t *Term) IsLeaf() bool { return t.Op <= Score }

// IsEvent reports whether t is 0 or 1 on every deal.
func (t *Term) IsEvent() bool { return t.Least >= 0 && t.Most <= 1 }

// IsCount reports whether t is Points in which every card that it sees is worth 1.
func (t *Term) IsCount() bool {
	return t.Op == Points && !slices.ContainsFunc(t.Values, func(points int) bool { return points != 1 })
}

// Uses reports whether t, or a term inside it, has one of these ops.
func (t *Term) Uses(ops ...Op) bool {
	return slices.ContainsFunc(ops, func(op Op) bool { return t.uses>>op&1 == 1 })
}

// Magnitude returns a bound on the size of every partial sum on the way to t's value.
func (t *Term) Magnitude() float64 { return t.magnitude }

// MayOverflow reports whether t has a wide Sum in it.
func (t *Term) MayOverflow() bool { return t.uses&usesWide != 0 }

// TellsHandsApart reports whether t has a Score in it whose Callback is Apart.
func (t *Term) TellsHandsApart() bool { return t.uses&usesApart != 0 }

const (
	usesApart = 1 << 30
	usesWide  = 1 << 31
)

// Leaves yields the leaves in t, from the first kid to the last.
func (t *Term) Leaves() iter.Seq[*Term] {
	return func(yield func(*Term) bool) { t.yieldLeaves(yield) }
}

func (t *Term) yieldLeaves(yield func(*Term) bool) bool {
	if t.IsLeaf() {
		return yield(t)
	}
	return !slices.ContainsFunc(t.Kids, func(kid *Term) bool { return !kid.yieldLeaves(yield) })
}

// Conditions returns events that all hold just when the event t does.
func (t *Term) Conditions() []*Term {
	if t.Op == Min && !slices.ContainsFunc(t.Kids, func(kid *Term) bool { return !kid.IsEvent() }) {
		return t.Kids
	}
	return []*Term{t}
}

// seal fills in what follows from a term's other fields and its sealed kids.
func seal(t *Term) *Term {
	t.depth, t.uses = 0, 1<<t.Op
	if t.Wide {
		t.uses |= usesWide
	}
	if t.Callback != nil && t.Callback.Apart {
		t.uses |= usesApart
	}
	t.magnitude = max(t.magnitude, math.Abs(float64(t.Least)), math.Abs(float64(t.Most)))
	hash := t.ownHash()
	var hands []int
	for _, kid := range t.Kids {
		t.depth = max(t.depth, kid.depth+1)
		t.uses |= kid.uses
		hands = append(hands, kid.Hands...)
		hash = Mix(hash, kid.hash)
	}
	if t.Op != Of {
		slices.Sort(hands)
		t.Hands = slices.Compact(hands)
	}
	hash = mixAll(hash, t.Weights)
	if t.IsLeaf() {
		for _, list := range [...][]int{t.Kinds, t.Values, t.Held, t.Worth, t.Order} {
			hash = mixAll(hash, list)
		}
	}
	t.hash = hash
	return t
}

// ownHash covers what stays the same when kinds, keys and hands are renumbered.
func (t *Term) ownHash() uint64 {
	hash := mixAll(uint64(t.Op), []int{t.Number, t.Low, t.High})
	if t.Op == Of {
		hash = Mix(hash, uint64(len(t.Hands)))
	}
	if t.Callback != nil {
		hash = Mix(hash, uint64(t.Callback.ID))
	}
	if t.IsLeaf() {
		hash = Mix(hash, uint64(t.Width))
	}
	return hash
}

// Mix returns a hash of a hash and a number.
func Mix(hash, x uint64) uint64 {
	hash = (hash*31 + x + 1) * 0x9e3779b97f4a7c15
	return hash ^ hash>>29
}

func mixAll(hash uint64, xs []int) uint64 {
	for _, x := range xs {
		hash = Mix(hash, uint64(x))
	}
	return Mix(hash, uint64(len(xs)))
}

// sortKids puts the kids of a Sum, Max or Min in an order that does not depend
// on how the question was written, so that equal terms look equal.
func sortKids(t *Term) {
	if t.Op != Sum {
		slices.SortStableFunc(t.Kids, func(a, b *Term) int { return cmp.Compare(a.hash, b.hash) })
		return
	}
	addends := addendsOf(t)
	slices.SortStableFunc(addends, func(a, b addend) int {
		return cmp.Or(cmp.Compare(a.term.hash, b.term.hash), cmp.Compare(a.weight, b.weight))
	})
	for i, a := range addends {
		t.Kids[i], t.Weights[i] = a.term, a.weight
	}
}

// Equal reports whether two simplified terms are the same.
func Equal(a, b *Term) bool { return equalBut(a, b, 0, 0) }

// equalBut reports whether b is a with the hand "from" replaced by "to".
func equalBut(a, b *Term, from, to int) bool {
	if a == b && (from == to || a.Hands == nil) {
		return true
	}
	if a.hash != b.hash || a.Op != b.Op || a.Number != b.Number || a.Low != b.Low || a.High != b.High ||
		a.Wide != b.Wide || a.Callback != b.Callback || !slices.Equal(a.Weights, b.Weights) {
		return false
	}
	if a.IsLeaf() {
		return a.Width == b.Width && slices.Equal(a.Kinds, b.Kinds) && slices.Equal(a.Values, b.Values) &&
			slices.Equal(a.Held, b.Held) && slices.Equal(a.Worth, b.Worth) && slices.Equal(a.Order, b.Order)
	}
	if a.Op == Of && !slices.Equal(replaced(a.Hands, from, to), b.Hands) {
		return false
	}
	return slices.EqualFunc(a.Kids, b.Kids, func(x, y *Term) bool { return equalBut(x, y, from, to) })
}

func replaced(hands []int, from, to int) []int {
	i, found := slices.BinarySearch(hands, from)
	if !found || from == to {
		return hands
	}
	hands = slices.Clone(hands)
	hands[i] = to
	slices.Sort(hands)
	return hands
}

// Hash returns a number that is the same for questions that are [Same].
func (q *Question) Hash() uint64 {
	hash := mixAll(mixAll(q.Given.hash, q.Copies), q.Owed)
	for _, stat := range q.Stats {
		hash = Mix(hash, stat.hash)
	}
	return hash
}

// Same reports whether two simplified questions are the same in every part.
func Same(a, b *Question) bool {
	return a.Unread == b.Unread && a.Replace == b.Replace && slices.Equal(a.Copies, b.Copies) &&
		slices.Equal(a.Owed, b.Owed) && Equal(a.Given, b.Given) && slices.EqualFunc(a.Stats, b.Stats, Equal)
}
