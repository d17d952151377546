package site

import (
	"encoding/json"
	"syscall/js"
	"time"

	"fyne.io/fyne/v2"

	"madang/gamecore/schedule"
	"madang/widgets/internal/outline"
	"madang/widgets/internal/platform"
	"madang/widgets/internal/quirks"
	"madang/widgets/internal/touch"
	"madang/widgets/internal/window"
)

type connection struct {
	window *window.Window
	canvas fyne.Canvas
	typing *typing
}

// Connect hands the window to the page, once the app has started.
func Connect(w *window.Window, canvas fyne.Canvas, realClock schedule.Clock) {
	c := connection{window: w, canvas: canvas, typing: &typing{canvas: canvas}}
	// The page tells when it is hidden. A phone's browser may never end a mere blur.
	fyne.CurrentApp().Lifecycle().SetOnExitedForeground(w.Blur)
	quirks.FollowColourScheme(fyne.CurrentApp().Settings())
	realClock.After(0, func() {
		w.Watch(c.shown)
		platform.Page().Call("started", map[string]any{
			"touch":     callable(c.touch),
			"letter":    callable(c.letter),
			"setHidden": callable(c.setHidden),
			"type":      callable(func(args []js.Value) { c.typing.mirror(args[0].String(), args[1]) }),
			"findEntry": callable(func(args []js.Value) { do(c.typing.findEntry, args[0]) }),
			"back":      callable(func(args []js.Value) { do(w.Back, args[0]) }),
			"open":      callable(c.open),
			"describe":  callable(c.describe),
		})
	})
}

func callable(f func(args []js.Value)) js.Func {
	return js.FuncOf(func(_ js.Value, args []js.Value) any {
		f(args)
		return nil
	})
}

// do acts on Fyne's goroutine, after all earlier input, and then tells the page.
func do(action func(), done js.Value) {
	quirks.Do(func() {
		action()
		done.Invoke()
	})
}

func (c connection) open(args []js.Value) {
	do(func() { c.window.OpenRecord([]byte(args[0].String())) }, args[1])
}

// describe lets the browser tests play the very files that are published.
func (c connection) describe(args []js.Value) {
	fyne.Do(func() {
		text, _ := json.Marshal(outline.Of(c.canvas)) // strings and finite numbers
		args[0].Invoke(string(text))
	})
}

func (c connection) shown(s window.Shown) {
	c.typing.findEntry()
	platform.Page().Call("shown", map[string]any{
		"level": s.Level, "awake": s.Awake, "language": string(s.Language), "theme": string(s.Theme),
	})
}

// touch takes a phase, a finger's number, its place in pixels, and the event's age in milliseconds.
func (c connection) touch(args []js.Value) {
	phase, scale := args[0].String(), c.canvas.Scale()
	event := touch.Event{
		ID:   args[1].Int(),
		At:   fyne.NewPos(float32(args[2].Float())/scale, float32(args[3].Float())/scale),
		When: time.Now().Add(-time.Duration(args[4].Int()) * time.Millisecond),
	}
	quirks.Do(func() {
		switch fingers := c.window.Fingers(); phase {
		case "down":
			fingers.Down(event)
		case "move":
			fingers.Move(event)
		case "up":
			fingers.Up(event)
		default:
			fingers.Cancel()
		}
	})
}

// letter takes a key's Latin name, and whether it went down or came up.
func (c connection) letter(args []js.Value) {
	name, isDown := fyne.KeyName(args[0].String()), args[1].Bool()
	quirks.Do(func() {
		if isDown {
			c.window.HoldKey(name)
		} else {
			c.window.ReleaseKey(name)
		}
	})
}

// setHidden cannot use fyne.Do: in a hidden page, Fyne's goroutine waits for a
// frame that never comes, and the game must be saved now.
func (c connection) setHidden(args []js.Value) {
	if args[0].Bool() {
		go c.window.Hide()
	} else {
		go c.window.Show()
	}
}
