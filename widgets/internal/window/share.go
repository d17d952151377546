package window

import (
	"bytes"
	"errors"
	"strconv"

	"fyne.io/fyne/v2"

	"madang/gamecore/record"
	"madang/gamecore/store"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/words"
)

// Share implements screen.Navigator.
func (w *Window) Share(game string, encoded []byte) {
	env := w.env
	name := "madang-" + game + env.Clock.Now().Format("-20060102-150405") + ".json"
	w.Push(func(p *screen.Page) {
		p.Sheet, p.Title = true, env.Say("share.title")
		p.Content = layout.Column(6,
			controls.Link(env.Say("share.copy"), env.Say("share.copy-detail"), func() {
				fyne.CurrentApp().Clipboard().SetContent(string(encoded))
				w.Pop()
				env.Tell(env.Say("share.title"), env.Say("share.copied"))
			}),
			controls.Link(env.Say("share.file"), env.Say("share.file-detail"), func() {
				w.Pop()
				w.config.Picker.Save(w.native, name, encoded, w.saved)
			}))
	})
}

func (w *Window) saved(path string, err error) {
	message := w.env.Say("share.saved", words.With{"File": path})
	if err != nil {
		message = w.env.Say("share.failed", words.With{"Cause": err.Error()})
	}
	w.env.Tell(w.env.Say("share.title"), message)
}

func (w *Window) openSheet(p *screen.Page) {
	env := w.env
	p.Sheet, p.Title = true, env.Say("open.title")
	p.Content = layout.Column(6,
		controls.Link(env.Say("open.paste"), env.Say("open.paste-detail"), func() {
			w.Pop()
			w.OpenRecord([]byte(fyne.CurrentApp().Clipboard().Content()))
		}),
		controls.Link(env.Say("open.file"), env.Say("open.file-detail"), func() {
			w.Pop()
			w.config.Picker.Open(w.native, w.opened)
		}),
		controls.Note(env.Say("open.note")).Centred())
}

func (w *Window) opened(data []byte, err error) {
	if err != nil {
		w.env.Tell(w.env.Say("open.refused"), w.env.Say("open.unreadable", words.With{"Cause": err.Error()}))
		return
	}
	w.OpenRecord(data)
}

// OpenRecord shows a shared or finished game, or says why it cannot.
func (w *Window) OpenRecord(data []byte) {
	var shown screen.Screen
	name, err := record.GameOf(data)
	if g, known := w.find(name); err == nil && known {
		shown, err = g.Replay(data)
	} else if err == nil {
		err = record.ErrOtherGame
	}
	switch {
	case len(bytes.TrimSpace(data)) == 0:
		w.env.Tell(w.env.Say("open.refused"), w.env.Say("open.empty"))
	case err != nil:
		w.env.Tell(w.env.Say("open.refused"), w.explain(err))
	default:
		w.Push(shown)
	}
}

func (w *Window) explain(err error) string {
	var illegal *record.MoveError
	switch {
	case errors.Is(err, record.ErrTooLarge):
		return w.env.Say("open.too-large", words.With{"Size": strconv.Itoa(record.MaxSize >> 20)})
	case errors.As(err, &illegal):
		return w.env.Count("open.illegal", illegal.Number, words.With{"Move": words.Name(illegal.Text)})
	case errors.Is(err, store.ErrNewer):
		return w.env.Say("open.newer")
	case errors.Is(err, record.ErrOtherGame):
		return w.env.Say("open.other-game")
	case errors.Is(err, record.ErrOptions):
		const longest = 200
		cause := []rune(err.Error())
		return w.env.Say("open.options", words.With{"Cause": string(cause[:min(len(cause), longest)])})
	case errors.Is(err, record.ErrBroken):
		return w.env.Say("open.broken")
	}
	return w.env.Say("open.not-record")
}
