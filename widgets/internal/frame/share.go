package frame

import (
	"bytes"
	"errors"
	"strconv"

	"fyne.io/fyne/v2"

	"madang/gamecore/record"
	"madang/gamecore/store"
	"madang/widgets/internal/host"
	"madang/widgets/internal/kit"
	"madang/widgets/internal/words"
)

// Share implements host.Navigator.
func (f *Frame) Share(game string, encoded []byte) {
	env := f.env
	name := "madang-" + game + env.Clock.Now().Format("-20060102-150405") + ".json"
	f.Push(func(p *host.Page) {
		p.Sheet, p.Title = true, env.Say("share.title")
		p.Content = kit.Column(6,
			kit.Link(env.Say("share.copy"), env.Say("share.copy-detail"), func() {
				fyne.CurrentApp().Clipboard().SetContent(string(encoded))
				f.Pop()
				env.Tell(env.Say("share.title"), env.Say("share.copied"))
			}),
			kit.Link(env.Say("share.file"), env.Say("share.file-detail"), func() {
				f.Pop()
				if picker := f.config.Picker; picker != nil {
					picker.Save(f.window, name, encoded, func(err error) { f.saved(name, err) })
				} else {
					f.Push(f.saveBrowser(name, encoded))
				}
			}))
	})
}

func (f *Frame) saved(path string, err error) {
	message := f.env.Say("share.saved", words.With{"File": path})
	if err != nil {
		message = f.env.Say("share.failed", words.With{"Cause": err.Error()})
	}
	f.env.Tell(f.env.Say("share.title"), message)
}

func (f *Frame) openSheet(p *host.Page) {
	env := f.env
	p.Sheet, p.Title = true, env.Say("open.title")
	p.Content = kit.Column(6,
		kit.Link(env.Say("open.paste"), env.Say("open.paste-detail"), func() {
			f.Pop()
			f.OpenRecord([]byte(fyne.CurrentApp().Clipboard().Content()))
		}),
		kit.Link(env.Say("open.file"), env.Say("open.file-detail"), func() {
			f.Pop()
			if picker := f.config.Picker; picker != nil {
				picker.Open(f.window, f.opened)
			} else {
				f.Push(f.openBrowser)
			}
		}),
		kit.Note(env.Say("open.note")).Centred())
}

func (f *Frame) opened(data []byte, err error) {
	if err != nil {
		f.env.Tell(f.env.Say("open.refused"), f.env.Say("open.unreadable", words.With{"Cause": err.Error()}))
		return
	}
	f.OpenRecord(data)
}

// OpenRecord shows a shared or finished game, or says why it cannot.
func (f *Frame) OpenRecord(data []byte) {
	var screen host.Screen
	name, err := record.GameOf(data)
	if g, known := f.find(name); err == nil && known {
		screen, err = g.Replay(data)
	} else if err == nil {
		err = record.ErrOtherGame
	}
	switch {
	case len(bytes.TrimSpace(data)) == 0:
		f.env.Tell(f.env.Say("open.refused"), f.env.Say("open.empty"))
	case err != nil:
		f.env.Tell(f.env.Say("open.refused"), f.explain(err))
	default:
		f.Push(screen)
	}
}

func (f *Frame) explain(err error) string {
	var illegal *record.MoveError
	switch {
	case errors.Is(err, record.ErrTooLarge):
		return f.env.Say("open.too-large", words.With{"Size": strconv.Itoa(record.MaxSize >> 20)})
	case errors.As(err, &illegal):
		return f.env.Count("open.illegal", illegal.Number, words.With{"Move": words.Name(illegal.Text)})
	case errors.Is(err, store.ErrNewer):
		return f.env.Say("open.newer")
	case errors.Is(err, record.ErrOtherGame):
		return f.env.Say("open.other-game")
	case errors.Is(err, record.ErrOptions):
		const longest = 200
		cause := []rune(err.Error())
		return f.env.Say("open.options", words.With{"Cause": string(cause[:min(len(cause), longest)])})
	case errors.Is(err, record.ErrBroken):
		return f.env.Say("open.broken")
	}
	return f.env.Say("open.not-record")
}
