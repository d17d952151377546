package controls

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
	"madang/widgets/internal/quirks"
)

// Scroll shows content that may be taller than its room. It follows the
// keyboard's focus, and scrolls by dragging on every driver.
type Scroll struct {
	widget.BaseWidget
	content fyne.CanvasObject
	holder  *fyne.Container
	view    *container.Scroll
	root    *fyne.Container
	// moved, unless nil, follows By, of which Fyne's OnScrolled does not tell.
	moved func()
	// speed is the last step of a drag, and coasting goes on from it.
	speed           float32
	coasting        *fyne.Animation
	dragging, onBar bool
}

// NewScroll returns a scroll whose content is at least as tall as itself.
func NewScroll(content fyne.CanvasObject) *Scroll {
	s := &Scroll{content: content, holder: layout.Exactly(1, 1, content)}
	s.view = container.NewVScroll(s.holder)
	s.root = layout.Arrange(s.arrange, s.view)
	s.ExtendBaseWidget(s)
	return s
}

// MinSize implements fyne.Widget.
func (s *Scroll) MinSize() fyne.Size { return fyne.Size{} }

// CreateRenderer implements fyne.Widget.
func (s *Scroll) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(s.root) }

// Children lets the layouts and the fingers reach the content.
func (s *Scroll) Children() []fyne.CanvasObject { return []fyne.CanvasObject{s.holder} }

// HeightFor tells the layouts the height at which nothing needs scrolling.
func (s *Scroll) HeightFor(width float32) float32 {
	s.offerView(0)
	defer s.offerView(s.Size().Height)
	return layout.HeightFor(s.content, width)
}

// Unscrollable is content that is of use only when all of it is in view, such as a board.
type Unscrollable interface {
	// FitView gives the height of the view, or zero for one without bounds.
	FitView(height float32)
}

func (s *Scroll) offerView(height float32) {
	layout.Walk(s.content, func(o fyne.CanvasObject) {
		if whole, ok := o.(Unscrollable); ok {
			whole.FitView(height)
		}
	})
}

// Rearrange lets layout.Relayout tell of content that has grown or shrunk.
func (s *Scroll) Rearrange() {
	before := s.holder.Size()
	if !s.Size().IsZero() {
		s.arrange(s.Size())
	}
	if s.holder.Size() != before {
		s.view.Refresh() // for its bar
	}
}

// adopt has the controls in some content ask the scroll to reveal them.
func (s *Scroll) adopt(content fyne.CanvasObject) {
	layout.Walk(content, func(o fyne.CanvasObject) {
		if control, ok := o.(interface{ setScroll(*Scroll) }); ok {
			control.setScroll(s)
		}
	})
}

func (s *Scroll) arrange(size fyne.Size) {
	s.adopt(s.content)
	s.offerView(size.Height)
	height := layout.HeightFor(s.content, size.Width)
	if height < size.Height+1 { // rounding is no reason for a bar
		height = size.Height
	}
	s.holder.Layout = layout.Exactly(1, height, s.content).Layout
	s.holder.Resize(fyne.NewSize(size.Width, max(height, size.Height)))
	s.view.Resize(size)
	s.By(0)
	layout.Relayout(s.holder)
	// A phone's keyboard takes its room only after the entry has the focus.
	if c := quirks.CanvasOf(s); c != nil {
		if entry, ok := c.Focused().(*Entry); ok && entry.scroll == s {
			s.reveal(entry)
		}
	}
}

// Offset returns how far the content has been scrolled.
func (s *Scroll) Offset() float32 { return s.view.Offset.Y }

// By scrolls down by a distance, or up by a negative one.
func (s *Scroll) By(distance float32) {
	end := max(0, s.holder.Size().Height-s.Size().Height)
	s.view.ScrollToOffset(fyne.NewPos(0, max(0, min(end, s.view.Offset.Y+distance))))
	if s.moved != nil {
		s.moved()
	}
}

// Dragged implements fyne.Draggable. A finger drags the content, and so does the mouse unless it holds the bar.
func (s *Scroll) Dragged(e *fyne.DragEvent) {
	if !s.dragging {
		start := e.Position.Subtract(e.Dragged)
		s.dragging = true
		s.onBar = !quirks.IsHandheld() && start.X > s.Size().Width-look.Margin
	}
	if s.coasting != nil {
		s.coasting.Stop()
	}
	s.speed = -e.Dragged.DY
	if s.onBar {
		s.speed *= -s.holder.Size().Height / s.Size().Height
	}
	s.By(s.speed)
}

// DragEnd implements fyne.Draggable.
func (s *Scroll) DragEnd() {
	const coastSteps, coastTime = 10, 450 * time.Millisecond
	s.dragging = false
	if !quirks.IsHandheld() {
		return
	}
	var done float32
	s.coasting = fyne.NewAnimation(coastTime, func(progress float32) {
		s.By(s.speed * coastSteps * (progress - done))
		done = progress
	})
	s.coasting.Curve = fyne.AnimationEaseOut
	s.coasting.Start()
}

func (s *Scroll) reveal(o fyne.CanvasObject) {
	if s == nil {
		return
	}
	driver := fyne.CurrentApp().Driver()
	top := driver.AbsolutePositionForObject(o).Y - driver.AbsolutePositionForObject(s).Y
	air := max(0, min(look.Touch, (s.Size().Height-o.Size().Height)/2))
	s.By(min(0, top-air) + max(0, top+o.Size().Height+air-s.Size().Height))
}

func eachScroll(root fyne.CanvasObject, visit func(*Scroll)) {
	layout.Walk(root, func(o fyne.CanvasObject) {
		if s, ok := o.(*Scroll); ok {
			visit(s)
		}
	})
}

// ScrollIn scrolls the scroll under root by pages of its height.
func ScrollIn(root fyne.CanvasObject, pages float32) {
	eachScroll(root, func(s *Scroll) { s.By(pages * s.Size().Height) })
}

// Scrolled returns the offset of the scroll under root, if there is one.
func Scrolled(root fyne.CanvasObject) (offset float32) {
	eachScroll(root, func(s *Scroll) { offset = s.Offset() })
	return offset
}

// ScrollTo sets what Scrolled returns.
func ScrollTo(root fyne.CanvasObject, offset float32) {
	eachScroll(root, func(s *Scroll) { s.By(offset - s.Offset()) })
}
