package room_test

import (
	"errors"
	"slices"
	"testing"
	"time"

	"madang/gamecore/history"
	"madang/gamecore/internal/gametest"
	"madang/gamecore/room"
	"madang/gamecore/room/client"
	"madang/gamecore/room/server"
	"madang/gamecore/saves"
	"madang/gamecore/store"
	"madang/gamecore/tictactoe"
	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/yutgame"
)

const threeWithSticks = `{"game":"yutnori","options":{"rules":{"pieces":1,"places":true},"realSticks":true,"sides":[{},{},{}]}}`

// filer is an app that files what it hears of a room.
type filer struct {
	client.Ticket
	store *store.Store
	games map[string]client.Filer
	slot  *saves.Slot[yutnori.Options, yutnori.State, yutnori.Move]
}

func newFiler(r *rig, ticket client.Ticket) *filer {
	s, now := gametest.Store(r, store.Memory()), func() time.Time { return r.now }
	f := &filer{Ticket: ticket, store: s, slot: saves.NewSlot(s, now, yutgame.Definition)}
	f.games = map[string]client.Filer{
		"yutnori":   client.NewFiler(yutgame.Definition, f.slot, 7),
		"tictactoe": client.NewFiler(tictactoe.Definition, saves.NewSlot(s, now, tictactoe.Definition), 7),
	}
	return f
}

// hear returns the device's History of the room's game, once it has caught up.
func (f *filer) hear(r *rig) []history.Entry {
	v := r.view()
	for round, missed := f.Missed(v); missed; round, missed = f.Missed(v) {
		if past, err := r.client(wire{r.handler}).PastRound(r.Context(), "", round); err == nil {
			f.games[past.Game](past, &f.Ticket)
		}
		f.CloseRound(round)
	}
	f.games[v.Game](v, &f.Ticket)
	return history.Shelf{Store: f.store, Game: v.Game}.Entries(r.Context())
}

func placesIn(entries []history.Entry) (places []int) {
	for _, entry := range entries {
		for _, side := range entry.Lineup.Sides {
			places = append(places, side.Place)
		}
	}
	return places
}

func TestAGameForPlacesIsFiledAsALocalOneIs(t *testing.T) {
	r := newRig(t).open(threeWithSticks)
	host := newFiler(r, client.Ticket{Owner: r.owner})
	for _, step := range []struct {
		route, action string
		want          []int
	}{
		{"table", "put2:w-f", []int{0, 1, 0}}, {"table", "put3:w-f", []int{3, 1, 2}},
		{"undo", "", []int{0, 1, 0}}, {"undo", "", nil}, {"table", "put1:w-f", []int{1, 0, 0}},
	} {
		r.expect(200, "POST ROOM/"+step.route, r.owner, r.current(step.action))
		if got := placesIn(host.hear(r)); !slices.Equal(got, step.want) {
			t.Errorf("after %s %s the places are %v, want %v", step.route, step.action, got, step.want)
		}
	}
}

func TestAnAppThatWasAwayGetsEachGameOnceAndAClearedOneNever(t *testing.T) {
	r := newRig(t).open(duel)
	guest := newFiler(r, client.Ticket{Guest: r.join(0, "a")})
	guest.hear(r)
	r.join(1, "b")
	r.expect(200, "DELETE ROOM/people/2", r.owner, "")
	win := func(starter int) {
		r.now = r.now.Add(time.Minute)
		for i, cell := range []string{"1", "4", "2", "5", "3"} {
			r.play([]string{guest.Guest.Token, r.owner}[(starter+i)%2], cell)
		}
	}
	for starter := range 2 {
		win(starter)
		r.expect(200, "POST ROOM/rematch", r.owner, r.current(""))
	}
	win(0)
	r.restart()
	if entries := guest.hear(r); history.Total(entries).Games != 3 {
		t.Errorf("of three games, History has %+v", entries)
	}
	history.Shelf{Store: guest.store, Game: "tictactoe"}.Clear()
	guest.hear(r)
	r.expect(200, "POST ROOM/rematch", r.owner, r.current(""))
	if entries := guest.hear(r); len(entries) > 0 {
		t.Errorf("%+v came back", entries)
	}
	r.expect(200, "DELETE ROOM", r.owner, "")
	if left, _ := r.files.List("rooms/past"); len(left) > 0 {
		t.Errorf("a closed room has left %q", left)
	}
}

