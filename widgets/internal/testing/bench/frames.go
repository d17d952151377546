//go:build linux

package main

import (
	"fmt"
	"time"

	"madang/widgets/internal/testing/xvfb"
)

// quiet is how long a window must go unpainted for an animation to count as over.
const quiet = 400 * time.Millisecond

// repaints returns the times between frames, until the window is quiet or a limit has passed.
func (b *bench) repaints(limit time.Duration) (intervals []time.Duration) {
	var last time.Time
	for start := time.Now(); time.Since(start) < limit && xvfb.Poll(quiet, b.display.Mark(0, 0)); {
		now := time.Now()
		if !last.IsZero() {
			intervals = append(intervals, now.Sub(last))
		}
		last = now
	}
	return intervals
}

// A scene opens a game, plays it, and returns its times between frames and its memory at the end.
type scene struct {
	name string
	play func(width, height int) ([]time.Duration, float64)
}

func (b *bench) scenes() []scene {
	turns := func(save []byte, keys []string) func(int, int) ([]time.Duration, float64) {
		return func(width, height int) (intervals []time.Duration, memory float64) {
			program := b.open(save, width, height)
			defer program.Kill()
			for i := 0; len(intervals) < 600; i++ {
				check(b.hand.Send("key " + keys[i%len(keys)]))
				intervals = append(intervals, b.repaints(xvfb.Patience)...)
			}
			return intervals, resident(program)
		}
	}
	// A moment is played over and over, with keys between that bring it round again.
	moment := func(save []byte, again string) func(int, int) ([]time.Duration, float64) {
		return func(width, height int) (intervals []time.Duration, memory float64) {
			program := b.open(save, width, height)
			defer program.Kill()
			for len(intervals) < 600 {
				check(b.hand.Send("key space"))
				intervals = append(intervals, b.repaints(xvfb.Patience)...)
				check(b.hand.Send("key " + again))
				b.repaints(xvfb.Patience)
			}
			return intervals, resident(program)
		}
	}
	// A run is cut off before the walker stops, since a still picture needs no frames.
	runs := func(save []byte, key string, duration time.Duration) func(int, int) ([]time.Duration, float64) {
		return func(width, height int) (intervals []time.Duration, memory float64) {
			const countdown = 1900 * time.Millisecond
			for len(intervals) < 600 {
				program := b.open(save, width, height)
				check(b.hand.Send("key Return sleep 0.2 keydown " + key))
				time.Sleep(countdown)
				intervals = append(intervals, b.repaints(duration)...)
				memory = resident(program)
				check(b.hand.Send("keyup " + key))
				program.Kill()
			}
			return intervals, memory
		}
	}
	journey, run := journeySave()
	return []scene{
		{"yutnori", turns(yutnoriSave(), []string{"Right", "space"})},
		{"a throw of yut", moment(yutnoriDuel(1), "u space")},
		{"a catch", moment(yutnoriDuel(2), "u")},
		{"tic-tac-toe", turns(ticTacToeSave(), []string{"1", "4", "2", "5", "3", "space"})},
		{"snake of 300", runs(snakeSave(), "Shift_L", (snakeRun-1)*200*time.Millisecond)},
		{"journey", runs(journey, "Up", run)},
	}
}

func (b *bench) frames() {
	for _, goal := range []struct {
		width, height int
		rate          float64
		slow          time.Duration
	}{
		{412, 915, 58, 25 * time.Millisecond},
		{800, 600, 58, 25 * time.Millisecond},
		{1920, 1080, 30, 50 * time.Millisecond},
	} {
		bare := must(b.display.Launch(b.bare))
		check(bare.Fit(goal.width, goal.height))
		b.repaints(xvfb.Patience)
		bareMemory := resident(bare)
		bare.Kill()
		most := 0.0
		for _, scene := range b.scenes() {
			intervals, memory := scene.play(goal.width, goal.height)
			var total time.Duration
			for _, interval := range intervals {
				total += interval
			}
			rate := float64(len(intervals)) / total.Seconds()
			slow := quantile(intervals, 0.99)
			b.report(fmt.Sprintf("Animation, %s, %d×%d", scene.name, goal.width, goal.height),
				fmt.Sprintf("%.1f a second; 99%% within %.1f ms", rate, milliseconds(slow)),
				fmt.Sprintf("%.0f a second; %v", goal.rate, goal.slow), rate >= goal.rate && slow < goal.slow)
			most = max(most, memory)
		}
		b.report(fmt.Sprintf("Memory, worst game, %d×%d", goal.width, goal.height),
			fmt.Sprintf("%.0f MB, bare %.0f MB: %.2f ×", most, bareMemory, most/bareMemory),
			"at most 1.2 ×", most <= 1.2*bareMemory)
	}
}
