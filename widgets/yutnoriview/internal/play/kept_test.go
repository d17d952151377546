package play_test

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"madang/gamecore/yutnori"
	"madang/widgets/internal/words"
	"madang/widgets/yutnoriview/internal/testing/yuttest"
)

func TestAMissionIsBackAfterAQuitUntilItIsDone(t *testing.T) {
	g := yuttest.Resume(t, yuttest.RealSticks+`,"missions":[{"at":2,"text":"Sing"}]`, "gae")
	g.PlayMoves(yutnori.Move{Throw: yutnori.Gae, From: yutnori.Waiting, To: 2})
	reopen := func() {
		g.Window.Hide()
		g.Restart()
		g.Window.Play("yutnori")
		g.Settle()
	}
	reopen()
	g.Expect("A mission for Blue", "Sing")
	g.Press("OK")
	reopen()
	if g.Shows("A mission") {
		t.Error("a mission that was done is back")
	}
}

func TestTwoCopiesKeepEachOthersPreferences(t *testing.T) {
	g := yuttest.Resume(t, yuttest.TwoPeople)
	const file = "yutnori.preferences.json"
	if err := g.Config.Files.Write(file, []byte(`{"version":1,"data":{"speed":"fast"}}`)); err != nil {
		t.Fatal(err)
	}
	names := words.Open(words.English).Say("yutnori.station-names")
	g.Press("Menu", "Show winning chance", "Menu", "Settings", names)
	if data, _ := g.Config.Files.Read(file); !strings.Contains(string(data), `"fast","stationNames":true,"chances":true`) {
		t.Errorf("stored: %s", data)
	}
}

func TestANakAfterAYutLeavesTheYutToMove(t *testing.T) {
	const withNak = `"rules":{"pieces":4,"nak":true},"sides":[{},{}],"realSticks":true`
	yuttest.Resume(t, withNak, "yut", "nak").Expect("Nak! That throw is lost. Still to move: Yut")
	yuttest.Resume(t, withNak, "nak").Expect("no move")
}

func TestTheWinningChanceIsShownInEveryWindow(t *testing.T) {
	for _, sides := range []int{2, 4} {
		g := yuttest.Resume(t, `"rules":{"pieces":4},"sides":[{}`+strings.Repeat(",{}", sides-1)+`]`, "gae", "gae:w-2")
		g.Press("Menu", "Show winning chance")
		g.Settle()
		g.Sizes = append(g.Sizes, [2]float32{375, 553}, [2]float32{780, 360})
		g.ExpectFit("chances")
		for _, size := range g.Sizes {
			g.Native.Resize(fyne.NewSize(size[0], size[1]))
			if shown := strings.Count(strings.Join(g.Texts(), ""), "%"); shown != sides {
				t.Errorf("%d chances of %d sides at %v", shown, sides, size)
			}
		}
	}
}
