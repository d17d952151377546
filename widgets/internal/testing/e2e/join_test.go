//go:build e2e && linux

package e2e

import (
	"slices"
	"strings"
	"testing"
)

func TestASecondAppJoins(t *testing.T) {
	host, guest := newHost(t), newSeat(t, desktop, t.TempDir())
	host.write("tictactoe.setup.json", twoPeople)
	host.open()
	host.press("Tic-tac-toe", "Everyone’s phones")
	host.readLink()

	const local = `{"format":"madang-record","version":1,"game":"tictactoe","options":{"size":4,"line":4},"seed":"1","moves":["16"]}`
	guest.write("tictactoe.save.json", local)
	guest.open(host.link)
	guest.typeIn("Mina")
	guest.press("Come in", "Mina")
	host.awaitSeat("Mina", 0)
	host.start()

	moves := strings.Fields("1 4 2 5 3")
	for i, key := range moves {
		if i == 3 {
			host.restart()
		}
		player := []*seat{guest, host.seat}[i%2]
		player.await("the key "+key, func() bool {
			player.do("key %s", key)
			return player.soon(func() bool { return len(host.view().Moves) == i+1 })
		})
	}
	for _, s := range []*seat{host.seat, guest} {
		s.await("the game in the history", func() bool { return len(s.history("tictactoe")) == 1 })
	}
	if !slices.Equal(host.view().Moves, moves) || !slices.Equal(host.history("tictactoe"), guest.history("tictactoe")) {
		t.Errorf("the room has %q, and the histories %q and %q", host.view().Moves, host.history("tictactoe"), guest.history("tictactoe"))
	}
	if save := string(guest.read("tictactoe.save.json")); save != local {
		t.Errorf("the guest's own game became %s", save)
	}
}
