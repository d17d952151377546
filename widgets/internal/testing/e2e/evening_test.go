//go:build e2e && linux

package e2e

import (
	"maps"
	"testing"

	"madang/gamecore/room"
)

// Each trouble comes within the first three moves, since luck can end a game soon after.
func TestPhonesStayAllEvening(t *testing.T) {
	grandma, jun, uncle := newBrowser(t, "chromium"), newBrowser(t, "firefox"), newBrowser(t, "webkit")
	h := newHost(t)
	h.write("yutnori.setup.json", `{"version":1,"data":{"options":{"rules":{"pieces":1},"sides":[{},{}]}}}`)
	h.open()
	h.press("Everyone’s phones")
	h.readLink()
	grandma.do("join", h.scan(), "할머니", "Blue")
	jun.do("join", h.link, "Jun", "Red")
	h.start()

	t.Log("Uncle arrives late, and finds the code behind the board")
	h.press("Room and people")
	uncle.do("comeIn", h.scan(), "Uncle")
	uncle.do("sees", "Watching until the next game")
	h.sees("Uncle")
	h.press("To the board")

	t.Log("Grandma is idle, and the host throws for her")
	h.press("Throw for 할머니")
	h.awaitRoom("the host's throw", func(v room.View) bool { return len(v.Moves) > 0 })

	t.Log("She changes browser")
	left := grandma
	grandma = newBrowser(t, "chromium")
	grandma.do("claim", h.link, "할머니")
	h.press("Let 할머니 back in")
	left.do("sees", "You have moved to another browser")
	players := [2]*browser{grandma, jun}
	h.playUntil(players, func(v room.View) bool { return len(v.Moves) >= 3 })

	t.Log("The host is killed")
	h.restart(grandma, jun, uncle)
	yutnori := h.playUntil(players, isOver)
	winner := []string{"할머니", "Jun"}[*yutnori.Winner]
	for _, phone := range []*browser{grandma, jun, uncle} {
		phone.do("sees", "Winner: "+winner)
	}

	t.Log("The game and the teams change")
	h.sees("Winner: " + winner)
	h.press("Menu", "Next game", "Change", "Tic-tac-toe")
	h.sees("3×3")
	h.press("할머니", "Sit out")
	uncle.do("takeSide", "X")
	h.start()
	jun.do("reload")
	h.takeTopRow([2]*browser{uncle, jun})
	for _, phone := range []*browser{grandma, jun, uncle} {
		phone.do("sees", "Winner: Uncle")
	}

	h.await("both games in the history", func() bool {
		return len(h.history("yutnori")) == 1 && len(h.history("tictactoe")) == 1
	})
	everyone := h.view().Everyone()
	wins, want := map[string]int{}, map[string]int{"할머니": 0, "Jun": 0, "Uncle": 1}
	want[winner]++
	for _, person := range everyone {
		wins[person.Name] += person.Wins
	}
	if len(everyone) != len(want) || !maps.Equal(wins, want) {
		t.Errorf("the room has %+v, and the wins should be %v", everyone, want)
	}
}
