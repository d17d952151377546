package lesson

import (
	"slices"
	"testing"

	"madang/gamecore/history"
	"madang/gamecore/store"
	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/guide"
)

// ends plays a scene in every way that it allows, and returns the positions that it ends in.
func ends(t *testing.T, s Scene, game *yutnori.Record) (positions []string) {
	t.Helper()
	steps, state := len(game.Moves()), game.State()
	throw, isOwed := s.Definition().Cast(game)
	if s.IsOver(steps) {
		if isOwed || state.Phase == yutnori.Moving {
			t.Errorf("%s goes on from %v", s.Name, state)
		}
		return []string{state.String()}
	}
	moves := []yutnori.Move{throw}
	if !isOwed {
		choice := guide.NoChoice()
		choice.Only = s.Only(steps)
		moves = choice.Offered(state)
	}
	if len(moves) == 0 || state.Seat != 0 {
		t.Fatalf("%s leaves the learner nothing to do at %v", s.Name, state)
	}
	for _, move := range moves {
		next, err := game.After(move)
		if err != nil {
			t.Fatalf("%s: %v", s.Name, err)
		}
		positions = append(positions, ends(t, s, next)...)
	}
	slices.Sort(positions)
	return slices.Compact(positions)
}

func TestEachSceneEndsAsItsWordsSay(t *testing.T) {
	want := map[string][]string{
		"count": {"w,w,w,3/w,w,w,w 2 - throw"},
		"again": {
			"w,2,3,4/w,w,w,w 2 - throw", "w,w,2,7/w,w,w,w 2 - throw", "w,w,3,6/w,w,w,w 2 - throw",
			"w,w,4,5/w,w,w,w 2 - throw", "w,w,w,24/w,w,w,w 2 - throw", "w,w,w,9/w,w,w,w 2 - throw",
		},
		"catch":    {"w,w,w,4/w,w,w,w 1 - throw"},
		"stack":    {"w,w,6,6/w,w,w,12 2 - throw"},
		"shortcut": {"w,w,w,23:22/w,w,w,12 2 - throw"},
		"finish":   {"f,f,f,f/w,w,3,9 1 - won"},
	}
	for _, s := range Scenes() {
		if got := ends(t, s, s.Game()); !slices.Equal(got, want[s.Name]) {
			t.Errorf("%s ends in %q", s.Name, got)
		}
	}
}

func TestOnlyANewcomerIsOfferedTheLesson(t *testing.T) {
	fresh := func() *store.Store { return store.New(store.Memory(), func(p store.Problem) { t.Error(p) }) }
	s, game := fresh(), Scenes()[0].Game()
	if !IsDue(s, nil) || IsDue(s, game) {
		t.Error("a saved game does not decide the offer")
	}
	NoteOpened(s)
	if IsDue(s, nil) {
		t.Error("it is offered twice")
	}

	s = fresh()
	if err := s.Put(progressFile.Name, []byte(`{"version":1,"data":{"opened":true}}`)); err != nil || IsDue(s, nil) {
		t.Errorf("a file of version 1 is not read: %v", err)
	}

	s = fresh()
	encoded, err := game.Encode()
	if err != nil {
		t.Fatal(err)
	}
	history.Shelf{Store: s, Game: "yutnori"}.Add(history.Entry{}, encoded)
	if IsDue(s, nil) {
		t.Error("it is offered to someone with a game in History")
	}
}
