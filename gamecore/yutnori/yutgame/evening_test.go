package yutgame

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
	"madang/gamecore/turnbased"
	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/internal/testing/games"
)

// evening is one run of the app, at a table with real sticks.
type evening struct {
	*match.Match[yutnori.Options, yutnori.State, yutnori.Move]
	saves *saves.Autosave[yutnori.Options, yutnori.State, yutnori.Move]
	t     *testing.T
	store *store.Store
	slot  *saves.Slot[yutnori.Options, yutnori.State, yutnori.Move]
	clock *schedule.Manual
}

func openEvening(t *testing.T, files store.Files) evening {
	e := evening{t: t, store: gametest.Store(t, files), clock: schedule.NewManual()}
	e.slot = saves.NewSlot(e.store, e.clock.Now, Definition)
	seeds := 0
	e.Match = match.New(Definition, match.Config{
		Clock: e.clock, Rand: rand.New(rand.NewPCG(1, 0)),
		NewSeed: func() uint64 { seeds++; return uint64(100*seeds + len(e.entries())) },
	})
	e.saves = saves.NewAutosave(e.Match, e.slot)
	e.saves.OpenSaved()
	return e
}

func startEvening(t *testing.T, options yutnori.Options) evening {
	e := openEvening(t, store.Memory())
	e.must(e.saves.Start(games.WithRealSticks(options)))
	return e
}

func (e evening) must(err error) {
	e.t.Helper()
	if err != nil {
		e.t.Fatal(err)
	}
}

func (e evening) amend(wanted yutnori.Options) error {
	options, err := turnbased.Reseated(Definition, e.Game(), wanted.Sides)
	if err != nil {
		return err
	}
	return e.Amend(options)
}

