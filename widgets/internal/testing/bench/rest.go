//go:build linux

package main

import (
	"fmt"
	"os"
	"strconv"
	"strings"
	"time"

	"madang/widgets/internal/testing/xvfb"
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

// usage starts counting, and returns what tells a program's use of one core since, in per cent.
func usage(program *xvfb.Program) (percent func() float64) {
	hundredths := func() float64 {
		field := status(program)
		return field(14) + field(15)
	}
	start := time.Now()
	before := hundredths()
	return func() float64 { return (hundredths() - before) / time.Since(start).Seconds() }
}

// rest watches the app and the bare window over the same seconds, since what an
// idle program costs on a virtual machine drifts with the load on its host.
func (b *bench) rest() {
	aside := must(xvfb.Start(1000, 1000))
	defer aside.Close()
	bare := must(aside.Launch(b.bare))
	defer bare.Kill()
	check(bare.Fit(800, 600))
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
		time.Sleep(5 * time.Second) // past start-up work, and the speaker's going to sleep
		repainted := b.display.Mark(0, 0)
		used, bareUsed := usage(program), usage(bare)
		time.Sleep(15 * time.Second)
		percent, barePercent := used(), bareUsed()
		painted := repainted()
		program.Kill()
		b.report("At rest, "+game.name,
			fmt.Sprintf("%.2f%% CPU, bare %.2f%%; repainted: %v", percent, barePercent, painted),
			"within 0.5; none", percent <= barePercent+0.5 && !painted)
	}
}
