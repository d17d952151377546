package journeyview

import (
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"madang/gamecore/grid"
	"madang/gamecore/journey"
	"madang/widgets/internal/sound"
	"madang/widgets/internal/steering"
	"madang/widgets/internal/testing/steeringtest"
	"madang/widgets/internal/testing/uitest"
	"madang/widgets/internal/words"
)

const (
	step  = 200 * time.Millisecond
	title = "Journey to a star"
)

var firstStage = journey.Stage{Level: 1, Difficulty: journey.Easy}

type app struct{ *uitest.App }

// start opens a new game, after pressing some choices of the set-up.
func start(t *testing.T, choices ...string) app {
	a := app{uitest.Start(t, uitest.Config(Game()))}
	a.Press(slices.Concat([]string{title}, choices, []string{"Start"})...)
	return a
}

func (a app) board() *board { return uitest.Find[*board](a.App)[0] }

func (a app) expectPlayer(steps time.Duration, x, y int) {
	a.Helper()
	if a.Clock.Advance(steps * step); a.board().shown.Player() != (grid.Point{X: x, Y: y}) {
		a.Fatalf("the player is on %v, not {%d %d}", a.board().shown.Player(), x, y)
	}
}

func (a app) pressWall() { a.Tap(uitest.Find[*steering.Trigger](a.App)[0], .5, .5) }

func storedWin(t testing.TB, s journey.Stage) *journey.Record {
	win, err := atlas().Win(s)
	if err != nil {
		t.Fatal(err)
	}
	return win
}

// win plays a stage's stored win, up to its card.
func (a app) win(s journey.Stage) {
	a.play(storedWin(a, s))
	a.Settle()
}

// play makes a game's moves on the pad.
func (a app) play(game *journey.Record) {
	moves := game.Moves()
	if s := a.board().shown; moves[0].Direction == grid.None { // a press into a wall starts the clock
		directions := grid.Directions()
		blocked := slices.IndexFunc(directions[:], func(d grid.Direction) bool { return !s.Open(s.Player().Step(d)) })
		steeringtest.Hold(a.App, directions[blocked])()
	}
	for _, move := range moves {
		if move.Wall {
			a.pressWall()
		}
		if move.Direction != grid.None {
			steeringtest.Hold(a.App, move.Direction)()
		}
		a.Clock.Advance(step)
	}
}

// lose starts the game and stands still.
func (a app) lose() {
	a.Type(fyne.KeyDown)
	a.Settle()
}

func TestThePadMovesWhileHeldAndOneCellForATouch(t *testing.T) {
	a := start(t, "24", "Normal")
	a.expectPlayer(5, 1, 21)
	lift := steeringtest.Hold(a.App, grid.Up)
	a.expectPlayer(3, 1, 18)
	lift()
	a.expectPlayer(2, 1, 18)
	steeringtest.Hold(a.App, grid.Right)()
	a.expectPlayer(3, 2, 18)
}

func TestASwipeRunsTurnsAtTheNextOpeningAndStopsAtATap(t *testing.T) {
	a := start(t, "24", "Normal")
	steeringtest.Swipe(a.App, grid.Right)
	a.expectPlayer(2, 3, 21)
	steeringtest.Swipe(a.App, grid.Up)
	a.expectPlayer(4, 5, 19)
	steeringtest.Swipe(a.App)
	a.expectPlayer(3, 5, 19)
}

func TestOneThumbWalksWhileTheOtherRaisesAWall(t *testing.T) {
	a := start(t, "24", "Normal")
	steeringtest.Hold(a.App, grid.Up)
	a.expectPlayer(1, 1, 20)
	a.pressWall()
	a.expectPlayer(2, 1, 18)
	if walls := a.board().shown.PlacedWalls(); !slices.Equal(walls, []grid.Point{{X: 1, Y: 20}}) {
		t.Errorf("walls on %v", walls)
	}
}

func TestLiftingOneThumbLeavesTheOthersKeyDown(t *testing.T) {
	for _, first := range []grid.Direction{grid.Left, grid.Up} {
		a := start(t, "24", "Normal")
		liftFirst := steeringtest.Hold(a.App, first)
		steeringtest.Hold(a.App, grid.Up)
		liftFirst()
		a.expectPlayer(3, 1, 18)
	}
}

