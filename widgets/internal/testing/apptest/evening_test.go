package apptest

import (
	"net/http"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"madang/gamecore/room"
	"madang/gamecore/room/client"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/testing/uitest"
)

func (p *phone) until(app *uitest.App, holds func(room.View) bool) {
	app.Helper()
	app.Await(func() bool { return holds(p.look()) })
}

func TestTheRoomGoesOnToAnotherGameAndKeepsTheUnfinishedOne(t *testing.T) {
	app, link := hostYutnori(t, `{"rules":{"pieces":2},"sides":[{},{}]}`, `"do"`)
	mina := phoneAt(t, link).sit("Mina")
	await(app, "Mina")
	app.Press("Back")
	if app.Settle(); !mina.look().Lobby {
		t.Fatal("going back from the lobby started the game")
	}
	app.Press("Back to the room")
	start(app)
	app.Press("Menu", "Next game")
	app.Expect("not finished")
	app.Press("Next game")
	await(app, "Scan to join")
	app.Press("Change", "Tic-tac-toe")
	await(app, "3×3")
	start(app)
	app.Type(fyne.Key5)
	mina.until(app, func(v room.View) bool { return len(v.Moves) == 1 })
	mina.play("1")
	if kept := read(t, app.Config, "people.json"); !strings.Contains(kept, "Mina") {
		t.Errorf("the household is %s", kept)
	}
	app.Press("Back")
	app.Window.Play("yutnori")
	app.Press("Menu")
	app.Expect(bringBack)
}

func TestARoomsNextGameIsVanishingAndItsRematchLetsTheGuestStart(t *testing.T) {
	app, link := hostTicTacToe(t)
	mina := phoneAt(t, link).sit("Mina")
	await(app, "Mina")
	start(app)
	app.Press("Menu", "Next game", "Next game")
	await(app, "Scan to join")
	app.Press("Change", "Change the rules", "Vanishing", "OK")
	app.Await(func() bool { return strings.Contains(string(mina.look().Options), "vanishing") })
	await(app, "Vanishing")
	start(app)
	for i, cell := range "234596718" { // X's line needs its first two marks to have gone
		if i%2 == 1 {
			await(app, "Mina to move")
			mina.play(string(cell))
			continue
		}
		await(app, "Your move")
		app.Type(fyne.KeyName(cell))
	}
	await(app, "You win!")
	app.Press("Play again")
	await(app, "Mina to move", "X · 1 win")
}

func TestTheHostThrowsForAGuestAndLetsThemBackIn(t *testing.T) {
	const key = "0123456789abcdef"
	app, link := hostYutnori(t, `{"rules":{"pieces":2},"first":1,"sides":[{},{}]}`, ``)
	mina := phoneAt(t, link).sit("Mina")
	await(app, "Mina")
	start(app)
	app.Press("Throw for Mina")
	mina.until(app, func(v room.View) bool { return len(v.Moves) == 1 && len(v.Seats[1].People) == 1 })

	phoneAt(t, link).send(client.Claim(mina.Person, key))
	await(app, "Let Mina back in")
	app.Press("Let Mina back in")
	await(app, "Mina is back in")
	if pass, err := mina.Join(t.Context(), room.Joining{Name: "mina", Key: key}); err != nil || pass.Person != mina.Person {
		t.Errorf("the new browser got %+v, %v", pass, err)
	}
}

func TestAnAppAsksForItsPlaceBack(t *testing.T) {
	owner, app := distantOwner(t, "tictactoe", `{"size":3,"line":3}`), uitest.Start(t, config())
	mina := phoneAt(t, owner.Link).sit("Mina")
	owner.play("5")
	app.Window.Join(owner.Link)
	await(app, "Who are you?")
	typeIn(app, "mina")
	app.Press("Come in")
	await(app, "Is that you?")
	if app.Press("That's me"); app.Shows("Your move") {
		t.Error("an app with no seat is told to move")
	}
	owner.until(app, func(v room.View) bool { return v.Seats[1].People[0].Claimed })
	owner.send(client.HandOver(mina.Person))
	await(app, "Your move")
}

func TestACheerRisesOverTheBoardAndGoes(t *testing.T) {
	app, link := hostYutnori(t, `{"rules":{"pieces":2},"sides":[{},{}]}`, ``)
	mina := phoneAt(t, link).sit("Mina")
	start(app)
	mina.send(client.Cheer("clap"))
	await(app, "Bravo!")
	if app.Settle(); app.Shows("Bravo!") {
		t.Error("the cheer stays")
	}
}

func TestARoomClosedWhileItsServerIsDownIsClosedLater(t *testing.T) {
	c := config()
	write(t, c, "together.json", `{"version":1,"data":{"room":{"origin":"http://`+noListening+`","code":"K7M2QX","owner":"OWNER"}}}`)
	app := uitest.Start(t, c)
	await(app, "Back to the room")
	app.Press("Back to the room")
	await(app, "does not answer")
	app.Press("Close the room")
	await(app, "still open")

	owner := distantOwner(t, "tictactoe", `{"size":3,"line":3}`)
	answering := strings.NewReplacer("http://"+noListening, owner.Origin, "K7M2QX", owner.Code, "OWNER", owner.Token)
	write(t, c, "together.json", answering.Replace(read(t, c, "together.json")))
	app.Restart()
	app.Await(func() bool { return !strings.Contains(read(t, c, "together.json"), owner.Code) })
	if _, err := owner.Look(t.Context()); room.StatusOf(err) != http.StatusNotFound {
		t.Errorf("the room answers %v", err)
	}
}

func TestTheBigButtonAloneFinishesAGameInARoom(t *testing.T) {
	c := config()
	options := `{"rules":{"pieces":2},"sides":[{},{}],"from":"16,17/18,19 1 gae move"}`
	write(t, c, "yutnori.save.json", record("yutnori", options, ``))
	app := uitest.Start(t, c)
	app.Window.Play("yutnori")
	app.Press("Menu", "Play together")
	watcher := phoneAt(t, shownLink(app))
	start(app)
	var big *controls.Button
	canPlay := func() bool {
		app.Settle()
		buttons := uitest.Find[*controls.Button](app)
		big = buttons[slices.IndexFunc(buttons, (*controls.Button).IsMain)]
		return !big.Disabled()
	}
	app.Await(canPlay)
	app.Press("Choose for me")
	if moves := watcher.look().Moves; len(moves) > 0 {
		t.Fatalf("showing a move made %q", moves)
	}
	app.Await(func() bool {
		if canPlay() && big.Name != "Play again" {
			big.Press()
		}
		return big.Name == "Play again"
	})
}
