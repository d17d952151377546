package snakeview

import (
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/mobile"

	"madang/gamecore/grid"
	"madang/gamecore/live"
	"madang/gamecore/snake"
	"madang/widgets/internal/sound"
	"madang/widgets/internal/testing/steeringtest"
	"madang/widgets/internal/testing/uitest"
)

const step = 200 * time.Millisecond

type app struct{ *uitest.App }

// start opens a new game of free play, after pressing some choices of the set-up.
func start(t *testing.T, choices ...string) app {
	a := app{uitest.Start(t, uitest.Config(Game()))}
	a.Press(slices.Concat([]string{"Snake", "Free play"}, choices, []string{"Start"})...)
	return a
}

func (a app) board() *board       { return uitest.Find[*board](a.App)[0] }
func (a app) state() *snake.State { return a.board().shown.State }

func (a app) expectPhase(want live.Phase) {
	a.Helper()
	if got := a.board().shown.Phase; got != want {
		a.Fatalf("phase %d, want %d, at %q", got, want, a.Texts())
	}
}

// expectSteps lets a step pass for each direction, and checks that the head goes that way.
func (a app) expectSteps(directions ...grid.Direction) {
	a.Helper()
	for i, d := range directions {
		want := a.state().Head().Step(d)
		if a.Clock.Advance(step); a.state().Head() != want || a.state().Over() {
			a.Fatalf("step %d: the head is on %v, not %v on %v", i+1, a.state().Head(), d, want)
		}
	}
}

var arrows = map[grid.Direction]fyne.KeyName{grid.Up: fyne.KeyUp, grid.Right: fyne.KeyRight, grid.Down: fyne.KeyDown, grid.Left: fyne.KeyLeft}

// follow presses the keys of the autopilot's game until the score is reached, or the end.
func (a app) follow(score int) {
	a.Helper()
	pilot, err := snake.AutopilotGame(a.board().shown.Options, a.Config.Seed)
	if err != nil {
		a.Fatal(err)
	}
	a.Clock.Frame = step
	for _, move := range pilot.Moves() {
		if move.Turn == grid.None {
			move.Turn = a.state().Heading()
		}
		a.Type(arrows[move.Turn])
		if a.Clock.Advance(step); a.state().Score() == score {
			return
		}
	}
}

func TestItWaitsForADirectionOtherThanBack(t *testing.T) {
	a := start(t)
	a.Type(fyne.KeyLeft, fyne.KeyP, fyne.KeyReturn)
	a.Expect("A snake can't go backwards")
	if a.expectPhase(live.Waiting); !a.Clock.Idle() {
		t.Error("a timer runs before the start")
	}
	a.Type(fyne.KeyD)
	a.expectSteps(grid.Right)
	a.Type(fyne.KeyA)
	a.expectSteps(grid.Right)
}

func TestQuickTurnsAreTakenOneAStep(t *testing.T) {
	for name, turn := range map[string]func(a app){
		"keys":  func(a app) { a.Type(fyne.KeyLeft, fyne.KeyDown) },
		"swipe": func(a app) { steeringtest.Swipe(a.App, grid.Left, grid.Down) },
		"sliding thumb": func(a app) {
			left := steeringtest.Key(a.App, grid.Left)
			way := steeringtest.Key(a.App, grid.Down).Subtract(left)
			a.Touch(left).Slide(way.X, way.Y)
		},
		"pad": func(a app) {
			steeringtest.Hold(a.App, grid.Left)()
			steeringtest.Hold(a.App, grid.Down)
		},
	} {
		t.Run(name, func(t *testing.T) {
			a := start(t)
			a.Type(fyne.KeyW)
			a.expectSteps(grid.Up, grid.Up)
			turn(a)
			a.expectSteps(grid.Left, grid.Down, grid.Down)
		})
	}
}

