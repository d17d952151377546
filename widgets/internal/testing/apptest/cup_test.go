package apptest

import (
	"bytes"
	"fmt"
	"image/png"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"madang/gamecore/cup"
	"madang/gamecore/people"
	"madang/gamecore/room"
	"madang/gamecore/store"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/testing/uitest"
	"madang/widgets/internal/words"
)

func latestCup(app *uitest.App) cup.Cup {
	app.Helper()
	c, found := cup.Shelf{Store: store.New(app.Config.Files, func(p store.Problem) { app.Error(p) })}.Latest()
	if !found {
		app.Fatal("no tournament is stored")
	}
	return c
}

func pasteTeams(t tour, list string) {
	t.Helper()
	fyne.CurrentApp().Clipboard().SetContent(list)
	t.press("cup.paste")
}

func inEnglish(app *uitest.App) tour {
	return tour{app, words.Open(words.English), app.ExpectFit, true}
}

// drawTicTacToe goes from home to a finished draw.
func drawTicTacToe(app *uitest.App, list string) {
	app.Helper()
	app.Press("Tournament")
	pasteTeams(inEnglish(app), list)
	app.Press("Change", "Tic-tac-toe", "OK", "Make the draw")
	app.Settle()
}

// nextPair returns the names of the fixture that is up, the one that starts first.
func nextPair(app *uitest.App) (first, second string) {
	c := latestCup(app)
	sides := c.Due()[0].Sides
	return c.Entrants[sides[0]].Title(), c.Entrants[sides[1]].Title()
}

func pressPlay(app *uitest.App) {
	app.Helper()
	first, second := nextPair(app)
	app.Press("Play " + first + " v " + second)
}

// winByHand gives the next fixture to its first side.
func winByHand(t tour) {
	t.Helper()
	first, _ := nextPair(t.App)
	t.press("cup.other-mat")
	t.Press(t.book.Say("cup.team-won", words.With{"Name": words.Name(first)}))
}

func mark(app *uitest.App, cells string) {
	for _, cell := range cells {
		app.Type(fyne.KeyName(cell))
		app.Settle()
	}
}

func TestACupIsPlayedAtUltimate(t *testing.T) {
	app := uitest.Start(t, config())
	app.Press("Tournament")
	pasteTeams(inEnglish(app), "Ann\nBob\nCho")
	app.Press("Change", "Tic-tac-toe", "Rules", "Ultimate", "OK", "OK")
	app.Expect("Ultimate")
	app.Press("Make the draw")
	app.Settle()
	pressPlay(app)
	app.Expect("Win three small boards in a row")
	for digit := 0; !app.Shows("Winner: "); digit++ { // some digit is always a free cell, or a lit board
		if digit > 1000 {
			t.Fatalf("nobody wins, at %q", app.Texts())
		}
		mark(app, string(rune('1'+digit%9)))
	}
	app.Type(fyne.KeyEscape)
	app.Expect("The deciding game!")
}

func TestAFixtureTakesNoStakeFromAnEarlierGame(t *testing.T) {
	c := config()
	write(t, c, "tictactoe.setup.json",
		`{"version":4,"data":{"options":{"size":4,"line":4,"first":"o","stake":{"ready":"dishes"}}}}`)
	app := uitest.Start(t, c)
	drawTicTacToe(app, "Ann\nBob\nCho")
	if options := string(latestCup(app).Options); options != `{"size":4,"line":4}` {
		t.Errorf("the fixtures are played with %s", options)
	}
}

func TestACupIsPlayedThroughAKillAndLeavesThePlayersOwnGameAlone(t *testing.T) {
	c := config()
	own := record("tictactoe", `{"size":3,"line":3}`, `"5"`)
	write(t, c, "tictactoe.save.json", own)
	app := uitest.Start(t, c)
	drawTicTacToe(app, "1. Ann\n\n2. Bob\n3. Cho\n")
	winner, _ := nextPair(app)
	pressPlay(app)
	mark(app, "142")
	app.Restart()
	app.Press("Tournament")
	app.Press("Resume Ann v Bob")
	mark(app, "53")
	app.Expect(winner)
	app.Type(fyne.KeyEscape)
	app.Expect("The deciding game!")

	_, champion := nextPair(app)
	pressPlay(app)
	mark(app, "123546879") // drawn, so it is played again with the other side starting
	app.Clock.Advance(time.Minute)
	app.Press("To the draw")
	pressPlay(app)
	mark(app, "14253")
	app.Type(fyne.KeyEscape)
	app.Settle()
	app.Expect("The podium")
	if ended := latestCup(app); champion != winner || ended.Entrants[ended.Champion()].Title() != champion {
		t.Errorf("the champion is not %s: %+v", champion, ended.Sheet())
	}
	if saved, _ := c.Files.Read("tictactoe.save.json"); string(saved) != own {
		t.Errorf("the player's own game is now %s", saved)
	}
	if games := finishedGames(c.Files, "tictactoe"); len(games) != 3 {
		t.Errorf("History has %d games, want 3", len(games))
	}

	app.Type(fyne.KeyEscape, fyne.KeyEscape)
	app.Window.Play("tictactoe")
	mark(app, "1")
	if saved, _ := c.Files.Read("tictactoe.save.json"); !strings.Contains(string(saved), `"5","1"`) {
		t.Errorf("the player's own game did not go on: %s", saved)
	}
	app.Type(fyne.KeyEscape)
	app.Press("History", "Hall of fame", champion)
	app.Expect("Final", "The podium")
}

