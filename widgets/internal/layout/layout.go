// Package layout arranges objects. Unlike Fyne's layouts, these ask for a height at a width,
// and zoom the lengths that they are given.
package layout

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"madang/widgets/internal/look"
	"madang/widgets/internal/quirks"
)

// Fyne's layouts know one minimum size, but wrapped text has a height for each
// width. These two interfaces let our widgets and layouts say so.
type (
	wrappingObject interface{ HeightFor(width float32) float32 }
	wrappingLayout interface {
		HeightFor(objects []fyne.CanvasObject, width float32) float32
	}
)

// HeightFor returns the height that an object needs at a width.
func HeightFor(o fyne.CanvasObject, width float32) float32 {
	switch o := o.(type) {
	case wrappingObject:
		return o.HeightFor(width)
	case *fyne.Container:
		if layout, ok := o.Layout.(wrappingLayout); ok {
			return layout.HeightFor(o.Objects, width)
		}
	}
	return o.MinSize().Height
}

// Place moves and resizes an object.
func Place(o fyne.CanvasObject, x, y, width, height float32) {
	o.Move(fyne.NewPos(x, y))
	o.Resize(fyne.NewSize(max(0, width), max(0, height)))
}

// SetVisible shows or hides an object.
func SetVisible(o fyne.CanvasObject, visible bool) {
	if visible {
		o.Show()
	} else {
		o.Hide()
	}
}

// ChildrenOf returns what a container holds, or what a widget with a Children method does.
func ChildrenOf(o fyne.CanvasObject) []fyne.CanvasObject {
	switch o := o.(type) {
	case *fyne.Container:
		return o.Objects
	case interface{ Children() []fyne.CanvasObject }:
		return o.Children()
	}
	return nil
}

// Walk visits an object and all that it holds.
func Walk(o fyne.CanvasObject, visit func(fyne.CanvasObject)) {
	visit(o)
	for _, child := range ChildrenOf(o) {
		Walk(child, visit)
	}
}

// Locate returns where an object is in a tree, and whether it is in view there.
func Locate(root, o fyne.CanvasObject) (fyne.Position, bool) {
	for _, child := range visible(ChildrenOf(root)) {
		if child == o {
			return o.Position(), true
		}
		if at, inView := Locate(child, o); inView {
			return at.Add(child.Position()), true
		}
	}
	return fyne.Position{}, false
}

// Relayout lays out a tree again after parts of it changed. Unlike Refresh, it
// uploads no picture again.
func Relayout(root fyne.CanvasObject) {
	Walk(root, func(o fyne.CanvasObject) {
		if c, ok := o.(*fyne.Container); ok && c.Layout != nil && !c.Size().IsZero() {
			c.Layout.Layout(c.Objects, c.Size())
		}
		if own, ok := o.(interface{ Rearrange() }); ok {
			own.Rearrange()
		}
	})
	quirks.Repaint(root)
}

// Arrange returns a container that a function lays out, and that needs no room of its own.
func Arrange(layout func(size fyne.Size), objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(funcLayout(layout), objects...)
}

type funcLayout func(size fyne.Size)

func (f funcLayout) Layout(_ []fyne.CanvasObject, size fyne.Size) { f(size) }
func (funcLayout) MinSize([]fyne.CanvasObject) fyne.Size          { return fyne.Size{} }

// Fitted asks for a height that depends on the width.
func Fitted(height func(width float32) float32, o fyne.CanvasObject) *fyne.Container {
	return container.New(fitted{height: height}, o)
}

type fitted struct {
	stack
	height func(width float32) float32
}

func (f fitted) HeightFor(_ []fyne.CanvasObject, width float32) float32 { return f.height(width) }

// stack stacks its objects, inside a padding.
type stack struct {
	padX, padY float32
	// fixed replaces the objects' own width or height, where it is not zero.
	fixed fyne.Size
	// widest centres the objects when there is more room than that.
	widest float32
	grows  bool
}

// Pad puts space at the sides of an object, and above and below it.
func Pad(x, y float32, o fyne.CanvasObject) *fyne.Container {
	return container.New(stack{padX: look.Zoom(x), padY: look.Zoom(y)}, o)
}

// Sized asks for a width and a height for an object; zero keeps its own.
func Sized(width, height float32, o fyne.CanvasObject) *fyne.Container {
	return Exactly(look.Zoom(width), look.Zoom(height), o)
}

// Exactly is Sized for lengths that are not to be zoomed.
func Exactly(width, height float32, o fyne.CanvasObject) *fyne.Container {
	return container.New(stack{fixed: fyne.NewSize(width, height)}, o)
}

// Narrow centres an object in at most a width.
func Narrow(width float32, o fyne.CanvasObject) *fyne.Container {
	return container.New(stack{widest: look.Zoom(width)}, o)
}

// Layers puts objects on top of each other.
func Layers(objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(stack{}, objects...)
}

// Grow marks what shares the spare room of a Row or a Column. With no objects it is a spacer.
func Grow(objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(stack{grows: true}, objects...)
}

func (s stack) inner(width float32) float32 {
	if s.widest > 0 {
		return min(width, s.widest)
	}
	return width - 2*s.padX
}

func (s stack) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	width := s.inner(size.Width)
	for _, o := range objects {
		Place(o, (size.Width-width)/2, s.padY, width, size.Height-2*s.padY)
	}
}

func (s stack) MinSize(objects []fyne.CanvasObject) fyne.Size {
	var size fyne.Size
	for _, o := range objects {
		if o.Visible() {
			size = size.Max(o.MinSize().AddWidthHeight(2*s.padX, 2*s.padY))
		}
	}
	if s.fixed.Width > 0 {
		size.Width = s.fixed.Width
	}
	if s.fixed.Height > 0 {
		size.Height = s.fixed.Height
	}
	return size
}

func (s stack) HeightFor(objects []fyne.CanvasObject, width float32) float32 {
	height := s.fixed.Height
	for _, o := range objects {
		if o.Visible() && s.fixed.Height == 0 {
			height = max(height, HeightFor(o, s.inner(width))+2*s.padY)
		}
	}
	return height
}