func TestWhatIsHeldThroughAPauseWalksOn(t *testing.T) {
	for name, hold := range map[string]func(app) (lift func()){
		"a thumb": func(a app) func() { return steeringtest.Hold(a.App, grid.Up) },
		"a key": func(a app) func() {
			a.Window.HoldKey(fyne.KeyW)
			return func() { a.Window.ReleaseKey(fyne.KeyW) }
		},
	} {
		t.Run(name, func(t *testing.T) {
			a := start(t, "24", "Normal")
			lift := hold(a)
			a.expectPlayer(2, 1, 19)
			a.Type(fyne.KeyP, fyne.KeyP)
			a.expectPlayer(9+3, 1, 16) // the countdown takes as long as nine steps
			a.Type(fyne.KeyP)
			lift()
			a.Type(fyne.KeyP)
			a.expectPlayer(9+3, 1, 16)
		})
	}
}

func TestThePadIsShownOnceAFingerIsUsed(t *testing.T) {
	a := uitest.Start(t, uitest.Config(Game()))
	a.Window.Play("journey")
	a.Expect("Arrow keys to start")
	before := len(uitest.Find[*steering.Pad](a))
	steeringtest.Swipe(a)
	pads := uitest.Find[*steering.Pad](a)
	if before != 0 || len(pads) != 1 || a.Point(pads[0], .5, .5).X != a.Native.Canvas().Size().Width/2 {
		t.Errorf("%d pads before a touch, and %d after, which should be in the middle", before, len(pads))
	}
}

func TestWhatIsChosenInTheSkyIsTheGameThatWaits(t *testing.T) {
	a := start(t, "Slow")
	a.Expect("1. First light", "Move to start · Easy · Slow")
	a.Type(fyne.KeyN)
	a.Press("5", "Slow", "Back")
	if a.Expect("5. Two bridges", "Move to start · Easy"); a.Shows("Slow") || a.board().shown.StepDuration() != step {
		t.Errorf("it is still slow: %q", a.Texts())
	}
	a.Type(fyne.KeyLeft, fyne.KeyN)
	a.Press("6", "Back")
	a.Expect("5. Two bridges", "Paused")
}

func TestLeavingTheAppLetsGoOfThePad(t *testing.T) {
	a := start(t, "24", "Normal")
	steeringtest.Hold(a.App, grid.Up)
	a.expectPlayer(2, 1, 19)
	a.Window.Blur()
	a.Press("Resume")
	a.expectPlayer(20, 1, 19)
	a.Settle()
	a.Press("Try again")
}

func TestAWallRisesOnTheCellLeftAndComesBackWithTheSave(t *testing.T) {
	a := start(t, "8")
	a.Type(fyne.KeySpace)
	a.Expect("A wall is armed")
	a.Type(fyne.KeyDown)
	a.expectPlayer(1, 6, 9)
	a.Type(fyne.KeyP)
	a.Restart()
	a.Press("Resume")
	a.Expect("Paused")
	if walls := a.board().shown.PlacedWalls(); !slices.Equal(walls, []grid.Point{{X: 6, Y: 8}}) || !slices.Contains(a.Sounds, sound.Thud) {
		t.Errorf("walls on %v, and heard %v", walls, a.Sounds)
	}
}

func TestALosingWallIsWarnedOfAndEndsTheGame(t *testing.T) {
	a := start(t, "24", "Normal")
	a.Type(fyne.KeyRight)
	a.Clock.Advance(step)
	for _, key := range []fyne.KeyName{fyne.KeyUp, fyne.KeyLeft} {
		a.Type(fyne.KeySpace, key)
		a.Clock.Advance(step)
	}
	a.pressWall()
	a.Expect("this wall would lose")
	a.Type(fyne.KeyDown)
	a.Settle()
	a.Expect("Walled off from the star")
}

func TestHChangesTheDifficultyOnlyBeforeTheStart(t *testing.T) {
	a := start(t)
	for _, want := range []string{"Normal", "Hardcore", "Easy", "Normal", "Hardcore"} {
		a.Type(fyne.KeyH)
		a.Expect("Move to start · " + want)
	}
	a.Type(fyne.KeyLeft, fyne.KeyH, fyne.KeyP)
	a.Expect("1. First light · Hardcore")
}