func TestACorrectionNamesWhatItResetsAndAWithdrawalGivesWalkovers(t *testing.T) {
	app := uitest.Start(t, config())
	app.Press("Tournament", "Make the draw")
	app.Settle()
	first, second := nextPair(app)
	winByHand(inEnglish(app))
	third, _ := nextPair(app)
	winByHand(inEnglish(app))
	winByHand(inEnglish(app))
	app.Settle()
	app.Type(fyne.KeyEscape)
	app.Press(first+" v "+second, second+" won")
	app.Expect("Final: " + first + " v " + third)
	app.Press("Reset them")
	app.Expect("Play " + second + " v " + third)

	app.Press("Menu", "Teams and withdrawals", second, "Withdraw")
	app.Settle()
	app.Expect("The podium")
	if c := latestCup(app); c.Entrants[c.Champion()].Title() != third {
		t.Errorf("the champion is not %s: %+v", third, c.Sheet())
	}
}

func TestTwoComputersSettleTicTacToeByStrength(t *testing.T) {
	app := uitest.Start(t, config())
	app.Press("Tournament", "Remove all", "Add a computer", "Chick", "Add a computer", "Tiger", "Add a computer", "Chick")
	app.Press("Change", "Tic-tac-toe", "OK", "Make the draw")
	app.Settle()
	for range 2 {
		pressPlay(app)
		app.Press("OK")
	}
	if c := latestCup(app); !c.IsOver() || c.Entrants[c.Champion()].Title() != "Tiger" {
		t.Errorf("Tiger has not won: %+v", c.Sheet())
	}
}

func teamList(count int) string {
	names := strings.Fields("Tigers Magpies Rabbits Cousins Busan In-laws 할머니네 큰집")
	for len(names) < count {
		names = append(names, fmt.Sprint([]string{"Team ", "마을 "}[len(names)%2], len(names)+1))
	}
	return strings.Join(names[:count], "\n")
}

func TestARepeatedNameAndAThirtyThirdTeamAreShownAndNotDrawn(t *testing.T) {
	for list, message := range map[string]string{"Ann, Bob, ann": "called ann", teamList(33): "33 teams, and"} {
		app := uitest.Start(t, config())
		app.Press("Tournament")
		pasteTeams(inEnglish(app), list)
		app.Expect(message)
		app.Press("Make the draw")
		app.Expect(message, "OK")
	}
}

func TestACupOfFiveInARoomSurvivesAKillAndNobodyScansTwice(t *testing.T) {
	app := uitest.Start(t, config())
	drawTicTacToe(app, "A: Ann\nB: Bob\nC: Cho\nD: Dan\nE: Eun")
	app.Press("With phones")
	link, phones := shownLink(app), map[string]*phone{}
	for _, name := range []string{"Ann", "Bob", "Cho", "Dan", "Eun"} {
		p := phoneAt(t, link)
		pass, err := p.Join(t.Context(), room.Joining{Name: name})
		if err != nil {
			t.Fatal(err)
		}
		p.Token = pass.Token
		phones[name[:1]] = p
	}
	watcher := phones["A"]
	awaitDue := func(count int) { app.Await(func() bool { return len(watcher.look().Event.Due) == count }) }
	playFixture := func() {
		first, second := nextPair(app)
		app.Await(func() bool { return app.Button("Start") != nil })
		start(app)
		if view := watcher.look(); len(view.Watchers) != 3 || view.Seats[0].People[0].Name[:1] != first {
			t.Fatalf("%s v %s is seated as %+v", first, second, view.Seats)
		}
		for i, cell := range "14253" {
			phones[[]string{first, second}[i%2]].play(string(cell))
		}
		await(app, "Winner: ")
		app.Type(fyne.KeyEscape)
	}
	playFixture()
	awaitDue(2)
	winByHand(inEnglish(app))
	awaitDue(1)

	app.Restart()
	await(app, "To the draw")
	app.Press("To the draw")
	for range 2 {
		pressPlay(app)
		playFixture()
	}
	await(app, "The podium")
	awaitDue(0)
	c := latestCup(app)
	if told := watcher.look().Event; told.Standings[0].Entrant != c.Champion() || c.GamesOf(c.Champion()) == 0 {
		t.Errorf("the phones are told %+v of %+v", told, c.Sheet())
	}
}

