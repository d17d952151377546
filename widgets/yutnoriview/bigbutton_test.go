package yutnoriview_test

import (
	"encoding/json"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"madang/gamecore/yutnori"
	"madang/widgets/yutnoriview/internal/testing/yuttest"
)

func rulesOf(t *testing.T, rules yutnori.Rules) string {
	t.Helper()
	encoded, err := json.Marshal(rules)
	if err != nil {
		t.Fatal(err)
	}
	return `"rules":` + string(encoded)
}

func TestTheBigButtonAloneFinishesAGame(t *testing.T) {
	const chick = `,"sides":[{},{"computer":"beginner"}]`
	for name, options := range map[string]string{
		"standard": rulesOf(t, yutnori.Standard()) + chick,
		"family":   rulesOf(t, yutnori.Family()) + chick + `,"openingThrow":true`,
		"festival": rulesOf(t, yutnori.Festival()) + chick,
		"missions and places": `"rules":{"pieces":1,"nak":true,"places":true},"sides":[{},{},{}],
			"missions":[{"at":2,"ready":"song"},{"at":3,"ready":"bow"}]`,
	} {
		t.Run(name, func(t *testing.T) {
			g := yuttest.Resume(t, options)
			g.Clock.Frame = yuttest.CoarseFrame
			pressed := map[string]bool{}
			for presses := 0; g.Button("Play again") == nil; presses++ {
				if presses > 600 {
					t.Fatalf("the game goes on at %v", g.Shown().State)
				}
				pressed[g.PressBigButton()] = true
			}
			if !pressed["Choose for me"] || pressed["OK"] != strings.Contains(options, "missions") {
				t.Errorf("pressed %v", pressed)
			}
			if save, _ := g.Config.Files.Read("yutnori.save.json"); strings.Contains(string(save), `"hints"`) {
				t.Error("the game is marked as helped")
			}
		})
	}
}

func TestWithRealSticksTheBigButtonMakesEveryMove(t *testing.T) {
	g := yuttest.Resume(t, `"rules":{"pieces":2},"sides":[{},{}],"realSticks":true`)
	g.Clock.Frame = yuttest.CoarseFrame
	throws := []string{"Yut", "Gae", "Geol", "Back-do", "Mo", "Geol", "Do"}
	for thrown := 0; !g.Shown().State.Over(); {
		if g.Shown().Awaits(yutnori.Moving) {
			g.PressBigButton()
			continue
		}
		if !g.Button("Throw your sticks").Disabled() {
			t.Fatal("the big button offers to throw")
		}
		g.Press(throws[thrown%len(throws)])
		g.Settle()
		thrown++
	}
}

func TestChooseForMeShowsThePlainMoveAndThenMakesIt(t *testing.T) {
	const start = "w,w,1,10/w,w,w,4 1 geol,yut move"
	g := yuttest.Resume(t, yuttest.TwoPeople+`,"from":"`+start+`"`)
	g.Press("Geol", "Choose for me") // a chip that was tapped by accident does not bind it
	g.ExpectPosition(start)
	g.Expect("Yut · 4 steps · catch")
	if shown := g.Shown().Destinations(); len(shown) != 1 {
		t.Errorf("the board shows %v", shown)
	}
	g.Press("Make this move")
	g.Settle()
	g.ExpectPosition("w,1,4,10/w,w,w,w 1 geol throw")
}

func TestAForcedMoveTakesOnePress(t *testing.T) {
	g := yuttest.Resume(t, yuttest.TwoPeople, "do")
	g.Expect("Do · 1 step")
	g.Press("Make this move")
	g.Settle()
	g.ExpectPosition("w,w,w,1/w,w,w,w 2 - throw")
}

func TestNakHasAButtonInEveryWindow(t *testing.T) {
	for _, sides := range []string{`{},{}`, `{},{},{},{}`} {
		g := yuttest.Resume(t, `"rules":{"pieces":4,"nak":true},"realSticks":true,"sides":[`+sides+`]`)
		for _, size := range g.Sizes {
			g.Native.Resize(fyne.NewSize(size[0], size[1]))
			if nak := g.Button("Nak"); nak == nil || nak.Size().Height < 43 {
				t.Errorf("no nak at %v between %s", size, sides)
			}
		}
	}
}
