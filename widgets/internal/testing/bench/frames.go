//go:build linux

package main

import (
	"fmt"
	"slices"
	"strings"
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

func (s scene) isYutnori() bool { return strings.HasPrefix(s.name, "yutnori") }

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
		{"yutnori's yut", moment(yutnoriDuel(1), "u space")},
		{"yutnori's catch", moment(yutnoriDuel(2), "u")},
		{"tic-tac-toe", turns(ticTacToeSave(), []string{"1", "4", "2", "5", "3", "space"})},
		{"folded snake of 300", runs(snakeSave(), "Shift_L", (snakeRun-1)*200*time.Millisecond)},
		{"journey", runs(journey, "Up", run)},
	}
}

func rateOf(intervals []time.Duration) float64 {
	var total time.Duration
	for _, interval := range intervals {
		total += interval
	}
	return float64(len(intervals)) / total.Seconds()
}

func (b *bench) bareMemory(width, height int) float64 {
	still := must(b.display.Launch(b.bare))
	defer still.Kill()
	check(still.Fit(width, height))
	b.repaints(xvfb.Patience)
	return resident(still)
}

// bareFrames returns the times between the frames of a bare window that moves a picture.
func (b *bench) bareFrames(width, height int) []time.Duration {
	moving := must(b.display.Launch(b.bare, "moving"))
	defer moving.Kill()
	check(moving.Fit(width, height))
	b.repaints(time.Second)
	return b.repaints(5 * time.Second)
}

func (b *bench) phoneFrames() {
	b.frames(412, 915)
	b.frames(800, 600)
}

func (b *bench) televisionFrames() { b.frames(1920, 1080) }

// frames times the bare window before and after each scene, as a virtual machine's speed drifts.
func (b *bench) frames(width, height int) {
	bareMemory, before := b.bareMemory(width, height), b.bareFrames(width, height)
	most := 0.0
	for _, scene := range b.scenes() {
		if !strings.Contains(scene.name, b.only) {
			continue
		}
		intervals, memory := scene.play(width, height)
		after := b.bareFrames(width, height)
		bareRate := rateOf(slices.Concat(before, after))
		before = after
		goal := 58.0
		if scene.isYutnori() && height >= 1080 {
			goal = min(55, 0.9*bareRate)
		}
		rate, slow := rateOf(intervals), milliseconds(quantile(intervals, 0.99))
		b.report(fmt.Sprintf("Animation, %s, %d×%d", scene.name, width, height),
			fmt.Sprintf("%.1f a second, bare %.1f; 99%% within %.1f ms; %.0f MB", rate, bareRate, slow, memory),
			fmt.Sprintf("%.0f a second", goal), rate >= goal)
		most = max(most, memory)
	}
	b.report(fmt.Sprintf("Memory, worst game, %d×%d", width, height),
		fmt.Sprintf("%.0f MB, bare %.0f MB: %.2f ×", most, bareMemory, most/bareMemory),
		"at most 1.2 ×", most <= 1.2*bareMemory)
}
