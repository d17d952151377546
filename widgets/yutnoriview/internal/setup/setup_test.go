package setup_test

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"madang/gamecore/people"
	"madang/gamecore/yutnori"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/testing/uitest"
	"madang/widgets/internal/words"
	"madang/widgets/yutnoriview"
	"madang/widgets/yutnoriview/internal/board"
	"madang/widgets/yutnoriview/internal/testing/yuttest"
)

func atSetUp(t *testing.T, presses ...string) yuttest.Player {
	g := yuttest.Start(t)
	g.Press(append([]string{"Yutnori"}, presses...)...)
	return g
}

func typeIn(t yuttest.Player, entry int, text string) {
	canvas := t.Native.Canvas()
	canvas.Focus(uitest.Find[*controls.Entry](t.App)[entry])
	for _, letter := range text {
		if letter == '\n' {
			t.Type(fyne.KeyReturn)
		} else {
			canvas.Focused().TypedRune(letter)
		}
	}
}

func expectRules(t yuttest.Player, text string) {
	t.Helper()
	if want, err := yutnori.ParseRules(text); err != nil || t.Shown().State.Rules != want {
		t.Errorf("rules %+v, want %s (%v)", t.Shown().State.Rules, text, err)
	}
}

func TestTheFamilysBoardIsMarkedRememberedAndOutlivesThePresets(t *testing.T) {
	g := atSetUp(t, "House rules", "Festival")
	g.TapPlan(7)
	g.Press("Jump")
	g.TapPlan(29)
	g.Expect("cannot be a pit")
	g.Press("OK")
	g.TapPlan(23, yutnori.Home)
	g.Expect("The start takes no mark")
	g.Press("OK")
	g.TapPlan(3)
	g.Press("Mission")
	typeIn(g, 0, "{{.Name}} <b>sings</b>")
	g.Press("OK")
	g.TapPlan(4)
	g.Press("Mission", "Bow to everyone")
	g.TapPlan(18)
	g.Press("Pit")
	g.TapPlan(18)
	g.Press("Make it a plain station")
	g.Restart()
	g.Press("Yutnori")
	g.Expect("Festival · 4 pieces a side · Our own board")
	g.Press("Start")
	expectRules(g, "festival,jump=7-23")

	g.Type(fyne.KeyN)
	g.Press("House rules", "Standard", "OK", "Start")
	expectRules(g, "jump=7-23")
	g.Press("Menu", "Rules of this game")
	g.Expect("{{.Name}} <b>sings</b>", "Bow to everyone", "where the arrow leads")
}

func TestTheRefereePutsAnyPieceAnywhereAndCanBeUndone(t *testing.T) {
	g := yuttest.Resume(t, yuttest.RealSticks, "gae", "gae:w-2")
	g.Press("Menu", "Referee’s hand")
	g.TapPlan(2, 17)
	g.Press("Waiting: 4")
	g.TapPlan(23)
	g.Press("End this turn (Red)", "OK")
	g.ExpectPosition("w,w,w,17/w,w,w,23:22 1 - throw")
	g.Press("Undo", "Undo")
	g.ExpectPosition("w,w,w,17/w,w,w,w 2 - throw")

	g = yuttest.Resume(t, `"rules":{"pieces":1},"sides":[{},{}],"realSticks":true`)
	g.Press("Menu", "Referee’s hand", "Waiting: 1", "Finished: 0")
	g.Expect("Blue wins!")
	g.Press("Back", "History")
	g.Settle()
	g.Expect("People only · Referee’s hand")

	g = yuttest.Resume(t, yuttest.TwoPeople)
	g.Press("Menu")
	if g.Shows("Referee") {
		t.Error("a referee is offered for the app's own sticks")
	}
}

func TestABestOfThreeEndsWithAChampionThroughRestarts(t *testing.T) {
	g := atSetUp(t, "House rules", "Best of three", "1", "OK", "Teams, names, real sticks", "Real sticks", "Grandma",
		"Dad", "Draw the teams at random", "OK", "Start")
	g.Expect("Best of three", "0 wins")
	for _, result := range []string{"Dad wins!", "Grandma wins!", "Dad is the champion!"} {
		g.Finish()
		g.Expect(result, "1 win")
		if !strings.Contains(result, "champion") {
			g.Restart()
			g.Press("Resume", "Menu", "New game", "Start", "Bring back the last game")
			g.Expect(result)
		}
		g.Press("Play again")
	}
	if g.Shows("1 win") || g.Shows("2 wins") {
		t.Errorf("the next series begins at %q", g.Texts())
	}
}

