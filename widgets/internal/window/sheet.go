package window

import (
	"image/color"

	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
	"madang/widgets/internal/screen"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"
)

// sheeted puts a page on a panel over the dimmed screen: at the bottom of a
// phone, within a thumb's reach, and in the middle of a wider window. There
// it widens, and its rows flow into columns, rather than scroll.
func (w *Window) sheeted(page *screen.Page) fyne.CanvasObject {
	const inset = 14
	usual, sides := look.Zoom(480), look.Zoom(2*inset)
	flow := layout.NewFlow(page.Content)
	scroll := controls.NewScroll(layout.Pad(inset, 2, flow.Box))
	dismiss := controls.NewIconButton(w.env.Say("app.close"), look.IconClose, w.Pop).Styled(controls.Bare)
	title := controls.Heading(page.Title, 19)
	parts := layout.Column(4,
		layout.Pad(inset, 0, layout.Row(0, layout.Grow(title), dismiss)),
		layout.Grow(scroll))
	if page.Footer != nil {
		parts.Add(layout.Narrow(480, layout.Pad(inset, 2, page.Footer)))
	}
	back := controls.CardBack()
	back.FillColor, back.CornerRadius = look.Colours().Background, look.Zoom(20)
	panel := layout.Layers(newSurface(back, nil), layout.Pad(0, look.Gap, parts))
	scrim := newSurface(canvas.NewRectangle(color.NRGBA{A: 0x78}), w.Pop)

	return layout.Arrange(func(size fyne.Size) {
		scrim.Resize(size)
		room := size.SubtractWidthHeight(look.Zoom(look.Gap), look.Gap)
		width := min(room.Width, usual)
		frame := layout.HeightFor(panel, width) - scroll.HeightFor(width) + look.Zoom(2*2)
		width = sides + flow.Fit(usual-sides, room.SubtractWidthHeight(sides, frame))
		height := min(room.Height, layout.HeightFor(panel, width))
		top := size.Height - height - look.Gap/2
		if room.Width >= usual {
			top = (size.Height - height) / 2
		}
		layout.Place(panel, (size.Width-width)/2, top, width, height)
	}, scrim, panel)
}

// surface is a rectangle that keeps taps from what lies under it.
type surface struct {
	widget.BaseWidget
	tapped func()
	back   *canvas.Rectangle
}

func newSurface(back *canvas.Rectangle, tapped func()) *surface {
	s := &surface{back: back, tapped: tapped}
	s.ExtendBaseWidget(s)
	return s
}

func (s *surface) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(s.back) }

func (s *surface) Tapped(*fyne.PointEvent) { call(s.tapped) }
