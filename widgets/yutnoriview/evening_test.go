package yutnoriview

import (
	"bytes"
	"image/png"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"madang/gamecore/yutnori"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/testing/uitest"
	"madang/widgets/yutnoriview/internal/art"
)

func atSetUp(t *testing.T, presses ...string) player {
	g := player{uitest.Start(t, uitest.Config(Game()))}
	g.Press(append([]string{"Yutnori"}, presses...)...)
	return g
}

func (t player) tapPlan(stations ...yutnori.Station) {
	for _, station := range stations {
		shown := uitest.Find[*plan](t.App)[0]
		side := min(shown.Size().Width, shown.Size().Height)
		at := art.Place(station)
		t.Tap(shown, .5+(at.X-.5)*side/shown.Size().Width, .5+(at.Y-.5)*side/shown.Size().Height)
	}
}

func (t player) typeIn(entry int, text string) {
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

func (t player) expectRules(text string) {
	t.Helper()
	if want, err := yutnori.ParseRules(text); err != nil || t.shown().state.Rules != want {
		t.Errorf("rules %+v, want %s (%v)", t.shown().state.Rules, text, err)
	}
}

func TestTheFamilysBoardIsMarkedRememberedAndOutlivesThePresets(t *testing.T) {
	g := atSetUp(t, "House rules", "Festival")
	g.tapPlan(7)
	g.Press("Jump")
	g.tapPlan(29)
	g.Expect("cannot be a pit")
	g.Press("OK")
	g.tapPlan(23, yutnori.Home)
	g.Expect("The start takes no mark")
	g.Press("OK")
	g.tapPlan(3)
	g.Press("Mission")
	g.typeIn(0, "{{.Name}} <b>sings</b>")
	g.Press("OK")
	g.tapPlan(4)
	g.Press("Mission", "Bow to everyone")
	g.tapPlan(18)
	g.Press("Pit")
	g.tapPlan(18)
	g.Press("Make it a plain station")
	g.Restart()
	g.Press("Yutnori")
	g.Expect("Festival · 4 pieces a side · Our own board")
	g.Press("Start")
	g.expectRules("festival,jump=7-23")

	g.Type(fyne.KeyN)
	g.Press("House rules", "Standard", "OK", "Start")
	g.expectRules("jump=7-23")
	g.Press("Menu", "Rules of this game")
	g.Expect("{{.Name}} <b>sings</b>", "Bow to everyone", "where the arrow leads")
}

func TestAMarkIsNamedBeforeTheMoveAndHasItsMoment(t *testing.T) {
	for _, c := range []struct{ marks, label, shout, position string }{
		{"pit=4", "Gae · pit", "Splash!", "w,w/w,9 2 - throw"},
		{"twin=4", "Gae · twin", "Twins!", "4,4/w,9 2 - throw"},
		{"jump=4-23", "Gae · jump", "Jump!", "w,23:22/w,9 2 - throw"},
		{"jump=4-9", "Gae · jump · catch", "Caught!", "w,9/w,w 1 - throw"},
	} {
		g := resume(t, `"rules":{"pieces":2,"marks":"`+c.marks+`"},"sides":[{},{}],"realSticks":true`, "put1:w-2", "put2:w-9", "gae")
		g.tap(2)
		g.Expect(c.label)
		g.tapNow(4)
		g.Until(func() bool { return g.shown().call.shout != nil })
		if got := g.shown().call.shout.Word; got != c.shout {
			t.Errorf("%s: the shout is %q", c.marks, got)
		}
		g.Settle()
		g.expectPosition(c.position)
	}
}

func TestAMissionHoldsTheGameUntilItIsDone(t *testing.T) {
	g := resume(t, `"rules":{"pieces":2},"sides":[{"members":["Min"]},{"computer":"greedy"}],"missions":[{"at":2,"ready":"song"}]`, "gae")
	g.Expect("Gae · mission")
	g.tap(2)
	g.Expect("A mission for Min", "Sing a line of a song")
	g.Press("OK")
	g.expectPosition("w,2/w,w 2 - throw")
}

func TestTheRefereePutsAnyPieceAnywhereAndCanBeUndone(t *testing.T) {
	g := resume(t, realSticks, "gae", "gae:w-2")
	g.Press("Menu", "Referee’s hand")
	g.tapPlan(2, 17)
	g.Press("Waiting: 4")
	g.tapPlan(23)
	g.Press("End this turn (Red)", "OK")
	g.expectPosition("w,w,w,17/w,w,w,23:22 1 - throw")
	g.Press("Undo", "Undo")
	g.expectPosition("w,w,w,17/w,w,w,w 2 - throw")

	g = resume(t, `"rules":{"pieces":1},"sides":[{},{}],"realSticks":true`)
	g.Press("Menu", "Referee’s hand", "Waiting: 1", "Finished: 0")
	g.Expect("Blue wins!")
	g.Press("Back", "History")
	g.Settle()
	g.Expect("People only · Referee’s hand")

	g = resume(t, twoPeople)
	g.Press("Menu")
	if g.Shows("Referee") {
		t.Error("a referee is offered for the app's own sticks")
	}
}

// finish plays the side in turn's one piece home, with real sticks.
func (t player) finish() {
	t.Type(fyne.Key5, fyne.Key4, fyne.Key3)
	t.Settle()
	t.Type(fyne.Key5)
	t.tap(5)
	t.Type(fyne.Key3)
	t.tap(23, yutnori.Finished)
}

func TestTheOthersPlayOnForPlacesAndTheStoryIsSaved(t *testing.T) {
	g := resume(t, `"rules":{"pieces":1},"realSticks":true,"sides":[{"name":"Big","members":["Min","Jun"]},{"name":"Small"},{}]`)
	g.finish()
	g.Expect("Big wins!")
	g.Press("Play on for second")
	g.Expect("Small’s turn")
	g.finish()
	g.Expect("Big wins!")
	if g.Shows("Play on") {
		t.Error("there is no place left to play for")
	}
	g.Press("How it went")
	if texts := strings.Join(g.Texts(), "|"); !strings.Contains(texts, "1st|Big (Min · Jun)|2nd|Small|3rd|Green|Most yut and mo: 2|Min · Small") {
		t.Errorf("the story is %s", texts)
	}
	g.Press("Save as a picture")
	g.Expect(".png")
	poster, err := png.Decode(bytes.NewReader(g.Config.Picker.(*uitest.OneFile).Data))
	if err != nil || poster.Bounds().Dx() != posterWidth {
		t.Fatalf("the picture: %v", err)
	}
	g.Press("OK", "Close", "Back", "History")
	g.Settle()
	if texts := strings.Join(g.Texts(), "|"); !strings.Contains(texts, "Wins by team|Big|1 of 1|Wins by person|Jun|1 of 1|Min|1 of 1|Small|0 of 1") {
		t.Errorf("the history is %s", texts)
	}
}

func TestABestOfThreeEndsWithAChampionThroughRestarts(t *testing.T) {
	g := atSetUp(t, "House rules", "Best of three", "1", "OK", "Teams, names, real sticks", "Real sticks", "Grandma", "Dad", "Draw the teams at random", "OK", "Start")
	g.Expect("Best of three", "0 wins")
	for _, result := range []string{"Blue wins!", "Red wins!", "Blue is the champion!"} {
		g.finish()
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
	g.typeIn(0, "A\nB\nC\n\nD\nE\nF\nG\nH")
	g.Press("Draw the teams at random", "OK", "Start")
	sides := g.shown().options.Sides
	everyone := slices.Sorted(slices.Values(slices.Concat(sides[0].Members, sides[1].Members)))
	if strings.Join(everyone, " ") != "A B C D E F G Grandma Grandpa H Mum" || min(len(sides[0].Members), len(sides[1].Members)) != 5 {
		t.Fatalf("the sides are %+v", sides)
	}
	g.Restart()
	g.Press("Yutnori", "Teams, names, real sticks")
	if g.Button("H") == nil {
		t.Errorf("no chip for a name used before, among %q", g.Texts())
	}
}

func TestPeopleLeaveAndArriveDuringAGame(t *testing.T) {
	g := resume(t, `"rules":{"pieces":4},"sides":[{"members":["Mum","Dad"]},{"members":["Min","Jun"]}]`, "gae", "gae:w-2", "do", "do:w-1")
	g.Expect("Dad’s turn")
	g.Press("Menu", "Change players", "Dad", "Grandma", "Grandpa")
	g.typeIn(1, "Big house")
	g.Press("OK")
	g.Expect("Big house")
	g.Restart()
	g.Window.Play("yutnori")
	g.expectPosition("w,w,w,2/w,w,w,1 1 - throw")
	if members := g.shown().options.Sides[0].Members; g.Shows("Dad") || !slices.Equal(members, []string{"Mum", "Grandma", "Grandpa"}) {
		t.Errorf("members %q, at %q", members, g.Texts())
	}
}

func TestAMissionOutlastsATripToTheBackground(t *testing.T) {
	g := resume(t, `"rules":{"pieces":2},"sides":[{},{}],"missions":[{"at":2,"ready":"song"}]`, "gae")
	g.tapNow(2)
	g.Window.Hide()
	g.Window.Show()
	g.Settle()
	g.Expect("Sing a line of a song")
}

func TestFestivalLeavesTheFamilysMarksAndTakesItsOwnAway(t *testing.T) {
	g := atSetUp(t, "House rules", "Festival", "Nak", "Standard", "OK")
	if g.Shows("Our own board") {
		t.Error("Festival's marks stayed")
	}
	g.Press("House rules")
	g.tapPlan(12)
	g.Press("Mission", "Bow to everyone", "Festival")
	g.Expect("marked yourselves")
	g.Press("OK", "OK", "Start", "Menu", "Rules of this game")
	g.Expect("Bow to everyone")
}

func TestNamesOutliveAWindowThatGrows(t *testing.T) {
	g := atSetUp(t, "Teams, names, real sticks")
	g.typeIn(0, "A")
	g.Native.Canvas().Unfocus()
	g.Native.Resize(fyne.NewSize(1920, 1080))
	g.typeIn(0, "B")
	g.Press("Dad", "OK", "Start")
	if members := g.shown().options.Sides[0].Members; !slices.Equal(members, []string{"A", "Dad", "B"}) {
		t.Errorf("members %q", members)
	}
}

func TestASheetGivesWayToAnotherCopysGame(t *testing.T) {
	const other = `{"format":"madang-record","version":1,"game":"yutnori","seed":"2","started":"2027-02-07T09:30:00Z","moves":[],
		"options":{"rules":{"pieces":4},"realSticks":true,"first":3,"sides":[{"name":"Kim"},{},{},{}]}}`
	for _, presses := range [][]string{{"Referee’s hand", "End this turn (Blue)"}, {"Change players", "OK"}} {
		g := resume(t, realSticks)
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

func TestSecondPlaceIsCalledAndAdvisedAsSuch(t *testing.T) {
	g := resume(t, `"rules":{"pieces":1},"realSticks":true,"sides":[{},{},{}]`, "put1:w-f", "play-on", "put2:w-19", "geol")
	g.Press("Hint")
	g.Settle()
	g.Expect("Chance of 2nd")
	g.tapNow(yutnori.Finished)
	g.Until(func() bool { return g.shown().call.shout != nil })
	if word := g.shown().call.shout.Word; word != "2nd!" {
		t.Errorf("the shout is %q", word)
	}
}
