// Package daily is tic-tac-toe's puzzle of the day. It is found afresh from the date, by seeded random play
// and the exact solvers, so there is no list to ship or to run out of.
package daily

import (
	"context"
	"math/rand/v2"

	"madang/gamecore/internal/yield"
	"madang/gamecore/record"
	"madang/gamecore/tictactoe"
	"madang/gamecore/tictactoe/classic"
	"madang/gamecore/today"
)

// Puzzle is a board on which X is to move, and wins in so many moves of its own. Only Answer wins at all.
type Puzzle struct {
	Board  tictactoe.Board
	Moves  int
	Answer tictactoe.Cell
	// Game leads to Board, and is played on against Perfect. It is how a puzzle is shared.
	Game *tictactoe.Record
}

// A recipe says what a day's puzzle must be.
type recipe struct {
	kind  tictactoe.Kind
	moves int
	// The game so far has from fewest to most moves.
	fewest, most int
	// isQuiet asks for an answer that makes no threat, which is harder to see.
	isQuiet bool
}

var (
	fiveByFive = tictactoe.Variant{Size: 5, Line: 4}

	week = [today.Hardest + 1]recipe{
		{kind: tictactoe.Vanishing, moves: 2, fewest: 4, most: 11},
		{kind: tictactoe.Classic, moves: 2, fewest: 6, most: 10},
		{kind: tictactoe.Vanishing, moves: 3, fewest: 4, most: 11},
		{kind: tictactoe.Classic, moves: 3, fewest: 8, most: 12},
		{kind: tictactoe.Vanishing, moves: 4, fewest: 4, most: 11},
		{kind: tictactoe.Classic, moves: 4, fewest: 8, most: 12},
		{kind: tictactoe.Classic, moves: 4, fewest: 8, most: 12, isQuiet: true},
	}
)

// Of returns a day's puzzle, which is the same for everyone. It fails only if ctx ends first.
func Of(ctx context.Context, day today.Day) (Puzzle, error) {
	r, random := week[day.Difficulty], rand.New(rand.NewPCG(uint64(day.Number), uint64(day.Difficulty)))
	for {
		if err := yield.Poll(ctx); err != nil {
			return Puzzle{}, err
		}
		length := r.fewest + random.IntN(r.most-r.fewest+1)
		game, isWorthSolving := r.deal(length, random)
		if !isWorthSolving {
			continue
		}
		advice, err := tictactoe.Advise(ctx, game.State())
		if err != nil {
			return Puzzle{}, err
		}
		if r.fits(advice) {
			return Puzzle{Board: game.State(), Moves: r.moves, Answer: advice[0].Cell, Game: game}, nil
		}
	}
}

// deal plays so many moves at random, with the starter chosen so that X is then to move.
func (r recipe) deal(length int, random *rand.Rand) (game *tictactoe.Record, isWorthSolving bool) {
	options := tictactoe.Options{Kind: r.kind, Size: fiveByFive.Size, Line: fiveByFive.Line}
	options.Computer, options.ComputerMark = tictactoe.Perfect, tictactoe.O
	if length%2 == 1 {
		options.First = tictactoe.O
	}
	game, _ = record.New[tictactoe.Options, tictactoe.Board, tictactoe.Cell](options, 0) // these options are valid
	var cells []tictactoe.Cell
	if r.kind == tictactoe.Classic {
		cells = r.promisingCells(length, random)
		if cells == nil {
			return game, false
		}
	}
	for i := 0; i < length && !game.State().Over(); i++ {
		if legal := game.State().Legal(); i == len(cells) {
			cells = append(cells, legal[random.IntN(len(legal))])
		}
		_ = game.Play(cells[i]) // it is legal
	}
	return game, !game.State().Over()
}

// promisingCells returns random moves on 5×5, or nil unless they leave a win of the right length and manner.
// That is far quicker to see than whether any other move wins too.
func (r recipe) promisingCells(length int, random *rand.Rand) []tictactoe.Cell {
	board, _ := classic.New(fiveByFive) // it is one of the boards
	var cells []tictactoe.Cell
	for _, cell := range random.Perm(board.Size() * board.Size())[:length] {
		cells = append(cells, tictactoe.Cell(cell))
		board = board.After(tictactoe.Cell(cell))
	}
	if board.Over() || board.WinsIn(r.moves-1) != 0 {
		return nil
	}
	if cell, isOnly := board.OnlyWinWithin(r.moves); !isOnly || r.isQuiet == board.After(cell).HasThreat() {
		return nil
	}
	return cells
}

// fits also refuses an answer that merely blocks, which would take no thought.
func (r recipe) fits(advice tictactoe.Advice) bool {
	best, next := advice[0], advice[1]
	return best.Outcome == tictactoe.Win && best.In == r.moves && next.Outcome != tictactoe.Win && next.In != 1
}
