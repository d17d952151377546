//go:build e2e && linux

package e2e

import (
	"maps"
	"slices"
	"strconv"
	"testing"

	"madang/gamecore/cup"
	"madang/gamecore/room"
	"madang/gamecore/store"
)

// event is a tournament in a room. A team with no phone plays at the host's screen.
type event struct {
	*host
	phones map[string]*browser
}

func (e event) stored() cup.Cup {
	e.Helper()
	shelf := cup.Shelf{Store: store.New(store.Disk(e.data), func(p store.Problem) { e.Error(p) })}
	stored, _ := shelf.Latest()
	return stored
}

// next waits for a number of results, and returns the teams that are up.
func (e event) next(results int) (teams [2]string) {
	e.Helper()
	sheet := e.awaitResults(results)
	tie, _ := sheet.Tie(sheet.Due[0])
	return [2]string{sheet.Teams[tie.Sides[0]].Name, sheet.Teams[tie.Sides[1]].Name}
}

func (e event) awaitResults(count int) *cup.Sheet {
	e.Helper()
	return e.awaitRoom(strconv.Itoa(count)+" results", func(v room.View) bool {
		isOpen := func(tie cup.Tie) bool { return !tie.Over }
		return v.Event != nil && len(slices.DeleteFunc(slices.Clone(v.Event.Ties), isOpen)) == count
	}).Event
}

// play has the first team win the fixture in the room, and goes back to the draw.
func (e event) play(teams [2]string) {
	e.Helper()
	if !e.view().IsFixtureReady() {
		e.start()
	}
	view := e.awaitRoom("the start", func(v room.View) bool { return !v.Lobby })
	for seat, team := range teams {
		if seated := view.Sides()[seat].Title(); seated != team {
			e.Fatalf("%s has the seat of %s", seated, team)
		}
	}
	e.takeTopRow([2]*browser{e.phones[teams[0]], e.phones[teams[1]]})
	e.pressUntil("To the draw", func() bool { return !e.says("Board") })
}

func TestPhonesPlayACupOfFive(t *testing.T) {
	e := event{newHost(t), map[string]*browser{
		"Ann": newBrowser(t, "chromium"), "Bob": newBrowser(t, "firefox"), "Cho": newBrowser(t, "webkit"),
	}}
	phones := slices.Collect(maps.Values(e.phones))
	e.open()
	e.press("Tournament", "Remove all")
	e.typeIn("Ann,Bob,Cho,Dan,Eun")
	e.do("key Return")
	e.press("Change", "Tic-tac-toe", "OK", "Make the draw", "With phones")
	e.readLink()
	for name, phone := range e.phones {
		phone.do("comeIn", e.scan(), name)
	}
	e.play(e.next(0))

	t.Log("A result comes from another mat")
	e.press("Played on another mat", e.next(1)[1]+" won")
	teams := e.next(2)
	for _, phone := range phones {
		phone.do("sees", "Semi-final")
		phone.do("sees", teams[0]+" v "+teams[1])
		phone.photograph("draw")
	}

	t.Log("The host is killed between fixtures")
	e.restart(phones...)
	e.press("To the draw")
	for results := 2; results < 4; results++ {
		teams = e.next(results)
		e.press("Play " + teams[0] + " v " + teams[1])
		e.awaitRoom("the fixture", func(v room.View) bool { return len(v.Moves) == 0 })
		e.play(teams)
	}

	champion := teams[0]
	for _, phone := range phones {
		phone.do("sees", "Champion: "+champion)
		phone.photograph("podium")
	}
	e.sees(champion)
	if ended := e.stored(); !ended.IsOver() || ended.Entrants[ended.Champion()].Title() != champion {
		t.Errorf("the champion is not %s: %+v", champion, ended.Sheet())
	}
	if games := e.history("tictactoe"); len(games) != 3 {
		t.Errorf("History has %v, and not three games", games)
	}
}
