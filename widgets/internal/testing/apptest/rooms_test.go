package apptest

import (
	"cmp"
	"context"
	"encoding/json"
	"log/slog"
	"math/rand/v2"
	"net"
	"net/http"
	"os"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"madang/gamecore/history"
	"madang/gamecore/room"
	"madang/gamecore/room/client"
	"madang/gamecore/room/server"
	"madang/gamecore/store"
	"madang/gamecore/tictactoe"
	"madang/gamecore/yutnori/yutgame"
	"madang/resources/guest"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/testing/uitest"
)

// noListening is an address that no room can be served on.
const noListening = "127.0.0.1:65536"

// phone is someone in a room at another device.
type phone struct {
	testing.TB
	client.Client
	Token  string
	Person int
}

func phoneAt(t testing.TB, link room.Link) *phone {
	line := &http.Client{Transport: &http.Transport{DisableKeepAlives: true}}
	return &phone{TB: t, Client: client.Client{Link: link, HTTP: line, Pause: time.Millisecond}}
}

func (p *phone) look() room.View {
	p.Helper()
	view, err := p.Look(p.Context())
	if err != nil {
		p.Fatal(err)
	}
	return view
}

// sit takes the second seat.
func (p *phone) sit(name string) *phone {
	p.Helper()
	seat := 1
	pass, err := p.Join(p.Context(), room.Joining{Seat: &seat, Name: name})
	if err != nil {
		p.Fatal(err)
	}
	p.Token, p.Person = pass.Token, pass.Person
	return p
}

func (p *phone) send(order client.Order) {
	p.Helper()
	if _, err := p.Send(p.Context(), p.Token, order); err != nil {
		p.Fatal(err)
	}
}

func (p *phone) play(action string) {
	p.Helper()
	p.send(client.Act(p.look().Revision, action))
}

