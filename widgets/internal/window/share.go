package window

import (
	"cmp"

	"fyne.io/fyne/v2"

	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/platform"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/words"
	"madang/widgets/internal/zone"
)

// Share implements screen.Navigator.
func (w *Window) Share(game string, played screen.Shared) {
	env := w.env
	encoded, fileErr := played.Encode()
	short, textErr := played.Text()
	if err := cmp.Or(fileErr, textErr); err != nil {
		env.Tell(env.Say("share.title"), w.explain(err))
		return
	}
	message := platform.Message(short)
	title, done := "share.copy", "share.copied"
	if message != short {
		title, done = "share.copy-link", "share.link-copied"
	}
	w.Push(func(p *screen.Page) {
		ways := layout.Column(6)
		if send := platform.ShareSheet(); send != nil {
			ways.Add(w.way("share.send", "share.send-detail", func() { send(message) }))
		}
		copied := func() { env.Tell(env.Say("share.title"), env.Say(done)) }
		ways.Add(w.way(title, "share.copy-detail", func() { platform.Copy(message, copied) }))
		ways.Add(w.way("share.file", "share.file-detail", func() { w.SaveFile(game, ".json", encoded) }))
		p.AsSheet(env.Say("share.title"), ways)
	})
}

// way returns a row that closes its sheet, and then acts.
func (w *Window) way(title, detail string, act func()) fyne.CanvasObject {
	return controls.Link(w.env.Say(title), w.env.Say(detail), func() {
		w.Pop()
		act()
	})
}

// SaveFile implements screen.Navigator.
func (w *Window) SaveFile(game, extension string, data []byte) {
	name := "madang-" + game + zone.Local(w.env.Clock.Now()).Format("-20060102-150405") + extension
	w.config.Picker.Save(w.native, name, data, w.saved)
}

func (w *Window) saved(path string, err error) {
	message := w.env.Say("share.saved", words.With{"File": path})
	if err != nil {
		message = w.env.Say("share.failed", words.With{"Cause": err.Error()})
	}
	w.env.Tell(w.env.Say("share.file"), message)
}
