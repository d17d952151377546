package turns

import (
	"slices"
	"time"

	"madang/gamecore/schedule"
	"madang/widgets/internal/clock"
)

// longestBacklog is how many moves may wait to be shown. With more, nobody is following.
const longestBacklog = 8

// Scene is one part of showing a move. Either function may be nil.
type Scene struct {
	Length time.Duration
	Begin  func()
	// Frame is given a progress that rises from 0 to 1, or just 1 if the scene takes no time.
	Frame func(progress float64)
}

// queue plays the scenes of moves, one after the other.
type queue struct {
	clock   schedule.Clock
	emptied func()
	// moves holds each move's scenes that have not ended, the one being played first.
	moves    [][]Scene
	playing  clock.Tween
	hurrying bool
}

func (q *queue) isBusy() bool { return len(q.moves) > 0 }
func (q *queue) isLong() bool { return len(q.moves) >= longestBacklog }

// length returns the most time that the queue can still take.
func (q *queue) length() (total time.Duration) {
	for _, scene := range slices.Concat(q.moves...) {
		total += scene.Length
	}
	return total
}

func (q *queue) add(scenes []Scene) {
	q.moves = append(q.moves, scenes)
	if len(q.moves) == 1 {
		q.play()
	}
}

func (q *queue) play() {
	for q.isBusy() && len(q.moves[0]) == 0 {
		q.moves = q.moves[1:]
	}
	if !q.isBusy() {
		q.emptied()
		return
	}
	scene := q.moves[0][0]
	if scene.Begin != nil {
		scene.Begin()
	}
	if scene.Frame == nil {
		scene.Frame = func(float64) {}
	}
	if q.hurrying {
		scene.Length = 0
	}
	q.playing.Start(q.clock, scene.Length, scene.Frame, func() {
		q.moves[0] = q.moves[0][1:]
		q.play()
	})
}

func (q *queue) hurry() bool {
	q.hurrying = true
	defer func() { q.hurrying = false }()
	return q.playing.Hurry()
}

func (q *queue) drop() {
	q.playing.Cancel()
	q.moves = nil
}
