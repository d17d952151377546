package yutnori

import (
	"fmt"
	"strconv"
	"strings"
)

// Move spends a banked throw on the piece or stack at From. With no From and
// To it is the throw itself: chance is a move like any other.
type Move struct {
	Throw    Throw
	From, To Station
}

// IsThrow tells whether the move is a throw of the sticks.
func (m Move) IsThrow() bool { return m.From == Waiting && m.To == Waiting }

// String gives "gae" for a throw, and "gae:w-2" for a move from waiting to station 2.
func (m Move) String() string {
	if m.IsThrow() {
		return m.Throw.String()
	}
	return fmt.Sprintf("%v:%v-%v", m.Throw, m.From, m.To)
}

// MarshalText implements encoding.TextMarshaler.
func (m Move) MarshalText() ([]byte, error) { return []byte(m.String()), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (m *Move) UnmarshalText(text []byte) error {
	name, stations, spends := strings.Cut(string(text), ":")
	throw, err := ParseThrow(name)
	*m = Move{Throw: throw}
	if err != nil || !spends {
		return err
	}
	from, to, _ := strings.Cut(stations, "-")
	if m.From, err = parseStation(from); err != nil {
		return err
	}
	if m.To, err = parseStation(to); err == nil && m.To == Waiting {
		err = fmt.Errorf("%q leads nowhere", text)
	}
	return err
}

func (s Station) String() string {
	switch s {
	case Waiting:
		return "w"
	case Finished:
		return "f"
	}
	return strconv.Itoa(int(s))
}

func parseStation(text string) (Station, error) {
	switch text {
	case "w":
		return Waiting, nil
	case "f":
		return Finished, nil
	}
	n, err := strconv.ParseUint(text, 10, 8)
	if err != nil || !Station(n).OnBoard() {
		return 0, fmt.Errorf("%q is not w, f or a station from 1 to 29", text)
	}
	return Station(n), nil
}
