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

func atTeams(t *testing.T, presses ...string) yuttest.Player {
	return atSetUp(t, append([]string{"Round this screen"}, presses...)...)
}

func typeIn(t yuttest.Player, text string) {
	canvas := t.Native.Canvas()
	canvas.Focus(uitest.Find[*controls.Entry](t.App)[0])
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
	g := atSetUp(t, "House rules", "Festival", "Our own board")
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
	typeIn(g, "{{.Name}} <b>sings</b>")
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
	g.Expect("Winner: Blue")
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
	g := atSetUp(t, "Round this screen", "Change", "Best of three", "1", "Real sticks", "OK",
		"+ Person", "Dad", "Grandma", "OK", "Start")
	g.Expect("Best of three", "0 wins")
	for _, result := range []string{"Winner: Dad", "Winner: Grandma", "Champion: Dad"} {
		g.Finish()
		if strings.Contains(result, "Champion") {
			g.Expect("The podium", "Dad 2 · Grandma 1")
			g.Press("Back")
		}
		g.Expect(result, "1 win")
		if !strings.Contains(result, "Champion") {
			g.Restart()
			g.Press("Resume", "Menu", "New game", "Start", "Bring back the last game")
			g.Expect(result)
			g.Press("Next game")
		}
	}
	g.Press("Play again")
	if g.Shows("1 win") || g.Shows("2 wins") {
		t.Errorf("the next series begins at %q", g.Texts())
	}
}

func TestElevenPeopleAreSeatedByEnterAndChipsAndOfferedAgain(t *testing.T) {
	g := atTeams(t, "+ Person", "Grandma", "Grandpa", "Mum", "Aunt")
	typeIn(g, "A\nB\nC\n\nD\nE\nF\nG\nH")
	g.Press("OK", "Aunt", "Sit out", "Deal the teams", "Start")
	sides := g.Shown().Options.Sides
	everyone := slices.Sorted(slices.Values(people.Names(people.Placed(sides))))
	if strings.Join(everyone, " ") != "A B C D E F G Grandma Grandpa H Mum" ||
		min(len(sides[0].Members), len(sides[1].Members)) != 5 {
		t.Fatalf("the sides are %+v", sides)
	}
	g.Restart()
	g.Press("Yutnori", "Round this screen")
	if g.Button("H") == nil {
		t.Errorf("no chip for a name used before, among %q", g.Texts())
	}
}

func TestPeopleLeaveAndArriveDuringAGame(t *testing.T) {
	g := yuttest.Resume(t, `"rules":{"pieces":4},"sides":[{"members":["Mum","Dad"]},{"members":["Min","Jun"]}]`, "gae",
		"gae:w-2", "do", "do:w-1")
	g.Expect("Dad to play")
	g.Press("Menu", "Change players", "Dad", "Sit out", "+ Person", "Grandma", "Grandpa", "OK", "Blue")
	typeIn(g, "Big house")
	g.Press("OK", "OK")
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
	g.Press("House rules", "Our own board")
	g.TapPlan(12)
	g.Press("Mission", "Bow to everyone", "OK", "Festival")
	g.Expect("marked yourselves")
	g.Press("OK", "OK", "Start", "Menu", "Rules of this game")
	g.Expect("Bow to everyone")
}

func TestNamesOutliveAWindowThatGrows(t *testing.T) {
	g := atTeams(t, "+ Person")
	typeIn(g, "A")
	g.Native.Canvas().Unfocus()
	g.Native.Resize(fyne.NewSize(1920, 1080))
	g.Native.Canvas().Focus(uitest.Find[*controls.Entry](g.App)[0])
	g.Type(fyne.KeyEnd)
	typeIn(g, "B")
	g.Press("Dad", "OK", "Start")
	if members := people.Names(people.Placed(g.Shown().Options.Sides)); !slices.Equal(members, []string{"Dad", "AB"}) {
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
			g.Press("+ Person", "Mum", "Dad", "OK")
		}
		g.Press(presses[1])
		g.Expect("Kim", "Yellow to play")
		if placed := people.Placed(g.Shown().Options.Sides); len(placed) > 0 {
			t.Errorf("%v came into the other copy's game", placed)
		}
	}
}

func TestTeamsThrowInRotationUnderTheirNames(t *testing.T) {
	config := uitest.Config(yutnoriview.Game())
	config.Language = words.Korean
	g := yuttest.Player{App: uitest.Start(t, config)}
	g.Press("윷놀이", "한 화면에서", "바꾸기", "진짜 윷으로 놀기", "확인", "빨강", "까치", "파랑")
	typeIn(g, "우리 편\n")
	g.Press("+ 사람", "할머니")
	typeIn(g, "{{.Name}}\n")
	g.Restart()
	g.Press("윷놀이", "한 화면에서", "시작")
	g.Expect("할머니 차례")
	g.Press("백도")
	g.Expect("우리 편은 뒤로 갈 말이", "까치 차례 · 윷을 던져요")
	g.Settle()
	g.Expect("{{.Name}} 차례")
}

func TestARemovedButtonCannotBePressedAgain(t *testing.T) {
	g := atTeams(t, "+ Side")
	g.Native.Canvas().Focus(g.Button("+ Side"))
	g.Type(fyne.KeyReturn, fyne.KeyReturn)
	g.Press("Start")
	if sides := g.Shown().Options.Sides; len(sides) != yutnori.MaxSides {
		t.Errorf("%d sides", len(sides))
	}
}

