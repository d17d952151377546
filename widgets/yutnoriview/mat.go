package yutnoriview

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"madang/gamecore/yutnori"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/look"
	"madang/widgets/internal/paint"
	"madang/widgets/internal/screen"
	"madang/widgets/yutnoriview/internal/art"
)

// mat is the straw and the paper on it, in one picture, as each layer slows software rendering.
// It takes the flicks, and the taps that nothing on it takes.
type mat struct {
	widget.BaseWidget
	controls.Described
	tapped  func()
	flicked func(art.Flick)
	picture *controls.Picture
	paper   paint.Rect
	dragged paint.Point
}

func newMat(env *screen.Env, options yutnori.Options, tapped func(), flicked func(art.Flick)) *mat {
	m := &mat{Described: controls.Described{Label: env.Say("yutnori.mat")}, tapped: tapped, flicked: flicked}
	m.picture = controls.NewDrawing(func(c paint.Canvas, size fyne.Size) {
		art.Mat(c, boxAt(fyne.Position{}, size), 0, look.Zoom(12), light())
		drawBoard(c.Within(m.paper.Min, m.paper.Width()), env, options)
	})
	m.ExtendBaseWidget(m)
	return m
}

// spread lays the mat over a box, and the paper over another.
func (m *mat) spread(straw, paper paint.Rect) {
	put(m, straw)
	paper = paint.Rect{Min: paper.Min.Add(-straw.Min.X, -straw.Min.Y), Max: paper.Max.Add(-straw.Min.X, -straw.Min.Y)}
	if paper != m.paper {
		m.paper = paper
		m.picture.Repaint()
	}
}

func (m *mat) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(m.picture) }

func (m *mat) Tapped(*fyne.PointEvent) { m.tapped() }

func (m *mat) Dragged(e *fyne.DragEvent) { m.dragged = m.dragged.Add(e.Dragged.DX, e.Dragged.DY) }

func (m *mat) DragEnd() {
	const shortest, longest = 24, 260
	aside, up := m.dragged.X, -m.dragged.Y
	m.dragged = paint.Point{}
	if up >= shortest {
		m.flicked(art.Flick{Force: paint.Clamp(up / look.Zoom(longest)), Aim: max(-1, min(aside/up, 1))})
	}
}
