package yutnoriview

import (
	"unicode"
	"unicode/utf8"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
	"madang/widgets/internal/paint"
	"madang/widgets/internal/words"
	"madang/widgets/yutnoriview/internal/art"
)

const statusHeight, headlineHeight = 52, 120

// banner says whose turn it is: as a plain status, or given the height as a headline in that side's colour.
type banner struct {
	*fyne.Container
	names                   namer
	status                  *controls.Status
	back                    *plate
	piece                   *controls.Picture
	whose, task, next, note *controls.Label
	seat                    uint8
}

func newBanner(names namer) *banner {
	b := &banner{
		names: names, status: controls.NewStatus(16, statusHeight), back: newPlate(),
		whose: controls.Heading("", 38), task: controls.Heading("", 18), next: controls.Heading("", 18), note: controls.Note("").Within(2),
	}
	b.whose.MayCut, b.next.Bold = true, false
	b.piece = controls.NewPicture(func(c paint.Canvas) { art.Piece(c, b.seat) })
	headline := layout.Layers(b.back.Picture, layout.Pad(look.Margin, 0, layout.Middle(layout.Column(2,
		layout.Row(look.Gap, layout.Sized(52, 0, b.piece), layout.Grow(b.whose)), layout.Row(look.Gap, layout.Grow(b.task), b.next), b.note))))
	plain := layout.Layers(&canvas.Rectangle{FillColor: look.Colours().Background, CornerRadius: look.Zoom(look.Gap)}, layout.Pad(2, 0, b.status.Box))
	b.Container = layout.Sized(0, look.Enlarged(statusHeight), layout.Arrange(func(size fyne.Size) {
		isHeadline := size.Height >= look.Zoom(look.Enlarged(headlineHeight))
		layout.SetVisible(headline, isHeadline)
		layout.SetVisible(plain, !isHeadline)
		b.next.Show()
		layout.SetVisible(b.next, b.task.MinSize().Width*.8+b.next.MinSize().Width < size.Width-look.Zoom(32))
		headline.Resize(size)
		plain.Resize(size)
	}, plain, headline))
	return b
}

func (b *banner) show(s picture, said caption) {
	env, lacquer := b.names.env, art.Lacquers[s.state.Seat]
	whose, task := said.whose, said.task
	line, note, next := whose, said.note, ""
	if task != "" {
		line += " · " + task
	}
	if w := s.call.after; w != nil && w.effect == catches {
		task = b.names.catch(*w)
		line = task
	}
	if !s.state.Over() && !s.state.InOpening() && s.use == playing {
		following := s.state
		following.Seat = (following.Seat + 1) % following.Sides
		for following.HasFinished(following.Seat) {
			following.Seat = (following.Seat + 1) % following.Sides
		}
		next = env.Say("yutnori.next", words.With{"Name": b.names.player(following)})
	}
	if note == line {
		note = ""
	}
	b.status.Set(line, note)
	b.status.Stress(said.stressed)
	b.back.set(lacquer.Banner, lacquer.Banner)
	for label, text := range map[*controls.Label]string{b.whose: whose, b.task: capitalised(task), b.next: next, b.note: note} {
		label.Set(text, lacquer.Lettering)
	}
	layout.SetVisible(b.note, note != "")
	if b.seat != s.state.Seat {
		b.seat = s.state.Seat
		b.piece.Repaint()
	}
}

func capitalised(text string) string {
	first, length := utf8.DecodeRuneInString(text)
	if length == 0 {
		return ""
	}
	return string(unicode.ToUpper(first)) + text[length:]
}
