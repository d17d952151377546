package snakeview

import (
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"madang/gamecore/grid"
	"madang/gamecore/live"
	"madang/gamecore/snake/bot"
	"madang/gamecore/today"
	"madang/widgets/internal/paint"
	"madang/widgets/internal/sound"
	"madang/widgets/internal/testing/uitest"
)

func startGarden(t *testing.T) app {
	a := app{uitest.Start(t, uitest.Config(Game()))}
	a.Press("Snake", "Start")
	return a
}

// followBot presses the keys of the bot's game on a seed, until a score is reached.
func (a app) followBot(seed uint64, score int) {
	a.Helper()
	a.Clock.Frame = a.state().StepDuration()
	for _, move := range must(bot.Play(*a.state().Options().Garden, seed)).Moves() {
		if move.Turn == grid.None {
			move.Turn = a.state().Heading()
		}
		a.Type(arrows[move.Turn])
		if a.Clock.Advance(a.Clock.Frame); a.state().Score() >= score {
			return
		}
	}
	a.Fatalf("the bot got only %d", a.state().Score())
}

func (a app) expectOpen(want int) {
	a.Helper()
	for place, g := range allGardens() {
		if isOpen := !a.Button(g.Name.English).Disabled(); isOpen != (place < want) {
			a.Errorf("%s is open: %v", g.ID, isOpen)
		}
	}
}

func TestBronzeOpensTheNextGardenAndIsKept(t *testing.T) {
	a := startGarden(t)
	a.followBot(a.Config.Seed, 2)
	a.Expect("3 more for bronze")
	a.Settle()
	a.Expect("Ouch!", "3 more for bronze")
	a.Restart()
	a.Press("Snake")
	a.expectOpen(1)
	a.Press("Start")
	a.followBot(a.Config.Seed, 5)
	if a.Expect("5 more for silver"); a.Sounds[len(a.Sounds)-1] != sound.Medal {
		t.Errorf("heard %v", a.Sounds)
	}
	a.Settle()
	a.Expect("Bronze!", "5 points · A new best!", "Now open: The jar terrace")
	a.Press("Next garden")
	a.Expect("The jar terrace", "Steer round the jars.")
	a.Restart()
	a.Expect("1 of 12 gardens")
	a.Press("Snake")
	a.expectOpen(2)
	a.Press("The persimmon yard")
	a.Expect("1 · The persimmon yard")
	a.Press("The persimmon yard")
	a.expectPhase(live.Waiting)
	a.Expect("The persimmon yard")
}

func TestAMedalCountsBeforeItsGameEnds(t *testing.T) {
	a := startGarden(t)
	a.followBot(a.Config.Seed, 5)
	a.Type(fyne.KeyP)
	a.Press("Gardens")
	a.expectOpen(2)
	a.Press("Start")
	a.Restart()
	a.Expect("1 of 12 gardens")
}

func TestTodayIsDoneByBronzeAndSharedAsAGameToBeat(t *testing.T) {
	a := app{uitest.Start(t, uitest.Config(Game()))}
	options, seed := allGardens().Daily(today.Day{Number: today.Of(a.Clock.Now().Local()).Number})
	bronze := options.Garden.Medals[0]
	a.Press("Garden")
	a.expectPhase(live.Waiting)
	a.followBot(seed, 1)
	head := a.state().Head()
	if a.Press("Back", "Garden"); a.state().Head() != head {
		t.Errorf("today's game came back on %v, not %v", a.state().Head(), head)
	}
	a.Press("Resume")
	a.Settle()
	if _, err := a.Config.Files.Read("today.json"); err == nil || a.Button("Share") != nil {
		t.Error("the day is done without bronze")
	}
	a.Press("Play again")
	a.followBot(seed, bronze)
	a.Settle()
	a.Expect("Today · ", "Today's is done · 1 day in a row")
	a.Press("Share")
	a.Expect("Snake · The ", "Bronze · ")
	a.Press("Share it as a game to beat", "Copy as text", "OK")

	text := fyne.CurrentApp().Clipboard().Content()
	friend := app{uitest.Start(t, uitest.Config(Game()))}
	friend.Clock.Advance(48 * time.Hour)
	friend.Window.OpenRecord([]byte(text))
	texts := friend.Texts()
	friend.Press(texts[slices.IndexFunc(texts, func(s string) bool { return strings.HasPrefix(s, "Try to beat") })])
	friend.followBot(seed, bronze)
	friend.Expect("more to beat")
	if _, err := friend.Config.Files.Read("today.json"); err == nil {
		t.Error("another day's challenge counts as today's")
	}
}

func TestTheFontHasEveryLetterOfTheGardens(t *testing.T) {
	for _, g := range allGardens() {
		for _, letter := range g.Name.English + g.Name.Korean + g.Tip.English + g.Tip.Korean {
			if !paint.HasGlyph(letter) {
				t.Errorf("%s: no glyph for %q", g.ID, letter)
			}
		}
	}
}

func TestTheCardsButtonsStayPutWhateverItSays(t *testing.T) {
	places := map[fyne.Position]bool{}
	for score, main := range map[int]string{1: "Play again", 5: "Next garden"} {
		a := startGarden(t)
		a.followBot(a.Config.Seed, score)
		a.Until(func() bool { return a.Button(main) != nil })
		places[a.Position(a.Button(main))] = true
		if isShowering := !a.Clock.Idle(); isShowering != (score == 5) {
			t.Errorf("confetti at %d points: %v", score, isShowering)
		}
		a.Settle()
		places[a.Position(a.Button(main))] = true
	}
	if len(places) != 1 {
		t.Errorf("the main button stood at %v", places)
	}
}

func TestWithMotionOffThereIsNoConfetti(t *testing.T) {
	a := startGarden(t)
	a.Press("Menu", "Settings", "Motion", "Close")
	a.followBot(a.Config.Seed, 5)
	if a.Until(func() bool { return a.Shows("Bronze!") }); !a.Clock.Idle() {
		t.Error("something moves")
	}
}
