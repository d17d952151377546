package realtime

import (
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/driver/mobile"
	"fyne.io/fyne/v2/widget"

	"madang/gamecore/grid"
)

// swipeLength is how far a finger travels before it has a direction.
const swipeLength = 16

// Swiper is an unseen surface that recognises swipes during the drag, several
// in one stroke. A stroke too short for a swipe is a tap, however slow or shaky.
type Swiper struct {
	widget.BaseWidget
	onSwipe func(grid.Direction)
	onTap   func()

	stroke stroke
	// After a finger lifts, the phone driver goes on dragging for a while, even
	// into the next stroke. coasting is set until that drag's DragEnd.
	coasting bool
	liftedAt fyne.Position
}

type stroke struct {
	down, onPhone, dragged bool
	direction              grid.Direction
	// travel is counted from the start, or from where the stroke left its direction.
	travel fyne.Position
}

func newSwiper(swiped func(grid.Direction), tapped func()) *Swiper {
	s := &Swiper{onSwipe: swiped, onTap: tapped}
	s.ExtendBaseWidget(s)
	return s
}

// CreateRenderer implements fyne.Widget.
func (s *Swiper) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(container.NewWithoutLayout())
}

// MouseDown implements desktop.Mouseable.
func (s *Swiper) MouseDown(*desktop.MouseEvent) { s.stroke = stroke{down: true} }

// MouseUp implements desktop.Mouseable.
func (s *Swiper) MouseUp(*desktop.MouseEvent) { s.lift() }

// TouchDown implements mobile.Touchable.
func (s *Swiper) TouchDown(*mobile.TouchEvent) { s.stroke = stroke{down: true, onPhone: true} }

// TouchUp implements mobile.Touchable. It is called only if there was no drag.
func (s *Swiper) TouchUp(*mobile.TouchEvent) { s.lift() }

// TouchCancel implements mobile.Touchable. The stroke goes on beyond the edge.
func (s *Swiper) TouchCancel(*mobile.TouchEvent) {}

// Dragged implements fyne.Draggable.
func (s *Swiper) Dragged(e *fyne.DragEvent) {
	// On the phone driver, only the made-up events have an absolute position: where the finger lifted.
	switch {
	case s.stroke.onPhone && !e.AbsolutePosition.IsZero():
		s.coast(e.AbsolutePosition)
	case s.stroke.down:
		s.follow(fyne.NewPos(e.Dragged.DX, e.Dragged.DY))
	}
}

// DragEnd implements fyne.Draggable.
func (s *Swiper) DragEnd() {
	if !s.coasting && s.stroke.dragged {
		s.lift()
	}
	s.coasting = false
}

func (s *Swiper) coast(from fyne.Position) {
	if from != s.liftedAt && s.stroke.dragged {
		s.lift()
	}
	s.coasting, s.liftedAt = true, from
}

func (s *Swiper) follow(delta fyne.Position) {
	stroke := &s.stroke
	stroke.dragged = true
	if d, _ := heading(delta); d == stroke.direction {
		stroke.travel = fyne.Position{}
		return
	}
	stroke.travel = stroke.travel.Add(delta)
	if d, length := heading(stroke.travel); length >= swipeLength && d != stroke.direction {
		stroke.direction, stroke.travel = d, fyne.Position{}
		s.onSwipe(d)
	}
}

// lift leaves a stroke that has swiped alone, since the call may belong to the stroke before.
func (s *Swiper) lift() {
	if s.stroke.down && s.stroke.direction == grid.None {
		s.stroke.down = false
		s.onTap()
	}
}

// heading returns the main direction of a movement, and how far it goes that way.
func heading(movement fyne.Position) (grid.Direction, float64) {
	x, y := float64(movement.X), float64(movement.Y)
	switch {
	case x > math.Abs(y):
		return grid.Right, x
	case -x > math.Abs(y):
		return grid.Left, -x
	case y > 0:
		return grid.Down, y
	}
	return grid.Up, -y
}
