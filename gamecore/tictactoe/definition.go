package tictactoe

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"time"

	"madang/gamecore/people"

	"madang/gamecore/history"
	"madang/gamecore/record"
	"madang/gamecore/room"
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
func (definition) Choices(board Board) []Cell  { return slices.Collect(board.free().all) }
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
	if d.IsComputer(game.Options(), last%2) {
		return last - 1
	}
	return last
}

func (definition) Rematch(game *Record) Options {
	options := game.Options()
	options.Tally = TallyOf(game)
	return options
}

// Follow starts the tally afresh only for another set-up.
func (definition) Follow(previous *Record, options Options, _ bool) Options {
	options.Tally = Tally{}
	if previous != nil && options.setUp() == previous.Options().setUp() {
		options.Tally = TallyOf(previous)
	}
	return options
}

// Summarise files a game under its opponent and its board.
func (definition) Summarise(game *Record) history.Entry {
	options, winner := game.Options(), game.State().Winner()
	entry := history.Entry{Kind: string(options.Computer), Winner: int(winner), Board: options.Variant().Key()}
	switch {
	case options.Computer == Person:
		entry.Kind = People
	case winner == None:
		entry.Result = history.Drawn
	case winner == options.ComputerMark:
		entry.Result = history.Lost
	default:
		entry.Result = history.Won
	}
	return entry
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

func (definition) Draw(game *Record) room.Picture {
	type own struct {
		Line []string `json:"line,omitempty"`
	}
	board, tally := game.State(), TallyOf(game)
	picture := room.Picture{
		Position: board.String(), Score: []int{tally.X, tally.O},
		Pieces: [][]string{record.Words(slices.Collect(board.x.all)), record.Words(slices.Collect(board.o.all))},
		Own:    room.Encode(own{record.Words(board.WinningLine())}),
	}
	if board.Winner() != None {
		winner := board.Winner().Seat()
		picture.Winner, picture.Places = &winner, []int{winner, 1 - winner}
	}
	picture.Stake = game.Options().Stake
	if debtor := Debtor(game); debtor != None {
		picture.Debtors = []int{debtor.Seat()}
	}
	return picture
}

func (definition) Describe(_ Options, _ Board, cell Cell) room.Step {
	return room.Step{Kind: "move", Own: room.Encode(map[string]Cell{"to": cell})}
}
