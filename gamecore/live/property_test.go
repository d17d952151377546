package live_test

import (
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"madang/gamecore/grid"
	"madang/gamecore/history"
	"madang/gamecore/internal/gametest"
	"madang/gamecore/journey"
	"madang/gamecore/live"
	"madang/gamecore/record"
	"madang/gamecore/snake"
	"madang/gamecore/store"
)

func TestAnyPlayOfSnake(t *testing.T) {
	maze := snake.Options{Mode: snake.Maze, Size: snake.Small, Pace: snake.Rising}
	rapid.Check(t, func(t *rapid.T) { playAtRandom(t, openSnake, []snake.Options{walled, endless, maze}) })
}

func TestAnyPlayOfJourney(t *testing.T) {
	options := []journey.Options{course.Options(firstStage, true), course.Options(journey.Stage{Level: 2, Difficulty: journey.Hardcore}, false)}
	rapid.Check(t, func(t *rapid.T) { playAtRandom(t, openJourney, options) })
}

// player acts at random, and keeps its own account of what must be stored.
type player[O record.Options[S], S live.State[S, M], M record.Move] struct {
	*rig[O, S, M]
	files store.Files
	// counted holds the seeds of the games that have ended, practice apart.
	counted map[uint64]bool
	seen    []*record.Record[O, S, M]
}

func playAtRandom[O record.Options[S], S live.State[S, M], M record.Move](
	t *rapid.T, open func(reporter, store.Files) *rig[O, S, M], options []O,
) {
	p := &player[O, S, M]{files: store.Memory(), counted: map[uint64]bool{}}
	p.rig = open(t, p.files)
	p.start(options[0])
	directions := grid.Directions()
	direction := rapid.SampledFrom(directions[:])
	t.Repeat(map[string]func(*rapid.T){
		"":           p.check,
		"press":      func(t *rapid.T) { p.Press(direction.Draw(t, "direction")) },
		"release":    func(t *rapid.T) { p.Release(direction.Draw(t, "direction")) },
		"swipe":      func(t *rapid.T) { p.Swipe(direction.Draw(t, "direction")) },
		"tap":        func(*rapid.T) { p.Tap() },
		"pause":      func(*rapid.T) { p.Pause() },
		"wait":       p.wait,
		"wait again": p.wait,
		"stall":      p.stall,
		"play on":    p.playOn,
		"bring back": p.bringBack,
		"start": func(t *rapid.T) {
			p.seen = append(p.seen, p.copied())
			p.start(rapid.SampledFrom(options).Draw(t, "options"))
			p.checkPhase(live.Waiting)
		},
	})
	if counted := history.Total(p.entries()).Games; counted != len(p.counted) {
		t.Fatalf("%d games counted, want %d", counted, len(p.counted))
	}
}

func (p *player[O, S, M]) check(t *rapid.T) {
	phase := p.Now().Phase
	p.checkPhase(phase)
	if over := phase == live.Ending || phase == live.Ended; over != p.Game().State().Over() {
		t.Fatalf("phase %d with %s", phase, p.encoded())
	}
	if moving := p.Ticking() || phase == live.Ending; moving == p.clock.Idle() || p.fraction < 0 || p.fraction > 1 {
		t.Fatalf("in phase %d the clock is idle (%v), at %v of a step", phase, p.clock.Idle(), p.fraction)
	}
	place := map[bool]string{false: ".save.json", true: ".aside.json"}[p.Game().Practice]
	if saved := gametest.Must(p.files.Read(p.shelf.Game + place)); phase != live.Running && string(saved) != p.encoded() {
		t.Fatalf("%s is saved as %s", p.encoded(), saved)
	}
}

func (p *player[O, S, M]) wait(t *rapid.T) {
	before, ticking := p.steps(), p.Ticking()
	p.clock.Advance(time.Duration(rapid.IntRange(1, 40).Draw(t, "tenths")) * time.Second / 10)
	game := p.Game()
	if !ticking && p.steps() != before {
		t.Fatalf("a game at rest went on to %s", p.encoded())
	}
	if p.steps() > before && game.State().Over() && !game.Practice {
		if p.counted[game.Seed()] {
			t.Fatalf("game %d counts a second time", game.Seed())
		}
		p.counted[game.Seed()] = true
	}
}

// stall is a laptop's sleep, which only a run's very first frame cannot notice.
func (p *player[O, S, M]) stall(t *rapid.T) {
	if p.Now().Phase != live.Running || p.fraction == 1 || p.fraction == 0 {
		t.Skip("no step is under way")
	}
	before, frame := p.steps(), p.clock.Frame
	p.clock.Frame = time.Hour
	p.clock.Advance(time.Hour)
	p.clock.Frame = frame
	if p.checkPhase(live.Paused); p.steps() != before {
		t.Fatalf("%d steps were played unseen", p.steps()-before)
	}
}

func (p *player[O, S, M]) playOn(t *rapid.T) {
	other := rapid.SampledFrom(append(slices.Clip(p.seen), p.copied())).Draw(t, "game")
	if p.PlayOn(other) == other.State().Over() {
		t.Fatalf("over is %v, and the game became %s", other.State().Over(), p.encoded())
	}
	if !other.State().Over() && !slices.Equal(p.Game().Moves(), other.Moves()) {
		t.Fatalf("%v opened as %s", other.Moves(), p.encoded())
	}
}

func (p *player[O, S, M]) bringBack(t *rapid.T) {
	kept := p.slot.Kept()
	if len(kept) == 0 {
		return
	}
	name := rapid.SampledFrom(kept).Draw(t, "kept").Name
	want := gametest.Must(record.DecodeStored[O, S, M](gametest.Must(p.files.Read(name))))
	if found := p.BringBack(name); !found || !slices.Equal(p.Game().Moves(), want.Moves()) {
		t.Fatalf("brought back %s, want %v", p.encoded(), want.Moves())
	}
}

func TestAnyViewingOfAPlayback(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := screen(t)
		width, _ := s.shown.State.Size()
		start := s.shown.State.Head()
		t.Repeat(map[string]func(*rapid.T){
			"pause":  func(*rapid.T) { s.Pause() },
			"resume": func(*rapid.T) { s.Resume() },
			"toggle": func(*rapid.T) { s.Toggle() },
			"faster": func(*rapid.T) { s.Faster() },
			"skip":   func(t *rapid.T) { s.Skip(rapid.IntRange(-3, 3).Draw(t, "tenths")) },
			"wait": func(t *rapid.T) {
				s.clock.Advance(time.Duration(rapid.IntRange(1, 9).Draw(t, "seconds")) * time.Second)
			},
			"": func(t *rapid.T) {
				steps, phase := s.Percent(), s.shown.Phase
				if s.shown.State.Head().X != (start.X+steps)%width || s.clock.Idle() == (phase == live.Running) {
					t.Fatalf("after %d steps the head is at %v, in phase %d", steps, s.shown.State.Head(), phase)
				}
				if phase != live.Running && (phase == live.Ended) != (steps == 100) {
					t.Fatalf("at rest after %d steps, in phase %d", steps, phase)
				}
			},
		})
	})
}
