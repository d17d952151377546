package window

import (
	"bytes"
	"errors"
	"strconv"

	"madang/gamecore/record"
	"madang/gamecore/room"
	"madang/gamecore/store"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/platform"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/words"
)

func (w *Window) openSheet(p *screen.Page) {
	env := w.env
	p.AsSheet(env.Say("open.title"), layout.Column(6,
		w.way("open.paste", "open.paste-detail", func() { platform.Paste(w.pasted) }),
		w.way("open.file", "open.file-detail", func() { w.config.Picker.Open(w.native, record.MaxSize, w.opened) }),
		controls.Note(env.Say("open.note")).Centred(),
		w.way("together.join", "together.join-detail", func() { w.Push(w.rooms.JoinSheet()) })))
}

func (w *Window) pasted(text string) {
	if link, ok := room.ParseLink(text); ok {
		w.Join(link)
	} else {
		w.OpenRecord([]byte(text))
	}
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
		shown, err = g.Replay(data, screen.Brought)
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
	var tooLong *record.MoveLimitError
	switch { // a cause comes before the wider ones that it is a case of
	case errors.As(err, &tooLong):
		return w.env.Say("open.too-long", words.With{"Limit": strconv.Itoa(tooLong.Limit)})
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
	case errors.Is(err, record.ErrNotUTF8):
		return w.env.Say("open.not-utf8")
	case errors.Is(err, record.ErrSeveralGames):
		return w.env.Say("open.several")
	case errors.Is(err, record.ErrCutShort):
		return w.env.Say("open.cut-short")
	case errors.Is(err, record.ErrChanged):
		return w.env.Say("open.changed")
	case errors.Is(err, record.ErrWrapped):
		return w.env.Say("open.wrapped")
	case errors.Is(err, record.ErrMarkdown):
		return w.env.Say("open.markdown")
	case errors.Is(err, record.ErrBroken):
		return w.env.Say("open.broken")
	}
	return w.env.Say("open.not-record")
}
