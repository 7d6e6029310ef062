package question

// MaxTableCards is the most cards that a Table reads.
const MaxTableCards = 8

// NewTable returns a simplified Table for hands of a size. Kind k has the key k+1, and key 0
// stands for every other card. Worth has the values by [Rank].
func NewTable(kinds, size int, worth []int, least, most int) *Term {
	if least == most {
		return Constant(least)
	}
	l := &Leaf{Held: make([]int, kinds+1), Worth: worth, Width: size}
	for kind := range kinds {
		l.add(kind, kind+1)
	}
	return seal(&Term{Op: Table, Leaf: l, Least: least, Most: most})
}

// Rank returns the place of a hand among those of its size, in colexicographic order. The hand is
// a list of keys in ascending order.
func Rank(hand []int) int {
	rank := 0
	for i, key := range hand {
		rank += Hands(key, i+1)
	}
	return rank
}

// Hands returns the number of different hands of a size from so many keys, with repeats.
func Hands(keys, size int) int {
	switch size { // Dividing by a constant is much faster.
	case 1:
		return keys
	case 2:
		return keys * (keys + 1) / 2
	case 3:
		return keys * (keys + 1) * (keys + 2) / 6
	case 4:
		return keys * (keys + 1) * (keys + 2) * (keys + 3) / 24
	}
	hands := 1
	for i := range size {
		hands = hands * (keys + i) / (i + 1)
	}
	return hands
}
