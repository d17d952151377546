package yutnoriview_test

import (
	"bytes"
	"image/png"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"madang/widgets/internal/screen"
	"madang/widgets/internal/testing/uitest"
	"madang/widgets/yutnoriview/internal/stage"
	"madang/widgets/yutnoriview/internal/testing/yuttest"
)

const twoTeams = `"rules":{"pieces":1},"realSticks":true,"sides":[{"name":"Big"},{"name":"Small"}]`

func TestAStakeIsChosenAndShownBeforeTheFirstThrow(t *testing.T) {
	g := yuttest.Start(t)
	g.Enter(screen.RoundThisScreen)
	g.Press("Change", "At stake", "Washing-up", "OK")
	g.Expect("Time limit", "Washing-up")
	g.Press("15 min", "OK")
	g.Expect("At stake: Washing-up", "15 min")
	g.Press("Start")
	g.Expect("At stake: Washing-up", "15:00")
}

func TestADeciderIsAnnouncedAndEndsOnThePodium(t *testing.T) {
	g := yuttest.Resume(t, twoTeams+`,"series":{"bestOf":3,"wins":[1,1]},"stake":{"text":"{{.Name}} <b>"}`)
	g.Expect("The deciding game!", "At stake: {{.Name}} <b>")
	g.Finish()
	g.Expect("The podium", "{{.Name}} <b>: Small")
	g.Clock.Advance(3 * time.Second)
	g.Press("Save as a picture")
	if _, err := png.Decode(bytes.NewReader(g.Config.Picker.(*uitest.OneFile).Data)); err != nil {
		t.Fatal(err)
	}
	g.Press("OK")
	g.Clock.Advance(3 * time.Second)
	g.Press("Play again")
	if g.Shows("The deciding game!") || g.Shown().Moves != 0 {
		t.Errorf("the next series begins with %q", g.Texts())
	}
}

func TestTheClockStandsOffScreenAndThenEndsTheGame(t *testing.T) {
	g := yuttest.Resume(t, twoTeams+`,"minutes":10`, "gae", "gae:w-2")
	g.Clock.Frame = time.Second
	g.Clock.Advance(64 * time.Second)
	g.Expect("8:56")
	g.Window.Hide()
	g.Clock.Advance(time.Hour)
	g.Restart()
	g.Window.Play("yutnori")
	g.Expect("8:56")
	g.Settle()
	g.Expect("Last round")
	g.Type(fyne.Key1)
	g.TapAndSettle(1)
	g.Expect("Time’s up!", "Big")
	if end := g.Shown().State; !end.TimedOut() || end.Winner() != 0 {
		t.Fatalf("the game stands at %v", end)
	}
	g.Clock.Advance(3 * time.Second)
	g.Press("Review")
	g.Settle()
}

func TestJustTheSticksThrowByTheHouseRulesAndSaveNothing(t *testing.T) {
	g := yuttest.Resume(t, `"rules":{"pieces":4,"noBackDo":true,"nak":true},"sides":[{},{}]`)
	g.Press("Menu", "Just the sticks")
	before, _ := g.Config.Files.Read("yutnori.save.json")
	g.Clock.Frame = time.Second
	mat, heard := uitest.Find[*stage.Mat](g.App)[0], map[string]bool{}
	for range 150 {
		g.Tap(mat, .9, .1)
		g.Settle()
		heard[mat.Label] = true
	}
	if !heard["Nak!"] || heard["Back-do!"] || len(heard) != 6 {
		t.Errorf("the shouts were %v", heard)
	}
	if after, _ := g.Config.Files.Read("yutnori.save.json"); !bytes.Equal(before, after) {
		t.Errorf("the save became %s", after)
	}
}
