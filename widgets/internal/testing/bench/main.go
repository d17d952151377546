//go:build linux

// Bench measures the built app from outside, in a real window under software
// rendering, beside a bare Fyne window. Run it with make bench, on an idle machine.
//
// A frame is counted by scribbling on a pixel of the screen and waiting for it to be painted over. The first frame
// is the median of 15 starts. Memory is resident, so under software rendering it includes the textures. A tap is
// timed from handing it to xdotool until the next paint, which includes up to 17 ms until Fyne next polls.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"slices"
	"time"

	"madang/widgets/internal/testing/xvfb"
)

type bench struct {
	app, bare string
	only      string
	scratch   string
	display   *xvfb.Display
	hand      *xvfb.Hand

	reported     time.Time
	stolenByThen time.Duration
}

func main() {
	b := bench{reported: time.Now(), stolenByThen: stolen()}
	flag.StringVar(&b.app, "app", "", "the built app")
	flag.StringVar(&b.bare, "bare", "", "the built bare window")
	flag.StringVar(&b.only, "scene", "", "animate only the scenes with this in their names")
	flag.Parse()
	measures := []struct {
		name string
		run  func()
	}{
		{"start", b.start}, {"rest", b.rest}, {"frames", b.phoneFrames}, {"television", b.televisionFrames},
		{"taps", b.taps}, {"turns", b.turns}, {"history", b.history}, {"size", b.size},
	}

	b.scratch = must(os.MkdirTemp("", "madang-bench"))
	defer func() { check(os.RemoveAll(b.scratch)) }()
	b.display = must(xvfb.Start(2000, 1100))
	defer b.display.Close()
	b.hand = must(b.display.NewHand())
	defer b.hand.Close()
	for _, measure := range measures {
		if flag.NArg() == 0 || slices.Contains(flag.Args(), measure.name) {
			measure.run()
		}
	}
}

func check(err error) {
	if err != nil {
		log.Panic(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

func milliseconds(d time.Duration) float64 { return d.Seconds() * 1000 }

// quantile returns the least of the times that a fraction of them do not exceed.
func quantile(times []time.Duration, fraction float64) time.Duration {
	sorted := slices.Sorted(slices.Values(times))
	return sorted[min(len(sorted)-1, int(fraction*float64(len(sorted))))]
}

func (b *bench) size() {
	megabytes := float64(must(os.Stat(b.app)).Size()) / 1e6
	b.report("Stripped binary", fmt.Sprintf("%.1f MB", megabytes), "under 40 MB", megabytes < 40)
}
