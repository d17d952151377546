package yutnori

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// MarkKind is what a marked station does to a piece or stack that ends a move on it.
type MarkKind uint8

// The kinds of mark.
const (
	Unmarked MarkKind = iota
	Pit               // sends it back to waiting
	Twin              // has a waiting piece join it
	Jump              // sends it on to another station
)

var markNames = [...]string{Pit: "pit", Twin: "twin", Jump: "jump"}

// Mark is a station's mark. To is where a jump leads.
type Mark struct {
	Kind MarkKind
	To   Station
}

// The causes for which a board is refused.
var (
	ErrMarkOnHome = errors.New("home takes no mark")
	ErrJumpTarget = errors.New("a jump leads to another station, with no pit, twin or jump")
	ErrTwoMarks   = errors.New("a station has one mark at most")
	ErrNoWayHome  = errors.New("the marks leave a piece no way to finish")
)

// Marks are the marks of a whole board. They can be copied from one Rules to another.
type Marks struct {
	// A byte a station keeps a position small: the kind, plus a jump's target less one.
	codes [Finished]uint8
}

func (m *Marks) at(station Station) Mark {
	if station >= Finished {
		return Mark{}
	}
	code := m.codes[station]
	if code < uint8(Jump) {
		return Mark{Kind: MarkKind(code)}
	}
	return Mark{Jump, Station(code - uint8(Jump) + 1)}
}

func (m *Marks) set(station Station, mark Mark) error {
	if err := checkMarkable(station); err != nil {
		return err
	}
	switch {
	case mark.Kind > Jump:
		return fmt.Errorf("there is no mark of kind %d", mark.Kind)
	case mark.Kind != Unmarked && m.isTarget(station):
		return ErrJumpTarget
	case mark.Kind != Jump:
		m.codes[station] = uint8(mark.Kind)
	case !mark.To.OnBoard() || mark.To == station || m.at(mark.To).Kind != Unmarked:
		return ErrJumpTarget
	default:
		m.codes[station] = uint8(Jump) + uint8(mark.To) - 1
	}
	return nil
}

func checkMarkable(station Station) error {
	switch {
	case station == Home:
		return ErrMarkOnHome
	case !station.OnBoard():
		return errors.New("a mark needs a station from 1 to 29")
	}
	return nil
}

func (m *Marks) isTarget(station Station) bool {
	for from := range Finished {
		if m.at(from).To == station {
			return true
		}
	}
	return false
}

// MarshalText implements encoding.TextMarshaler, as in "jump=7-23,pit=29".
func (m Marks) MarshalText() ([]byte, error) { return []byte(strings.Join(m.words(), ",")), nil }

func (m *Marks) words() (words []string) {
	for station := range Finished {
		switch mark := m.at(station); mark.Kind {
		case Unmarked:
		case Jump:
			words = append(words, fmt.Sprintf("jump=%v-%v", station, mark.To))
		default:
			words = append(words, fmt.Sprintf("%s=%v", markNames[mark.Kind], station))
		}
	}
	return words
}

// UnmarshalText implements encoding.TextUnmarshaler.
func (m *Marks) UnmarshalText(text []byte) error {
	*m = Marks{}
	for word := range strings.FieldsFuncSeq(string(text), func(r rune) bool { return r == ',' }) {
		if err := m.add(word); err != nil {
			return err
		}
	}
	return nil
}

// add reads one mark. Naming the same one twice does no harm.
func (m *Marks) add(word string) error {
	station, mark, err := parseMark(word)
	if old := m.at(station); err == nil && old.Kind != Unmarked && old != mark {
		err = ErrTwoMarks
	}
	if err == nil {
		err = m.set(station, mark)
	}
	if err != nil {
		return fmt.Errorf("mark %q: %w", word, err)
	}
	return nil
}

func parseMark(word string) (Station, Mark, error) {
	name, stations, _ := strings.Cut(word, "=")
	from, to, leads := strings.Cut(stations, "-")
	kind := slices.Index(markNames[:], name)
	if kind < int(Pit) || leads != (kind == int(Jump)) {
		return 0, Mark{}, errors.New("it is not of the form pit=29, twin=12 or jump=7-23")
	}
	// What is no station reads as Waiting, which set refuses with the cause.
	station, _ := parseStation(from)
	target, _ := parseStation(to)
	return station, Mark{MarkKind(kind), target}, nil
}

// MarkAt returns a station's mark, which is the zero Mark if it has none.
func (r Rules) MarkAt(station Station) Mark { return r.Marks.at(station) }

// HasMarks tells whether any station is a pit, a twin or a jump.
func (r Rules) HasMarks() bool { return r.Marks != Marks{} }

// WithMark returns the rules with a station's mark replaced, or unchanged with
// the cause. The zero Mark clears the station.
func (r Rules) WithMark(station Station, mark Mark) (Rules, error) {
	marked := r
	err := marked.Marks.set(station, mark)
	if err == nil && mark.Kind != Unmarked {
		err = marked.checkWayHome()
	}
	if err != nil {
		return r, err
	}
	return marked, nil
}

// checkWayHome refuses a board on which a game might never end.
func (r Rules) checkWayHome() error {
	if !r.HasMarks() {
		return nil
	}
	next := map[Piece][]Piece{}
	for open := []Piece{{}}; len(open) > 0; open = open[1:] {
		if _, seen := next[open[0]]; !seen {
			next[open[0]] = r.oneMoveFrom(open[0])
			open = append(open, next[open[0]]...)
		}
	}
	finishes := map[Piece]bool{{At: Finished}: true}
	for known := 0; known < len(finishes); {
		known = len(finishes)
		for piece, ends := range next {
			if slices.ContainsFunc(ends, func(end Piece) bool { return finishes[end] }) {
				finishes[piece] = true
			}
		}
	}
	for piece := range next {
		if !finishes[piece] {
			return ErrNoWayHome
		}
	}
	return nil
}

// oneMoveFrom returns where a lone piece can come to rest after one throw.
func (r Rules) oneMoveFrom(piece Piece) (ends []Piece) {
	for throw := range Nak {
		stuck := throw == BackDo && (r.NoBackDo || piece.At == Waiting && !r.BackDoEnters)
		if stuck || piece.At == Finished {
			continue
		}
		paths, count := r.routes(piece, throw)
		for _, path := range paths[:count] {
			ends = append(ends, r.rest(path.end))
		}
	}
	return ends
}

// rest returns where a piece that has stepped on a station comes to rest.
func (r *Rules) rest(piece Piece) Piece {
	switch mark := r.Marks.at(piece.At); mark.Kind {
	case Pit:
		return Piece{}
	case Jump:
		return r.setDown(mark.To)
	default:
		return piece
	}
}

// setDown returns a piece that has come to a place by no way of the board.
func (r *Rules) setDown(at Station) Piece {
	if at == Home && r.HomeFinishes {
		return Piece{At: Finished}
	}
	via, _ := waysIn(at)
	return Piece{at, via}
}
