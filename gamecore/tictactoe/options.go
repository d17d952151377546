package tictactoe

import (
	"cmp"
	"errors"

	"madang/gamecore/people"
	"madang/gamecore/record"
	"madang/gamecore/stake"
)

// Record is a game of tic-tac-toe.
type Record = record.Record[Options, Board, Cell]

// Options are the choices made before a game.
type Options struct {
	Kind Kind `json:"kind,omitempty"`
	// Size and Line are Classic's board. They mean nothing in another kind.
	Size     int   `json:"size"`
	Line     int   `json:"line"`
	Computer Level `json:"computer,omitempty"`
	// ComputerMark is the computer's side. It means nothing between two people.
	ComputerMark Mark `json:"computerMark,omitempty"`
	// First is O if O starts. Otherwise X does.
	First Mark `json:"first,omitempty"`
	// Players are the people who have X and O, where they are known.
	Players [2]people.Person `json:"players,omitzero"`
	// Stake is for each game.
	Stake stake.Stake `json:"stake,omitzero"`
	// Tally is the score before this game, so that an undo takes a result back too.
	Tally Tally `json:"tally,omitzero"`
}

// DefaultOptions has a person move first against Easy on 3×3.
func DefaultOptions() Options { return Options{Size: 3, Line: 3, Computer: Easy, ComputerMark: O} }

// Game implements record.Options.
func (Options) Game() string { return "tictactoe" }

// MostMoves implements record.Options.
func (o Options) MostMoves() int {
	if o.Kind == Vanishing {
		return 2000
	}
	return 100
}

// Version implements record.Options.
func (o Options) Version(Board) record.Version {
	switch {
	case o.Kind != Classic || o.First == O:
		return record.Kinds
	case o.Stake.IsSet():
		return record.Evening
	}
	return record.Plain
}

// Start implements record.Options. The seed is not needed: the rules have no chance.
func (o Options) Start(uint64) (Board, error) {
	empty, err := o.Kind.start(o.Variant())
	if err != nil {
		return Board{}, err
	}
	if o.Computer != Person {
		if err := checkLevel(o.Computer); err != nil {
			return Board{}, err
		}
		if o.ComputerMark != X && o.ComputerMark != O {
			return Board{}, errors.New("the computer plays neither x nor o")
		}
	}
	if t := o.Tally; min(t.X, t.O, t.Draws) < 0 || max(t.X, t.O, t.Draws) > highestTally {
		return Board{}, errors.New("the tally is negative or too high")
	}
	return Board{position: empty, oStarted: o.First == O}, nil
}

// Variant returns Classic's board.
func (o Options) Variant() Variant { return Variant{Size: o.Size, Line: o.Line} }

// Key names the rules in History: "vanishing", "ultimate", or Classic's board, as in "4x4/3".
func (o Options) Key() string { return cmp.Or(string(o.Kind), o.Variant().Key()) }

// MoverAt returns the side that makes a game's move, counted from 0.
func (o Options) MoverAt(index int) Mark {
	if (index%2 == 0) == (o.First == O) {
		return O
	}
	return X
}

// setUp leaves out what makes no difference to a tally.
func (o Options) setUp() Options {
	o.First = None
	if o.Kind != Classic {
		o.Size, o.Line = 0, 0
	}
	o.Tally = Tally{}
	o.Stake = stake.Stake{}
	if o.Computer == Person {
		o.ComputerMark = None
	}
	return o
}

// withMarksSwapped gives each player the other's mark, and their own score.
func (o Options) withMarksSwapped() Options {
	o.ComputerMark = o.ComputerMark.Other()
	o.Players[0], o.Players[1] = o.Players[1], o.Players[0]
	o.Tally.X, o.Tally.O = o.Tally.O, o.Tally.X
	return o
}

// TallyOf returns the running score, with a game's own result unless that is practice.
func TallyOf(game *Record) Tally {
	if game.Practice {
		return game.Options().Tally
	}
	return game.Options().Tally.After(game.State())
}

// Debtor returns the mark to which a game's stake has fallen, or None.
func Debtor(game *Record) Mark {
	winner := game.State().Winner()
	if winner == None || game.Practice || !game.Options().Stake.IsSet() {
		return None
	}
	return winner.Other()
}

// highestTally is where counting stops, so that the next game can always start.
const highestTally = 999_999

// Tally counts the results of a run of games.
type Tally struct {
	X     int `json:"x"`
	O     int `json:"o"`
	Draws int `json:"draws"`
}

// After returns the tally with a board's result added, if its game is over.
func (t Tally) After(b Board) Tally {
	switch {
	case b.Winner() == X:
		t.X = min(t.X+1, highestTally)
	case b.Winner() == O:
		t.O = min(t.O+1, highestTally)
	case b.Over():
		t.Draws = min(t.Draws+1, highestTally)
	}
	return t
}
