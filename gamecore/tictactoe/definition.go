package tictactoe

import (
	"context"
	"errors"
	"math/rand/v2"
	"time"

	"madang/gamecore/people"
	"madang/gamecore/turnbased"
)

// Definition is tic-tac-toe for a match, a room and History. X has seat 0.
var Definition turnbased.Definition[Options, Board, Cell] = definition{}

// People is History's kind for a game between two people.
const People = "people"

type definition struct{}

func (definition) Defaults() Options           { return DefaultOptions() }
func (definition) Turn(board Board) int        { return board.Turn().Seat() }
func (definition) Cast(*Record) (Cell, bool)   { return 0, false }
func (definition) Choices(board Board) []Cell  { return board.Legal() }
func (definition) IsHostMove(Cell) bool        { return false }
func (definition) Decided(board Board) bool    { return board.Over() }
func (definition) LeadsOn(Options, Board) bool { return false }
func (definition) SideSize() int               { return 1 }
func (definition) Turns(Board, int) int        { return 0 }
func (definition) Levels() []people.Level      { return []people.Level{Easy, Medium, Perfect} }
func (definition) Beat() time.Duration         { return 600 * time.Millisecond }

func (definition) Choose(ctx context.Context, options Options, board Board, random *rand.Rand) (Cell, error) {
	return Choose(ctx, options.Computer, board, random)
}

func (definition) TimeLimit(Options, Board) (time.Duration, Cell) { return 0, 0 }

func (definition) Suggest(board Board) (Cell, bool) {
	cell, err := Choose(context.Background(), Medium, board, rand.New(rand.NewPCG(0, 0)))
	return cell, err == nil
}

func (d definition) UndoPoint(game *Record) int {
	last := len(game.Moves()) - 1
	if last >= 0 && d.IsComputer(game.Options(), game.Options().MoverAt(last).Seat()) {
		return last - 1
	}
	return last
}

// Rematch lets the other side start. Everyone keeps their mark, and so their seat in a room.
func (definition) Rematch(game *Record) Options {
	options := game.Options()
	options.Tally, options.First = TallyOf(game), None
	if game.Options().First != O {
		options.First = O
	}
	return options
}

// Follow starts the tally afresh only for another set-up. It goes with players who have changed marks.
func (definition) Follow(previous *Record, options Options, _ bool) Options {
	options.Tally = Tally{}
	if previous == nil {
		return options
	}
	last := previous.Options()
	last.Tally = TallyOf(previous)
	for _, earlier := range []Options{last, last.withMarksSwapped()} {
		if earlier.setUp() == options.setUp() {
			options.Tally = earlier.Tally
			break
		}
	}
	return options
}

func (d definition) Sides(options Options) []people.Side {
	sides := make([]people.Side, len(options.Players))
	for seat, player := range options.Players {
		if player.ID != "" {
			sides[seat].Members = []people.Person{player}
		}
		if d.IsComputer(options, seat) {
			sides[seat].Computer = options.Computer
		}
	}
	return sides
}

func (definition) WithSides(options Options, sides []people.Side) (Options, error) {
	if len(sides) != len(options.Players) {
		return options, errors.New("the game has two sides")
	}
	options.Computer, options.ComputerMark = Person, None
	for seat, side := range sides {
		options.Players[seat] = side.PlayerAt(0)
		if !side.IsPerson() && options.Computer != Person {
			return options, errors.New("the computer has the other side already")
		}
		if !side.IsPerson() {
			options.Computer, options.ComputerMark = side.Computer, X+Mark(seat)
		}
	}
	return options, nil
}

func (definition) IsComputer(options Options, seat int) bool {
	return options.Computer != Person && seat == options.ComputerMark.Seat()
}
