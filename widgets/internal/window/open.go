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
	"madang/widgets/internal/look"
	"madang/widgets/internal/platform"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/words"
)

// joinSheet takes whatever a player was sent: a room's link, a shared game or a file.
func (w *Window) joinSheet() screen.Screen { return w.filledJoinSheet("", "open.note") }

func (w *Window) filledJoinSheet(typed, note string) screen.Screen {
	const longest = 1 << 16 // Paste takes more, but an entry would be slow to show it
	return func(p *screen.Page) {
		env := w.env
		enter := func() { w.follow(typed) }
		entry := controls.NewEntry(typed, env.Say("open.field"), longest, func(text string) { typed = text })
		entry.OnSubmitted = w.follow
		paste := controls.NewButton(env.Say("open.paste"), func() {
			w.Pop()
			platform.Paste(w.pasted)
		})
		file := controls.NewButton(env.Say("open.file"), func() {
			w.Pop()
			w.config.Picker.Open(w.native, record.MaxSize, w.opened)
		})
		p.AsSheet(env.Say("open.button"), layout.Column(look.Gap,
			controls.Body(env.Say(note)), layout.Grid(2, look.Gap, paste, file),
			entry, controls.Note(env.Say("open.example"))))
		p.Confirm = enter
		p.Footer = controls.NewButton(env.Say("open.enter"), enter).Styled(controls.Main)
	}
}

// follow leaves the sheet open under a refusal, for a slip of the finger to be mended.
func (w *Window) follow(typed string) {
	if _, err := record.GameOf([]byte(typed)); err == nil {
		w.Pop()
	}
	w.pasted(typed)
}

// pasted tries a game first, as the names in one may look like a link.
func (w *Window) pasted(text string) {
	_, notGame := record.GameOf([]byte(text))
	if link, reading := room.FindLink(text); reading != room.NoLink && notGame != nil {
		w.JoinOrAsk(link, reading)
	} else {
		w.OpenRecord([]byte(text))
	}
}

// JoinOrAsk goes to a room, but first shows a doubtful link to be checked.
func (w *Window) JoinOrAsk(link room.Link, reading room.Reading) {
	if reading == room.Sure {
		w.Join(link)
	} else {
		w.Push(w.filledJoinSheet(link.String(), "open.check-link"))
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