func TestElevenPeopleAreSeatedByEnterAndChipsAndOfferedAgain(t *testing.T) {
	g := atSetUp(t, "Teams, names, real sticks", "Grandma", "Grandpa", "Mum", "Aunt", "Aunt")
	typeIn(g, 0, "A\nB\nC\n\nD\nE\nF\nG\nH")
	g.Press("Draw the teams at random", "OK", "Start")
	sides := g.Shown().Options.Sides
	everyone := slices.Sorted(slices.Values(people.Names(people.Placed(sides))))
	if strings.Join(everyone, " ") != "A B C D E F G Grandma Grandpa H Mum" ||
		min(len(sides[0].Members), len(sides[1].Members)) != 5 {
		t.Fatalf("the sides are %+v", sides)
	}
	g.Restart()
	g.Press("Yutnori", "Teams, names, real sticks")
	if g.Button("H") == nil {
		t.Errorf("no chip for a name used before, among %q", g.Texts())
	}
}

func TestPeopleLeaveAndArriveDuringAGame(t *testing.T) {
	g := yuttest.Resume(t, `"rules":{"pieces":4},"sides":[{"members":["Mum","Dad"]},{"members":["Min","Jun"]}]`, "gae",
		"gae:w-2", "do", "do:w-1")
	g.Expect("Dad’s turn")
	g.Press("Menu", "Change players", "Dad", "Grandma", "Grandpa")
	typeIn(g, 1, "Big house")
	g.Press("OK")
	g.Expect("Big house")
	g.Restart()
	g.Window.Play("yutnori")
	g.ExpectPosition("w,w,w,2/w,w,w,1 1 - throw")
	if members := g.Shown().Options.Sides[0].Members; g.Shows("Dad") ||
		!slices.Equal(people.Names(members), []string{"Mum", "Grandma", "Grandpa"}) {
		t.Errorf("members %q, at %q", members, g.Texts())
	}
}

func TestFestivalLeavesTheFamilysMarksAndTakesItsOwnAway(t *testing.T) {
	g := atSetUp(t, "House rules", "Festival", "Nak", "Standard", "OK")
	if g.Shows("Our own board") {
		t.Error("Festival's marks stayed")
	}
	g.Press("House rules")
	g.TapPlan(12)
	g.Press("Mission", "Bow to everyone", "Festival")
	g.Expect("marked yourselves")
	g.Press("OK", "OK", "Start", "Menu", "Rules of this game")
	g.Expect("Bow to everyone")
}

func TestNamesOutliveAWindowThatGrows(t *testing.T) {
	g := atSetUp(t, "Teams, names, real sticks")
	typeIn(g, 0, "A")
	g.Native.Canvas().Unfocus()
	g.Native.Resize(fyne.NewSize(1920, 1080))
	typeIn(g, 0, "B")
	g.Press("Dad", "OK", "Start")
	if members := g.Shown().Options.Sides[0].Members; !slices.Equal(people.Names(members), []string{"A", "Dad", "B"}) {
		t.Errorf("members %q", members)
	}
}

func TestASheetGivesWayToAnotherCopysGame(t *testing.T) {
	const other = `{"format":"madang-record","version":1,"game":"yutnori","seed":"2",
		"started":"2027-02-07T09:30:00Z","moves":[],
		"options":{"rules":{"pieces":4},"realSticks":true,"first":3,"sides":[{"name":"Kim"},{},{},{}]}}`
	for _, presses := range [][]string{{"Referee’s hand", "End this turn (Blue)"}, {"Change players", "OK"}} {
		g := yuttest.Resume(t, yuttest.RealSticks)
		g.Press("Menu", presses[0])
		if err := g.Config.Files.Write("yutnori.save.json", []byte(other)); err != nil {
			t.Fatal(err)
		}
		if presses[1] == "OK" {
			g.Window.Hide()
			g.Window.Show()
		}
		g.Press(presses[1])
		g.Expect("Kim", "Yellow’s turn")
	}
}

func TestTeamsThrowInRotationUnderTheirNames(t *testing.T) {
	config := uitest.Config(yutnoriview.Game())
	config.Language = words.Korean
	g := yuttest.Player{App: uitest.Start(t, config)}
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
	g := yuttest.Start(t)
	g.Press("Yutnori", "Teams, names, real sticks", "+ Add a member")
	g.Native.Canvas().Focus(g.Button("Remove"))
	g.Type(fyne.KeyReturn, fyne.KeyReturn)
	if entries := uitest.Find[*controls.Entry](g.App); len(entries) != 2 {
		t.Errorf("%d entries, want no member's", len(entries))
	}
}

func TestTypingGoesToTheNewMember(t *testing.T) {
	g := yuttest.Start(t)
	g.Press("Yutnori", "Teams, names, real sticks", "+ Add a member")
	g.Native.Canvas().Focused().TypedRune('M')
	g.Press("OK", "Start")
	g.Expect("M’s turn")
}

