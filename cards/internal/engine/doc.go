// Package engine counts the deals of a deck by the answers that they give to a
// question. Cards, hands and keys are all small integers here.
//
// # Method
//
// Cards that the question cannot tell apart merge into a kind, and hands that
// it only reads together merge into a seat. The engine walks the kinds once.
// After each, it knows how many partial deals lead to each cell: a pair of the
// question's state and the cards still owed to each seat. A move shares the
// next kind out among the seats.
//
// The state is a short list of accumulators and counters. After each move,
// every part of the question gets bounds on its final value. A part whose
// bounds meet is folded into its parent and forgotten, so that states which can
// no longer differ become one. A state whose condition has failed is dropped.
// Once all the answers are known, the rest of the deal is a multinomial.
//
// The two halves of a cell are interned separately. So the question is advanced
// once for each state and split, moves are listed once for each list of owed
// cards, and the inner loop is two look-ups and a multiplication.
//
// Where the question treats seats alike, they are sorted by their part of the
// state and then by what they are owed. Seats that tie in both are dealt to in
// one order only, with a weight that counts the others.
//
// # Files
//
// node.go is the input, and count.go and sampler.go are the entry points.
// seats.go, kinds.go and reader.go prepare a question; question.go compiles it
// and advance.go runs it. walk.go and moves.go are the walk, on the containers
// of tables.go and limbs.go, within the limits of meter.go.
package engine
