package vanishing

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"madang/gamecore/tictactoe/xo"
)

// Parse reads a position with no past. Each side's cells are from 1, oldest first, as in "1,2,6", or "-" for none.
// Either side may have started.
func Parse(x, o, turn string) (Game, error) {
	xs, xErr := parseQueue(x)
	os, oErr := parseQueue(o)
	if err := cmp.Or(xErr, oErr); err != nil {
		return Game{}, err
	}
	var p position
	switch turn {
	case xo.X.String():
		p = position{xs, os, xo.X}
	case xo.O.String():
		p = position{os, xs, xo.O}
	default:
		return Game{}, fmt.Errorf("the turn is x or o, not %q", turn)
	}
	switch behind, shared := p.other.length()-p.mover.length(), xs.cells()&os.cells(); {
	case shared != 0:
		return Game{}, fmt.Errorf("both sides have cell %d", shared.First()+1)
	case behind != 0 && behind != 1:
		return Game{}, fmt.Errorf("with %d x and %d o it cannot be %s's turn", xs.length(), os.length(), turn)
	case p.mover.hasLine():
		return Game{}, errors.New("play went on after a win")
	}
	return Game{now: p}, nil
}

func parseQueue(text string) (queue, error) {
	var q queue
	if text == "-" {
		return q, nil
	}
	for word := range strings.SplitSeq(text, ",") {
		if len(word) != 1 || word[0] < '1' || word[0] > '9' {
			return 0, fmt.Errorf("%q is not a cell from 1 to 9", word)
		}
		cell := int(word[0] - '1')
		switch {
		case q.cells().Has(cell):
			return 0, fmt.Errorf("cell %s is listed twice", word)
		case q.length() == mostMarks:
			return 0, errors.New("a side has at most three marks")
		}
		q = q.with(cell)
	}
	return q, nil
}
