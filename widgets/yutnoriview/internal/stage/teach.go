package stage

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
)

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
