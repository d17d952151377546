//go:build e2e && linux

package e2e

import (
	"image"
	"slices"
	"testing"
	"time"

	"madang/gamecore/room"
	"madang/widgets/internal/look"
	"madang/widgets/internal/testing/xvfb"
)

// cell returns the middle part of a cell of 3×3, counted from 0.
func (s *seat) cell(cell int) image.Rectangle {
	x, y := float32(cell%3), float32(cell/3)
	return image.Rectangle{Min: s.onBoard((x+0.2)/3, (y+0.2)/3), Max: s.onBoard((x+0.8)/3, (y+0.8)/3)}
}

// showsMark tells whether any of a side's colour is in an area.
func (s *seat) showsMark(area image.Rectangle, side int) bool {
	for y := area.Min.Y; y < area.Max.Y; y += 2 {
		for x := area.Min.X; x < area.Max.X; x += 2 {
			if s.shows(image.Pt(x, y), look.Colours().Sides[side]) {
				return true
			}
		}
	}
	return false
}

// BenchmarkGuestTap times a finger's lifting on the guest page to the first of its mark on the host's screen.
func BenchmarkGuestTap(b *testing.B) {
	drawnGame := []int{0, 1, 2, 4, 3, 5, 7, 6, 8}
	phones, h := [2]*browser{newBrowser(b, "chromium"), newBrowser(b, "chromium")}, newHost(b)
	h.write("tictactoe.setup.json", twoPeople)
	h.open()
	h.press("Tic-tac-toe", "Everyone’s phones")
	h.readLink()
	phones[0].do("join", h.link, "Mina", "X")
	phones[1].do("join", h.link, "Jun", "O")
	h.start()

	var delays []time.Duration
	for b.Loop() {
		move := len(delays) % len(drawnGame)
		if move == 0 && len(delays) > 0 {
			h.pressUntil("Play again", func() bool { return len(h.view().Moves) == 0 })
		}
		cell := drawnGame[move]
		area := h.cell(cell)
		h.await("an empty cell", func() bool { return !h.showsMark(area, 0) && !h.showsMark(area, 1) })
		side := *h.awaitRoom("a turn", func(v room.View) bool { return len(v.Moves) == move }).Turn
		phone := phones[side]
		h.do("sleep 0.6") // as a person thinks, while the last mark is drawn
		phone.begin("press", emptyCell(cell))
		if !xvfb.Poll(xvfb.Patience, func() bool { return h.showsMark(area, side) }) {
			b.Fatal("no mark is in ", h.photograph())
		}
		seen := time.Now()
		delays = append(delays, seen.Sub(phone.finish()))
	}
	slices.Sort(delays)
	b.ReportMetric(0, "ns/op")
	for name, percent := range map[string]int{"median-ms": 50, "p99-ms": 99, "max-ms": 100} {
		b.ReportMetric(1000*delays[(len(delays)*percent+99)/100-1].Seconds(), name)
	}
}
