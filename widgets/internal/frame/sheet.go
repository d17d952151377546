package frame

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"madang/widgets/internal/host"
	"madang/widgets/internal/kit"
)

// sheeted puts a page on a panel over the dimmed screen: at the bottom of a
// phone, within a thumb's reach, and in the middle of a wider window.
func (f *Frame) sheeted(page *host.Page) fyne.CanvasObject {
	const widest, inset = 480, 14
	dismiss := kit.NewIconButton(f.env.Say("app.close"), kit.IconClose, f.Pop).Styled(kit.Bare)
	title := kit.Heading(page.Title, 19)
	parts := kit.Column(kit.Gap,
		kit.Pad(inset, 0, kit.Row(0, kit.Grow(title), dismiss)),
		kit.Grow(kit.NewScroll(kit.Pad(inset, 2, page.Content))))
	if page.Footer != nil {
		parts.Add(kit.Pad(inset, 2, page.Footer))
	}
	face := kit.Face()
	face.FillColor, face.CornerRadius = kit.Colours().Background, 20
	panel := kit.Layers(newSurface(face, nil), kit.Pad(0, 10, parts))
	scrim := newSurface(canvas.NewRectangle(color.NRGBA{A: 0x78}), f.Pop)

	return kit.Arrange(func(size fyne.Size) {
		scrim.Resize(size)
		width := min(size.Width-kit.Gap, widest)
		height := min(size.Height-kit.Gap, kit.HeightFor(panel, width))
		top := size.Height - height - kit.Gap/2
		if width == widest {
			top = (size.Height - height) / 2
		}
		kit.Place(panel, (size.Width-width)/2, top, width, height)
	}, scrim, panel)
}

// surface is a rectangle that keeps taps from what lies under it.
type surface struct {
	widget.BaseWidget
	kit.Tap
	face *canvas.Rectangle
}

func newSurface(face *canvas.Rectangle, tapped func()) *surface {
	s := &surface{face: face}
	s.OnTap = func(fyne.Position) { call(tapped) }
	s.ExtendBaseWidget(s)
	return s
}

func (s *surface) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(s.face) }
