//go:build linux

package main

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"syscall"
	"time"

	"madang/gamecore/history"
	"madang/gamecore/record"
	"madang/gamecore/store"
	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/yutgame"
	"madang/widgets/internal/testing/xvfb"
)

const rowsPatience = 10 * time.Second

func (b *bench) history() {
	waited, empty := b.openHistory(b.folder())
	if waited < rowsPatience {
		check(errors.New("an empty History was taken for one with rows"))
	}
	for _, count := range []int{5_000, 50_000} {
		folder := b.folder()
		fillHistory(folder, count)
		took, memory := b.openHistory(folder)
		b.report(fmt.Sprintf("History of %d games", count),
			fmt.Sprintf("first rows in %.0f ms; %.0f MB, empty %.0f MB", milliseconds(took), memory, empty),
			"200 ms; within 50 MB", took <= 200*time.Millisecond && memory <= empty+50)
	}
}

// openHistory returns the time from a click until there are rows, and the most memory
// that the app then takes while it reads every game and ranks the newest.
func (b *bench) openHistory(folder string) (took time.Duration, memory float64) {
	program := must(b.display.Launch(b.app, "--data", folder))
	defer program.Kill()
	check(program.Fit(412, 915))
	check(b.hand.Send("mousemove 70 820"))
	time.Sleep(2 * time.Second) // past start-up work

	// Rows, unlike anything on home, reach the foot of the window.
	const x, top, bottom = 30, 860, 890
	background := b.display.At(x, top)
	hasRows := func() bool { return b.display.At(x, top) != background || b.display.At(x, bottom) != background }
	start := time.Now()
	check(b.hand.Send("mousedown 1 mouseup 1"))
	xvfb.Poll(rowsPatience, hasRows)
	took = time.Since(start)
	for ; time.Since(start) < 20*time.Second; time.Sleep(50 * time.Millisecond) {
		memory = max(memory, resident(program))
	}
	return took, memory
}

// fillHistory files games of yutnori, played at random.
func fillHistory(folder string, count int) {
	memory := store.Memory() // the disk would sync each
	shelf := history.Shelf{Store: store.New(memory, func(store.Problem) {}), Game: "yutnori"}
	for i := range count {
		game := randomGame(uint64(i))
		entry := yutgame.Definition.Summarise(game)
		entry.Ended = time.Now()
		shelf.Add(entry, must(game.Encode()))
	}
	check(os.MkdirAll(filepath.Join(folder, "history", shelf.Game), 0o700))
	for _, name := range must(memory.All()) {
		check(os.WriteFile(filepath.Join(folder, name), must(memory.Read(name)), 0o600))
	}
	syscall.Sync()
}

func randomGame(seed uint64) *yutnori.Record {
	options := yutnori.Options{Rules: yutnori.Standard(), Sides: []yutnori.Side{{}, {Computer: yutnori.Greedy}}}
	game := must(record.New[yutnori.Options, yutnori.State, yutnori.Move](options, seed))
	random := rand.New(rand.NewPCG(seed, 0))
	for !game.State().Over() {
		move, isThrow := yutgame.Definition.Cast(game)
		if !isThrow {
			choices := yutgame.Definition.Choices(game.State())
			move = choices[random.IntN(len(choices))]
		}
		check(game.Play(move))
	}
	return game
}
