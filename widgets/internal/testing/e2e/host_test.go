//go:build e2e && linux

package e2e

import (
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"

	"madang/gamecore/room"
	"madang/gamecore/room/client"
	"madang/widgets/internal/outline"
	"madang/widgets/internal/testing/xvfb"
)

// host is the app that serves a room.
type host struct {
	*seat
	link   string
	client client.Client
}

func newHost(t testing.TB) *host {
	return &host{seat: newSeat(t, device{desktopApp, 800, 700}, t.TempDir())}
}

// readLink waits for the lobby, and takes the link from the letters under its code.
func (h *host) readLink() {
	h.Helper()
	h.find(func(part outline.Part) bool {
		h.link = part.Name
		return strings.HasPrefix(part.Name, "http://127.0.0.1:")
	})
	link, _ := room.ParseLink(h.link)
	h.client = client.Client{Link: link, HTTP: &http.Client{Transport: &http.Transport{}}}
}

// scan reads the QR code on the screen with a decoder that is not ours.
func (h *host) scan() string {
	h.Helper()
	var text []byte
	h.await("a QR code", func() bool {
		picture := h.photograph()
		zbar := exec.Command("zbarimg", "--quiet", "--raw", "--nodbus", "-Sdisable", "-Sqrcode.enable", picture)
		text, _ = zbar.Output() // it fails if it sees none
		h.must(os.Remove(picture))
		return len(text) > 0
	})
	scanned := strings.TrimSpace(string(text))
	if scanned != h.link {
		h.Fatalf("the QR code holds %q, and the room is at %q", scanned, h.link)
	}
	return scanned
}

func (h *host) view() room.View {
	h.Helper()
	view, err := h.client.Look(h.Context())
	h.must(err)
	return view
}

func (h *host) awaitRoom(what string, holds func(room.View) bool) (view room.View) {
	h.Helper()
	h.await(what, func() bool {
		view = h.view()
		return holds(view)
	})
	return view
}

func (h *host) awaitSeat(name string, seat int) {
	h.Helper()
	h.awaitRoom(name+"'s seat", func(v room.View) bool {
		return slices.ContainsFunc(v.Seats[seat].People, func(p room.Person) bool { return p.Name == name })
	})
}

func (h *host) start() {
	h.Helper()
	h.press("Start")
	h.awaitRoom("the start", func(v room.View) bool { return !v.Lobby })
}

// restart kills the app, lets phones notice, and opens it again. The same link must have the same game.
func (h *host) restart(phones ...*browser) {
	h.Helper()
	before := h.view()
	h.kill()
	for _, phone := range phones {
		phone.do("sees", "The connection is lost")
	}
	h.open()
	h.await("the same link", func() bool {
		_, err := h.client.Look(h.Context())
		return err == nil
	})
	if after := h.view(); after.Round != before.Round || !slices.Equal(after.Moves, before.Moves) {
		h.Fatalf("after the kill, game %d has %v; before, game %d had %v",
			after.Round, after.Moves, before.Round, before.Moves)
	}
	for _, phone := range phones {
		phone.do("loses", "The connection is lost")
	}
}

// playUntil has the phone of the seat in turn take whatever its page offers.
func (h *host) playUntil(phones [2]*browser, reached func(room.View) bool) room.View {
	h.Helper()
	view := h.view()
	for !reached(view) {
		before := view
		h.await("the next move", func() bool {
			phones[*before.Turn].do("play")
			view = h.view()
			return view.Revision > before.Revision
		})
	}
	return view
}

// takeTopRow has X win at tic-tac-toe. A seat with no phone plays by the host's keys.
func (h *host) takeTopRow(phones [2]*browser) {
	h.Helper()
	for i, cell := range []int{0, 3, 1, 4, 2} {
		h.await("the next mark", func() bool {
			if phone := phones[i%2]; phone != nil {
				phone.do("tapIfOffered", emptyCell(cell))
			} else {
				h.do("key %d", cell+1)
			}
			return xvfb.PollEvery(pause, time.Second, func() bool { return len(h.view().Moves) == i+1 })
		})
	}
	h.sees("xxx/oo./...")
}

// emptyCell names one of 3×3 on the guest page, counted from 0.
func emptyCell(cell int) string { return fmt.Sprintf("Row %d, column %d · empty", cell/3+1, cell%3+1) }

func isOver(v room.View) bool { return v.Turn == nil }
