package yutnori

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

var phaseNames = [...]string{Throwing: "throw", Moving: "move", Won: "won"}

func (p Piece) String() string {
	if p.Via != 0 {
		return fmt.Sprintf("%v:%v", p.At, p.Via)
	}
	return p.At.String()
}

// String returns the position's four words: sides, seat, bank and phase.
func (p Position) String() string {
	sides := make([]string, p.Sides)
	for seat := range p.Sides {
		sides[seat] = commaList(p.Side(seat))
	}
	bank := commaList(p.Bank.Throws())
	if bank == "" {
		bank = "-"
	}
	return fmt.Sprintf("%s %d %s %s", strings.Join(sides, "/"), p.Seat+1, bank, phaseNames[p.Phase])
}

func commaList[T fmt.Stringer](items []T) string {
	words := make([]string, len(items))
	for i, item := range items {
		words[i] = item.String()
	}
	return strings.Join(words, ",")
}

// ParsePosition reads what String writes, in any letter case and with pieces
// and throws in any order. The text, not rules, sets the number of pieces.
func ParsePosition(rules Rules, text string) (Position, error) {
	words := strings.Fields(strings.ToLower(text))
	if len(words) != 4 {
		return Position{}, errors.New("a position is four words: SIDES SEAT BANK PHASE")
	}
	p := Position{Rules: rules}
	if err := p.readSides(words[0]); err != nil {
		return Position{}, err
	}
	seat, err := strconv.ParseUint(words[1], 10, 8)
	if err != nil || seat < 1 || seat > uint64(p.Sides) {
		return Position{}, fmt.Errorf("seat %q is not from 1 to %d", words[1], p.Sides)
	}
	phase := slices.Index(phaseNames[:], words[3])
	if phase < 0 {
		return Position{}, fmt.Errorf("phase %q is not throw, move or won", words[3])
	}
	p.Seat, p.Phase = uint8(seat-1), Phase(phase)
	for _, step := range []func() error{func() error { return p.readBank(words[2]) }, p.checkPieces, p.checkPhase} {
		if err := step(); err != nil {
			return Position{}, err
		}
	}
	return p, nil
}

func (p *Position) readSides(text string) error {
	sides := strings.Split(text, "/")
	pieces := strings.Count(sides[0], ",") + 1
	if err := checkSize(len(sides), pieces); err != nil {
		return err
	}
	p.Sides, p.Rules.Pieces = uint8(len(sides)), uint8(pieces)
	for seat, side := range sides {
		words := strings.Split(side, ",")
		if len(words) != pieces {
			return errors.New("the sides have different numbers of pieces")
		}
		for i, word := range words {
			var err error
			if p.Pieces[seat][i], err = parsePiece(word); err != nil {
				return err
			}
		}
		sortPieces(p.Side(uint8(seat)))
	}
	return nil
}

func checkSize(sides, pieces int) error {
	if sides < 2 || sides > MaxSides {
		return fmt.Errorf("a game has 2 to %d sides, not %d", MaxSides, sides)
	}
	if pieces < 1 || pieces > MaxPieces {
		return fmt.Errorf("a side has 1 to %d pieces, not %d", MaxPieces, pieces)
	}
	return nil
}

func parsePiece(text string) (Piece, error) {
	station, way, hasWay := strings.Cut(text, ":")
	at, err := parseStation(station)
	if err != nil {
		return Piece{}, err
	}
	first, second := waysIn(at)
	if first == 0 {
		if hasWay {
			return Piece{}, fmt.Errorf("%q: only 15, 20 and 23 carry a way in", text)
		}
		return Piece{At: at}, nil
	}
	via, err := parseStation(way)
	if err != nil || via != first && via != second {
		return Piece{}, fmt.Errorf("%q must be %v:%v or %v:%v", text, at, first, at, second)
	}
	return Piece{at, via}, nil
}

func (p *Position) readBank(text string) error {
	if text == "-" {
		return nil
	}
	for name := range strings.SplitSeq(text, ",") {
		throw, err := ParseThrow(name)
		if err != nil {
			return err
		}
		if throw == Nak || throw == BackDo && p.Rules.NoBackDo {
			return fmt.Errorf("%v is never banked under these rules", throw)
		}
		if p.Bank[throw]++; p.Bank[throw] == 0 {
			return errors.New("the bank is too large")
		}
	}
	return nil
}

func (p *Position) checkPieces() error {
	for seat := range p.Sides {
		side := p.Side(seat)
		for i, piece := range side {
			switch first, count := p.Occupant(piece.At); {
			case count > 0 && first != seat:
				return fmt.Errorf("two sides stand on station %v", piece.At)
			case i > 0 && side[i-1].At == piece.At && side[i-1] != piece:
				return fmt.Errorf("the stack on %v has two ways in", piece.At)
			case piece.At == Home && p.Rules.HomeFinishes:
				return errors.New("no piece stays on home under these rules")
			case p.Rules.rest(piece) != piece:
				return fmt.Errorf("no piece stays on %v, which is a %s", piece.At,
					markNames[p.Rules.MarkAt(piece.At).Kind])
			}
		}
	}
	return nil
}

func (p *Position) checkPhase() error {
	for seat := range p.Sides {
		if p.HasFinished(seat) && !p.Rules.Places && (p.Phase != Won || seat != p.Seat) {
			return fmt.Errorf("side %d has finished, so the position must be its win", seat+1)
		}
	}
	switch {
	case p.Phase == Won && !p.HasFinished(p.Seat):
		return fmt.Errorf("side %d has not won", p.Seat+1)
	case p.Phase != Won && p.HasFinished(p.Seat):
		return fmt.Errorf("side %d has finished, so it has no turn", p.Seat+1)
	case p.Rules.Places && (p.racing() == 0 || (p.Phase == Won) != (p.racing() == 1)):
		return errors.New("a game for places ends when one side is left")
	case p.Phase == Won && p.Bank != Bank{}:
		return errors.New("a won game has no bank")
	case p.Phase == Moving && !p.canSpend():
		return errors.New("nothing in the bank can be spent")
	}
	return nil
}

// ParseRules reads a comma-separated list of presets ("standard", "family",
// "festival"), switches, "places", and marks ("pit=29", "twin=12", "jump=7-23").
func ParseRules(text string) (Rules, error) {
	rules := Standard()
	for word := range strings.SplitSeq(strings.ToLower(text), ",") {
		if err := rules.add(strings.TrimSpace(word)); err != nil {
			return Rules{}, err
		}
	}
	if err := rules.checkWayHome(); err != nil {
		return Rules{}, err
	}
	return rules, nil
}

func (r *Rules) add(word string) error {
	switch {
	case strings.Contains(word, "="):
		return r.Marks.add(word)
	case word == "standard":
		return nil
	case word == "family":
		return r.include(Family())
	case word == "festival":
		return r.include(Festival())
	}
	names := []string{"standard", "family", "festival"}
	for _, s := range append(r.Switches(), Switch{"places", &r.Places}) {
		if s.Name == word {
			*s.On = true
			return nil
		}
		names = append(names, s.Name)
	}
	return fmt.Errorf("rule %q is not one of %s, pit=N, twin=N, jump=N-M", word, strings.Join(names, ", "))
}

func (r *Rules) include(preset Rules) error {
	for i, s := range r.Switches() {
		*s.On = *s.On || *preset.Switches()[i].On
	}
	for _, word := range preset.Marks.words() {
		if err := r.Marks.add(word); err != nil {
			return err
		}
	}
	return nil
}
