//go:build e2e && linux

package e2e

import (
	"fmt"
	"image"
	"net/http"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"madang/gamecore/room"
	"madang/gamecore/room/client"
	"madang/widgets/internal/look"
	"madang/widgets/internal/testing/uitest"
)

// party is the app hosting a room, and two browsers that have joined it.
type party struct {
	*seat
	app    *uitest.App
	phones [2]*browser
	client client.Client
}

var guestNames = [2]string{"Mina", "할머니"}

// gather opens a room from a game's set-up, and seats a phone on each side.
func gather(t testing.TB, sides [2]string, buttons ...string) *party {
	p := &party{phones: [2]*browser{newBrowser(t), newBrowser(t)}, seat: newSeat(t, device{desktopApp, 800, 700, 1}, t.TempDir())}
	p.write("yutnori.setup.json", `{"version":1,"data":{"options":{"rules":{"pieces":2},"sides":[{},{}]}}}`)
	p.open()
	p.app = p.mirror()
	p.press(p.app, append(buttons, "Everyone’s phones")...)
	p.app.Await(func() bool { return p.app.Button("Copy the link") != nil })
	scanned := p.scan()
	link, _ := room.ParseLink(scanned)
	if !strings.HasPrefix(link.Origin, "http://127.0.0.1:") {
		t.Fatalf("the QR code holds %q, which is no room on loopback", scanned)
	}
	p.client = client.Client{Link: link, HTTP: &http.Client{Transport: &http.Transport{}}}
	for i, phone := range p.phones {
		phone.do("join", scanned, guestNames[i], sides[i])
	}
	p.press(p.app, "Start")
	p.await("the start", func() bool { return !p.view().Lobby })
	return p
}

// scan reads the QR code on the screen with a decoder that is not ours.
func (s *seat) scan() string {
	var text []byte
	s.await("a QR code", func() bool {
		picture := s.photograph()
		text, _ = exec.Command("zbarimg", "--quiet", "--raw", "--nodbus", "-Sdisable", "-Sqrcode.enable", picture).Output() // it fails if it sees none
		s.must(os.Remove(picture))
		return len(text) > 0
	})
	return strings.TrimSpace(string(text))
}

func (p *party) view() room.View {
	p.Helper()
	view, err := p.client.Look(p.Context())
	p.must(err)
	return view
}

// playUntil has the phone in turn take whatever its page offers.
func (p *party) playUntil(what string, reached func(room.View) bool) room.View {
	p.Helper()
	view := p.view()
	for !reached(view) {
		before := view
		p.await(what, func() bool {
			p.phones[*before.Turn].do("play")
			view = p.view()
			return view.Revision > before.Revision
		})
	}
	return view
}

// finishThroughTroubles reloads a phone and kills the host early in the game, and plays it out.
func (p *party) finishThroughTroubles() room.View {
	p.playUntil("the first moves", func(v room.View) bool { return len(v.Moves) >= 2 })
	p.phones[0].do("reload")
	answered := p.playUntil("moves after the reload", func(v room.View) bool { return len(v.Moves) >= 4 })

	p.kill()
	for _, phone := range p.phones {
		phone.do("sees", "The connection is lost")
	}
	p.open()
	p.await("the same link", func() bool {
		_, err := p.client.Look(p.Context())
		return err == nil
	})
	if kept := p.view().Moves; !slices.Equal(kept, answered.Moves) {
		p.Fatalf("after the kill the moves are %v, not %v", kept, answered.Moves)
	}

	end := p.playUntil("the next move", func(v room.View) bool { return v.Turn == nil })
	for _, phone := range p.phones {
		phone.do("sees", guestNames[*end.Winner]+" wins!")
	}
	p.await("the game in the host's history", func() bool { return len(p.history(end.Game)) == 1 })
	return end
}

// cell returns the middle part of a cell of 3×3 on the host's screen, counted from 0.
func (p *party) cell(board fyne.CanvasObject, cell int) image.Rectangle {
	x, y := float32(cell%3), float32(cell/3)
	return image.Rectangle{Min: p.pixel(p.app, board, (x+0.2)/3, (y+0.2)/3), Max: p.pixel(p.app, board, (x+0.8)/3, (y+0.8)/3)}
}

// showsMark tells whether any of a seat's colour is in an area.
func (p *party) showsMark(area image.Rectangle, seat int) bool {
	for y := area.Min.Y; y < area.Max.Y; y += 2 {
		for x := area.Min.X; x < area.Max.X; x += 2 {
			if p.shows(image.Pt(x, y), look.Colours().Sides[seat]) {
				return true
			}
		}
	}
	return false
}

func gatherForTicTacToe(t testing.TB) *party {
	return gather(t, [2]string{"X", "O"}, "Tic-tac-toe")
}

func TestPhonesPlayTicTacToe(t *testing.T) {
	p := gatherForTicTacToe(t)
	end := p.finishThroughTroubles()
	if want := strings.Fields("1 2 3 4 5 6 7"); !slices.Equal(end.Moves, want) {
		t.Errorf("the moves are %v, not %v", end.Moves, want)
	}
	board := boardOf(p.app)
	p.await("the last mark on the host's screen", func() bool { return p.showsMark(p.cell(board, 6), 0) })
}

func TestPhonesPlayYutnori(t *testing.T) {
	p := gather(t, [2]string{"Blue", "Red"}, "Yutnori")
	end := p.finishThroughTroubles()
	if won := end.Pieces[*end.Winner]; !slices.Equal(won, []string{"f", "f"}) {
		t.Errorf("the winner's pieces are at %v", won)
	}
}

// BenchmarkGuestTap times a finger's lifting on the guest page to the first of its mark on the host's screen.
func BenchmarkGuestTap(b *testing.B) {
	drawnGame := []int{0, 1, 2, 4, 3, 5, 7, 6, 8}
	p := gatherForTicTacToe(b)
	board := boardOf(p.app)
	var delays []time.Duration
	for b.Loop() {
		move := len(delays) % len(drawnGame)
		cell, seat := drawnGame[move], move%2
		area := p.cell(board, cell)
		if move == 0 && len(delays) > 0 {
			p.pressMain(p.app, "New game") // where the real window now has Play again
		}
		p.await("an empty cell", func() bool { return !p.showsMark(area, 0) && !p.showsMark(area, 1) })
		p.do("sleep 0.6") // as a person thinks, while the last mark is drawn
		p.phones[seat].begin("press", fmt.Sprintf("Row %d, column %d · empty", cell/3+1, cell%3+1))
		p.await("the mark", func() bool { return p.showsMark(area, seat) })
		seen := time.Now()
		delays = append(delays, seen.Sub(p.phones[seat].finish()))
	}
	slices.Sort(delays)
	b.ReportMetric(0, "ns/op")
	for name, percent := range map[string]int{"median-ms": 50, "p99-ms": 99, "max-ms": 100} {
		b.ReportMetric(1000*delays[(len(delays)*percent+99)/100-1].Seconds(), name)
	}
}
