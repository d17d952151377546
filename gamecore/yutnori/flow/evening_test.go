package flow

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"madang/gamecore/history"
	"madang/gamecore/internal/gametest"
	"madang/gamecore/match"
	"madang/gamecore/saves"
	"madang/gamecore/schedule"
	"madang/gamecore/store"
	"madang/gamecore/yutnori"
)

// evening is one run of the app, at a table with real sticks.
type evening struct {
	*match.Match[yutnori.Options, yutnori.State, yutnori.Move]
	t     *testing.T
	store *store.Store
	slot  *saves.Slot[yutnori.Options, yutnori.State, yutnori.Move]
	clock *schedule.Manual
}

func openEvening(t *testing.T, files store.Files) evening {
	e := evening{t: t, store: gametest.Store(t, files), clock: schedule.NewManual()}
	e.slot = saves.NewSlot(e.store, e.clock.Now, yutnori.DefaultOptions, Summarise)
	games := 0
	e.Match = match.New(match.Config[yutnori.Options, yutnori.State, yutnori.Move]{
		Flow: Flow{}, Slot: e.slot, Clock: e.clock, Whims: rand.New(rand.NewPCG(1, 0)),
		NewSeed: func() uint64 { games++; return uint64(100*games + len(e.entries())) },
	})
	e.OpenSaved()
	return e
}

func startEvening(t *testing.T, options yutnori.Options) evening {
	e := openEvening(t, store.Memory())
	e.must(e.Start(withRealSticks(options)))
	return e
}

func (e evening) must(err error) {
	e.t.Helper()
	if err != nil {
		e.t.Fatal(err)
	}
}

func (e evening) play(moves string) {
	e.t.Helper()
	for text := range strings.FieldsSeq(moves) {
		var move yutnori.Move
		e.must(move.UnmarshalText([]byte(text)))
		if (Flow{}).IsTableMove(move) {
			e.must(e.Extend(move))
		} else {
			e.must(e.Act(match.Action[yutnori.Move]{Seat: int(e.Game().State().Seat), Revision: e.Revision(), Move: move}))
		}
	}
}

func (e evening) entries() []history.Entry {
	return history.Shelf{Store: e.store, Game: "yutnori"}.Entries(e.t.Context())
}

// wantFiled checks each entry's places by seat.
func (e evening) wantFiled(want string) {
	e.t.Helper()
	var filed [][]int
	for _, entry := range e.entries() {
		var places []int
		for _, side := range entry.Lineup.Sides {
			places = append(places, side.Place)
		}
		filed = append(filed, places)
	}
	if got := fmt.Sprint(filed); got != want {
		e.t.Errorf("History has %s, want %s", got, want)
	}
}

func (e evening) wantScore(want string) {
	e.t.Helper()
	champion, decided := Champion(e.Game())
	if got := fmt.Sprint(Score(e.Game()), champion, decided); got != want {
		e.t.Errorf("the score and champion are %s, want %s", got, want)
	}
}

func TestPlayingOnIsOneGameInHistory(t *testing.T) {
	e := startEvening(t, seat(kim, cousins, kim))
	e.play("put2:w-f")
	e.wantFiled("[[0 1 0]]")
	e.play("play-on")
	e.wantFiled("[[0 1 0]]")
	e.play("put3:w-f")
	e.wantFiled("[[3 1 2]]")
	if entry := e.entries()[0]; entry.Winner != 2 || entry.WinnerName != cousins.Name || !entry.Refereed {
		t.Errorf("filed as %+v", entry)
	}
	e.wantScore("[0 1 0 0] 0 false")
	for _, want := range []string{"[[0 1 0]]", "[[0 1 0]]", "[]"} {
		e.must(e.Undo())
		e.wantFiled(want)
	}
	if e.Game().State().Refereed {
		t.Error("the game is still marked, with the referee's moves undone")
	}
}

func TestAGameLeftAfterFirstPlaceGoesOnAsItself(t *testing.T) {
	e := startEvening(t, seat(kim, cousins, kim))
	e.play("put2:w-f play-on")
	e.must(e.PlayOn(e.Game(), 2))
	e.wantScore("[0 1 0 0] 0 false")
	e.must(e.Start(seat(kim, kim)))
	e.must(e.BringBack())
	e.play("put1:w-f")
	e.wantFiled("[[2 1 3]]")
	e.wantScore("[0 1 0 0] 0 false")
}

func TestComputersPlayOnToTheLastPlace(t *testing.T) {
	e := startEvening(t, seat(kim, master, greedy, yutnori.Side{Computer: yutnori.Skilled}))
	e.play("put1:w-f play-on")
	e.Resume(0)
	for !e.clock.Idle() {
		e.clock.Advance(time.Second)
	}
	if state := e.Game().State(); !state.Over() || len(state.Places()) != 4 || e.entries()[0].Result != history.Won {
		t.Fatalf("stopped in %v with %+v", state, e.entries())
	}
	e.Pause()
	e.must(e.Undo())
	e.wantFiled("[[1 0 0 0]]")
}

