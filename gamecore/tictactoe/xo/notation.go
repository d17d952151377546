package xo

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// lastCell is the number of Ultimate's last.
const lastCell = 99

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
	if err != nil || n < 1 || n > lastCell {
		return fmt.Errorf("%q is not a cell from 1 to %d", text, lastCell)
	}
	*c = Cell(n - 1)
	return nil
}

// Rows writes a square of marks from the top, with slashes between the rows: "xo./.x./..o".
func Rows(size int, markAt func(index int) Mark) string {
	rows := make([]string, size)
	for i := range size * size {
		rows[i/size] += markAt(i).String()
	}
	return strings.Join(rows, "/")
}
