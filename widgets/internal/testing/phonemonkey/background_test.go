//go:build mobile

package main

import (
	"os"
	"testing"
	"time"
)

func TestComputersWaitInTheBackground(t *testing.T) {
	h := atHome(t)
	for _, name := range []string{"Round this screen", "Blue", "Chick", "Red", "Chick"} {
		h.tap(name)
	}
	h.tap("Start")
	h.playOn()

	h.hide()
	h.settle()
	before := h.yutnoriMoves()
	h.wait(240) // longer than any throw or move is shown
	if after := h.yutnoriMoves(); after != before {
		t.Errorf("%d moves were made in the background", after-before)
	}
	h.show()
	h.playOn()
}

func (h hand) yutnoriMoves() int {
	h.Helper()
	moves, err := storedMoves(os.DirFS(dataFolder))
	if err != nil {
		h.Fatal(err)
	}
	return moves["yutnori"]
}

// playOn waits for one more move.
func (h hand) playOn() {
	h.Helper()
	for start, before := time.Now(), h.yutnoriMoves(); h.yutnoriMoves() == before; h.wait(1) {
		if time.Since(start) > patience {
			h.Fatalf("no computer moved: %q", h.texts())
		}
	}
}
