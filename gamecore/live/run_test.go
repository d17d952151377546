package live_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"madang/gamecore/grid"
	"madang/gamecore/history"
	"madang/gamecore/internal/gametest"
	"madang/gamecore/journey"
	"madang/gamecore/live"
	"madang/gamecore/record"
	"madang/gamecore/saves"
	"madang/gamecore/snake"
	"madang/gamecore/store"
)

// crash turns a snake of five cells or more into itself.
func crash(r *snakeRig) {
	r.t.Helper()
	for range 10 {
		for _, d := range grid.Directions() {
			before := r.steps()
			r.Press(d)
			r.until(func() bool { return r.steps() > before || r.ended() })
		}
	}
	r.checkPhase(live.Ended)
}

func TestAWholeGameOfSnake(t *testing.T) {
	files := store.Memory()
	r := openSnake(t, files)
	r.start(endless)
	r.Press(grid.Left) // the way back starts nothing
	if r.clock.Advance(time.Second); r.steps() > 0 || !r.clock.Idle() {
		t.Fatalf("it did not wait: %s", r.encoded())
	}
	eat(r, 3)
	crash(r)

	score, entries := r.Now().State.Score(), r.entries()
	if want := []live.Phase{live.Waiting, live.Running, live.Ending, live.Ended}; !slices.Equal(r.phases, want) {
		t.Errorf("the phases were %v, want %v", r.phases, want)
	}
	if len(entries) != 1 || entries[0].Kind != "wrap/small/normal" || entries[0].Score != score || string(r.shelf.Record(entries[0])) != r.encoded() {
		t.Errorf("%s was filed as %+v", r.encoded(), entries)
	}
	reopened := openSnake(t, files)
	if !r.shown.NewBest || bestOf(reopened, endless) != score || reopened.Game() != nil || !r.clock.Idle() {
		t.Errorf("a new best is %v, kept as %d; reopened %v", r.shown.NewBest, bestOf(reopened, endless), reopened.Game())
	}
}

// walk makes each move with a short press of its key.
func walk(r *journeyRig, moves []journey.Move) {
	r.t.Helper()
	for _, move := range moves {
		before := r.steps()
		if move.Direction != grid.None {
			r.Press(move.Direction)
			r.Release(move.Direction)
		}
		r.until(func() bool { return r.steps() > before })
	}
}

func TestAWholeGameOfJourney(t *testing.T) {
	files, win := store.Memory(), gametest.Must(course.Win(firstStage))
	r := openJourney(t, files)
	r.start(win.Options())
	r.Swipe(grid.Down)
	r.until(r.ended)
	r.start(win.Options())
	walk(r, win.Moves())
	r.until(r.ended)

	var results []history.Result
	for _, entry := range r.entries() {
		results = append(results, entry.Result)
	}
	if !slices.Equal(results, []history.Result{history.Won, history.Lost}) || !slices.Equal(r.Game().Moves(), win.Moves()) {
		t.Errorf("the results are %v, the last by %s", results, r.encoded())
	}
	want := saves.Best{Score: 10_000 - len(win.Moves()), Grade: "S", Losses: 1}
	if best := openJourney(t, files).bests.Of("01/normal"); best != want || !r.shown.NewBest {
		t.Errorf("the best is %+v, want %+v", best, want)
	}
}

func TestAPauseSavesAndResumingCountsDown(t *testing.T) {
	files := store.Memory()
	r := openSnake(t, files)
	r.start(endless)
	r.Press(grid.Right)
	r.clock.Advance(time.Second)
	r.Press(grid.Up) // forgotten by the pause
	r.Pause()
	r.Press(grid.Down) // ignored
	if reopened := openSnake(t, files); reopened.encoded() != r.encoded() || reopened.Now().Phase != live.Paused || !r.clock.Idle() {
		t.Errorf("%s reopened as %s", r.encoded(), reopened.encoded())
	}

	paused := r.steps()
	r.Tap()
	for _, count := range []int{3, 2, 1} {
		if r.shown.Phase != live.Countdown || r.shown.Count != count || r.steps() != paused {
			t.Errorf("showing %+v after %d more steps, want the count %d", r.shown, r.steps()-paused, count)
		}
		r.clock.Advance(600 * time.Millisecond)
	}
	r.clock.Advance(time.Second)
	if r.steps() != paused+5 || r.Now().State.Heading() != grid.Right {
		t.Errorf("after %d steps it went on as %s", paused, r.encoded())
	}
}

