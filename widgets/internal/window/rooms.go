package window

import (
	"fyne.io/fyne/v2"

	"madang/gamecore/room"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/together"
)

// rooms is the window's part in playing together. It implements together.Stage.
type rooms struct {
	*together.Rooms
	window *Window
	// board is the level of a room's game.
	board *level
}

func (w *Window) openRooms() {
	config := together.Config{
		Env: w.env, Stage: &w.rooms, Events: w.cups, Files: w.config.Files, Listen: w.config.Listen, Report: w.report,
	}
	for _, g := range w.games {
		if g.Together != nil {
			config.Games = append(config.Games, g.Together)
		}
	}
	w.rooms = rooms{Rooms: together.New(config), window: w}
	w.env.Rooms = w.rooms.Rooms
}

// Join goes to a room.
func (w *Window) Join(link room.Link) { w.rooms.Join(link) }

// StopRooms ends all listening as the app exits. The room is there again at the next start.
func (w *Window) StopRooms() { w.rooms.Stop() }

func (r *rooms) ShowRoom(open func(), screens ...screen.Screen) {
	w := r.window
	w.leave()
	w.closeSheet()
	w.base.Close()
	open()
	w.stack = w.stack[:1]
	for _, shown := range screens {
		w.stack = append(w.stack, &level{screen: shown})
	}
	if len(screens) > 0 {
		r.board = w.stack[1]
	}
	w.build(len(w.stack) - 1)
	w.enter()
}

func (r *rooms) DismissRoom() bool {
	if r.AtHome() || r.ShowsRoom() {
		r.ShowRoom(func() {})
	}
	return r.AtHome()
}

func (r *rooms) ShowsRoom() bool { return !r.AtHome() && r.window.stack[1] == r.board }

func (r *rooms) AtHome() bool { return len(r.window.stack) == 1 }

// greeting gives way to the way back into a room.
func (r *rooms) greeting() fyne.CanvasObject {
	env := r.window.env
	if !r.InRoom() {
		return controls.Note(env.Say("home.greeting")).Within(1)
	}
	return controls.NewButton(env.Say("together.return"), r.Return).Styled(controls.Main)
}
