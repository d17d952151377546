package turns

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"madang/gamecore/match"
	"madang/gamecore/schedule"
	"madang/gamecore/tictactoe"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/words"
)

const sceneTime = 200 * time.Millisecond

// presenter notes each board that it is asked to show.
type presenter struct{ shown []string }

func (p *presenter) Rest(game *tictactoe.Record) {
	p.shown = append(p.shown, "rest "+game.State().String())
}
func (*presenter) Beat() time.Duration { return sceneTime }

func (p *presenter) Scenes(move match.Event[tictactoe.Options, tictactoe.Board, tictactoe.Cell]) []Scene {
	return []Scene{{Length: sceneTime, Begin: func() { p.shown = append(p.shown, move.After.State().String()) }}}
}

type fixture struct {
	*Table[tictactoe.Options, tictactoe.Board, tictactoe.Cell]
	*presenter
	clock *schedule.Manual
}

func sit(options tictactoe.Options) fixture {
	f := fixture{presenter: &presenter{}, clock: schedule.NewManual()}
	env := &screen.Env{Book: words.Open(words.English), Clock: f.clock, Rand: rand.New(rand.NewPCG(1, 1))}
	f.Table = NewTable(env, tictactoe.Definition, f.presenter)
	_ = f.match.Start(options)
	var page screen.Page
	f.Fill(&page)
	page.Enter()
	f.shown = nil
	return f
}

// playElsewhere makes moves without waiting for the screen, as a person at another one would.
func (f fixture) playElsewhere(t *testing.T, cells ...tictactoe.Cell) {
	t.Helper()
	for _, cell := range cells {
		action := match.Action[tictactoe.Cell]{Seat: len(f.Game().Moves()) % 2, Revision: f.match.Revision(), Move: cell}
		if err := f.match.Act(action); err != nil {
			t.Fatal(err)
		}
	}
}

func (f fixture) expect(t *testing.T, want ...string) {
	t.Helper()
	if !slices.Equal(f.shown, want) {
		t.Fatalf("shown %q, want %q", f.shown, want)
	}
}

func TestMovesThatArriveDuringAnAnimationAreShownInOrder(t *testing.T) {
	f := sit(tictactoe.Options{Size: 3, Line: 3})
	f.playElsewhere(t, 0, 1, 2)
	f.expect(t, "x../.../...")
	if f.Move(4) {
		t.Error("a person answered a move that was not yet shown")
	}
	f.clock.Advance(sceneTime)
	f.expect(t, "x../.../...", "xo./.../...")
	f.Hurry()
	f.expect(t, "x../.../...", "xo./.../...", "xox/.../...")
	if !f.clock.Idle() || !f.Move(4) {
		t.Error("the table is still busy")
	}
}

func TestALongBacklogIsSkipped(t *testing.T) {
	f := sit(tictactoe.Options{Size: 5, Line: 4})
	f.playElsewhere(t, 0, 1, 2, 3, 4, 5, 6, 7, 8)
	f.clock.Advance(time.Minute)
	f.expect(t, "x..../...../...../...../.....", "rest xoxox/oxox./...../...../.....")
}

func TestAComputerWaitsForTheSceneAndABeat(t *testing.T) {
	options := tictactoe.DefaultOptions()
	options.Computer = tictactoe.Medium
	f := sit(options)
	f.Move(0)
	f.clock.Advance(2*sceneTime - f.clock.Frame)
	f.expect(t, "x../.../...")
	if f.Move(1) {
		t.Error("a person moved for the computer")
	}
	f.clock.Advance(3 * f.clock.Frame)
	f.expect(t, "x../.../...", "x../.o./...")
}