func TestAKillLosesThreeSecondsAtMost(t *testing.T) {
	files := store.Memory()
	r := openSnake(t, files)
	r.start(endless)
	r.Press(grid.Right)
	for range 50 {
		r.clock.Advance(200 * time.Millisecond)
		if lost := r.steps() - len(openSnake(t, files).slot.Saved().Moves()); lost > 15 {
			t.Fatalf("%d of %d steps are not saved", lost, r.steps())
		}
	}
}

func TestAKillAsAGameEndsCountsItOnce(t *testing.T) {
	for changes, killed := 0, true; killed; changes++ {
		files := gametest.NewMortal(store.Memory())
		r := openSnake(t, files)
		r.start(walled)
		r.Press(grid.Right)
		r.clock.Advance(r.clock.Frame)
		r.Pause()
		files.ChangesLeft = changes
		r.Resume()
		r.until(r.ended)
		killed = files.Killed()

		if r = openSnake(t, files.Files); r.Game() != nil {
			r.Resume()
			r.Press(grid.Up)
			r.until(r.ended)
		}
		if entries := r.entries(); len(entries) != 1 {
			t.Errorf("killed after %d changes: %+v", changes, entries)
		}
	}
}

func TestAReplacedGameKeepsItsScoreAndComesBack(t *testing.T) {
	files := store.Memory()
	r := openSnake(t, files)
	r.start(endless)
	eat(r, 2)
	r.Pause()
	left := r.encoded()
	r.start(walled)

	r = openSnake(t, files)
	if best := bestOf(r, endless); best != 2 || len(r.entries()) > 0 {
		t.Errorf("the best is %d, and the history %+v", best, r.entries())
	}
	r.BringBack(r.slot.Kept()[0].Name)
	r.checkPhase(live.Paused)
	if r.encoded() != left {
		t.Errorf("brought back %s, want %s", r.encoded(), left)
	}
}

func TestLeavingALevelIsNoLoss(t *testing.T) {
	r := openJourney(t, store.Memory())
	for range 2 {
		r.start(course.Options(firstStage, false))
		walk(r, []journey.Move{{Direction: grid.Left}})
	}
	if best := r.bests.Of("01/normal"); best != (saves.Best{}) {
		t.Errorf("the best is %+v", best)
	}
}

func TestARefusalLeavesTheGameAlone(t *testing.T) {
	r := openSnake(t, store.Memory())
	for _, do := range []func(){r.Pause, r.Resume, r.Tap, func() { r.BringBack("none") }, func() { r.Press(grid.Up) }} {
		if do(); r.Game() != nil || len(r.phases) > 0 || !r.clock.Idle() {
			t.Fatalf("with no game, the phases were %v", r.phases)
		}
	}
	r.start(endless)
	eat(r, 1)
	before := r.encoded()
	if err := r.Start(snake.Options{Mode: snake.Wrap, Size: "vast"}); fmt.Sprint(err) != `size "vast" is not small, medium or large` {
		t.Errorf("an unknown size: %v", err)
	}
	if r.PlayOn(gametest.Must(snake.AutopilotGame(walled, 1))) || r.encoded() != before {
		t.Errorf("%s became %s", before, r.encoded())
	}
	r.checkPhase(live.Running)
}

func TestASharedGameIsPracticeHoweverOftenItIsPlayedOn(t *testing.T) {
	friend := openSnake(t, store.Memory())
	friend.start(endless)
	eat(friend, 3)
	r := openSnake(t, store.Memory())
	for _, score := range []int{3, 6} {
		r.PlayOn(friend.copied())
		r.Resume()
		r.until(func() bool { return r.Now().Phase == live.Running })
		eat(r, score)
		crash(r)
	}
	entries := r.entries()
	if len(entries) != 2 || !entries[0].Practice || !entries[1].Practice || bestOf(r, endless) != 0 || r.shown.NewBest {
		t.Errorf("the best is %d, and the history %+v", bestOf(r, endless), entries)
	}
}

