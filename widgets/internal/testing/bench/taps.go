//go:build linux

package main

import (
	"fmt"
	"math/rand/v2"
	"time"

	"madang/widgets/internal/testing/xvfb"
)

// taps times a click from the moment it is handed to xdotool until the window is painted.
func (b *bench) taps() {
	const count, limit = 100, 33 * time.Millisecond
	for _, target := range []struct {
		name  string
		save  []byte
		x, y  int
		after string
	}{
		{"a tic-tac-toe cell", ticTacToeSave(), 206, 440, "key u"},
		{"the yutnori mat", yutnoriSave(), 100, 700, ""},
	} {
		var times []time.Duration
		var late, lateWithCoreTaken int
		var program *xvfb.Program
		for range count {
			if program == nil {
				program = b.open(target.save, 412, 915)
				check(b.hand.Send(fmt.Sprintf("mousemove %d %d", target.x, target.y)))
			}
			b.repaints(xvfb.Patience)
			time.Sleep(rand.N(time.Second / 60)) // anywhere between two of Fyne's ticks
			stolenBefore := stolen()
			repainted := b.display.Mark(0, 0)
			start := time.Now()
			check(b.hand.Send("mousedown 1 mouseup 1"))
			xvfb.Poll(time.Second, repainted)
			took := time.Since(start)
			times = append(times, took)
			if took >= limit {
				late++
				if stolen() > stolenBefore {
					lateWithCoreTaken++
				}
			}
			if target.after != "" {
				b.repaints(xvfb.Patience)
				check(b.hand.Send(target.after))
			} else { // a throw cannot be taken back
				program.Kill()
				program = nil
			}
		}
		if program != nil {
			program.Kill()
		}
		b.report("Tap on "+target.name, fmt.Sprintf("median %.1f ms; slowest of %d, %.1f ms",
			milliseconds(quantile(times, 0.5)), count, milliseconds(quantile(times, 1))), "under 33 ms", late == 0)
		if late > 0 {
			fmt.Printf("  %d were late; during %d of them, the host had taken a core away\n", late, lateWithCoreTaken)
		}
	}
}
