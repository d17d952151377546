package stage

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"madang/gamecore/yutnori"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
	"madang/widgets/internal/paint"
	"madang/widgets/yutnoriview/internal/art"
	"madang/widgets/yutnoriview/internal/scene"
	"madang/widgets/yutnoriview/internal/text"
)

const statusHeight, headlineHeight = 52, 120

// Caption is what the banner says.
type Caption struct {
	Whose, Task, Next, Note string
	// Announcement lies on the board.
	Announcement string
	Stressed     bool
}

// banner says whose turn it is: as a plain status, or given the height as a headline in that side's colour.
type banner struct {
	*fyne.Container
	names                   text.Namer
	status                  *controls.Status
	back                    *controls.Plate
	piece                   *controls.Picture
	face                    *portrait
	whose, task, next, note *controls.Label
	seat                    uint8
}

func newBanner(names text.Namer) *banner {
	b := &banner{
		names: names, status: controls.NewStatus(16, statusHeight), back: controls.NewPlate(),
		whose: controls.Heading("", 38), task: controls.Heading("", 18), next: controls.Heading("", 18),
		note: controls.Note("").Within(2),
	}
	b.whose.MayCut = true
	b.next.Bold = false
	b.piece = controls.NewPicture(func(c paint.Canvas) { art.Piece(c, b.seat) })
	b.face = newPortrait()
	lines := layout.Column(2,
		layout.Row(look.Gap, layout.Sized(52, 0, layout.Layers(b.piece, b.face.Picture)), layout.Grow(b.whose)),
		layout.Row(look.Gap, layout.Grow(b.task), b.next),
		b.note)
	headline := layout.Layers(b.back.Picture, layout.Pad(look.Margin, 0, layout.Middle(lines)))
	back := &canvas.Rectangle{FillColor: look.Colours().Background, CornerRadius: look.Zoom(look.Gap)}
	plain := layout.Layers(back, layout.Pad(2, 0, b.status.Box))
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

func (b *banner) Update(s scene.Picture, said Caption) {
	lacquer := art.Lacquers[s.State.Seat]
	whose, task := said.Whose, said.Task
	line, note := whose, said.Note
	if task != "" {
		line += " · " + task
	}
	if w := s.Call.After; w != nil && w.Effect == yutnori.Catches {
		task = b.names.Catch(*w)
		line = task
	}
	if note == line {
		note = ""
	}
	b.status.Set(line, note)
	b.status.Stress(said.Stressed)
	b.back.Set(lacquer.Banner, lacquer.Banner)
	b.whose.Set(whose, lacquer.Lettering)
	b.task.Set(text.Capitalised(task), lacquer.Lettering)
	b.next.Set(said.Next, lacquer.Lettering)
	b.note.Set(note, lacquer.Lettering)
	layout.SetVisible(b.note, note != "")
	b.face.update(b.names, s.Standing, s.State.Seat)
	layout.SetVisible(b.piece, !b.face.Visible())
	if b.seat != s.State.Seat {
		b.seat = s.State.Seat
		b.piece.Repaint()
	}
}
