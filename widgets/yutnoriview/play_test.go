package yutnoriview

import (
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"madang/gamecore/yutnori"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/sound"
	"madang/widgets/internal/testing/uitest"
	"madang/widgets/internal/words"
	"madang/widgets/yutnoriview/internal/art"
)

type player struct{ *uitest.App }

const (
	twoPeople  = `"rules":{"pieces":4},"sides":[{},{}]`
	realSticks = twoPeople + `,"realSticks":true`
)

// resume opens a saved game, from the inside of its options and its moves.
func resume(t *testing.T, options string, moves ...string) player {
	t.Helper()
	config := uitest.Config(Game())
	list := ""
	if len(moves) > 0 {
		list = `"` + strings.Join(moves, `","`) + `"`
	}
	save := `{"format":"madang-record","version":1,"game":"yutnori","options":{` + options + `},"seed":"1","started":"2027-02-07T09:00:00Z","moves":[` + list + `]}`
	if err := config.Files.Write("yutnori.save.json", []byte(save)); err != nil {
		t.Fatal(err)
	}
	g := player{uitest.Start(t, config)}
	g.Window.Play("yutnori")
	if got := g.shown().moves; got != len(moves) {
		t.Fatalf("the save opened at move %d of %d", got, len(moves))
	}
	return g
}

func (t player) board() *board  { return uitest.Find[*board](t.App)[0] }
func (t player) shown() picture { return t.board().shown }

func (t player) tapNow(place yutnori.Station) {
	t.Tap(t.board(), art.Place(place).X, art.Place(place).Y)
}

func (t player) tap(places ...yutnori.Station) {
	for _, place := range places {
		t.tapNow(place)
		t.Settle()
	}
}

func (t player) expectPosition(want string) {
	t.Helper()
	if got := t.shown().state.String(); got != want {
		t.Fatalf("position %s, want %s", got, want)
	}
}

// step does one thing that the screen asks for, by a tap.
func (t player) step() {
	switch s := t.shown(); {
	case s.awaits(yutnori.Throwing):
		t.Tap(uitest.Find[*tray](t.App)[0], 0.2, 0.5)
	case len(s.ways) > 0:
		t.tapNow(s.ways[len(s.ways)-1].To)
	default:
		t.tapNow(s.movable[len(s.movable)-1])
	}
	t.Settle()
}

func TestAWholeGameByTapsAndTheRematch(t *testing.T) {
	g := player{uitest.Start(t, uitest.Config(Game()))}
	g.Clock.Frame = 100 * time.Millisecond
	g.Press("Yutnori", "Start")
	g.Expect("Your turn · throw the sticks", "Computer · Skilled")
	for steps := 0; !g.shown().state.Over(); steps++ {
		if g.step(); steps > 1000 {
			t.Fatalf("stuck at %v", g.shown().state)
		}
	}
	g.Expect("win")
	g.Press("Review")
	g.Settle()
	g.Expect("Luck", "Skill", "Best move in")
	g.Press("Step through the game", "Back", "Play again")
	g.expectPosition("w,w,w,w/w,w,w,w 2 - throw")
}

func TestChoosingLightsEachDestination(t *testing.T) {
	g := resume(t, twoPeople, "mo", "gae", "mo:w-5", "gae:w-2", "yut", "yut", "do", "yut:w-4", "yut:4-8", "do:w-1", "geol")
	if want := []yutnori.Station{yutnori.Waiting, 2, 5}; !slices.Equal(g.shown().movable, want) || g.shown().ways != nil {
		t.Fatalf("movable %v, ways %v", g.shown().movable, g.shown().ways)
	}
	g.tap(2)
	g.Expect("Geol · stack")
	g.tap(2, 5)
	g.Expect("Geol · catch", "tap where to go")
	g.tapNow(8)
	g.Clock.Advance(4 * stepTime)
	g.Expect("Blue caught Red!")
	g.Settle()
	g.expectPosition("w,w,2,8/w,w,w,1 1 - throw")
	g.Expect("throw again")
	if want := []sound.Effect{sound.Step, sound.Step, sound.Capture}; !slices.Equal(g.Sounds, want) {
		t.Errorf("sounds %v, want %v", g.Sounds, want)
	}
}

func TestATapOnTheStartStacksANewPiece(t *testing.T) {
	g := resume(t, twoPeople, "gae", "gae:w-2", "do", "do:w-1", "gae")
	g.tap(yutnori.Waiting)
	g.expectPosition("w,w,2,2/w,w,w,1 2 - throw")
}

func TestALonePieceIsChosenAndAChipNarrows(t *testing.T) {
	g := resume(t, twoPeople, "yut", "gae")
	if len(g.shown().ways) != 2 {
		t.Fatalf("ways %v", g.shown().ways)
	}
	g.Press("Gae")
	if ways := g.shown().ways; len(ways) != 1 || ways[0].To != 2 {
		t.Fatalf("ways %v", ways)
	}
	g.Press("Gae")
	g.tap(4)
	g.expectPosition("w,w,w,4/w,w,w,w 1 gae move")
}

