package stage

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"madang/widgets/internal/cast"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
	"madang/widgets/yutnoriview/internal/geom"
)

// roomyHeight is the height below which a speech has small letters and no margin.
const roomyHeight = 70

// Speech is the coach, who is the horse, saying one thing: what to do, and a line under it.
type Speech struct {
	*fyne.Container
	back        *controls.Plate
	face        *controls.Picture
	title, line *controls.Label
}

func newSpeech() *Speech {
	s := &Speech{
		back: controls.NewPlate(), face: controls.NewPicture(cast.Art("horse")),
		title: controls.Heading("", 17), line: controls.Body("").Within(4),
	}
	s.back.Set(look.Colours().Card, look.Colours().Edge)
	s.Container = layout.Arrange(s.arrange, s.back.Picture, s.face, s.title, s.line)
	return s
}

// Say changes the words.
func (s *Speech) Say(title, line string) {
	s.title.SetText(title)
	s.line.SetText(line)
	layout.Relayout(s.Container)
}

// arrange leaves the face out where the words need its room, and makes them larger where there is plenty.
func (s *Speech) arrange(size fyne.Size) {
	s.back.Resize(size)
	margin := look.Zoom(6)
	s.title.TextSize, s.line.TextSize = 17, 14
	switch {
	case size.Height < look.Zoom(roomyHeight):
		s.title.TextSize, s.line.TextSize, margin = 14, 12, look.Zoom(2)
	case size.Width >= look.Zoom(380) && size.Height >= look.Zoom(look.Enlarged(100)):
		s.title.TextSize, s.line.TextSize = 24, 17
	}
	area := geom.Box(size).Inset(margin)
	area.Min.X += look.Zoom(4)
	layout.SetVisible(s.face, size.Width >= look.Zoom(look.Enlarged(250)))
	if s.face.Visible() {
		side := min(area.Height(), size.Width/6)
		layout.Place(s.face, area.Min.X, area.Centre().Y-side/2, side, side)
		area.Min.X += side + look.Zoom(6)
	}
	title := s.title.HeightFor(area.Width())
	line := min(s.line.HeightFor(area.Width()), area.Height()-title)
	top := area.Centre().Y - (title+line)/2
	layout.Place(s.title, area.Min.X, top, area.Width(), title)
	layout.Place(s.line, area.Min.X, top+title, area.Width(), line)
}

// Teach puts the coach in the banner's place, under a dash for each of a lesson's scenes, lit up to the one shown.
func (s *Stage) Teach(shown, scenes int) *Speech {
	speech, dashes := newSpeech(), layout.Row(4)
	for i := range scenes {
		dash := &canvas.Rectangle{FillColor: look.Colours().Edge, CornerRadius: look.Zoom(2)}
		if i <= shown {
			dash.FillColor = look.Colours().Action
		}
		dashes.Add(layout.Grow(dash))
	}
	parts := layout.Arrange(func(size fyne.Size) {
		var top float32
		layout.SetVisible(dashes, size.Height >= look.Zoom(roomyHeight))
		if dashes.Visible() {
			top = look.Zoom(10)
			layout.Place(dashes, 0, look.Zoom(3), size.Width, look.Zoom(4))
		}
		layout.Place(speech.Container, 0, top, size.Width, size.Height-top)
	}, dashes, speech.Container)
	// A nearly square window gives it no more than the banner's height.
	least := layout.Sized(0, look.Enlarged(statusHeight), parts)
	s.status.Objects = []fyne.CanvasObject{
		layout.Fitted(func(float32) float32 { return look.Zoom(look.Enlarged(86)) }, least),
	}
	s.Result.Hide()
	return speech
}