func TestWhatPausesStopsTheTimerAndSaves(t *testing.T) {
	for name, pause := range map[string]func(a app){
		"P":      func(a app) { a.Type(fyne.KeyP) },
		"Esc":    func(a app) { a.Type(fyne.KeyEscape) },
		"Back":   func(a app) { a.Type(mobile.KeyBack) },
		"button": func(a app) { a.Press("Pause") },
		"blur":   func(a app) { a.Window.Blur() },
		"hidden": func(a app) { a.Window.Hide() },
		"menu":   func(a app) { a.Press("Menu", "Close") },
		"home":   func(a app) { a.Press("Back", "Resume") },
		"stall": func(a app) {
			a.Clock.Frame = time.Minute
			a.Clock.Advance(time.Minute)
		},
	} {
		t.Run(name, func(t *testing.T) {
			a := start(t)
			a.Type(fyne.KeyUp)
			a.expectSteps(grid.Up, grid.Up)
			head := a.state().Head()
			pause(a)
			if a.expectPhase(live.Paused); !a.Clock.Idle() {
				t.Error("a timer runs during the pause")
			}
			a.Restart()
			a.Window.Play("snake")
			if a.expectPhase(live.Paused); a.state().Head() != head {
				t.Errorf("came back on %v, not %v", a.state().Head(), head)
			}
		})
	}
}

func TestEscLeavesOnlyAPausedGame(t *testing.T) {
	a := start(t)
	a.Type(fyne.KeyUp, fyne.KeyEscape)
	a.Expect("Paused")
	a.Type(fyne.KeyEscape)
	a.Expect("Madang")
}

func TestAKillLosesOnlyTheLastSeconds(t *testing.T) {
	a := start(t, "Wrap")
	a.Type(fyne.KeyUp)
	a.Clock.Advance(4 * time.Second)
	a.Restart()
	a.Press("Resume")
	if a.expectPhase(live.Paused); a.state().Head() != (grid.Point{X: 5, Y: 14}) {
		t.Errorf("came back on %v, which is not 16 steps up from the start", a.state().Head())
	}
}

func TestResumingCountsDownAndKeepsThePace(t *testing.T) {
	a := start(t)
	a.Type(fyne.KeyRight)
	a.expectSteps(grid.Right)
	a.Type(fyne.KeyP, fyne.KeyP, fyne.KeyP, fyne.KeyReturn, fyne.KeyReturn, fyne.KeySpace)
	steeringtest.Swipe(a.App)
	head := a.state().Head()
	for _, count := range []string{"3", "2", "1"} {
		if !slices.Contains(a.Texts(), count) {
			t.Fatalf("no %s in %q", count, a.Texts())
		}
		a.Type(fyne.KeyUp)
		a.Clock.Advance(3 * step)
	}
	if a.state().Head() != head {
		t.Error("the snake moved during the countdown")
	}
	a.expectSteps(grid.Up, grid.Up, grid.Up, grid.Up)
}

func TestPlayingAgainWorksAfterAPauseJustAfterDying(t *testing.T) {
	a := start(t)
	a.Type(fyne.KeyUp)
	a.Until(a.state().Over)
	a.Type(fyne.KeyReturn)
	a.Expect("The snake hit the wall")
	a.Type(fyne.KeyP, fyne.KeyReturn)
	a.expectPhase(live.Waiting)
	a.Type(fyne.KeyDown)
	a.expectSteps(grid.Down, grid.Down)
}

func TestLiftingAThumbPressesNothingThatAppearedUnderIt(t *testing.T) {
	a := start(t)
	lift := steeringtest.Hold(a.App, grid.Up)
	a.Settle()
	lift()
	a.expectPhase(live.Ended)
	a.Press("Play again")
	a.expectPhase(live.Waiting)
}

func TestTheHeadGlidesUnlessMotionIsOff(t *testing.T) {
	a := start(t)
	places := func() int {
		seen := map[fyne.Position]bool{}
		for range step / a.Clock.Frame {
			a.Clock.Advance(a.Clock.Frame)
			seen[a.board().head.Position()] = true
		}
		return len(seen)
	}
	a.Type(fyne.KeyRight)
	if got := places(); got != 10 {
		t.Errorf("%d places in the ten frames of a step", got)
	}
	a.Press("Menu", "Settings", "Motion", "Close", "Resume")
	a.Clock.Advance(9 * step)
	if got := places(); got != 1 {
		t.Errorf("%d places in a step with motion off", got)
	}
}