func TestAFinishWalksOffTheBoardOnTheSmallestThrow(t *testing.T) {
	g := resume(t, `"rules":{"pieces":2},"sides":[{},{}]`, "mo", "mo", "mo", "yut", "yut", "geol", "mo:w-5", "mo:5-10", "mo:10-15", "yut:15-19")
	g.tap(19)
	g.Expect("Geol · finish")
	g.tapNow(yutnori.Finished)
	if route := g.shown().walk.route; !slices.Equal(route, []yutnori.Station{yutnori.Home, yutnori.Finished}) {
		t.Errorf("route %v", route)
	}
	g.Settle()
	g.expectPosition("w,f/w,w 1 yut move")
}

func TestBackDoOnAnEmptyBoardPassesAndSaysWhy(t *testing.T) {
	g := resume(t, realSticks)
	g.Press("Back-do")
	g.Expect("Blue had no piece on the board", "Red’s turn")
	g.Press("Undo")
	g.expectPosition("w,w,w,w/w,w,w,w 1 - throw")
	g.Press("Mo", "Mo")
	g.Expect("Still to move: Mo ×2")
	g.Press("Undo", "Undo", "Yut")
	g.Press("Back-do")
	g.Settle()
	g.Press("Back-do") // its chip, which cannot be spent yet
	g.tap(4, 3)
	g.expectPosition("w,w,w,3/w,w,w,w 2 - throw")
}

func TestTheComputerMovesOnlyAfterItsThrowIsShown(t *testing.T) {
	for _, motion := range []bool{true, false} {
		g := resume(t, `"rules":{"pieces":4},"sides":[{"computer":"greedy"},{}]`)
		if !motion {
			g.Press("Menu", "Settings", "Motion", "Close")
		}
		g.Until(func() bool { return g.shown().state.Phase == yutnori.Moving })
		landed := g.Clock.Now()
		if name := throwName(g.board().env, g.shown().thrown.Throw); g.Button(name) == nil {
			t.Errorf("%s is not shown", name)
		}
		g.Until(func() bool { return g.shown().walk != nil || g.shown().moves > 1 })
		if shown := g.Clock.Now().Sub(landed); shown < time.Second {
			t.Errorf("the throw was shown for %v", shown)
		}
	}
}

func TestUndoBringsTheSameThrowsBack(t *testing.T) {
	g := resume(t, `"rules":{"pieces":4},"sides":[{},{"computer":"greedy"}]`, "gae")
	playOn := func() string {
		g.tap(2)
		for g.shown().awaits(yutnori.Throwing) {
			g.step()
		}
		return g.shown().state.String()
	}
	first := playOn()
	g.Press("Undo")
	g.expectPosition("w,w,w,w/w,w,w,w 1 gae move")
	g.Restart()
	g.Window.Play("yutnori")
	if second := playOn(); second != first {
		t.Errorf("first %s, then %s", first, second)
	}
}

func TestAKillInMidAnimationLosesNothing(t *testing.T) {
	g := resume(t, twoPeople, "yut", "gae")
	g.tapNow(4)
	g.Restart()
	g.Press("Resume")
	g.expectPosition("w,w,w,4/w,w,w,w 1 gae move")
}

func TestATapHurriesAndDoesNothingElse(t *testing.T) {
	g := resume(t, twoPeople, "yut", "gae")
	g.tapNow(4)
	g.tapNow(2)
	g.expectPosition("w,w,w,4/w,w,w,w 1 gae move")
}

func TestKeysReachEveryMove(t *testing.T) {
	g := resume(t, twoPeople, "mo", "do", "mo:w-5")
	g.Type(fyne.KeyLeft, fyne.KeyLeft, fyne.KeyReturn)
	g.Settle()
	g.expectPosition("w,w,w,21/w,w,w,w 2 - throw")
	g.Type(fyne.KeySpace)
	if g.shown().toss == nil {
		t.Error("Space did not throw")
	}
}

func TestHintAndChancesAreExactWhereSolved(t *testing.T) {
	g := resume(t, `"rules":{"pieces":1},"sides":[{},{}]`)
	g.Press("Menu", "Show winning chance")
	g.Settle()
	g.Expect("Winning chance · exact", "49%", "51%")

	g = resume(t, `"rules":{"pieces":2},"sides":[{},{}]`, "gae", "gae:w-2", "yut", "do", "yut:w-4", "do:4-5", "geol")
	g.Press("Hint")
	g.Settle()
	g.Expect("★ Geol · catch", "The ★ move catches a piece.", "(exact)")
}

func TestEachTipComesOnce(t *testing.T) {
	g := resume(t, realSticks, "gae", "gae:w-2")
	g.Press("Gae")
	g.Expect("send it back to the start")
	g.Press("Undo")
	g.Restart()
	g.Window.Play("yutnori")
	if g.Press("Gae"); g.Shows("send it back") {
		t.Error("the tip came twice")
	}
	g.tap(2)
	for _, lesson := range [][2]string{{"Gae", "to stack"}, {"Geol", "shortcut"}, {"Back-do", "marked stick"}} {
		g.Press(lesson[0])
		g.Expect(lesson[1])
		g.Press("Undo")
	}
}