func TestAResultCountsOnlyForThoseWhoPlayedFromTheStart(t *testing.T) {
	r := newRig(t).open(`{"game":"yutnori","options":{"rules":{"pieces":1},"realSticks":true,"sides":[{},{"computer":"random"}]}}`)
	first := r.join(0, "first")
	r.play(first.Token, "yut")
	r.expect(200, "POST ROOM/seats/0/open", r.owner, "")
	tickets := map[string]client.Ticket{"first": {Guest: first}, "late": {Guest: r.join(0, "late")}, "host": {Owner: r.owner}, "watcher": {}}
	r.expect(200, "POST ROOM/table", r.owner, r.current("put2:w-f"))
	for name, ticket := range tickets {
		entries := newFiler(r, ticket).hear(r)
		if lost := history.Total(entries).Lost; len(entries) != 1 || (lost == 1) != (name == "first") || entries[0].Watched == (name == "first") {
			t.Errorf("the %s's History is %+v", name, entries)
		}
	}
}

func TestAnOwnerKeepsTheGameWhileItCanGoOn(t *testing.T) {
	r := newRig(t).open(ownSticks)
	host := newFiler(r, client.Ticket{Owner: r.owner})
	r.play(r.owner, "do do:w-1")
	host.hear(r)
	r.expect(200, "DELETE ROOM", r.owner, "")
	if kept := host.slot.Kept(); len(kept) != 1 || !host.slot.BringBack(kept[0].Name) || len(host.slot.Saved().Moves()) != 2 {
		t.Errorf("the host has %+v", kept)
	}
}

func TestTwoServersNeverShareARoom(t *testing.T) {
	config := newRig(t).config
	config.Files = store.Disk(t.TempDir())
	first := gametest.Must(server.New(config))
	if _, err := server.New(config); !errors.Is(err, store.ErrClaimed) {
		t.Errorf("a second server on one folder: %v", err)
	}
	first.Stop()
	config.Public = false
	one, other := gametest.Must(server.New(config)), gametest.Must(server.New(config))
	pass := gametest.Must(one.Open(decoded[room.Opening](t, []byte(duel))))
	if err := other.Reopen(pass.Code); !errors.Is(err, store.ErrClaimed) || other.Has(pass.Code) {
		t.Errorf("a second app on one room: %v", err)
	}
	one.Stop()
}

func TestTwoCopiesKeepEachOthersTickets(t *testing.T) {
	files := store.Memory()
	one, other := gametest.Store(t, files), gametest.Store(t, files)
	hosted, joined := client.Ticket{Link: room.Link{Code: "222222"}, Owner: "a", Served: ":1"}, client.Ticket{Link: room.Link{Code: "333333"}, ID: "b"}
	client.Remember(one, func(m *client.Memory) { m.Keep(hosted) })
	client.Remember(other, func(m *client.Memory) { m.Keep(joined) })
	client.Remember(one, func(m *client.Memory) { m.Name = "Kim" })
	if m := client.Recall(other); len(m.Tickets()) != 2 || m.Ticket.Owner != "a" || m.Name != "Kim" {
		t.Errorf("%+v", m)
	}
	if m := client.Remember(one, func(m *client.Memory) { m.Drop(hosted) }); len(m.Tickets()) != 1 || m.Ticket.ID != "b" {
		t.Errorf("%+v", m)
	}
}

func TestEveryKindOfTicTacToeIsPlayedAndFiled(t *testing.T) {
	for _, kind := range []string{"vanishing", "ultimate"} {
		r := newRig(t).open(`{"game":"tictactoe","options":{"kind":"` + kind + `"}}`)
		players := []client.Ticket{{Guest: r.join(0, "a")}, {Guest: r.join(1, "b")}}
		for v := r.view(); v.Turn != nil; v = r.view() {
			r.play(players[*v.Turn].Guest.Token, v.Suggested)
			r.now = r.now.Add(time.Second)
		}
		entries := newFiler(r, players[0]).hear(r)
		if len(entries) != 1 || entries[0].Board != kind || entries[0].Lineup.Sides[1].Members[0] != "b" {
			t.Errorf("%s is filed as %+v", kind, entries)
		}
	}
}