func (e evening) play(moves string) {
	e.t.Helper()
	for text := range strings.FieldsSeq(moves) {
		var move yutnori.Move
		e.must(move.UnmarshalText([]byte(text)))
		if Definition.IsHostMove(move) {
			e.must(e.HostMove(move))
		} else {
			e.must(e.Act(match.Action[yutnori.Move]{
				Seat: int(e.Game().State().Seat), Revision: e.Revision(), Move: move,
			}))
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
	e := startEvening(t, games.Seat(games.Kim, games.Cousins, games.Kim))
	e.play("put2:w-f")
	e.wantFiled("[[0 1 0]]")
	e.play("play-on")
	e.wantFiled("[[0 1 0]]")
	e.play("put3:w-f")
	e.wantFiled("[[3 1 2]]")
	if entry := e.entries()[0]; entry.Winner != 2 || entry.WinnerName != games.Cousins.Name || !entry.Refereed {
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

func TestAPlaceStaysWithThoseWhoTookIt(t *testing.T) {
	e := startEvening(t, games.Seat(games.Team("a"), games.Team("b"), games.Team("c")))
	e.play("put2:w-f play-on")
	won := e.entries()[0]
	e.must(e.amend(games.Seat(games.Team("a b"), games.Team("x"), games.Team("c"))))
	e.play("put3:w-f")
	entry := e.entries()[0]
	var members [][]string
	for _, side := range entry.Lineup.Sides {
		members = append(members, side.Members)
	}
	if got, want := fmt.Sprint(members), "[[a b] [b] [c]]"; got != want || entry.WinnerName != won.WinnerName {
		t.Errorf("History has %s, won by %q, want %s, won by %q", got, entry.WinnerName, want, won.WinnerName)
	}
}

func TestAGameLeftAfterFirstPlaceGoesOnAsItself(t *testing.T) {
	e := startEvening(t, games.Seat(games.Kim, games.Cousins, games.Kim))
	e.play("put2:w-f play-on")
	e.wantScore("[0 1 0 0] 0 false")
	e.must(e.saves.Start(games.Seat(games.Kim, games.Kim)))
	e.must(e.saves.BringBack(e.slot.LastKept()))
	e.play("put1:w-f")
	e.wantFiled("[[2 1 3]]")
	e.wantScore("[0 1 0 0] 0 false")
}

func TestAGameFromHistoryIsPlayedOnForPlacesBesideTheNextOne(t *testing.T) {
	e := startEvening(t, games.Seat(games.Kim, games.Cousins, games.Kim))
	e.play("put2:w-f")
	filed := e.Game()
	e.must(e.Rematch())
	e.play("do")
	next := e.Game()
	e.saves.Reopen(filed)
	e.play("play-on put1:w-f")
	e.wantFiled("[[2 1 3]]")
	if e.saves.OpenSaved(); e.Game() != next {
		t.Error("the game in progress was displaced")
	}
}

func TestComputersPlayOnToTheLastPlace(t *testing.T) {
	e := startEvening(t, games.Seat(games.Kim, games.Master, games.Greedy, yutnori.Side{Computer: yutnori.Skilled}))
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
	e := startEvening(t, games.Seat(games.Kim, games.Cousins))
	if err := e.Act(match.Action[yutnori.Move]{Revision: e.Revision(), Move: yutnori.Pass}); !errors.Is(err,
		match.ErrHostMove) {
		t.Errorf("a seat passed: %v", err)
	}
	if err := e.HostMove(yutnori.Move{Throw: yutnori.Mo}); !errors.Is(err, match.ErrHostMove) {
		t.Errorf("the table threw: %v", err)
	}
	e.must(e.saves.Start(games.Seat(games.Kim, games.Cousins)))
	if err := e.HostMove(yutnori.Pass); !errors.Is(err, match.ErrIllegal) {
		t.Errorf("a referee without real sticks: %v", err)
	}
}

func TestASeriesRunsToAChampionThroughRestarts(t *testing.T) {
	files, options := store.Memory(), games.WithRealSticks(games.Seat(games.Kim, games.Cousins))
	options.Series.BestOf = 3
	e := openEvening(t, files)
	e.must(e.saves.Start(options))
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
	e.must(e.saves.Start(e.Game().Options()))
	e.wantScore("[0 0 0 0] 0 false")
}

func TestPracticeLeavesTheScoreAlone(t *testing.T) {
	e := startEvening(t, games.Seat(games.Kim, games.Cousins))
	e.play("put2:w-f")
	e.must(e.saves.PlayOn(e.Game(), 0))
	e.play("put1:w-f")
	e.wantScore("[0 1 0 0] 0 false")
	e.must(e.Rematch())
	e.play("put1:w-f")
	e.wantScore("[1 1 0 0] 0 false")
	e.must(e.Undo())
	e.wantScore("[0 1 0 0] 0 false")
}

func TestMembersChangeDuringAGame(t *testing.T) {
	// Four turns are taken before the change, and four after it.
	for members, want := range map[string]string{
		"a b c":   "a b c a b c a b",
		"a B c":   "a B c a B c a B",
		"b c":     "a b c a b c b c",
		"a c":     "a b c a c a c a",
		"a b c d": "a b c a b c d a",
		"c b a":   "a b c a b a c b",
		"x":       "a b c a x x x x",
		"":        "a b c a - - - -",
	} {
		e := startEvening(t, games.Seat(games.Team("a b c"), games.Kim))
		e.play(strings.Repeat("nak ", 8))
		e.must(e.amend(games.Seat(games.Team(members), games.Kim)))
		e.play(strings.Repeat("nak ", 7))
		var throwers []string
		for _, state := range yutnori.States(e.Game()) {
			if member := Thrower(e.Game().Options(), state); member.ID != "" {
				throwers = append(throwers, member.Name)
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
	e := startEvening(t, games.Seat(games.Kim, games.Greedy))
	e.play("put1:w-f")
	var changes []match.Change
	e.Watch(func(event match.Event[yutnori.Options, yutnori.State, yutnori.Move]) {
		changes = append(changes, event.Change)
	})
	e.must(e.amend(yutnori.Options{
		Rules: yutnori.Festival(), Sides: []yutnori.Side{{Name: "Lee"}, games.Greedy, games.Kim},
	}))
	want := games.WithRealSticks(games.Seat(yutnori.Side{Name: "Lee"}, games.Greedy))
	got := e.Game().Options()
	if !reflect.DeepEqual(got, want) || !slices.Equal(changes, []match.Change{match.Amended}) {
		t.Errorf("%+v after %v", got, changes)
	}
	if entries := e.entries(); len(entries) != 1 || entries[0].WinnerName != "Lee" {
		t.Errorf("History has %+v", entries)
	}
	if err := e.amend(games.Seat(games.Team("a b c d e f g h i j k l m"), games.Greedy)); err == nil ||
		!reflect.DeepEqual(e.Game().Options(), want) {
		t.Errorf("seven members: %v", err)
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
