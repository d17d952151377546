package stage

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"madang/widgets/internal/controls"
	"madang/widgets/internal/courtyard"
	"madang/widgets/internal/look"
	"madang/widgets/internal/paint"
	"madang/widgets/internal/screen"
	"madang/widgets/yutnoriview/internal/art"
	"madang/widgets/yutnoriview/internal/geom"
)

// Mat is the straw and the paper on it, in one picture, as each layer slows software rendering.
// It takes the flicks, and the taps that nothing on it takes.
type Mat struct {
	widget.BaseWidget
	controls.Described
	tapped  func()
	flicked func(art.Flick)
	picture *controls.Picture
	paper   paint.Rect
	dragged paint.Point
}

func newMat(env *screen.Env, drawPaper controls.Art, tapped func(), flicked func(art.Flick)) *Mat {
	m := &Mat{Described: controls.Described{Label: env.Say("yutnori.mat")}, tapped: tapped, flicked: flicked}
	m.picture = controls.NewDrawing(func(c paint.Canvas, size fyne.Size) {
		courtyard.Mat(c, geom.Box(size), 0, look.Zoom(12))
		drawPaper(c.Within(m.paper.Min, m.paper.Width()))
	})
	m.ExtendBaseWidget(m)
	return m
}

// spread has the mat take the touches in a box. Its straw and its paper lie in two more, within that.
func (m *Mat) spread(whole, straw, paper paint.Rect) {
	geom.Put(m, whole)
	geom.Put(m.picture, straw.From(whole.Min))
	if onStraw := paper.From(straw.Min); onStraw != m.paper {
		m.paper = onStraw
		m.picture.Repaint()
	}
}

// CreateRenderer implements fyne.Widget.
func (m *Mat) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(container.NewWithoutLayout(m.picture))
}

// Tapped implements fyne.Tappable.
func (m *Mat) Tapped(*fyne.PointEvent) { m.tapped() }

// Dragged implements fyne.Draggable.
func (m *Mat) Dragged(e *fyne.DragEvent) { m.dragged = m.dragged.Add(e.Dragged.DX, e.Dragged.DY) }

// DragEnd implements fyne.Draggable.
func (m *Mat) DragEnd() {
	const shortest, longest = 24, 260
	aside, up := m.dragged.X, -m.dragged.Y
	m.dragged = paint.Point{}
	if up >= shortest {
		m.flicked(art.Flick{Force: paint.Clamp(up / look.Zoom(longest)), Aim: max(-1, min(aside/up, 1))})
	}
}