func TestAnotherTryOfASharedGameLeavesThePlayersOwnAlone(t *testing.T) {
	r := openSnake(t, store.Memory())
	r.start(endless)
	eat(r, 2)
	r.Pause()
	own := r.encoded()
	r.PlayOn(r.copied())
	if err := r.StartNext(walled); err != nil || !r.Game().Practice {
		t.Errorf("the next try is %s: %v", r.encoded(), err)
	}
	if r.OpenSaved(); r.encoded() != own {
		t.Errorf("the player's game is %s, want %s", r.encoded(), own)
	}
}

func TestASharedGameThatCompetesForNothingIsPractice(t *testing.T) {
	homeMade := course.Options(firstStage, false)
	homeMade.Rows = []string{"#######", "#@...*#", "#.###.#", "#.....#", "#######"}
	lenient := course.Options(firstStage, false)
	lenient.Par *= 10
	unlisted := course.Options(firstStage, false)
	unlisted.Level, unlisted.ID = 0, 0
	for name, options := range map[string]journey.Options{"another map": homeMade, "another par": lenient, "no level": unlisted} {
		r := openJourney(t, store.Memory())
		r.PlayOn(gametest.Must(record.New[journey.Options, *journey.State, journey.Move](options, 1)))
		r.Resume()
		r.until(r.ended)
		r.start(options) // as "Try again" does
		r.Swipe(grid.Down)
		r.until(r.ended)
		if entries := r.entries(); len(entries) != 2 || !entries[0].Practice || !entries[1].Practice || r.bests.Of("01/normal") != (saves.Best{}) {
			t.Errorf("%s counted: %+v", name, entries)
		}
	}

	r := openSnake(t, store.Memory())
	if r.PlayOn(gametest.Must(snake.AutopilotGame(walled, 1)).Prefix(10)); !r.Game().Practice {
		t.Error("the autopilot's game counts")
	}
}

func TestAStaleCopyPicksUpTheNewerGame(t *testing.T) {
	files := store.Memory()
	one := openSnake(t, files)
	one.start(endless)
	eat(one, 1)
	one.Pause()
	stale := openSnake(t, files)
	for _, step := range []struct {
		elsewhere, here func()
		want            live.Phase
	}{
		{func() { one.Resume(); one.clock.Advance(3 * time.Second); one.Pause() }, stale.Resume, live.Paused},
		{func() { one.start(walled) }, stale.Resume, live.Waiting},
		{func() { one.Press(grid.Up); one.until(one.ended) }, func() { stale.Press(grid.Down) }, live.Ended},
	} {
		step.elsewhere()
		step.here()
		stale.clock.Advance(time.Minute)
		stale.checkPhase(step.want)
		if stale.encoded() != one.encoded() {
			t.Errorf("the stale copy has %s, want %s", stale.encoded(), one.encoded())
		}
	}
}

func TestAWatcherMayStartTheNextGameAsOneEnds(t *testing.T) {
	r := openSnake(t, store.Memory())
	r.start(walled)
	r.react = func() {
		if r.shown.Phase == live.Ending {
			r.start(endless)
		}
	}
	r.Press(grid.Up)
	r.clock.Advance(time.Minute)
	r.checkPhase(live.Waiting)
	if r.Game().Options() != endless || len(r.entries()) != 1 || !r.clock.Idle() {
		t.Errorf("the game is %s", r.encoded())
	}
}

// savedAfter is a snake that goes straight on for ever.
func savedAfter(steps int) []byte {
	return fmt.Appendf(nil, `{"format":"madang-record","version":1,"game":"snake",
		"options":{"mode":"wrap","size":"small","pace":"fast"},"seed":"1","moves":["-*%d"]}`, steps)
}

func TestAGameEndsAtItsLimitAndItsSaveStillOpens(t *testing.T) {
	limit := snake.Options{}.MostMoves()
	for _, steps := range []int{limit - 2, limit} {
		files := store.Memory()
		if err := files.Write("snake.save.json", savedAfter(steps)); err != nil {
			t.Fatal(err)
		}
		r := openSnake(t, files)
		r.Resume()
		r.clock.Advance(5 * time.Second)
		r.Pause()
		if r = openSnake(t, files); r.Game() != nil || len(r.slot.Saved().Moves()) != limit || r.PlayOn(r.slot.Saved()) {
			t.Errorf("a save of %d steps went on to %d", steps, len(r.slot.Saved().Moves()))
		}
	}
}
