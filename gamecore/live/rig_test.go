package live_test

import (
	"context"
	"testing"
	"time"

	"madang/gamecore/grid"
	"madang/gamecore/history"
	"madang/gamecore/internal/gametest"
	"madang/gamecore/journey"
	"madang/gamecore/live"
	"madang/gamecore/record"
	"madang/gamecore/saves"
	"madang/gamecore/schedule"
	"madang/gamecore/snake"
	"madang/gamecore/store"
	"madang/resources/levels"
)

func TestMain(m *testing.M) { gametest.RunSeeded(m) }

// reporter is what testing.T and rapid.T have in common.
type reporter interface {
	Helper()
	Errorf(string, ...any)
	Fatalf(string, ...any)
}

// viewer notes what it is told to show.
type viewer[O, S any] struct {
	shown    live.Snapshot[O, S]
	phases   []live.Phase
	fraction float64
	react    func()
}

func (v *viewer[O, S]) Changed(now live.Snapshot[O, S]) {
	if len(v.phases) == 0 || v.shown.Phase != now.Phase {
		v.phases = append(v.phases, now.Phase)
	}
	v.shown = now
	if v.react != nil {
		v.react()
	}
}

func (v *viewer[O, S]) Glided(fraction float64) { v.fraction = fraction }

// rig is one copy of the app, with one game's run.
type rig[O record.Options[S], S live.State[S, M], M record.Move] struct {
	*live.Run[O, S, M]
	viewer[O, S]
	t     reporter
	slot  *saves.Slot[O, S, M]
	bests *saves.Bests
	shelf history.Shelf
	clock *schedule.Manual
}

type (
	snakeRig   = rig[snake.Options, *snake.State, snake.Move]
	journeyRig = rig[journey.Options, *journey.State, journey.Move]
)

func openRig[O record.Options[S], S live.State[S, M], M record.Move](
	t reporter, files store.Files, pilot live.Pilot[S, M], defaults O, summarise func(*record.Record[O, S, M]) history.Entry,
) *rig[O, S, M] {
	s := gametest.Store(t, files)
	r := &rig[O, S, M]{
		t: t, clock: schedule.NewManual(), bests: saves.NewBests(s, defaults.Game()), shelf: history.Shelf{Store: s, Game: defaults.Game()},
	}
	r.slot = saves.NewSlot(s, r.clock.Now, saves.Single(func() O { return defaults }, summarise))
	seed := uint64(0)
	if saved := r.slot.Saved(); saved != nil {
		seed = saved.Seed() + 1000 // every copy's clock starts at the same time
	}
	r.Run = live.NewRun(live.Config[O, S, M]{
		Pilot: pilot, Watcher: &r.viewer, Slot: r.slot, Bests: r.bests, Summarise: summarise, Clock: r.clock,
		NewSeed: func() uint64 {
			seed++
			return seed
		},
	})
	r.OpenSaved()
	return r
}

func (r *rig[O, S, M]) start(options O) {
	r.t.Helper()
	if err := r.Start(options); err != nil {
		r.t.Fatalf("refused: %v", err)
	}
}

// until lets time pass, for an hour at most.
func (r *rig[O, S, M]) until(done func() bool) {
	r.t.Helper()
	for limit := r.clock.Now().Add(time.Hour); !done(); r.clock.Advance(r.clock.Frame) {
		if r.clock.Now().After(limit) {
			r.t.Fatalf("still in phase %d with %s", r.Now().Phase, r.encoded())
		}
	}
}

func (r *rig[O, S, M]) ended() bool     { return r.Now().Phase == live.Ended }
func (r *rig[O, S, M]) steps() int      { return len(r.Game().Moves()) }
func (r *rig[O, S, M]) encoded() string { return string(gametest.Must(r.Game().Encode())) }

func (r *rig[O, S, M]) entries() []history.Entry { return r.shelf.Entries(context.Background()) }

func (r *rig[O, S, M]) checkPhase(want live.Phase) {
	r.t.Helper()
	if r.Now().Phase != want || r.shown.Phase != want {
		r.t.Errorf("the phase is %d, shown as %d, want %d", r.Now().Phase, r.shown.Phase, want)
	}
}

// copied returns the open game as someone else would receive it.
func (r *rig[O, S, M]) copied() *record.Record[O, S, M] {
	return gametest.Must(record.Decode[O, S, M]([]byte(gametest.Must(r.Game().Text()))))
}

type snakePilot struct{ snake.Steering }

func (p *snakePilot) Press(s *snake.State, d grid.Direction) bool { return p.Turn(s, d) }
func (p *snakePilot) Swipe(s *snake.State, d grid.Direction) bool { return p.Turn(s, d) }
func (p *snakePilot) Forget()                                     { *p = snakePilot{} }
func (*snakePilot) Release(grid.Direction)                        {}
func (*snakePilot) Tap()                                          {}
func (*snakePilot) Stepped(snake.Move, *snake.State)              {}

var (
	walled  = snake.Options{Mode: snake.Classic, Size: snake.Small, Pace: snake.Normal}
	endless = snake.Options{Mode: snake.Wrap, Size: snake.Small, Pace: snake.Normal}
)

func openSnake(t reporter, files store.Files) *snakeRig {
	return openRig(t, files, &snakePilot{}, walled, snake.Summarise)
}

func bestOf(r *snakeRig, options snake.Options) int {
	kind, _ := options.ScoreKey()
	return r.bests.Of(kind).Score
}

// eat steers a running snake, by keys, until it has a score.
func eat(r *snakeRig, score int) {
	r.t.Helper()
	for state := r.Now().State; state.Score() < score; {
		food, _ := state.Food()
		switch head := state.Head(); {
		case head.X != food.X:
			r.Press(grid.Right)
		default:
			r.Press(grid.Down)
		}
		before := r.steps()
		r.until(func() bool { return r.steps() > before })
	}
}

type journeyPilot struct{ journey.Steering }

func (p *journeyPilot) Press(_ *journey.State, d grid.Direction) bool {
	p.Steering.Press(d)
	return true
}

func (p *journeyPilot) Swipe(_ *journey.State, d grid.Direction) bool {
	p.Steering.Swipe(d)
	return true
}

func (p *journeyPilot) Forget()                            { *p = journeyPilot{} }
func (*journeyPilot) Stepped(journey.Move, *journey.State) {}

var (
	course     = journey.Course(gametest.Must(journey.LoadLevels(levels.Files())))
	firstStage = journey.Stage{Level: 1}
)

func openJourney(t reporter, files store.Files) *journeyRig {
	return openRig(t, files, &journeyPilot{}, course.Options(firstStage, false), course.Summarise)
}