func TestTeamsThrowInRotationUnderTheirNames(t *testing.T) {
	config := uitest.Config(Game())
	config.Language = words.Korean
	g := player{uitest.Start(t, config)}
	g.Press("윷놀이", "편 짜기 · 이름 · 진짜 윷", "진짜 윷으로 놀기", "+ 선수 추가", "+ 선수 추가")
	for i, name := range []string{"우리 편", "할머니", "{{.Name}}"} {
		uitest.Find[*controls.Entry](g.App)[1+i].SetText(name)
	}
	g.Restart()
	g.Press("윷놀이", "시작")
	g.Expect("할머니 차례")
	g.Press("백도")
	g.Expect("우리 편은 뒤로 갈 말이", "컴퓨터 차례 · 윷을 던져요")
	g.Settle()
	g.Expect("{{.Name}} 차례")
}

func TestARemovedButtonCannotBePressedAgain(t *testing.T) {
	g := player{uitest.Start(t, uitest.Config(Game()))}
	g.Press("Yutnori", "Teams, names, real sticks", "+ Add a member")
	g.Native.Canvas().Focus(g.Button("Remove"))
	g.Type(fyne.KeyReturn, fyne.KeyReturn)
	if entries := uitest.Find[*controls.Entry](g.App); len(entries) != 2 {
		t.Errorf("%d entries, want no member's", len(entries))
	}
}

func TestTypingGoesToTheNewMember(t *testing.T) {
	g := player{uitest.Start(t, uitest.Config(Game()))}
	g.Press("Yutnori", "Teams, names, real sticks", "+ Add a member")
	g.Native.Canvas().Focused().TypedRune('M')
	g.Press("OK", "Start")
	g.Expect("Blue", "M’s turn")
}

func TestTheOpeningThrowsAndTheComputersMoveStayInView(t *testing.T) {
	const options = `"rules":{"pieces":4},"sides":[{},{"computer":"greedy"}],"openingThrow":true`
	resume(t, options, "geol", "do").Expect("highest, so you start!", "You: Geol · Computer: Do")
	g := resume(t, options, "do", "geol", "gae", "gae:w-2")
	g.Expect("Computer moved two steps with Gae")
	if tray := uitest.Find[*tray](g.App)[0]; !tray.plaque.Visible() || tray.spent.Throw != yutnori.Gae || tray.thrower != 1 {
		t.Error("the computer's throw is out of view")
	}
}

func TestHouseRulesAreRememberedAndShown(t *testing.T) {
	g := player{uitest.Start(t, uitest.Config(Game()))}
	g.Press("Yutnori", "House rules", "Family", "OK")
	g.Expect("Family")
	g.Press("House rules", "Nak", "2", "OK", "Teams, names, real sticks", "Highest throw")
	g.Restart()
	g.Press("Yutnori", "Start")
	g.Expect("The highest throw starts")
	if got, want := g.shown().state.Rules, (yutnori.Rules{Pieces: 2, ForcedShortcuts: true, NoDoubleBonus: true, Nak: true}); got != want {
		t.Errorf("rules %+v, want %+v", got, want)
	}
	g.Press("Menu", "Rules of this game")
	g.Expect("Our own · 2 pieces a side", "must go the short way", "Back-do moves a piece")
}

func TestTheChartSetsThrowsBesideTheirChances(t *testing.T) {
	g := resume(t, `"rules":{"pieces":1},"sides":[{},{"computer":"greedy"}]`, "do", "do:w-1", "gae", "gae:w-2", "yut", "yut", "yut")
	g.Press("Back", "History")
	g.Settle()
	if texts := strings.Join(g.Texts(), " "); !strings.Contains(texts, "Do 25.0% 0.0% 11.5% Gae 0.0% 100.0% 34.6%") {
		t.Errorf("chart: %s", texts)
	}
}

func TestTheMenuDoesNotMakeAComputerChooseAgain(t *testing.T) {
	for seed := range uint64(8) {
		g := resume(t, `"rules":{"pieces":4},"sides":[{"computer":"random"},{}]`, "mo", "yut", "gae")
		g.Config.Seed = seed
		g.Restart()
		g.Window.Play("yutnori")
		g.Until(func() bool { return g.shown().preview != nil })
		want, err := g.shown().state.Apply(g.shown().preview.Move)
		if err != nil {
			t.Fatal(err)
		}
		g.Press("Menu", "Close")
		g.expectPosition(want.String())
	}
}

func TestAnArrowDuringAShoutPointsAtOnce(t *testing.T) {
	g := resume(t, realSticks, "gae", "gae:w-2", "do", "do:w-1", "yut")
	g.Type(fyne.Key6, fyne.KeyRight, fyne.KeySpace)
	g.Settle()
	if moves := g.shown().moves; moves != 7 {
		t.Errorf("%d moves, want the back-do and one more", moves)
	}
}
