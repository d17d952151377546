//go:build linux

package main

import (
	"fmt"
	"os"
	"strconv"
	"strings"
	"time"

	"madang/widgets/internal/xvfb"
)

// status returns the fields of a process's stat file, indexed as proc(5) numbers them.
func status(program *xvfb.Program) func(field int) float64 {
	_, afterName, _ := strings.Cut(string(must(os.ReadFile(fmt.Sprintf("/proc/%d/stat", program.PID())))), ") ")
	fields := strings.Fields(afterName)
	return func(field int) float64 { return must(strconv.ParseFloat(fields[field-3], 64)) }
}

// resident returns a program's resident memory in MB.
func resident(program *xvfb.Program) float64 {
	return status(program)(24) * float64(os.Getpagesize()) / 1e6
}

// idle returns a program's use of one core, in per cent, and whether it painted.
func (b *bench) idle(program *xvfb.Program) (percent float64, painted bool) {
	const watch = 15 * time.Second
	defer program.Kill()
	hundredths := func() float64 {
		field := status(program)
		return field(14) + field(15)
	}
	time.Sleep(5 * time.Second) // past start-up work, and the speaker's going to sleep
	repainted, before := b.display.Mark(0, 0), hundredths()
	time.Sleep(watch)
	return (hundredths() - before) / watch.Seconds(), repainted()
}

func (b *bench) rest() {
	bare := must(b.display.Launch(b.bare))
	check(bare.Fit(800, 600))
	barePercent, _ := b.idle(bare)
	journey, _ := journeySave()
	for _, game := range []struct {
		name string
		save []byte
		keys string
	}{
		{"yutnori, choosing", yutnoriSave(), "space"}, {"tic-tac-toe, hinted", ticTacToeSave(), "5 h"},
		{"snake, paused", snakeSave(), "space p"}, {"journey, paused", journey, "space p"}, {"home", journey, "Escape"},
	} {
		program := b.open(game.save, 800, 600)
		check(b.hand.Send("key " + game.keys))
		percent, painted := b.idle(program)
		report("At rest, "+game.name, fmt.Sprintf("%.2f%% CPU, bare %.2f%%; repainted: %v", percent, barePercent, painted),
			"within 0.5; none", percent <= barePercent+0.5 && !painted)
	}
}