// serveRooms runs a server on loopback, and returns its address.
func serveRooms(t testing.TB) string {
	t.Helper()
	rooms, err := server.New(server.Config{
		Games: []server.Game{server.Offer(yutgame.Definition), server.Offer(tictactoe.Definition)}, Files: store.Memory(), Page: guest.Files,
		Limits: server.DefaultLimits(), Log: slog.New(slog.DiscardHandler), Now: time.Now, Public: true, Hurried: true,
	})
	if err != nil {
		t.Fatal(err)
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	done := make(chan error)
	go func() { done <- rooms.Serve(t.Context(), listener) }()
	t.Cleanup(func() {
		if err := <-done; err != nil {
			t.Error(err)
		}
	})
	return "http://" + listener.Addr().String()
}

// distantOwner opens a room on a new server.
func distantOwner(t testing.TB, game, options string) *phone {
	t.Helper()
	owner := phoneAt(t, room.Link{Origin: serveRooms(t)})
	pass, err := owner.Open(t.Context(), room.Opening{Game: game, Options: json.RawMessage(options)})
	if err != nil {
		t.Fatal(err)
	}
	owner.Code, owner.Token = pass.Code, pass.Token
	return owner
}

func await(app *uitest.App, parts ...string) {
	app.Helper()
	app.Await(func() bool { return !slices.ContainsFunc(parts, func(part string) bool { return !app.Shows(part) }) })
}

// start leaves the lobby, and waits for the board.
func start(app *uitest.App) {
	app.Helper()
	app.Press("Start")
	await(app, "Undo")
}

// comeIn names an app that has just joined, and has the owner seat it.
func comeIn(app *uitest.App, owner *phone, name string, seat int) {
	app.Helper()
	await(app, "Who are you?")
	typeIn(app, name)
	app.Press("Come in")
	app.Await(func() bool { return app.Button("Cheer") != nil })
	owner.send(client.Move(owner.look().Watchers[0].ID, seat))
}

// shownLink waits for the lobby, and reads its link.
func shownLink(app *uitest.App) room.Link {
	app.Helper()
	await(app, "http://127.0.0.1:")
	link, ok := room.ParseLink(strings.Join(app.Texts(), " "))
	if !ok {
		app.Fatalf("no link in %q", app.Texts())
	}
	return link
}

func typeIn(app *uitest.App, text string) { uitest.Find[*controls.Entry](app)[0].SetText(text) }

func finishedGames(c store.Files, game string) []history.Entry {
	return history.Shelf{Store: store.New(c, func(store.Problem) {}), Game: game}.Entries(context.Background())
}

func isListening(link room.Link) bool {
	connection, err := net.Dial("tcp", strings.TrimPrefix(link.Origin, "http://"))
	return err == nil && connection.Close() == nil
}

// hostTicTacToe shares a game in progress, in which X has the centre.
func hostTicTacToe(t *testing.T) (*uitest.App, room.Link) {
	c := config()
	write(t, c, "tictactoe.save.json", record("tictactoe", `{"size":3,"line":3}`, `"5"`))
	app := uitest.Start(t, c)
	app.Window.Play("tictactoe")
	app.Press("Menu", "Play together")
	return app, shownLink(app)
}

func TestAHostedGameIsFinishedThroughAMenuAndARestart(t *testing.T) {
	app, link := hostTicTacToe(t)
	local := read(t, app.Config, "tictactoe.save.json")
	grandma := phoneAt(t, link).sit("할머니")
	await(app, "할머니")
	start(app)
	app.Expect("할머니")
	app.Type(fyne.Key1, fyne.KeyH)
	if !app.Button("Hint").Disabled() {
		t.Error("the coach is on offer")
	}

	app.Press("Menu")
	grandma.play("1")
	app.Type(fyne.KeyEscape)
	await(app, "Your move")
	app.Type(fyne.Key2)
	app.Await(func() bool { return len(grandma.look().Moves) == 3 })

	app.Restart()
	await(app, "할머니", "Undo")
	grandma.play("3")
	await(app, "Your move")
	app.Type(fyne.Key8)
	await(app, "You win")
	if moves := grandma.look().Moves; !slices.Equal(moves, []string{"5", "1", "2", "3", "8"}) {
		t.Errorf("the room has %q", moves)
	}
	if len(finishedGames(app.Config.Files, "tictactoe")) != 1 || read(t, app.Config, "tictactoe.save.json") != local {
		t.Error("the game is not in the history once, or has changed the local one")
	}

	app.Press("Undo")
	await(app, "The host took a move back")
	if len(finishedGames(app.Config.Files, "tictactoe")) != 0 {
		t.Error("an ending that was undone is still in the history")
	}
	app.Press("Room and people", "Menu", "Close the room", "Close the room")
	app.Expect("What shall we play")
	if names, _ := app.Config.Files.List("rooms"); isListening(link) || len(names) > 0 {
		t.Errorf("a closed room still listens, or has left %q", names)
	}
	app.Restart()
	app.Settle()
	if isListening(link) {
		t.Error("a restart opened a closed room")
	}
}

func TestTheOwnerTakesOverFromAGuestWhoHasGone(t *testing.T) {
	app, link := hostTicTacToe(t)
	uncle := phoneAt(t, link).sit("삼촌")
	await(app, "삼촌", "Away")
	app.Press("삼촌", "Remove 삼촌")
	await(app, "The host removed 삼촌")
	start(app)
	app.Type(fyne.Key1)
	app.Await(func() bool { return len(uncle.look().Moves) == 2 })
	app.Press("Room and people", "X", "Magpie")
	app.Await(func() bool { return len(uncle.look().Moves) == 3 })
}

func TestALocalGameAndARoomTakeTurnsOnOneTable(t *testing.T) {
	c := config()
	write(t, c, "yutnori.save.json", record("yutnori", `{"rules":{"pieces":4},"sides":[{"name":"Local"},{}]}`, `"do"`))
	app := uitest.Start(t, c)
	owner := distantOwner(t, "yutnori", `{"rules":{"pieces":2},"sides":[{"name":"Shared"},{},{},{}]}`)
	app.Window.Join(owner.Link)
	await(app, "Who are you?")
	app.Press("Close", "Back")
	app.Press("Resume")
	owner.play("throw")
	app.Expect("Local")
	app.Press("Back", "Back to the room")
	app.Expect("Shared")
	app.Press("Back", "Resume")
	owner.send(client.Close())
	app.Await(func() bool { return !strings.Contains(read(t, c, "together.json"), owner.Code) })
	app.Expect("Local")
}

func TestTheAppJoinsByATypedLinkAndPlaysYutnoriToTheEnd(t *testing.T) {
	owner := distantOwner(t, "yutnori", `{"rules":{"pieces":1,"marks":"pit=29,twin=12"},"sides":[{"name":"Tigers"},{"computer":"beginner"}]}`)
	app := uitest.Start(t, config())
	app.Press("Join")
	typeIn(app, strings.ToLower(strings.TrimPrefix(owner.String(), "http://")))
	app.Press("Open")
	comeIn(app, owner, " 사촌 ", 0)
	await(app, "사촌")
	app.Restart()
	app.Window.Join(owner.Link)
	await(app, "사촌")
	app.Await(func() bool {
		app.Type(fyne.KeySpace)
		return len(finishedGames(app.Config.Files, "yutnori")) == 1
	})
	app.Settle()

	shelf := history.Shelf{Store: store.New(app.Config.Files, func(store.Problem) {}), Game: "yutnori"}
	filed := string(shelf.Record(finishedGames(app.Config.Files, "yutnori")[0]))
	if end := owner.look(); !strings.Contains(filed, "사촌") || !strings.Contains(filed, end.Moves[len(end.Moves)-1]) || end.Turn != nil {
		t.Errorf("the room ended on %q, and the history has %s", end.Moves, filed)
	}
	if _, err := app.Config.Files.Read("yutnori.save.json"); err == nil || !app.Button("Undo").Disabled() {
		t.Error("a guest has a local game, or may undo")
	}
	owner.send(client.Close())
	await(app, "The room has been closed")
}

func TestTheServerInSettingsKeepsTheRoom(t *testing.T) {
	origin, c := serveRooms(t), config()
	c.Listen = noListening
	app := uitest.Start(t, c)
	app.Press("Settings", "Play with people far away")
	typeIn(app, origin+"/")
	app.Restart()
	app.Press("Yutnori", "Everyone’s phones")
	if link := shownLink(app); link.Origin != origin || !phoneAt(t, link).look().Lobby {
		t.Errorf("the room is at %v", link)
	}
}

func TestEachFailureToReachARoomIsNamed(t *testing.T) {
	c := config()
	c.Listen = noListening
	app := uitest.Start(t, c)
	app.Press("Yutnori", "Everyone’s phones")
	app.Expect("could not be opened", "65536")

	app.Window.Join(room.Link{Origin: serveRooms(t), Code: "K7M2QX"})
	await(app, "There is no such room")
	app.Window.Join(room.Link{Origin: "http://" + noListening, Code: "K7M2QX"})
	await(app, "does not answer")

	write(t, c, "together.json", `{"version":1,"data":{"server":"my server"}}`)
	app.Restart()
	app.Press("Yutnori", "Everyone’s phones")
	app.Expect("The server's address in Settings is not right")
}

func TestARoomThatIsGoneForGoodCanBeLeft(t *testing.T) {
	c := config()
	write(t, c, "together.json", `{"version":1,"data":{"room":{"origin":"http://`+noListening+`","code":"K7M2QX"}}}`)
	app := uitest.Start(t, c)
	await(app, "Back to the room")
	app.Press("Back to the room")
	await(app, "does not answer")
	app.Press("Leave the room")
	app.Restart()
	app.Settle()
	app.Expect("What shall we play")
}

func TestTheSameLinkLeadsBackToTheSameSeat(t *testing.T) {
	owner, app := distantOwner(t, "tictactoe", `{"size":3,"line":3}`), uitest.Start(t, config())
	app.Window.Join(owner.Link)
	comeIn(app, owner, "사촌", 0)
	await(app, "Your move")
	app.Restart()
	app.Window.Join(owner.Link)
	await(app, "Your move", "사촌")
}

func TestAStoredTicketStillOpens(t *testing.T) {
	sample, err := os.ReadFile("testdata/together/v1.json")
	if err != nil {
		t.Fatal(err)
	}
	owner, c := distantOwner(t, "tictactoe", `{"size":3,"line":3}`), config()
	guest := phoneAt(t, owner.Link).sit("사촌")
	filled := strings.NewReplacer("http://127.0.0.1:1", owner.Origin, "K7M2QX", owner.Code, "OWNER", owner.Token, "GUEST", guest.Token)
	write(t, c, "together.json", filled.Replace(string(sample)))
	app := uitest.Start(t, c)
	app.Window.Join(owner.Link)
	await(app, "사촌", "Undo")
	app.Press("Menu", "Room and people", "Menu")
	app.Expect("Close the room")
}

func TestMonkeyInARoom(t *testing.T) {
	m := monkey{uitest.Start(t, config()), rand.New(rand.NewPCG(*monkeySeed, 1))}
	m.Clock.Frame = 50 * time.Millisecond
	const eventsARoom = 60
	const mostRooms = 60 // each has an app of its own, which Fyne's caches keep
	compared := 0
	for round := range min(*monkeyEvents/4/eventsARoom, mostRooms) {
		m.Config = config()
		m.Restart()
		m.Press([]string{"Yutnori", "Tic-tac-toe"}[round%2], "Everyone’s phones")
		other := phoneAt(t, shownLink(m.App))
		seat := round / 2 % 2
		pass, _ := other.Join(t.Context(), room.Joining{Seat: &seat, Name: "손님"}) // a computer's seat refuses
		var streamed atomic.Pointer[room.View]
		go func() { _ = other.Follow(t.Context(), pass.Token, func(v room.View) { streamed.Store(&v) }, func() {}) }()
		for range eventsARoom {
			m.act()
			if view, err := other.Look(t.Context()); err == nil && view.GuestActs(pass.Person) && m.IntN(3) == 0 {
				_, _ = other.Send(t.Context(), pass.Token, client.Act(view.Revision, pick(m, view.Actions))) // it may be stale
			}
		}
		m.Await(func() bool {
			m.Type(fyne.KeyEscape)
			return m.Button("History") != nil || m.Button("기록") != nil
		})
		if !strings.Contains(read(t, m.Config, "together.json"), other.Code) { // the monkey has closed it
			if _, err := other.Look(t.Context()); err == nil {
				t.Error("the app has forgotten a room that is open")
			}
			continue
		}
		cmp.Or(m.Button("Back to the room"), m.Button("방으로 돌아가기")).Press()
		m.Await(func() bool {
			view, heard := other.look(), streamed.Load()
			if start := cmp.Or(m.Button("Start"), m.Button("시작")); view.Lobby && start != nil {
				start.Press()
			}
			return heard != nil && slices.Equal(heard.Moves, view.Moves) && showsPosition(m.App, view.Position)
		})
		compared++
	}
	if compared == 0 {
		t.Error("no room was left to compare with its clients")
	}
}

func showsPosition(app *uitest.App, position string) bool {
	return slices.ContainsFunc(uitest.Find[fyne.Widget](app), func(w fyne.Widget) bool {
		described, ok := w.(fyne.Accessible)
		return ok && strings.HasSuffix(described.AccessibilityLabel(), ": "+position)
	})
}

func tourRoomHost(t tour) {
	t.resume("yutnori", `{"rules":{"pieces":4},"sides":[{"name":"우리 집에서 제일 잘 던지는 편"},{},{},{"computer":"master"}]}`, ``)
	t.press("app.menu", "together.title")
	link := shownLink(t.App)
	for _, name := range []string{"<img src=x onerror=alert(1)>", "할머니", "우리 집에서 제일 잘 던지는 삼촌"} {
		phoneAt(t, link).sit(name)
	}
	await(t.App, "우리 집")
	t.ExpectFit("room-lobby")
	t.visit("room-invitation", "together.scan-to-join")
	t.visit("room-evening", "people.change")
	t.press("app.menu")
	t.visit("room-close", "together.close")
	t.press("app.start")
	await(t.App, t.book.Say("app.undo"))
	t.ExpectFit("room-board")
	t.press("app.back")
	t.ExpectFit("room-home")
}

func tourRoomGuest(t tour) {
	owner := distantOwner(t, "tictactoe", `{"size":3,"line":3}`)
	t.press("open.button")
	t.ExpectFit("room-join")
	t.visit("room-not-link", "open.enter")
	typeIn(t.App, owner.String())
	t.press("open.enter")
	await(t.App, t.book.Say("together.who-are-you"))
	t.ExpectFit("room-name")
	typeIn(t.App, "우리 집에서 제일 잘 두는 사촌")
	t.press("together.come-in")
	t.Await(func() bool { return t.Button(t.book.Say("together.cheer")) != nil })
	t.visit("room-cheers", "together.cheer")
	owner.send(client.Move(1, 1))
	await(t.App, "우리 집")
	t.press("app.menu", "together.lobby")
	t.ExpectFit("room-guest-lobby")
	t.press("together.to-board")
	owner.play("5")
	owner.send(client.Undo(1))
	await(t.App, t.book.Say("together.notice-undo"))
	t.ExpectFit("room-notice")
}