func TestOnlyTheTableReferees(t *testing.T) {
	e := startEvening(t, seat(kim, cousins))
	if err := e.Act(match.Action[yutnori.Move]{Revision: e.Revision(), Move: yutnori.Pass}); !errors.Is(err, match.ErrTableMove) {
		t.Errorf("a seat passed: %v", err)
	}
	if err := e.Extend(yutnori.Move{Throw: yutnori.Mo}); !errors.Is(err, match.ErrTableMove) {
		t.Errorf("the table threw: %v", err)
	}
	e.must(e.Start(seat(kim, cousins)))
	if err := e.Extend(yutnori.Pass); !errors.Is(err, match.ErrIllegal) {
		t.Errorf("a referee without real sticks: %v", err)
	}
}

func TestTheRefereeIsNeitherRecappedNorCounted(t *testing.T) {
	game := played(t, withRealSticks(seat(greedy, kim)), "put1:w-3 backdo pass")
	if recap := RecapOf(game); recap.LastThrow != 1 || recap.Passed != nil || recap.Again {
		t.Errorf("recap %+v", recap)
	}
	if got := fmt.Sprint(CountThrows(game).Computers); got != "[1 0 0 0 0 0 0]" {
		t.Errorf("counted %s", got)
	}
}

func TestASeriesRunsToAChampionThroughRestarts(t *testing.T) {
	files, options := store.Memory(), withRealSticks(seat(kim, cousins))
	options.Series.BestOf = 3
	e := openEvening(t, files)
	e.must(e.Start(options))
	for _, game := range []struct{ moves, want string }{
		{"put2:w-f", "[0 1 0 0] 0 false"},
		{"put1:w-f", "[1 1 0 0] 0 false"},
		{"put2:w-f", "[1 2 0 0] 1 true"},
		{"put1:w-f", "[1 0 0 0] 0 false"},
	} {
		e.play(game.moves)
		e = openEvening(t, files)
		e.wantScore(game.want)
		e.must(e.Rematch())
	}
	e.must(e.Start(e.Game().Options()))
	e.wantScore("[0 0 0 0] 0 false")
}

func TestPracticeLeavesTheScoreAlone(t *testing.T) {
	e := startEvening(t, seat(kim, cousins))
	e.play("put2:w-f")
	e.must(e.PlayOn(e.Game(), 0))
	e.play("put1:w-f")
	e.wantScore("[0 1 0 0] 0 false")
	e.must(e.Rematch())
	e.play("put1:w-f")
	e.wantScore("[1 1 0 0] 0 false")
	e.must(e.Undo())
	e.wantScore("[0 1 0 0] 0 false")
}

func team(members string) yutnori.Side { return yutnori.Side{Members: strings.Fields(members)} }

func TestMembersChangeDuringAGame(t *testing.T) {
	// Four turns are taken before the change, and four after it.
	for members, want := range map[string]string{
		"a b c":   "a b c a b c a b",
		"a B c":   "a B c a B c a B",
		"b c":     "- b c - b c b c",
		"a c":     "a - c a c a c a",
		"a b c d": "a b c a b c d a",
		"c b a":   "a b c a b a c b",
		"x":       "- - - - x x x x",
		"":        "- - - - - - - -",
	} {
		e := startEvening(t, seat(team("a b c"), kim))
		e.play(strings.Repeat("nak ", 8))
		e.must(e.Amend(seat(team(members), kim)))
		e.play(strings.Repeat("nak ", 7))
		var throwers []string
		for _, state := range yutnori.States(e.Game()) {
			if member, isTeam := Thrower(e.Game().Options(), state); isTeam {
				throwers = append(throwers, strings.Fields(members)[member])
			} else if state.Seat == 0 {
				throwers = append(throwers, "-")
			}
		}
		if got := strings.Join(throwers, " "); got != want {
			t.Errorf("with %q: thrown by %s, want %s", members, got, want)
		}
	}
}

func TestAmendingChangesOnlyWhoPlays(t *testing.T) {
	e := startEvening(t, seat(kim, greedy))
	e.play("put1:w-f")
	var changes []match.Change
	e.Watch(func(event match.Event[yutnori.State, yutnori.Move]) { changes = append(changes, event.Change) })
	e.must(e.Amend(yutnori.Options{Rules: yutnori.Festival(), Sides: []yutnori.Side{{Name: "Lee"}, kim, kim}}))
	want := withRealSticks(seat(yutnori.Side{Name: "Lee"}, greedy))
	if got := e.Game().Options(); !reflect.DeepEqual(got, want) || !slices.Equal(changes, []match.Change{match.Opened}) {
		t.Errorf("%+v after %v", got, changes)
	}
	if entries := e.entries(); len(entries) != 1 || entries[0].WinnerName != "Lee" {
		t.Errorf("History has %+v", entries)
	}
	if err := e.Amend(seat(team("a b c d e f g"), greedy)); err == nil || !reflect.DeepEqual(e.Game().Options(), want) {
		t.Errorf("seven members: %v", err)
	}
}

