//go:build e2e && linux

package e2e

import (
	"encoding/json"
	"net/http"
	"slices"
	"strings"
	"testing"

	"madang/gamecore/room"
	"madang/gamecore/room/client"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/look"
	"madang/widgets/internal/testing/uitest"
)

// keptRoom waits for the room that an app has noted, and returns a client of it.
func (s *seat) keptRoom() client.Client {
	s.Helper()
	var kept struct {
		Data struct{ Room room.Link }
	}
	s.await("a room", func() bool { return json.Unmarshal(s.read("together.json"), &kept) == nil && kept.Data.Room.Code != "" })
	return client.Client{Link: kept.Data.Room, HTTP: &http.Client{Transport: &http.Transport{}}}
}

func TestASecondAppJoins(t *testing.T) {
	host, guest := newSeat(t, desktop, t.TempDir()), newSeat(t, desktop, t.TempDir())
	host.write("tictactoe.setup.json", twoPeople)
	host.open()
	hostApp := host.mirror()
	host.press(hostApp, "Tic-tac-toe", "Everyone’s phones")
	hostApp.Await(func() bool { return hostApp.Button("Copy the link") != nil })
	start := host.pixel(hostApp, hostApp.Button("Start"), 0.08, 0.5)
	line := host.keptRoom()
	view := func() room.View {
		v, _ := line.Look(t.Context()) // it fails while the host is down
		return v
	}

	const local = `{"format":"madang-record","version":1,"game":"tictactoe","options":{"size":4,"line":4},"seed":"1","moves":["16"]}`
	guest.write("tictactoe.save.json", local)
	guestApp := guest.mirror()
	guest.open(line.String())
	guestApp.Window.Join(line.Link)
	guestApp.Await(func() bool { return guestApp.Button("To the board") != nil })
	inLobby := guest.pixel(guestApp, guestApp.Button("To the board"), 0.08, 0.5)
	guest.await("the lobby", func() bool { return guest.shows(inLobby, look.Colours().Action) })
	guest.press(guestApp, "O")
	guest.click(guest.pixel(guestApp, uitest.Find[*controls.Entry](guestApp)[0], 0.5, 0.5))
	guest.do("type Mina")
	guest.do("key Return")
	guest.await("the seat", func() bool {
		return slices.Contains(view().Seats[1].People, room.Person{ID: 1, Name: "Mina", Present: true})
	})
	host.click(start)

	moves := strings.Fields("1 4 2 5 3")
	for i, key := range moves {
		if i == 3 {
			host.kill()
			host.open()
		}
		player := []*seat{host, guest}[i%2]
		player.await("the key "+key, func() bool {
			player.do("key %s", key)
			return player.soon(func() bool { return len(view().Moves) == i+1 })
		})
	}
	for _, s := range []*seat{host, guest} {
		s.await("the game in the history", func() bool { return len(s.history("tictactoe")) == 1 })
	}
	if !slices.Equal(view().Moves, moves) || !slices.Equal(host.history("tictactoe"), guest.history("tictactoe")) {
		t.Errorf("the room has %q, and the histories %q and %q", view().Moves, host.history("tictactoe"), guest.history("tictactoe"))
	}
	if save := string(guest.read("tictactoe.save.json")); save != local {
		t.Errorf("the guest's own game became %s", save)
	}
}