func TestEveryLevelIsClearedInTurnOnThePad(t *testing.T) {
	a := start(t, "Hardcore")
	a.Clock.Frame = step
	for level := range len(atlas().Course) {
		a.win(journey.Stage{Level: level + 1, Difficulty: journey.Hardcore})
		a.Expect("You reached the star!", "Grade S", "A new best!")
		a.Type(fyne.KeyReturn)
	}
	a.Expect("The journey's end", "24 of 24 stars lit", "no tiger is quicker")
}

func TestAClearedLevelIsGradedFiledAndLeftBehind(t *testing.T) {
	a := start(t)
	a.win(firstStage)
	a.Restart()
	a.Expect("1 of 24 stars lit")
	a.Press("History")
	a.Settle()
	a.Press("Grade S · 9949")
	a.Settle()
	a.Expect("You reached the star!")
	a.Press("Back", "Menu", "Clear history", "Delete", "Back", title)
	a.Expect("2. The garden path")
	a.Press("1")
	a.Expect("Grade S · 9949", "1 of 24 stars lit")
	a.Press("Hardcore")
	a.Expect("Not cleared yet", "0 of 24 stars lit")
}

func TestTheWinCanBeWatchedAfterThreeLossesAndSetsNoGrade(t *testing.T) {
	a := start(t)
	for loss := range lossesForWin {
		a.Restart()
		a.Window.Play("journey")
		a.lose()
		a.Expect("The tiger caught you")
		if offered := a.Button("See a win") != nil; offered != (loss == lossesForWin-1) {
			t.Fatalf("after %d losses, offered: %v", loss+1, offered)
		}
	}
	a.Press("See a win")
	if a.Settle(); a.board().shown.Outcome() != journey.Cleared {
		t.Errorf("the win ends in %q", a.Texts())
	}
	a.Press("Back", "Levels")
	a.Expect("Not cleared yet")
}

func TestThePawPrintsAreASettingThatLasts(t *testing.T) {
	a := start(t)
	drawn := func() bool {
		a.Type(fyne.KeyDown)
		a.Clock.Advance(12 * step)
		defer a.Settle()
		return a.board().paws[0].Visible()
	}
	before := drawn()
	a.Press("Try again", "Menu", "Settings", "Show the tiger's paw prints", "Close")
	after := drawn()
	a.Restart()
	a.Window.Play("journey")
	if again := drawn(); !before || after || again {
		t.Errorf("drawn before: %v, after: %v, at the next start: %v", before, after, again)
	}
}

func TestEveryLevelFits(t *testing.T) {
	for _, language := range []words.Language{words.English, words.Korean} {
		config, say := uitest.Config(Game()), words.Open(language).Say
		config.Language = language
		a := app{uitest.Start(t, config)}
		a.Clock.Frame = step
		press := func(names ...string) {
			for _, name := range names {
				a.Press(name)
				a.ExpectFit("journey")
			}
		}
		press(say("journey.title"), say("app.how-to"), say("app.ok"))
		press(say("journey.difficulty-hardcore"), say("app.start"))
		for level := range len(atlas().Course) - 1 {
			a.win(journey.Stage{Level: level + 1, Difficulty: journey.Hardcore})
			if level%8 == 0 {
				a.ExpectFit("journey-cleared")
			}
			press(say("journey.next"))
		}
		for range lossesForWin {
			a.Type(fyne.KeyReturn)
			a.lose()
		}
		press(say("journey.watch"), say("app.back"), say("journey.levels"), say("app.start"))
		a.win(journey.Stage{Level: len(atlas().Course), Difficulty: journey.Hardcore})
		press(say("journey.see-ending"), say("app.ok"), say("realtime.replay"))
		a.Settle()
		a.ExpectFit("journey-replayed")
		press(say("app.back"), say("app.back"), say("history.title"))
		a.Settle()
		a.ExpectFit("journey")
	}
}

func TestSlowHalvesThePaceAndIsRemembered(t *testing.T) {
	a := uitest.Start(t, uitest.Config(Game()))
	a.Press("Journey to a star", "Slow")
	a.Restart()
	a.Press("Journey to a star", "Start")
	a.Type(fyne.KeyLeft)
	a.Clock.Advance(16 * step)
	a.Type(fyne.KeyP)
	a.Expect("First light · Easy · Slow")
	if steps := uitest.Find[*board](a)[0].shown.Steps(); steps < 8 || steps > 9 {
		t.Errorf("%d steps in the time of 16", steps)
	}
}