func TestAWholeGameFillsTheField(t *testing.T) {
	a := start(t, "Small")
	a.follow(-1)
	a.Settle()
	a.Expect("The field is full", "165 points · A new best!")
	if !slices.Contains(a.Sounds, sound.Munch) || a.Sounds[len(a.Sounds)-1] != sound.Win {
		t.Errorf("heard %v", a.Sounds)
	}
}

func TestABestScoreIsKeptForItsOptionsAndOutlastsTheHistory(t *testing.T) {
	a := start(t)
	a.follow(3)
	a.Settle()
	a.Restart()
	a.Expect("Best score 3")
	a.Press("History")
	a.Settle()
	a.Press("3 points")
	a.Settle()
	a.Expect("The snake hit", "3 points", "100% played")
	a.Press("Back", "Menu", "Clear history", "Delete")
	a.Settle()
	a.ExpectInHistory("No finished games", "Best scores", "Classic · Medium · Normal")
	a.Press("Back", "Snake", "Free play", "Fast")
	a.Expect("Best with these settings: 0")
}

func TestWatchingAndOpeningLeaveTheGameAndTheScoresAlone(t *testing.T) {
	a := start(t, "Small")
	a.follow(2)
	head := a.state().Head()
	a.Press("Menu", "Share this game", "Copy as text", "OK", "New game", "Watch", "1×", "2×", "4×", "8×")
	a.Settle()
	a.Expect("The field is full")
	a.Press("Back", "Close", "Back", "Join", "Paste")
	a.Settle()
	if a.Expect("The record ends here"); a.state().Head() != head {
		t.Errorf("the shared game ends on %v, not %v", a.state().Head(), head)
	}
	a.Restart()
	a.Expect("Best score 2")
	if a.Press("Resume"); a.state().Head() != head {
		t.Errorf("the game in progress is on %v, not %v", a.state().Head(), head)
	}
}

func TestAPlaybackPausesSkipsAndStartsOver(t *testing.T) {
	a := start(t)
	a.Type(fyne.KeyUp)
	a.Settle()
	a.Press("Replay", "Play or pause", "Later", "Later", "Earlier", "Menu", "Close")
	if a.Expect("Paused", "18% played"); !a.Clock.Idle() {
		t.Error("a timer runs while the playback is paused")
	}
	a.Type(fyne.KeySpace)
	a.Settle()
	a.Type(fyne.KeySpace)
	a.expectSteps(grid.Up)
	a.Press("Back")
	if a.Expect("The snake hit the wall"); !a.Clock.Idle() {
		t.Error("the playback runs on after its screen is gone")
	}
}

func TestADamagedSaveIsSetAside(t *testing.T) {
	a := start(t)
	if err := a.Config.Files.Write("snake.save.json", []byte("{")); err != nil {
		t.Fatal(err)
	}
	a.Restart()
	a.Settle()
	a.Expect("damaged")
	a.Press("OK", "Snake", "Start")
	a.expectPhase(live.Waiting)
}

func TestATurnShowsBeforeTheStepThatTakesIt(t *testing.T) {
	a := start(t)
	a.Type(fyne.KeyRight)
	a.expectSteps(grid.Right)
	if a.Type(fyne.KeyUp); a.board().face.Heading != grid.Up || a.state().Heading() != grid.Right {
		t.Errorf("the head points %v, and the snake goes %v", a.board().face.Heading, a.state().Heading())
	}
}

func TestAnUnfinishedGameThatPassesTheBestIsTheBestEverywhere(t *testing.T) {
	a := start(t)
	a.follow(1)
	a.Settle()
	a.Restart() // so that the seed is again the one that follow knows
	a.Press("Snake", "Free play", "Start")
	a.follow(3)
	a.Expect("Past your best!")
	a.Type(fyne.KeyP)
	a.Expect("A new best!")
	a.Press("New game")
	a.Expect("Best with these settings: 3")
	a.Press("Start", "Back")
	a.Expect("Best score 3")
	a.Press("History")
	a.Settle()
	a.Press("Figures")
	a.Settle()
	if texts := a.Texts(); len(slices.DeleteFunc(slices.Clone(texts), func(s string) bool { return s != "3" })) != 2 {
		t.Errorf("the figure and the table do not both say 3: %q", texts)
	}
}
