package steering

import (
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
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
	// OnLift, if set, is called as each stroke ends.
	OnLift  func()
	onSwipe func(grid.Direction)
	onTap   func()

	strokes map[int]*stroke
}

type stroke struct {
	at        fyne.Position
	direction grid.Direction
	// travel is counted from the start, or from where the stroke left its direction.
	travel fyne.Position
}

// NewSwiper returns a surface that reports swipes and taps.
func NewSwiper(swiped func(grid.Direction), tapped func()) *Swiper {
	s := &Swiper{onSwipe: swiped, onTap: tapped, strokes: map[int]*stroke{}}
	s.ExtendBaseWidget(s)
	return s
}

// CreateRenderer implements fyne.Widget.
func (s *Swiper) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(container.NewWithoutLayout())
}

// TouchDown implements mobile.Touchable.
func (s *Swiper) TouchDown(e *mobile.TouchEvent) { s.strokes[e.ID] = &stroke{at: e.Position} }

// TouchMoved implements mobile.Movable.
func (s *Swiper) TouchMoved(e *mobile.TouchEvent) {
	stroke := s.strokes[e.ID]
	if stroke == nil || stroke.at == e.Position {
		return
	}
	delta := e.Position.Subtract(stroke.at)
	stroke.at = e.Position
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

// TouchUp implements mobile.Touchable.
func (s *Swiper) TouchUp(e *mobile.TouchEvent) {
	stroke := s.strokes[e.ID]
	delete(s.strokes, e.ID)
	if stroke != nil && stroke.direction == grid.None {
		s.onTap()
	}
	if s.OnLift != nil {
		s.OnLift()
	}
}

// TouchCancel implements mobile.Touchable.
func (s *Swiper) TouchCancel(e *mobile.TouchEvent) { delete(s.strokes, e.ID) }

// Repeats implements touch.Repeater.
func (*Swiper) Repeats() bool { return true }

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
