package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"
)

// Scroll shows content that may be taller than its room. It follows the
// keyboard's focus, and scrolls by dragging on every driver.
type Scroll struct {
	widget.BaseWidget
	content fyne.CanvasObject
	holder  *fyne.Container
	view    *container.Scroll
	root    *fyne.Container
}

// NewScroll returns a scroll whose content is at least as tall as itself.
func NewScroll(content fyne.CanvasObject) *Scroll {
	s := &Scroll{content: content, holder: Sized(1, 1, content)}
	s.view = container.NewVScroll(s.holder)
	s.root = Arrange(s.layout, s.view)
	s.ExtendBaseWidget(s)
	return s
}

// MinSize implements fyne.Widget.
func (s *Scroll) MinSize() fyne.Size { return fyne.Size{} }

// CreateRenderer implements fyne.Widget.
func (s *Scroll) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(s.root) }

func (s *Scroll) children() []fyne.CanvasObject { return []fyne.CanvasObject{s.root} }

func (s *Scroll) heightFor(width float32) float32 { return HeightFor(s.content, width) }

func (s *Scroll) layout(size fyne.Size) {
	walk(s.content, func(o fyne.CanvasObject) {
		if control, ok := o.(interface{ setScroll(*Scroll) }); ok {
			control.setScroll(s)
		}
	})
	height := s.heightFor(size.Width)
	s.holder.Layout = frame{fixed: fyne.NewSize(1, height)}
	s.holder.Resize(fyne.NewSize(size.Width, max(height, size.Height)))
	s.view.Resize(size)
	s.By(0)
	Relayout(s.holder)
}

// By scrolls down by a distance, or up by a negative one.
func (s *Scroll) By(distance float32) {
	end := max(0, s.holder.Size().Height-s.Size().Height)
	s.view.ScrollToOffset(fyne.NewPos(0, max(0, min(end, s.view.Offset.Y+distance))))
}

// Dragged implements fyne.Draggable.
func (s *Scroll) Dragged(e *fyne.DragEvent) { s.By(-e.Dragged.DY) }

// DragEnd implements fyne.Draggable.
func (s *Scroll) DragEnd() {}

func (s *Scroll) reveal(o fyne.CanvasObject) {
	if s == nil {
		return
	}
	driver := fyne.CurrentApp().Driver()
	top := driver.AbsolutePositionForObject(o).Y - driver.AbsolutePositionForObject(s).Y
	s.By(min(0, top-Touch) + max(0, top+o.Size().Height+Touch-s.Size().Height))
}

// ScrollIn scrolls the scrolls under root by a share of their height.
func ScrollIn(root fyne.CanvasObject, pages float32) {
	walk(root, func(o fyne.CanvasObject) {
		if s, ok := o.(*Scroll); ok {
			s.By(pages * s.Size().Height)
		}
	})
}
