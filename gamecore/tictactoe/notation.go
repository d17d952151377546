package tictactoe

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

var markNames = [...]string{None: ".", X: "x", O: "o"}

// String gives "x", "o", or "." for None.
func (m Mark) String() string {
	if m > O {
		return fmt.Sprintf("mark(%d)", uint8(m))
	}
	return markNames[m]
}

// MarshalText implements encoding.TextMarshaler.
func (m Mark) MarshalText() ([]byte, error) { return []byte(m.String()), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (m *Mark) UnmarshalText(text []byte) error {
	i := slices.Index(markNames[:], strings.ToLower(string(text)))
	if i < 0 {
		return fmt.Errorf("%q is not x, o or a dot", text)
	}
	*m = Mark(i)
	return nil
}

// MarshalText implements encoding.TextMarshaler.
func (c Cell) MarshalText() ([]byte, error) { return []byte(strconv.Itoa(int(c) + 1)), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (c *Cell) UnmarshalText(text []byte) error {
	n, err := strconv.ParseUint(string(text), 10, 8)
	if err != nil || n < 1 || n > maxCells {
		return fmt.Errorf("%q is not a cell from 1 to %d", text, maxCells)
	}
	*c = Cell(n - 1)
	return nil
}

// String returns the rows from the top, joined by slashes: "xo./.x./..o".
func (b Board) String() string {
	rows := make([]string, b.Size())
	for i := range b.Size() * b.Size() {
		rows[i/b.Size()] += b.At(Cell(i)).String()
	}
	return strings.Join(rows, "/")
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
			var mark Mark
			if err := mark.UnmarshalText([]byte(letter)); err != nil {
				return Board{}, err
			}
			switch cell := setOf(Cell(r*len(rows) + c)); mark {
			case X:
				b.x |= cell
			case O:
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