func TestEachWayKeepsItsOwnChoicesAndNewGameLeadsBackToIt(t *testing.T) {
	g := atSetUp(t, "Start")
	g.Expect("You", "Chick")
	g.Press("Menu", "New game", "Tiger", "Round this screen", "+ Person", "Mum", "Dad", "OK",
		"Change", "Real sticks", "OK", "Start")
	g.Expect("Mum to play")
	g.Press("Menu", "New game")
	g.Expect("Who’s playing?", "Mum", "Dad", "Real sticks")
	g.Restart()
	g.Press("Yutnori", "Start")
	g.Expect("You", "Tiger")
	if g.Shown().Options.RealSticks {
		t.Error("the family's real sticks came into a game against the computer")
	}
	g.Press("Menu", "Change players", "+ Person", "Aunt", "OK", "OK", "Menu", "New game", "Start")
	g.Expect("Mum", "Dad")
}

func TestComputersAloneAndInAnySeat(t *testing.T) {
	g := atTeams(t, "Blue", "Tiger", "Red", "Magpie", "+ Side", "Start")
	var levels []yutnori.Level
	for _, side := range g.Shown().Options.Sides {
		levels = append(levels, side.Computer)
	}
	if !slices.Equal(levels, []yutnori.Level{yutnori.Master, yutnori.Skilled, yutnori.Skilled}) {
		t.Errorf("the levels are %v", levels)
	}
	g.Expect("Tiger to play", "Red", "Green")
}

func TestTheSetUpsOfAnEarlierReleaseOpen(t *testing.T) {
	open := func(sides string) yuttest.Player {
		config := uitest.Config(yutnoriview.Game())
		stored := `{"version":1,"data":{"options":{"rules":{"pieces":4},"sides":` + sides + `}}}`
		if err := config.Files.Write("yutnori.setup.json", []byte(stored)); err != nil {
			t.Fatal(err)
		}
		g := yuttest.Player{App: uitest.Start(t, config)}
		g.Press("Yutnori", "Round this screen")
		return g
	}
	g := open(`[{},{"computer":"master"}]`)
	g.Press("Start")
	g.Expect("Blue", "Red")
	g.Restart()
	g.Press("Yutnori", "Start")
	g.Expect("You", "Tiger")

	g = open(`[{"name":"큰집","members":["할머니",""]},{"computer":"skilled","name":"Lee","members":["Jun"]}]`)
	g.Expect("큰집", "할머니", "Lee", "Magpie", "Not placed", "Jun")
	g.Press("Jun", "Start")
	if got := people.Names(g.Shown().Options.Sides[0].Members); !slices.Equal(got, []string{"할머니", "Jun"}) {
		t.Errorf("the team is %q", got)
	}
}

func TestHouseRulesAreRememberedAndShown(t *testing.T) {
	g := yuttest.Start(t)
	g.Press("Yutnori", "House rules", "Family", "OK")
	g.Expect("Family")
	g.Press("House rules", "Nak", "2", "Highest throw")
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
	g := atSetUp(t, "House rules", "Our own board")
	g.TapPlan(7)
	g.Press("Pit")
	g.TapPlan(7)
	g.Press("Mission")
	typeIn(g, "a")
	g.Type(fyne.KeyBackspace)
	g.Press("OK", "OK", "OK", "Start")
	expectRules(g, "pit=7")
}

func TestChangedPlayersPlayTheNextGames(t *testing.T) {
	g := atTeams(t, "Change", "Best of three", "1", "Real sticks", "OK", "+ Person", "Dad", "Grandma", "OK", "Start")
	expectPeople := func(want ...string) {
		t.Helper()
		sides := g.Shown().Options.Sides
		if got := slices.Sorted(slices.Values(people.Names(people.Placed(sides)))); !slices.Equal(got, want) {
			t.Fatalf("the people are %q, want %q", got, want)
		}
	}
	expectPeople("Dad", "Grandma")
	g.Press("Menu", "Change players", "Dad", "Sit out", "+ Person", "Mum", "OK", "OK")
	expectPeople("Grandma", "Mum")
	g.Press("Menu", "New game", "Start")
	expectPeople("Grandma", "Mum")
	g.Finish()
	g.Press("Menu", "Change players", "OK")
	g.Expect("Winner: Mum")
	g.Press("Menu", "Change players", "+ Person", "Aunt", "OK", "OK")
	expectPeople("Aunt", "Grandma", "Mum")
	g.Expect("1 win", " to play")
	g.Press("Back", "History", "Figures")
	g.Settle()
	if g.Shows("Aunt") {
		t.Error("a newcomer is counted in the game before")
	}
}

func TestPlayersChangeDuringPlaces(t *testing.T) {
	g := yuttest.Resume(t, `"rules":{"pieces":1},"sides":[{"members":["Mum"]},{},{}],"realSticks":true`,
		"put1:w-f", "play-on")
	g.Press("Menu", "Change players", "+ Person", "Dad", "OK", "OK")
	g.Expect("Dad to play")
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
	g := atTeams(t, "+ Person")
	check(g)
	typeIn(g, "金氏")
	g.ExpectFit("undrawable")
	g.Press("OK", "Rabbit", "Name and face")
	check(g)
	g.Press("Close", "Red")
	check(g)
	g.Press("OK", "Change", "Our own board")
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