func TestTheStory(t *testing.T) {
	for _, c := range []struct {
		options     yutnori.Options
		moves, want string
	}{
		{withOpening(seat(kim, cousins)), "mo yut", "{{[] 0} {[] 0} {[] 0} {[] 0}}"},
		{seat(kim, cousins), secondWins, "{{[] 0} {[] 0} {[{1 0} {1 1}] 1} {[] 0}}"},
		{
			seat(cousins, kim), "do do:w-1 nak do do:1-2 gae gae:w-2 geol geol:2-5 nak geol geol:5-23 mo mo do mo:w-5 do:5-21 mo:21-15 nak mo do mo:15-20 do:20-f",
			"{{[{1 -1}] 1} {[{0 1}] 1} {[{0 1}] 2} {[{0 -1}] 5}}",
		},
		{withRealSticks(seat(kim, kim)), "put1:w-3 put2:w-3", "{{[] 0} {[] 0} {[] 0} {[] 0}}"},
	} {
		if got := fmt.Sprint(StoryOf(played(t, c.options, c.moves))); got != c.want {
			t.Errorf("%q: %s, want %s", c.moves, got, c.want)
		}
	}
}

func TestWinsByTeamAndPerson(t *testing.T) {
	entry := func(sides ...yutnori.Side) history.Entry { return Summarise(played(t, seat(sides...), secondWins)) }
	practice := entry(kim, cousins)
	practice.Practice = true
	teams, people := Wins([]history.Entry{
		entry(kim, cousins), entry(cousins, team("준 Kim")), entry(yutnori.Side{}, master), practice, {Winner: 1, WinnerName: "Kim"},
	})
	if got, want := fmt.Sprint(teams, people), "[{사촌들 2 1}] [{준 2 2} {Kim 2 1} {미나 2 1}]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestKnownNamesAreNewestFirstAndBounded(t *testing.T) {
	s := gametest.Store(t, store.Memory())
	RememberNames(s, seat(kim, cousins))
	RememberNames(s, seat(team("Lee 준"), yutnori.Side{Name: " "}, yutnori.Side{Name: "Bot", Computer: yutnori.Master}))
	if got := fmt.Sprint(KnownNames(s)); got != "[Lee 준 Kim 미나]" {
		t.Errorf("got %s", got)
	}
	for i := range 100 {
		RememberNames(s, seat(team(fmt.Sprint(i))))
	}
	if got := KnownNames(s); len(got) != mostKnownNames || got[0] != "99" {
		t.Errorf("got %v", got)
	}
}

func TestTeamsAreDrawnEvenly(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, c := range []struct {
		options yutnori.Options
		people  int
		sizes   string
	}{
		{seat(kim, cousins), 11, "[5 6]"},
		{seat(kim, master, cousins), 4, "[0 2 2]"},
		{seat(kim, master), 11, "[5 6]"},
		{seat(kim, cousins), 13, "[4 4 5]"},
		{seat(master, master), 30, "[6 6 6 6]"},
		{seat(master, master), 0, "[0 0]"},
	} {
		var people, dealt []string
		for i := range c.people {
			people = append(people, fmt.Sprintf("%02d", i))
		}
		drawn := DrawTeams(c.options, people, random)
		var sizes []int
		for _, side := range drawn.Sides {
			sizes, dealt = append(sizes, len(side.Members)), append(dealt, side.Members...)
		}
		shuffled := c.people < 10 || !slices.IsSorted(dealt)
		slices.Sort(sizes)
		slices.Sort(dealt)
		_, err := drawn.Start(0)
		if err != nil || !shuffled || fmt.Sprint(sizes) != c.sizes || !slices.Equal(dealt, people[:min(c.people, MaxPeople)]) {
			t.Errorf("%d people: %+v, %v", c.people, drawn.Sides, err)
		}
	}
}

func TestAGameThatTheFirstReleaseFiledIsPlayedOnAndCountedOnce(t *testing.T) {
	e := openEvening(t, gametest.Samples(t, "testdata/won-in-first-release"))
	if len(e.entries()) != 1 {
		t.Fatalf("History has %+v", e.entries())
	}
	e.play("play-on")
	e.wantFiled("[[1 0 0]]")
}
