package yutnoriview_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"madang/widgets/internal/controls"
	"madang/widgets/internal/testing/uitest"
	"madang/widgets/internal/touch"
	"madang/widgets/yutnoriview/internal/testing/yuttest"
)

const finalOfThree = `"rules":{"pieces":1},"realSticks":true,"series":{"bestOf":3,"wins":[1,0,0,0]},
	"sides":[{"name":"Ann"},{"name":"Bo"},{"name":"Cy"}]`

func TestAChampionIsFoundFromHomeAndFromHistory(t *testing.T) {
	g := yuttest.Resume(t, finalOfThree)
	g.Finish()
	g.Restart()
	g.Press("Result")
	g.Expect("Champion: Ann", "Play on for second")
	g.Press("Menu", "New game", "Start")
	g.Step()
	g.Press("Back")
	if g.Button("Result") != nil {
		t.Error("the result outlasts the next game")
	}
	own, _ := g.Config.Files.Read("yutnori.save.json")

	g.Press("History")
	g.Settle()
	g.Press("Winner: Ann (Blue)")
	g.Expect("Champion: Ann")
	g.ExpectFit("ending")
	if g.Button("Undo") != nil {
		t.Error("a game in History can be undone")
	}
	g.Press("How it went", "Save as a picture", "OK", "Close", "Review")
	g.Settle()
	g.Press("Step through the game", "Back", "Play on for second")
	g.Expect("Bo to play")
	if after, _ := g.Config.Files.Read("yutnori.save.json"); string(after) != string(own) {
		t.Errorf("the player's own game became %s", after)
	}
}

func TestDrummingOnThrowLeavesTheComputersWin(t *testing.T) {
	for _, cadence := range []time.Duration{120, 400, 600, 1000, 2400} {
		for _, byKey := range []bool{false, true} {
			g := yuttest.Resume(t, `"rules":{"pieces":1,"noBackDo":true},"sides":[{},{"computer":"beginner"}],
				"from":"w/20:19 2 - throw"`)
			g.Clock.Frame = 40 * time.Millisecond
			at := g.Point(g.Button("Throw"), .5, .5)
			press := func(scatter int) {
				if byKey {
					g.Type(fyne.KeyReturn)
				} else {
					g.Touch(at.AddXY(float32(scatter%3*25-25), 0)).Lift()
				}
			}
			for i := range int(12_000 / cadence) {
				press(i)
				g.Clock.Advance(cadence * time.Millisecond)
			}
			g.Expect("Winner: Chick")
			g.Clock.Advance(touch.DrummingPause)
			press(1)
			if g.Shown().State.Over() {
				t.Errorf("after a pause, Play again is deaf (by key: %v)", byKey)
			}
		}
	}
}

func TestHistoryNamesTheComputerAsTheGameDid(t *testing.T) {
	g := yuttest.Resume(t, `"rules":{"pieces":1,"noBackDo":true},"sides":[{},{"computer":"beginner"}],
		"from":"w/20:19 2 - throw"`)
	g.Settle()
	g.Press("Back", "History")
	g.Settle()
	g.Expect("Lost · Winner: Chick")
}

func TestHistorySaysAWinOnce(t *testing.T) {
	g := yuttest.Resume(t, `"rules":{"pieces":1,"noBackDo":true},"sides":[{"name":"Mina"},{"computer":"beginner"}],
		"from":"20:19/w 1 - throw"`)
	for range 3 {
		if !g.Shown().State.Over() {
			g.Type(fyne.KeySpace)
			g.Settle()
		}
	}
	g.Press("Back", "History")
	g.Settle()
	g.Expect("Winner: Mina")
	if g.Shows("Won · ") {
		t.Error("the row says both Won and Winner")
	}
}

func TestASeriesScoreIsWholeBesideLongNames(t *testing.T) {
	long := `{"name":"우리 집에서 제일 잘 던지는 편"}`
	for _, sides := range []int{2, 4} {
		g := yuttest.Resume(t, `"rules":{"pieces":1},"realSticks":true,"series":{"bestOf":5,"wins":[2,1,0,0]},
			"sides":[`+strings.Repeat(long+",", sides-1)+long+`]`, "put1:w-f")
		var wins []string
		for _, label := range uitest.Find[*controls.Label](g.App) {
			if count, _, _ := strings.Cut(label.Text(), " win"); len(count) == 1 && !label.Cut() {
				wins = append(wins, count)
			}
			if strings.HasPrefix(label.Text(), "Best of five") && label.Cut() {
				t.Errorf("%q is cut", label.Text())
			}
		}
		if want := []string{"3", "1", "0", "0"}[:sides]; !slices.Equal(wins, want) {
			t.Errorf("the cards have %q, want %q", wins, want)
		}
		g.ExpectFit("series")
	}
}
