package classic

import (
	"errors"
	"fmt"
	"strings"

	"madang/gamecore/tictactoe/xo"
)

// String returns the rows from the top, joined by slashes: "xo./.x./..o".
func (b Board) String() string {
	return xo.Rows(b.Size(), func(i int) xo.Mark { return b.At(xo.Cell(i)) })
}

// ParseBoard reads what String writes, in any letter case, as a board where
// line marks in a row win. It refuses a board that no game can reach.
func ParseBoard(line int, text string) (Board, error) {
	rows := strings.Split(text, "/")
	b := Board{variant: Variant{len(rows), line}}
	for r, row := range rows {
		letters := strings.Split(row, "")
		if len(letters) != len(rows) {
			const cause = "the board is not square: row %d of %d has length %d"
			return Board{}, fmt.Errorf(cause, r+1, len(rows), len(letters))
		}
		for c, letter := range letters {
			var mark xo.Mark
			if err := mark.UnmarshalText([]byte(letter)); err != nil {
				return Board{}, err
			}
			switch cell := setOf(xo.Cell(r*len(rows) + c)); mark {
			case xo.X:
				b.x |= cell
			case xo.O:
				b.o |= cell
			}
		}
	}
	if err := b.variant.check(); err != nil {
		return Board{}, err
	}
	if err := b.checkReachable(); err != nil {
		return Board{}, err
	}
	return b, nil
}

func (b Board) checkReachable() error {
	if lead := b.x.count() - b.o.count(); lead != 0 && lead != 1 {
		return fmt.Errorf("x moves first, so %d x and %d o cannot be", b.x.count(), b.o.count())
	}
	// The last mark made must lie on every complete line.
	_, couldBeLast := b.sides()
	for _, line := range b.lines() {
		if b.x.holds(line) || b.o.holds(line) {
			couldBeLast &= line
			if couldBeLast == 0 {
				return errors.New("play went on after a win")
			}
		}
	}
	return nil
}