func TestHouseRulesAreRememberedAndShown(t *testing.T) {
	g := yuttest.Start(t)
	g.Press("Yutnori", "House rules", "Family", "OK")
	g.Expect("Family")
	g.Press("House rules", "Nak", "2", "OK", "Teams, names, real sticks", "Highest throw")
	g.Restart()
	g.Press("Yutnori", "Start")
	g.Expect("The highest throw starts")
	got, want := g.Shown().State.Rules,
		(yutnori.Rules{Pieces: 2, ForcedShortcuts: true, NoDoubleBonus: true, Nak: true})
	if got != want {
		t.Errorf("rules %+v, want %+v", got, want)
	}
	g.Press("Menu", "Rules of this game")
	g.Expect("Our own · 2 pieces a side", "must go the short way", "Back-do moves a piece")
}

func TestAMarkOutlivesAMissionThatIsErased(t *testing.T) {
	g := atSetUp(t, "House rules")
	g.TapPlan(7)
	g.Press("Pit")
	g.TapPlan(7)
	g.Press("Mission")
	typeIn(g, 0, "a")
	g.Type(fyne.KeyBackspace)
	g.Press("OK", "OK", "Start")
	expectRules(g, "pit=7")
}

func TestChangedPlayersPlayTheNextGames(t *testing.T) {
	g := atSetUp(t, "House rules", "Best of three", "1", "OK", "Teams, names, real sticks", "Real sticks", "Grandma",
		"Dad", "+ Add a member", "Draw the teams at random", "+ Add a member", "OK", "Start")
	expectPeople := func(want ...string) {
		t.Helper()
		sides := g.Shown().Options.Sides
		if got := slices.Sorted(slices.Values(people.Names(people.Placed(sides)))); !slices.Equal(got, want) {
			t.Fatalf("the people are %q, want %q", got, want)
		}
	}
	expectPeople("Dad", "Grandma")
	g.Press("Menu", "Change players", "Dad", "Mum", "+ Add a member", "OK")
	expectPeople("Grandma", "Mum")
	g.Press("Menu", "New game", "Start")
	expectPeople("Grandma", "Mum")
	g.Finish()
	g.Press("Menu", "Change players", "OK")
	g.Expect("wins!")
	g.Press("Menu", "Change players", "Aunt", "OK")
	expectPeople("Aunt", "Grandma", "Mum")
	g.Expect("1 win", "’s turn")
	g.Press("Back", "History", "Figures")
	g.Settle()
	if g.Shows("Aunt") {
		t.Error("a newcomer is counted in the game before")
	}
}

func TestPlayersChangeDuringPlaces(t *testing.T) {
	g := yuttest.Resume(t, `"rules":{"pieces":1},"sides":[{"members":["Mum"]},{},{}],"realSticks":true`,
		"put1:w-f", "play-on")
	g.Press("Menu", "Change players", "Dad", "OK")
	g.Expect("Dad’s turn")
}

func TestEveryFieldSaysAtOnceWhatCannotBeDrawn(t *testing.T) {
	check := func(g yuttest.Player) {
		for i, entry := range uitest.Find[*controls.Entry](g.App) {
			for _, typed := range []string{"金氏", "김 Zoë", "Tiger 🐯", ""} {
				entry.SetText(typed)
				if want := strings.ContainsAny(typed, "金🐯"); g.Shows("cannot be shown") != want {
					t.Errorf("field %d with %q: the warning should be %v", i, typed, want)
				}
			}
		}
	}
	g := atSetUp(t, "Teams, names, real sticks", "+ Add a member")
	check(g)
	typeIn(g, 1, "金氏")
	g.ExpectFit("undrawable")
	g.Press("OK", "House rules")
	g.TapPlan(7)
	g.Press("Mission")
	check(g)
}

func TestTheRefereeSeesAllOfTheBoard(t *testing.T) {
	g := yuttest.Resume(t, yuttest.RealSticks)
	g.Press("Menu", "Referee’s hand")
	g.Sizes = [][2]float32{{740, 360}, {568, 320}, {320, 568}}
	g.ExpectFit("referee")
	for _, size := range g.Sizes {
		g.Native.Resize(fyne.NewSize(size[0], size[1]))
		plan, view := uitest.Find[*board.Plan](g.App)[0], uitest.Find[*controls.Scroll](g.App)[0]
		if g.Point(plan, 0, 1).Y > g.Point(view, 0, 1).Y || plan.Size().Height < .4*min(size[0], size[1]) {
			t.Errorf("at %v the board is %v, in a view of %v", size, plan.Size(), view.Size())
		}
	}
}
