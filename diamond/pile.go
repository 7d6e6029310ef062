package diamond

import (
	"fmt"
	"image"
	"iter"
	"math/big"
	"math/rand/v2"

	"github.com/reckon/reckon/combin"
	"github.com/reckon/reckon/internal/exact"
)

// A Pile is what some number of diamonds may come to: a full triangle, and
// loose diamonds on its two sides. Its cells are centres, with Y going up.
// It is immutable and safe to share. The zero Pile has no diamonds.
type Pile struct {
	_             [0]func()
	layers, loose int64
}

// NewPile returns the pile of n diamonds. A negative n is [ErrInvalid].
func NewPile(n int) (Pile, error) {
	if err := checkCount(n); err != nil {
		return Pile{}, err
	}
	layers := int64(0)
	for bit := int64(maxLayer); bit > 0; bit /= 2 {
		if layers+bit <= maxLayer && triangle(layers+bit) <= int64(n) {
			layers += bit
		}
	}
	return Pile{layers: layers, loose: int64(n) - triangle(layers)}, nil
}

// Size returns the number of diamonds.
func (p Pile) Size() int { return p.Triangle() + p.Loose() }

// Layers returns the number of full layers.
func (p Pile) Layers() int { return int(p.layers) }

// Triangle returns the number of diamonds in the full layers: 0, 1, 6, 15, 28, ….
func (p Pile) Triangle() int { return int(triangle(p.layers)) }

// Loose returns the number of diamonds in the unfinished layer.
func (p Pile) Loose() int { return int(p.loose) }

// String describes the pile in a line.
func (p Pile) String() string {
	return fmt.Sprintf("pile of %d: a triangle of %d, and %d loose", p.Size(), p.Triangle(), p.Loose())
}

// room returns the number of cells on each side of the unfinished layer.
func (p Pile) room() int { return 2 * p.Layers() }

// Split returns the distribution of how many loose diamonds lie on the left
// side; the others lie on the right. It is within the limit of a Dist for every
// pile of up to 2.6×10⁸ diamonds, and past that may be [ErrTooLarge].
func (p Pile) Split() (combin.Dist, error) {
	heads, err := combin.BinomialDist(p.Loose(), big.NewRat(1, 2))
	if err != nil {
		return combin.Dist{}, fmt.Errorf("the split of %d loose diamonds: %w", p.loose, err)
	}
	return heads.Map(func(left int) int { return min(max(left, p.Loose()-p.room()), p.room()) })
}

// Cells yields every cell that a diamond may cover, with its probability.
// They come layer by layer, each from the ground up, left before right.
// A cell costs no more than writing its probability down.
func (p Pile) Cells() iter.Seq2[image.Point, *big.Rat] {
	return func(yield func(image.Point, *big.Rat) bool) {
		for at := range p.fullCells() {
			if !yield(at, big.NewRat(1, 1)) {
				return
			}
		}
		// One tail of the tosses follows from the last, less one term.
		total := new(big.Int).Lsh(big.NewInt(1), uint(p.loose))
		tail, term := new(big.Int).Set(total), big.NewInt(1)
		for y := range min(p.Loose(), p.room()) {
			tail.Sub(tail, term)
			term.Mul(term, big.NewInt(p.loose-int64(y))).Quo(term, big.NewInt(int64(y)+1))
			covered := tail
			if y < p.Loose()-p.room() {
				covered = total
			}
			x := p.room() - y
			if !yield(image.Pt(-x, y), exact.Ratio(covered, total)) || !yield(image.Pt(x, y), exact.Ratio(covered, total)) {
				return
			}
		}
	}
}

// fullCells yields the cells of the triangle, in the order of Cells.
func (p Pile) fullCells() iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		for layer := range p.Layers() {
			for y := range 2*layer + 1 {
				if x := 2*layer - y; !yield(image.Pt(-x, y)) || x > 0 && !yield(image.Pt(x, y)) {
					return
				}
			}
		}
	}
}

const maxSampled = 10_000_000

// Sample drops the diamonds, and returns where each came to rest, in the order
// that they fell. A nil rng is the global source. More than ten million
// diamonds are [ErrTooLarge].
func (p Pile) Sample(rng *rand.Rand) ([]image.Point, error) {
	if p.Size() > maxSampled {
		return nil, fmt.Errorf("%w: a sample of %d diamonds, and the limit is %d", ErrTooLarge, p.Size(), maxSampled)
	}
	rng = exact.Rand(rng)
	centres := make([]image.Point, p.Size())
	room, left, right := 0, 0, 0
	for i := range centres {
		switch {
		case left == room && right == room:
			centres[i] = image.Pt(0, room)
			room, left, right = room+2, 0, 0
		case right == room || left < room && rng.IntN(2) == 0:
			centres[i] = image.Pt(left-room, left)
			left++
		default:
			centres[i] = image.Pt(room-right, right)
			right++
		}
	}
	return centres, nil
}
