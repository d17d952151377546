package cup_test

import (
	"context"
	"reflect"
	"testing"
	"time"

	"madang/gamecore/backup"
	"madang/gamecore/cup"
	"madang/gamecore/internal/gametest"
	"madang/gamecore/people"
	"madang/gamecore/store"
)

func fiveTeams() cup.Cup {
	plan := cup.Plan{Form: cup.KnockOut, Game: "tictactoe", Options: []byte(`{"size":3,"line":3}`), BestOf: 1}
	plan.Entrants = cup.ReadList("A: Mina, Jun\nB\nC\nD\nE")
	return gametest.Must(cup.Draw(plan, 1, time.Date(2026, 2, 17, 10, 0, 0, 0, time.UTC)))
}

// step calls the next game, plays a move of it, or ends it.
func step(c cup.Cup) cup.Cup {
	f := c.Due()[0]
	if c.Called == nil || c.Called.Key != f.Key {
		return gametest.Must(c.WithCalled(f.Key))
	}
	return gametest.Must(c.WithReport(cup.Report{Record: []byte(`{}`), IsDecided: f.Result.Playing != nil}))
}

func TestAKillAtAnyWriteLeavesATournamentThatGoesOnToTheSameEnd(t *testing.T) {
	states := []cup.Cup{fiveTeams()}
	for c := states[0]; !c.IsOver(); states = append(states, c) {
		c = step(c)
	}
	for writes := 1; writes <= len(states); writes++ {
		files := store.Memory()
		mortal := gametest.NewMortal(files)
		mortal.ChangesLeft = writes
		dying := cup.Shelf{Store: gametest.Store(t, mortal)}
		for _, c := range states {
			dying.Save(c)
		}
		c, found := cup.Shelf{Store: gametest.Store(t, files)}.Latest()
		if !found || c.Changes != states[writes-1].Changes {
			t.Fatalf("after %d writes there is %+v", writes, c)
		}
		for !c.IsOver() {
			c = step(c)
		}
		if want := states[len(states)-1].Sheet(); !reflect.DeepEqual(c.Sheet(), want) {
			t.Errorf("after a kill at write %d it ends as %+v, want %+v", writes, c.Sheet(), want)
		}
	}
}

func TestAnUndoTakesAResultBackUnlessLaterPlayRestsOnIt(t *testing.T) {
	won := step(step(step(fiveTeams())))
	undone, err := won.WithReport(cup.Report{Record: []byte(`{}`)})
	if f, _ := undone.Fixture(won.Called.Key); err != nil || f.IsOver {
		t.Fatalf("the undone fixture is %+v: %v", f, err)
	}
	for !won.IsOver() {
		won = gametest.Must(won.WithWinner(won.Due()[0].Key, won.Due()[0].Sides[1]))
	}
	if _, err := won.WithReport(cup.Report{Record: []byte(`{}`)}); err == nil {
		t.Error("an undo has reset later fixtures without a question")
	}
	if cleared := won.WithoutResult(won.Called.Key); cleared.Tag() != "" {
		t.Error("a room could bring a cleared game back")
	}
}

func TestOnlyThoseInNoTeamAreRecruited(t *testing.T) {
	c := step(fiveTeams())
	after := c.WithRecruits([]people.Side{{Members: people.AllNamed("Uncle", "Mina")}, {}})
	if !after.Entrants[c.Called.Seats[0]].Has(people.Named("Uncle")) || len(people.Placed(after.Entrants)) != 3 {
		t.Errorf("the teams are %+v", after.Entrants)
	}
}

func TestADrawMadeWhileTheClockIsBehindIsStillTheLatest(t *testing.T) {
	shelf := cup.Shelf{Store: gametest.Store(t, store.Memory())}
	shelf.Add(fiveTeams())
	second := fiveTeams()
	second.Name, second.Began = "second", second.Began.Add(-time.Hour)
	shelf.Add(second)
	if latest, _ := shelf.Latest(); latest.Name != "second" || len(shelf.IDs()) != 2 {
		t.Errorf("the latest of %v is %q", shelf.IDs(), latest.Name)
	}
}

func TestARestoreTakesTheLaterCopy(t *testing.T) {
	quiet := func(int, int) {}
	restore := func(theirs cup.Cup, to cup.Shelf) int {
		from := cup.Shelf{Store: gametest.Store(t, store.Memory())}
		from.Save(theirs)
		data := gametest.Must(backup.Make(context.Background(), from.Store, theirs.Began, quiet))
		opened := gametest.Must(backup.Open(context.Background(), data, []backup.Rule{cup.BackupRule()}, quiet))
		return opened.Restore(to.Store, quiet).Added[backup.Cups]
	}
	ours, early, late := cup.Shelf{Store: gametest.Store(t, store.Memory())}, fiveTeams(), step(fiveTeams())
	added := []int{restore(early, ours), restore(late, ours), restore(late, ours), restore(early, ours)}
	if c, _ := ours.Latest(); !reflect.DeepEqual(added, []int{1, 1, 0, 0}) || c.Changes != late.Changes {
		t.Errorf("the restores added %v, and left %+v", added, c)
	}
}

func TestTheSampleOfVersion1Opens(t *testing.T) {
	c, found := cup.Shelf{Store: gametest.Store(t, gametest.Samples(t, "testdata/v1"))}.Latest()
	if !found {
		t.Fatal("the sample does not open")
	}
	final, _ := c.Fixture("2.1")
	if c.Name != "설날" || c.Stake.Ready != "dishes" || final.Sides != [2]int{1, 2} || final.Result.Playing == nil ||
		c.Tag() != "20260217-100000.000/9" || !c.Entrants[1].Has(people.Named("Mina")) {
		t.Errorf("the sample is %+v", c)
	}
}
