//go:build linux

package main

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"madang/gamecore/grid"
	"madang/gamecore/record"
	"madang/gamecore/snake"
	"madang/gamecore/store"
	"madang/widgets/internal/testing/xvfb"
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

// snakeTurns times an arrow key until the head is painted facing that way. Motion is off,
// or any frame of the glide would pass for the answer, and each key falls between two steps.
func (b *bench) snakeTurns(width, height int) {
	const count, inARun, limit = 96, 16, 33 * time.Millisecond
	save := snakeSave()
	var times []time.Duration
	for len(times) < count {
		folder := b.folder(save)
		check(store.Disk(folder).Write("settings.json", []byte(`{"version":1,"data":{"motion":false}}`)))
		program := must(b.display.Launch(b.app, "--data", folder, "snake"))
		check(program.Fit(width, height))
		b.repaints(xvfb.Patience)
		check(b.hand.Send("key Return"))
		time.Sleep(2100 * time.Millisecond) // the countdown, and two steps
		for i := range inARun {             // a stair, down the nine free rows
			xvfb.Poll(time.Second, b.display.Mark(0, 0)) // a step
			time.Sleep(50*time.Millisecond + rand.N(time.Second/60))
			repainted, start := b.display.Mark(0, 0), time.Now()
			check(b.hand.Send("key " + []string{"Down", "Right"}[i%2]))
			xvfb.Poll(time.Second, repainted)
			times = append(times, time.Since(start))
		}
		program.Kill()
	}
	slowest := quantile(times, 1)
	b.report(fmt.Sprintf("A turn of the folded snake, %d×%d", width, height),
		fmt.Sprintf("median %.1f ms; slowest of %d, %.1f ms", milliseconds(quantile(times, 0.5)), len(times),
			milliseconds(slowest)), "under 33 ms", slowest < limit)
}

func (b *bench) turns() {
	b.snakeTurns(412, 915)
	b.snakeTurns(1920, 1080)
}
