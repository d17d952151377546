//go:build linux

package main

import (
	"testing"

	"madang/gamecore/record"
	"madang/gamecore/snake"
)

func TestTheSnakeIsLongFoldedAndCanRunOn(t *testing.T) {
	s := must(record.DecodeStored[snake.Options, *snake.State, snake.Move](snakeSave())).State()
	bends := 0
	for i := 1; i < s.Len(); i++ {
		if s.Segment(i).Way != s.Segment(i-1).Way {
			bends++
		}
	}
	for range snakeRun {
		must(s.Apply(snake.Move{}))
	}
	if s.Len() < 300 || bends < 280 || s.Over() {
		t.Errorf("%d cells with %d bends, and outcome %d", s.Len(), bends, s.Outcome())
	}
}
