package board_test

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"

	"madang/gamecore/yutnori"
	"madang/widgets/internal/sound"
	"madang/widgets/internal/testing/uitest"
	"madang/widgets/yutnoriview/internal/scene"
	"madang/widgets/yutnoriview/internal/stage"
	"madang/widgets/yutnoriview/internal/testing/yuttest"
)

func TestANewPieceEntersAtOneTap(t *testing.T) {
	for _, size := range []fyne.Size{{Width: 320, Height: 320}, {Width: 412, Height: 915}} {
		g := yuttest.Resume(t, yuttest.TwoPeople, "do", "do:w-1", "gae", "gae:w-2", "geol")
		g.Native.Resize(size)
		g.TapAndSettle(3)
		g.ExpectPosition("w,w,1,3/w,w,w,2 2 - throw")
	}
	g := yuttest.Resume(t, yuttest.TwoPeople, "do", "do:w-1", "gae", "gae:w-2", "geol")
	g.Tap(uitest.Find[*stage.SideCard](g.App)[1], .5, .5)
	g.Settle()
	g.ExpectPosition("w,w,w,1/w,w,w,2 1 geol move")
	g.Tap(uitest.Find[*stage.SideCard](g.App)[0], .5, .5)
	g.Settle()
	g.ExpectPosition("w,w,1,3/w,w,w,2 2 - throw")
}

func TestATapOnWhatIsNoTargetMovesNothing(t *testing.T) {
	g := yuttest.Resume(t, yuttest.TwoPeople, "do", "do:w-1", "geol", "geol:w-3", "yut", "gae")
	g.TapAndSettle(yutnori.Waiting, 3, 5, 19, 21)
	g.ExpectPosition("w,w,w,1/w,w,w,3 1 gae,yut move")
}

func TestChoosingLightsEachDestination(t *testing.T) {
	g := yuttest.Resume(t, yuttest.TwoPeople, "mo", "gae", "mo:w-5", "gae:w-2", "yut", "yut", "do", "yut:w-4",
		"yut:4-8", "do:w-1", "geol")
	want := []yutnori.Station{yutnori.Waiting, 2, 5}
	if !slices.Equal(g.Shown().Movable, want) || g.Shown().Routes != nil {
		t.Fatalf("movable %v, routes %v", g.Shown().Movable, g.Shown().Routes)
	}
	g.TapAndSettle(2)
	g.Expect("Geol · 3 steps · stack")
	g.TapAndSettle(2, 5)
	g.Expect("Geol · 3 steps · catch", "tap where to go")
	g.TapStation(8)
	g.Clock.Advance(4 * scene.StepTime)
	g.Expect("Blue caught Red!")
	g.Settle()
	g.ExpectPosition("w,w,2,8/w,w,w,1 1 - throw")
	g.Expect("throw again")
	if want := []sound.Effect{sound.Step, sound.Step, sound.Capture}; !slices.Equal(g.Sounds, want) {
		t.Errorf("sounds %v, want %v", g.Sounds, want)
	}
}

func TestATapOnTheStartStacksANewPiece(t *testing.T) {
	g := yuttest.Resume(t, yuttest.TwoPeople, "gae", "gae:w-2", "do", "do:w-1", "gae")
	g.TapAndSettle(yutnori.Waiting)
	g.ExpectPosition("w,w,2,2/w,w,w,1 2 - throw")
}

func TestALonePieceIsChosenAndAChipNarrows(t *testing.T) {
	g := yuttest.Resume(t, yuttest.TwoPeople, "yut", "gae")
	if len(g.Shown().Routes) != 2 {
		t.Fatalf("routes %v", g.Shown().Routes)
	}
	g.Press("Gae")
	if routes := g.Shown().Routes; len(routes) != 1 || routes[0].To != 2 {
		t.Fatalf("routes %v", routes)
	}
	g.Press("Gae")
	g.TapAndSettle(4)
	g.ExpectPosition("w,w,w,4/w,w,w,w 1 gae move")
}

func TestAFinishWalksOffTheBoardOnTheSmallestThrow(t *testing.T) {
	g := yuttest.Resume(t, `"rules":{"pieces":2},"sides":[{},{}]`, "mo", "mo", "mo", "yut", "yut", "geol", "mo:w-5",
		"mo:5-10", "mo:10-15", "yut:15-19")
	g.TapAndSettle(19)
	g.Expect("Geol · 3 steps · finish")
	g.TapStation(yutnori.Finished)
	if route := g.Shown().Walk.Path; !slices.Equal(route, []yutnori.Station{yutnori.Home, yutnori.Finished}) {
		t.Errorf("route %v", route)
	}
	g.Settle()
	g.ExpectPosition("w,f/w,w 1 yut move")
}