func TestTheDrawHasTheFaceThatAGuestPicks(t *testing.T) {
	app := uitest.Start(t, config())
	drawTicTacToe(app, "Ann\nBob\nCho")
	app.Press("With phones")
	ann := phoneAt(t, shownLink(app))
	if _, err := ann.Join(t.Context(), room.Joining{Name: "Ann", Face: people.Tiger}); err != nil {
		t.Fatal(err)
	}
	ann.until(app, func(v room.View) bool {
		return slices.ContainsFunc(v.Event.Teams, func(team cup.Team) bool {
			return team.Name == "Ann" && slices.Equal(team.Faces, []people.Face{people.Tiger})
		})
	})
}

func TestTheDrawFitsAPhoneAndATelevision(t *testing.T) {
	for _, count := range []int{3, 6, 13, 32} {
		app := uitest.Start(t, config())
		app.Sizes = [][2]float32{{360, 640}, uitest.Television}
		app.Press("Tournament")
		pasteTeams(inEnglish(app), teamList(count))
		app.Press("Make the draw")
		app.Settle()
		for range count / 3 {
			winByHand(inEnglish(app))
		}
		app.ExpectFit(fmt.Sprint("draw-of-", count))

		first, second := nextPair(app)
		next, scroll := app.Button(first+" v "+second), uitest.Find[*controls.Scroll](app)[0]
		if top := app.Position(next).Y - app.Position(scroll).Y; top < 0 || top+next.Size().Height > scroll.Size().Height {
			t.Errorf("of %d teams, the next fixture is out of view on a phone", count)
		}
		app.Native.Resize(fyne.NewSize(uitest.Television[0], uitest.Television[1]))
		if scroll = uitest.Find[*controls.Scroll](app)[0]; scroll.HeightFor(scroll.Size().Width) > scroll.Size().Height+1 {
			t.Errorf("a television does not show all of %d teams", count)
		}
		if slices.ContainsFunc(uitest.Find[*controls.Label](app), (*controls.Label).Cut) {
			t.Errorf("of %d teams, a name is cut on a television", count)
		}
	}
}

func TestTheDrawIsSavedAsAPicture(t *testing.T) {
	app := uitest.Start(t, config())
	app.Press("Tournament", "Make the draw", "Menu", "Save the draw as a picture")
	size, err := png.DecodeConfig(bytes.NewReader(app.Config.Picker.(*uitest.OneFile).Data))
	if err != nil || size.Width != 1920 || size.Height != 1080 {
		t.Errorf("the picture is %+v: %v", size, err)
	}
}

func tourCup(t tour) {
	t.press("cup.title")
	t.ExpectFit("cup-setup")
	t.visit("cup-computer", "cup.add-computer")
	pasteTeams(t, "우리 집에서 제일 잘 던지는 편: 할머니, Wilhelmina\nCousins\nBusan\nIn-laws\n🐯")
	t.visit("cup-dealing", "cup.from-people")
	t.Press("Cousins")
	t.ExpectFit("cup-team")
	t.Type(fyne.KeyEscape)
	t.press("people.change", "cup.third-place", "stake.ready-dishes")
	t.ExpectFit("cup-form")
	t.press("tictactoe.short")
	t.visit("cup-tictactoe-rules", "cup.rules")
	t.press("yutnori.short")
	t.visit("cup-yutnori-rules", "cup.rules")
	t.press("app.ok", "cup.make-draw")
	t.Settle()
	t.ExpectFit("cup-draw")
	t.visit("cup-other-mat", "cup.other-mat")
	t.visit("cup-teams", "app.menu", "cup.teams")
	t.Type(fyne.KeyReturn)
	t.ExpectFit("cup-fixture")
	t.Type(fyne.KeyEscape)
	for !latestCup(t.App).IsOver() {
		t.press("cup.other-mat")
		uitest.Find[*controls.Button](t.App)[1].Press()
	}
	t.Settle()
	t.ExpectFit("cup-podium")
	t.Type(fyne.KeyEscape)
	t.visit("cup-hall", "app.menu", "cup.hall")
}

func tourLeague(t tour) {
	t.press("cup.title")
	pasteTeams(t, teamList(8))
	t.press("people.change", "cup.form-league", "app.ok", "cup.make-draw")
	t.Settle()
	first, second := nextPair(t.App)
	winByHand(t)
	t.ExpectFit("league")
	t.Press(t.book.Say("cup.pair", words.With{"First": first, "Second": second}))
	t.ExpectFit("league-fixture")
}
