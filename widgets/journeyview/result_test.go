package journeyview

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"madang/gamecore/grid"
	"madang/gamecore/history"
	"madang/gamecore/journey"
	"madang/gamecore/record"
	"madang/gamecore/store"
	"madang/widgets/internal/steering"
	"madang/widgets/internal/testing/steeringtest"
	"madang/widgets/internal/testing/uitest"
	"madang/widgets/internal/words"
)

func TestTheCardNamesTheGradeTheTimeAndTheNextGoal(t *testing.T) {
	for _, c := range []struct {
		par  int
		want []string
	}{
		{51, []string{"Grade S in 10.2 s · A new best!", "14.8 s", "Next: 2. The garden path"}},
		{30, []string{"Grade A in 10.2 s", "11.8 s", "Grade S needs 9.4 s or less"}},
		{5, []string{"Grade E in 10.2 s", "Grade D needs 6.0 s or less"}},
	} {
		win, err := atlas().Win(firstStage)
		if err != nil {
			t.Fatal(err)
		}
		options := win.Options()
		options.Par = c.par
		a := resume(t, options, win.Moves()[:len(win.Moves())-1])
		a.Press("Resume")
		steeringtest.Hold(a.App, win.Moves()[len(win.Moves())-1].Direction)
		a.Settle()
		a.Expect(c.want...)
	}
}

// resume opens a saved game, paused.
func resume(t *testing.T, options journey.Options, moves []journey.Move) app {
	game, err := record.New[journey.Options, *journey.State, journey.Move](options, 1)
	if err != nil {
		t.Fatal(err)
	}
	for _, move := range moves {
		err = errors.Join(err, game.Play(move))
	}
	encoded, encodeErr := game.Encode()
	config := uitest.Config(Game())
	if err := errors.Join(err, encodeErr, config.Files.Write("journey.save.json", encoded)); err != nil {
		t.Fatal(err)
	}
	a := app{uitest.Start(t, config)}
	a.Window.Play("journey")
	return a
}

func TestTheEndingPointsToStarsThatAreLeft(t *testing.T) {
	a := start(t, "24")
	a.Clock.Frame = step
	a.win(journey.Stage{Level: 24, Difficulty: journey.Easy})
	a.Press("See the ending")
	a.Expect("1 of 24 stars lit", "The dark stars are still waiting")
}

func TestALossSaysHowAndSoDoesHistory(t *testing.T) {
	a := start(t)
	a.lose()
	a.Expect("The tiger caught you", "You were standing still")
	a.Press("Try again")
	steeringtest.Swipe(a.App, grid.Up)
	a.Clock.Advance(8 * step)
	steeringtest.Swipe(a.App, grid.Right)
	a.Settle()
	a.Expect("You ran into it")
	a.Press("Back", "History")
	a.Settle()
	a.Expect("Lost: caught standing still", "Lost: ran into the tiger", "1. First light · Easy")
}

func TestEveryLossHasItsWords(t *testing.T) {
	for _, language := range []words.Language{words.English, words.Korean} {
		for _, loss := range journey.Losses() {
			say := words.Open(language).Say
			if text := say("journey.why-"+string(loss)) + say("journey.lost-"+string(loss)); strings.Contains(text, words.Missing) {
				t.Errorf("%s: %s", language, text)
			}
		}
	}
}

func TestTheSlowerPaceIsOfferedAfterTwoLosses(t *testing.T) {
	a := start(t)
	offered := func() bool { return a.Button("Go slower") != nil }
	if a.lose(); offered() {
		t.Error("offered after one loss")
	}
	a.Press("Try again")
	a.lose()
	a.Press("Go slower")
	if pace := a.board().shown.StepDuration(); pace != 2*step {
		t.Errorf("a step takes %v", pace)
	}
	if a.lose(); offered() {
		t.Error("offered at the slower pace")
	}
}

func TestWallAppearsWhenTaughtAndThePadStaysPut(t *testing.T) {
	type box struct {
		at   fyne.Position
		size fyne.Size
	}
	a, pads := start(t), map[fyne.Size]box{}
	for level := 1; level <= len(atlas().Course); level++ {
		a.Type(fyne.KeyN)
		a.Press(strconv.Itoa(level), "Start")
		a.Type(fyne.KeySpace)
		shown, armed := len(uitest.Find[*steering.Trigger](a.App)) > 0, a.Shows("A wall is armed")
		if taught := level >= 8; shown != taught || armed != taught {
			t.Errorf("level %d: Wall is shown: %v, and Space arms one: %v", level, shown, armed)
		}
		for _, window := range []fyne.Size{{Width: 320, Height: 568}, {Width: 1920, Height: 1080}, {Width: 360, Height: 740}} {
			a.Native.Resize(window)
			pad := uitest.Find[*steering.Pad](a.App)[0]
			if shown {
				continue // it makes room for Wall
			}
			now := box{fyne.CurrentApp().Driver().AbsolutePositionForObject(pad), pad.Size()}
			if first, seen := pads[window]; seen && now != first {
				t.Errorf("level %d in %v: the pad is %v, and was %v", level, window, now, first)
			}
			pads[window] = now
		}
	}
}

func TestHistoryTotalsTheLevelsInTheirOrder(t *testing.T) {
	a := app{uitest.Start(t, uitest.Config(Game()))}
	shelf := history.Shelf{Store: store.New(a.Config.Files, func(store.Problem) {}), Game: "journey"}
	for _, level := range []int{2, 24} { // whose IDs are in the other order
		kind := atlas().Kind(journey.Stage{Level: level, Difficulty: journey.Easy})
		shelf.Add(history.Entry{Kind: kind, Result: history.Won, Grade: "A", Ended: a.Clock.Now()}, []byte(`{"level":`+strconv.Itoa(level)+`}`))
	}
	a.Press("History", "Figures")
	a.Settle()
	totals := slices.DeleteFunc(a.Texts(), func(text string) bool { return !strings.HasSuffix(text, "· Easy") })
	if len(totals) < 2 || !strings.HasPrefix(totals[0], "2. ") || !strings.HasPrefix(totals[1], "24. ") {
		t.Errorf("the totals are of %q", totals)
	}
}

func TestASharedMapIsNotTakenForTheFirstLevel(t *testing.T) {
	own := journey.Options{Par: 20, Rows: []string{"@......", ".#####.", "......*"}}
	a := resume(t, own, []journey.Move{{Direction: grid.Right}})
	a.Press("Try again")
	a.Type(fyne.KeyH)
	a.Expect("Hardcore")
	if a.Shows("First light") || a.Shows("Let the tiger come") {
		t.Errorf("the map is shown as %q", a.Texts())
	}
}
