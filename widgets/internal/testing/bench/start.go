//go:build linux

package main

import (
	"fmt"
	"time"

	"madang/widgets/internal/testing/xvfb"
)

// start takes turns between the programs, so that a change of load hits them alike.
func (b *bench) start() {
	const runs = 15
	commands := [][]string{
		{b.bare}, {b.app, "--data", b.folder()}, {b.app, "--data", b.crowdedFolder()},
		{b.app, "--data", b.folder(yutnoriSave()), "yutnori"},
	}
	times := make([][]time.Duration, len(commands))
	for range runs {
		for i, command := range commands {
			times[i] = append(times[i], b.firstFrame(command))
		}
	}
	bare := quantile(times[0], 0.5)
	for i, name := range []string{"First frame", "First frame, 10,000 games stored", "First frame, into yutnori"} {
		own := quantile(times[i+1], 0.5)
		ratio := own.Seconds() / bare.Seconds()
		b.report(name, fmt.Sprintf("%.0f ms, bare %.0f ms: %.2f ×", milliseconds(own), milliseconds(bare), ratio),
			"at most 1.15 ×", ratio <= 1.15)
	}
}

func (b *bench) firstFrame(command []string) time.Duration {
	isLight := func() bool { return b.display.At(2, 20).R > 200 }
	xvfb.Poll(xvfb.Patience, func() bool { return !isLight() })
	start := time.Now()
	program := must(b.display.Launch(command[0], command[1:]...))
	defer program.Kill()
	if !xvfb.Poll(xvfb.Patience, isLight) {
		check(fmt.Errorf("%s painted nothing", command[0]))
	}
	return time.Since(start)
}

// crowdedFolder has games in progress, and 10,000 finished ones.
func (b *bench) crowdedFolder() string {
	folder := b.folder(yutnoriSave(), snakeSave(), ticTacToeSave())
	fillHistory(folder, 10_000)
	return folder
}
