//go:build linux

package main

import (
	"slices"

	"madang/gamecore/grid"
	"madang/gamecore/record"
	"madang/gamecore/snake"
)

// snakeRun is how many cells the snake of snakeSave can go on unsteered.
const snakeRun = 18

// snakeSave is a snake of 300 cells or more that bends in every cell, with a free row ahead
// of it. The autopilot grows it, and from the top left corner it is folded down the field.
func snakeSave() []byte {
	const folds = 8
	options := snake.Options{Mode: snake.Classic, Size: snake.Large, Pace: snake.Normal, Watch: true}
	watched := must(record.New[snake.Options, *snake.State, snake.Move](options, 1))
	var autopilot snake.Steering
	for watched.State().Len() < 300 || watched.State().Head() != (grid.Point{X: 1}) {
		check(watched.Play(autopilot.Next(watched.State())))
	}
	options.Watch = false
	game := must(watched.With(options, watched.Seed()))
	var turns []grid.Direction
	for fold := range folds {
		along := []grid.Direction{grid.Right, grid.Left}[fold%2]
		turns = append(turns, slices.Repeat([]grid.Direction{grid.Down, along, grid.Up, along}, 10)...)
		turns = append(turns, grid.Down, grid.Down)
	}
	for _, turn := range append(turns, grid.Right) {
		check(game.Play(snake.Move{Turn: turn}))
	}
	return must(game.Encode())
}
