package play_test

import (
	"strconv"
	"strings"
	"testing"

	"madang/gamecore/yutnori"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/testing/uitest"
	"madang/widgets/yutnoriview/internal/testing/yuttest"
	"madang/widgets/yutnoriview/internal/text"
)

// from opens a game between two people at a position.
func from(t *testing.T, position string) yuttest.Player {
	t.Helper()
	pieces := strconv.Itoa(strings.Count(strings.Split(position, "/")[0], ",") + 1)
	return yuttest.Resume(t, `"rules":{"pieces":`+pieces+`},"sides":[{},{}],"from":"`+position+`"`)
}

func cards(t yuttest.Player) (names []string) {
	for _, b := range uitest.Find[*controls.Button](t.App) {
		if strings.HasSuffix(b.Name, "%") {
			names = append(names, b.Name)
		}
	}
	return names
}

func TestAHintRanksEveryChoiceAndSaysWhatTheOthersLack(t *testing.T) {
	g := from(t, "w,19,19/w,w,17 1 gae move")
	g.Press("Hint", "Show the numbers")
	g.Settle()
	listed := cards(g)
	if len(listed) != 2 || !strings.HasPrefix(listed[0], "★ Gae · finish") {
		t.Fatalf("the cards are %q", listed)
	}
	g.Expect("In hand: Gae", "The ★ move finishes a piece.")
	g.Press(listed[1])
	g.Expect("This leaves two pieces 41% likely to be caught; the better move, 0%.")
	if risks := g.Shown().Risks; len(risks) != 2 || risks[1].At != 19 || text.Percent(risks[1].Chance) != "41%" {
		t.Errorf("the board shows %+v", risks)
	}
	g.Press("Make this move")
	g.Settle()
	g.ExpectPosition("2,19,19/w,w,17 2 - throw")
	if len(cards(g)) > 0 || g.Shown().Risks != nil {
		t.Error("the hint outlasts its move")
	}
}

func TestEveryChoiceOfALongRankingCanBeReached(t *testing.T) {
	g := from(t, "w,5,10,23:22/w,3,8,22 1 backdo,gae,yut move")
	g.Press("Hint", "Show the numbers")
	g.Settle()
	seen := map[yutnori.Move]bool{}
	for !seen[g.Shown().Cursor] {
		var more *controls.Button
		for _, b := range uitest.Find[*controls.Button](g.App) {
			if strings.HasSuffix(b.Name, " more") {
				more = b
			} else if strings.HasSuffix(b.Name, "%") {
				g.Tap(b, .5, .5)
				seen[g.Shown().Cursor] = true
			}
		}
		g.Tap(more, .5, .5)
	}
	if want := len(g.Shown().Hint.Candidates); len(seen) != want || want <= 8 { // a page has 8 at most
		t.Errorf("%d of %d choices were reached", len(seen), want)
	}
}

func TestHintAndChancesAreExactWhereSolved(t *testing.T) {
	g := yuttest.Resume(t, `"rules":{"pieces":1},"sides":[{},{}]`)
	g.Press("Menu", "Show winning chance")
	g.Settle()
	g.Expect("Winning chance · exact", "49%", "51%")

	g = yuttest.Resume(t, `"rules":{"pieces":2},"sides":[{},{}]`, "gae", "gae:w-2", "yut", "do", "yut:w-4", "do:4-5",
		"geol")
	g.Press("Hint", "Show the numbers")
	g.Settle()
	g.Expect("★ Geol · 3 steps · catch", "The ★ move catches a piece.", "(exact)")
}

func TestEachTipComesOnce(t *testing.T) {
	g := yuttest.Resume(t, yuttest.RealSticks, "gae", "gae:w-2")
	g.Press("Gae")
	g.Expect("send it back to the start")
	g.Press("Undo")
	g.Restart()
	g.Window.Play("yutnori")
	g.Press("Gae")
	if g.Shows("send it back") {
		t.Error("the tip came twice")
	}
	g.TapAndSettle(2)
	for _, lesson := range [][2]string{{"Gae", "to stack"}, {"Geol", "shortcut"}, {"Back-do", "marked stick"}} {
		g.Press(lesson[0])
		g.Expect(lesson[1])
		g.Press("Undo")
	}
}

func TestAHintIsOneWayAndOneSentenceUntilTheNumbersAreAskedFor(t *testing.T) {
	g := from(t, "w,1,10/w,w,4 1 geol move")
	expectPlain := func() {
		t.Helper()
		g.Settle()
		g.Expect("Catch their piece!", "What you catch goes back to the start.", "Geol · 3 steps · catch")
		if s := g.Shown(); g.Shows("%") || len(s.Destinations()) != 1 || s.Risks != nil || s.Later != nil {
			t.Fatalf("the hint is %q over %+v", g.Texts(), s.Choice)
		}
	}
	g.Press("Hint")
	expectPlain()
	g.ExpectFit("plain-hint")
	g.TapAndSettle(10)
	if g.Shows("Catch their piece!") {
		t.Error("the sentence stays for another piece")
	}
	g.Press("Hint", "Show the numbers")
	g.Restart()
	g.Press("Resume", "Hint")
	g.Settle()
	g.Expect("The ★ move catches a piece.")
	g.ExpectFit("hint-with-numbers")
	g.Press("Hide the numbers")
	expectPlain()
	g.Press("Make this move")
	g.Settle()
	g.ExpectPosition("w,4,10/w,w,w 1 - throw")
}

func TestALateHintLeavesThePlayersOwnChoice(t *testing.T) {
	g := from(t, "w,1,10/w,w,4 1 geol move")
	g.Press("Hint")
	g.TapAndSettle(10)
	if chosen := g.Shown().Chosen; chosen != 10 {
		t.Errorf("the piece on %v is chosen", chosen)
	}
}
