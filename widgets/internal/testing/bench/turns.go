//go:build linux

package main

import (
	"fmt"
	"math/rand/v2"
	"time"

	"madang/gamecore/record"
	"madang/gamecore/store"
	"madang/widgets/internal/testing/xvfb"
)

// turnsOf times two arrow keys by turns, until the walker is painted facing that way. Motion is off,
// or any frame of the glide would pass for the answer, and each key falls between two steps.
func (b *bench) turnsOf(walker string, save []byte, keys [2]string, width, height int) {
	const count, inARun, limit = 96, 16, 33 * time.Millisecond
	var times []time.Duration
	for len(times) < count {
		folder := b.folder(save)
		check(store.Disk(folder).Write("settings.json", []byte(`{"version":1,"data":{"motion":false}}`)))
		program := must(b.display.Launch(b.app, "--data", folder, must(record.GameOf(save))))
		check(program.Fit(width, height))
		b.repaints(xvfb.Patience)
		check(b.hand.Send("key Return"))
		time.Sleep(2100 * time.Millisecond) // the countdown, and two steps
		for i := range inARun {
			xvfb.Poll(time.Second, b.display.Mark(0, 0)) // a step
			time.Sleep(50*time.Millisecond + rand.N(time.Second/60))
			repainted, start := b.display.Mark(0, 0), time.Now()
			check(b.hand.Send("key " + keys[i%2]))
			xvfb.Poll(time.Second, repainted)
			times = append(times, time.Since(start))
		}
		program.Kill()
	}
	slowest := quantile(times, 1)
	b.report(fmt.Sprintf("A turn of %s, %d×%d", walker, width, height),
		fmt.Sprintf("median %.1f ms; slowest of %d, %.1f ms", milliseconds(quantile(times, 0.5)), len(times),
			milliseconds(slowest)), "under 33 ms", slowest < limit)
}

func (b *bench) turns() {
	journey, _ := journeySave()
	for _, size := range [][2]int{{412, 915}, {1920, 1080}} {
		// The snake makes a stair, down the nine free rows. The rabbit stays in its corner.
		b.turnsOf("the folded snake", snakeSave(), [2]string{"Down", "Right"}, size[0], size[1])
		b.turnsOf("the rabbit", journey, [2]string{"Down", "Left"}, size[0], size[1])
	}
}
