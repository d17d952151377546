//go:build linux

package main

import (
	"os"
	"time"

	"madang/gamecore/grid"
	"madang/gamecore/journey"
	"madang/gamecore/record"
	"madang/gamecore/store"
	"madang/gamecore/tictactoe"
	"madang/gamecore/yutnori"
	"madang/resources/levels"
	"madang/widgets/internal/testing/xvfb"
)

// folder returns a new data folder that holds some saved games.
func (b *bench) folder(saves ...[]byte) string {
	folder := must(os.MkdirTemp(b.scratch, "data"))
	for _, save := range saves {
		check(store.Disk(folder).Write(must(record.GameOf(save))+".save.json", save))
	}
	return folder
}

// open opens a saved game, and waits until its window is at rest.
func (b *bench) open(save []byte, width, height int) *xvfb.Program {
	program := must(b.display.Launch(b.app, "--data", b.folder(save), must(record.GameOf(save))))
	check(program.Fit(width, height))
	b.repaints(xvfb.Patience)
	return program
}

func ticTacToeGame(seed uint64, cells ...tictactoe.Cell) *tictactoe.Record {
	options := tictactoe.Options{Size: 3, Line: 3}
	game := must(record.New[tictactoe.Options, tictactoe.Board, tictactoe.Cell](options, seed))
	for _, cell := range cells {
		check(game.Play(cell))
	}
	return game
}

func ticTacToeSave() []byte { return must(ticTacToeGame(1).Encode()) }

// yutnoriSave is four people, a hundred moves into a game.
func yutnoriSave() []byte {
	options := yutnori.Options{Rules: yutnori.Standard(), Sides: make([]yutnori.Side, 4)}
	game := must(record.New[yutnori.Options, yutnori.State, yutnori.Move](options, 1))
	for state := game.State(); len(game.Moves()) < 100 || state.Phase != yutnori.Throwing; state = game.State() {
		check(game.Play(append(state.AppendMoves(nil), yutnori.Move{Throw: options.Rules.Cast(1, state.Throws)})[0]))
	}
	return must(game.Encode())
}

// yutnoriDuel is two people after one or two throws of geol. After the first, which is moved, yut
// is thrown next; the second is yet to be moved, and can only catch.
func yutnoriDuel(throws int) []byte {
	options := yutnori.Options{Rules: yutnori.Standard(), Sides: make([]yutnori.Side, 2)}
	var seed uint64
	for options.Rules.Cast(seed, 1) != yutnori.Yut {
		seed++
	}
	game := must(record.New[yutnori.Options, yutnori.State, yutnori.Move](options, seed))
	geol := yutnori.Move{Throw: yutnori.Geol}
	for _, move := range []yutnori.Move{geol, {Throw: yutnori.Geol, From: yutnori.Waiting, To: 3}, geol}[:throws+1] {
		check(game.Play(move))
	}
	return must(game.Encode())
}

// journeySave is the flagship level, one step in. It also returns how long the player can walk up, less two steps.
func journeySave() (save []byte, run time.Duration) {
	course := journey.Course(must(journey.LoadLevels(levels.Files())))
	flagship := course.Options(journey.Stage{Level: len(course)}, false)
	game := must(record.New[journey.Options, *journey.State, journey.Move](flagship, 1))
	check(game.Play(journey.Move{}))
	step := game.State().StepDuration()
	for cell := game.State().Player().Step(grid.Up); game.State().Open(cell); cell = cell.Step(grid.Up) {
		run += step
	}
	return must(game.Encode()), run - 2*step
}
