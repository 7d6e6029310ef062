package cardtext

import (
	"errors"
	"fmt"
	"io"
	"iter"
	"strconv"

	"github.com/reckon/reckon"
	"github.com/reckon/reckon/internal/fault"
)

// ReadDeals yields the deal of each board in a PBN or LIN file, or its fault.
func ReadDeals(r io.Reader) iter.Seq2[Hands, error] {
	return func(yield func(Hands, error) bool) {
		if r == nil {
			yield(Hands{}, fmt.Errorf("%w: nil reader", fault.ErrInvalid))
			return
		}
		s := recordScanner{stream: newStream(r)}
		var hands Hands
		var err error
		for board := 1; ; board++ {
			next, found := s.next()
			switch {
			case s.err != nil && !errors.Is(s.err, io.EOF):
				yield(Hands{}, fmt.Errorf("reading board %d, at line %d: %w", board, s.at.line+1, s.err))
				return
			case !found && board == 1:
				yield(Hands{}, s.noDeal())
				return
			case !found:
				return
			case next.deal.Text != "#" || board == 1 || err != nil: // In PBN, # repeats the last board's deal.
				hands, err = next.hands()
			}
			if !yield(hands, nameBoard(err, board, next.number)) {
				return
			}
		}
	}
}

func (s *recordScanner) noDeal() error {
	if s.binary {
		return record{}.refuse("this is not UTF-8 text; save it as UTF-8")
	}
	return record{}.refuse(`this has no board: PBN has each deal in a tag, [Deal "…"], and LIN has it after md|`)
}

// nameBoard adds to err which board of the file it is about, and that board's own number if it has another.
func nameBoard(err error, board int, number string) error {
	var bad *reckon.ParseError
	if errors.As(err, &bad) {
		name := fmt.Sprint("board ", board)
		if number != "" && number != strconv.Itoa(board) {
			name += " of the file, which calls it board " + number
		}
		bad.Reason = name + ": " + bad.Reason
	}
	return err
}
