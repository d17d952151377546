package apptest

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"madang/gamecore/room"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/testing/uitest"
)

func TestAWrongLinkOrASecondCopyCostsTheHostNothing(t *testing.T) {
	app, link := hostTicTacToe(t)
	app.Window.Join(room.Link{Origin: serveRooms(t), Code: "K7M2QX"})
	await(app, "There is no such room")
	ticket := read(t, app.Config, "together.json")

	second := uitest.Start(t, app.Config)
	second.Window.Join(link)
	await(second, "Who are you?")
	if got := read(t, app.Config, "together.json"); !strings.Contains(got, regexp.MustCompile(`"room":.*?"served"`).FindString(ticket)) || !isListening(link) {
		t.Errorf("the host's ticket became %s, or its room closed", got)
	}
}

func TestAHostedGameLeftForAWeekComesBackAsARoomAndThenAsALocalGame(t *testing.T) {
	app, link := hostTicTacToe(t)
	start(app)
	app.Type(fyne.Key1)
	await(app, "X to move")
	write(t, app.Config, "together.json", strings.Replace(read(t, app.Config, "together.json"), `"used":"2027-02-07`, `"used":"2027-01-31`, 1))
	app.Restart()
	app.Settle()
	if isListening(link) {
		t.Error("the app listens for last week's room unasked")
	}
	app.Press("Back to the room")
	await(app, "X to move")
	app.Press("Room and people", "Menu", "Close the room", "Close the room", "Resume", "Menu", bringBack)
	if game := saved(t, app, "tictactoe"); !strings.Contains(game, `["5","1"]`) {
		t.Errorf("the game is %s", game)
	}
}

func TestADamagedRoomIsSetAsideAndThePlayerTold(t *testing.T) {
	app, link := hostTicTacToe(t)
	write(t, app.Config, "rooms/"+link.Code+".json", "{")
	app.Restart()
	await(app, "damaged", link.Code+".json.damaged-1")
}

// hostYutnori opens a room for a saved game.
func hostYutnori(t *testing.T, options, moves string) (*uitest.App, room.Link) {
	c := config()
	write(t, c, "yutnori.save.json", record("yutnori", options, moves))
	app := uitest.Start(t, c)
	app.Window.Play("yutnori")
	app.Press("Menu", "Play together")
	return app, shownLink(app)
}

func TestAGamePlayedOnInARoomStaysInHistoryOnce(t *testing.T) {
	app, _ := hostYutnori(t, `{"rules":{"pieces":1},"realSticks":true,"sides":[{},{},{}]}`, `"gae"`)
	start(app)
	for _, next := range []string{"Play on for second", "Play again"} {
		await(app, " to play")
		if filed := len(finishedGames(app.Config.Files, "yutnori")); next == "Play again" && filed != 1 {
			t.Fatalf("%d games in History while it is played on", filed)
		}
		app.Press("Menu", "Referee’s hand")
		seat := map[string]int{"Play on for second": 0, "Play again": 1}[next]
		for _, pile := range []int{0, 1} {
			button := slices.DeleteFunc(uitest.Find[*controls.Button](app), func(b *controls.Button) bool { return !strings.Contains(b.Name, ": ") })[2*seat+pile]
			button.Press()
		}
		await(app, "Winner: Blue", next)
		if next != "Play again" {
			app.Press(next)
		}
	}
	if filed := len(finishedGames(app.Config.Files, "yutnori")); filed != 1 {
		t.Errorf("%d games in History", filed)
	}
}

func TestAMissionLeavesTheTelevisionWhenPlayGoesOn(t *testing.T) {
	app, link := hostYutnori(t, `{"rules":{"pieces":1},"realSticks":true,"sides":[{},{}],"missions":[{"at":2,"ready":"song"}]}`, `"gae"`)
	cousin := phoneAt(t, link).sit("Min")
	await(app, "Min")
	start(app)
	app.Await(func() bool {
		if len(cousin.look().Moves) == 1 {
			app.Type(fyne.KeySpace)
		}
		return app.Shows("Sing a line")
	})
	cousin.play("geol")
	await(app, "Min to play")
}
