package yutnori

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Move spends a banked throw on the piece or stack at From. With no From and
// To it is the throw itself: chance is a move like any other. Put, Pass,
// PlayOn and TimeUp are moves too, whose Throw is no throw.
type Move struct {
	Throw    Throw
	From, To Station
}

// What stands in Throw for the moves that have none. A Put adds its seat.
const (
	playOnCode Throw = 100 + iota
	timeUpCode
	passCode
	putCode
)

var putNames = [MaxSides]string{"put1", "put2", "put3", "put4"}

// IsThrow tells whether the move is a throw of the sticks.
func (m Move) IsThrow() bool { return m.From == Waiting && m.To == Waiting && m.Throw < playOnCode }

// ByHost tells whether the move is no side's: it is the referee's, PlayOn or TimeUp.
func (m Move) ByHost() bool { return m.IsReferee() || m == PlayOn || m == TimeUp }

// SpendsThrow tells whether the move is a side's move of its pieces.
func (m Move) SpendsThrow() bool { return !m.IsThrow() && !m.ByHost() }

// String gives "gae" for a throw, and "gae:w-2" for a move from waiting to station 2.
// The others are "play-on", "time-up", "pass", and "put1:w-2" for a piece of the first side.
func (m Move) String() string {
	switch seat, isPut := m.PutSeat(); {
	case isPut:
		return fmt.Sprintf("put%d:%v-%v", seat+1, m.From, m.To)
	case m == PlayOn:
		return "play-on"
	case m == TimeUp:
		return "time-up"
	case m == Pass:
		return "pass"
	case m.IsThrow():
		return m.Throw.String()
	}
	return fmt.Sprintf("%v:%v-%v", m.Throw, m.From, m.To)
}

// MarshalText implements encoding.TextMarshaler.
func (m Move) MarshalText() ([]byte, error) { return []byte(m.String()), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (m *Move) UnmarshalText(text []byte) error {
	for _, named := range []Move{PlayOn, TimeUp, Pass} {
		if string(text) == named.String() {
			*m = named
			return nil
		}
	}
	name, stations, spends := strings.Cut(string(text), ":")
	throw, err := ParseThrow(name)
	if seat := slices.Index(putNames[:], name); seat >= 0 && spends {
		throw, err = putCode+Throw(seat), nil
	}
	*m = Move{Throw: throw}
	if err != nil || !spends {
		return err
	}
	from, to, _ := strings.Cut(stations, "-")
	if m.From, err = parseStation(from); err != nil {
		return err
	}
	if m.To, err = parseStation(to); err == nil && m.To == Waiting && !m.IsReferee() {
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
