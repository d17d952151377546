package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
)

// Fyne's layouts know one minimum size, but wrapped text has a height for each
// width. These two interfaces let the kit's widgets and layouts say so.
type (
	wrappingObject interface{ heightFor(width float32) float32 }
	wrappingLayout interface {
		heightFor(objects []fyne.CanvasObject, width float32) float32
	}
)

// HeightFor returns the height that an object needs at a width.
func HeightFor(o fyne.CanvasObject, width float32) float32 {
	switch o := o.(type) {
	case wrappingObject:
		return o.heightFor(width)
	case *fyne.Container:
		if layout, ok := o.Layout.(wrappingLayout); ok {
			return layout.heightFor(o.Objects, width)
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

func walk(o fyne.CanvasObject, visit func(fyne.CanvasObject)) {
	visit(o)
	var children []fyne.CanvasObject
	switch o := o.(type) {
	case *fyne.Container:
		children = o.Objects
	case interface{ children() []fyne.CanvasObject }:
		children = o.children()
	}
	for _, child := range children {
		walk(child, visit)
	}
}

// Relayout lays out a tree again after parts of it changed. Unlike Refresh, it
// uploads no picture again.
func Relayout(root fyne.CanvasObject) {
	walk(root, func(o fyne.CanvasObject) {
		if c, ok := o.(*fyne.Container); ok && c.Layout != nil && !c.Size().IsZero() {
			c.Layout.Layout(c.Objects, c.Size())
		}
	})
	Repaint(root)
}

// Repaint asks for a new frame of an object's window. Fyne has no call for
// just that: a refresh also drops every texture under the object.
func Repaint(o fyne.CanvasObject) {
	if c := canvasOf(o); c != nil {
		c.Refresh(&canvas.Rectangle{})
	}
}

// Arrange returns a container that a function lays out, and that needs no room of its own.
func Arrange(layout func(size fyne.Size), objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(funcLayout(layout), objects...)
}

type funcLayout func(size fyne.Size)

func (f funcLayout) Layout(_ []fyne.CanvasObject, size fyne.Size) { f(size) }
func (funcLayout) MinSize([]fyne.CanvasObject) fyne.Size          { return fyne.Size{} }

// frame stacks its objects, inside a padding.
type frame struct {
	padX, padY float32
	// fixed replaces the objects' own width or height, where it is not zero.
	fixed fyne.Size
	// widest centres the objects when there is more room than that.
	widest float32
	grows  bool
}

// Pad puts space at the sides of an object, and above and below it.
func Pad(x, y float32, o fyne.CanvasObject) *fyne.Container {
	return container.New(frame{padX: x, padY: y}, o)
}

// Sized asks for a width and a height for an object; zero keeps its own.
func Sized(width, height float32, o fyne.CanvasObject) *fyne.Container {
	return container.New(frame{fixed: fyne.NewSize(width, height)}, o)
}

// Narrow centres an object in at most a width.
func Narrow(width float32, o fyne.CanvasObject) *fyne.Container {
	return container.New(frame{widest: width}, o)
}

// Layers puts objects on top of each other.
func Layers(objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(frame{}, objects...)
}

// Grow marks what shares the spare room of a Row or a Column. With no objects it is a spacer.
func Grow(objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(frame{grows: true}, objects...)
}

// Face returns the rounded background of a card.
func Face() *canvas.Rectangle {
	return &canvas.Rectangle{FillColor: Colours().Card, StrokeColor: Colours().Edge, StrokeWidth: 1, CornerRadius: Radius}
}

// Card puts content on a card.
func Card(content fyne.CanvasObject) *fyne.Container {
	return Layers(Face(), Pad(Margin, 10, content))
}

func (f frame) inner(width float32) float32 {
	if f.widest > 0 {
		return min(width, f.widest)
	}
	return width - 2*f.padX
}

func (f frame) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	width := f.inner(size.Width)
	for _, o := range objects {
		Place(o, (size.Width-width)/2, f.padY, width, size.Height-2*f.padY)
	}
}

func (f frame) MinSize(objects []fyne.CanvasObject) fyne.Size {
	var size fyne.Size
	for _, o := range objects {
		if o.Visible() {
			size = size.Max(o.MinSize().AddWidthHeight(2*f.padX, 2*f.padY))
		}
	}
	if f.fixed.Width > 0 {
		size.Width = f.fixed.Width
	}
	if f.fixed.Height > 0 {
		size.Height = f.fixed.Height
	}
	return size
}

func (f frame) heightFor(objects []fyne.CanvasObject, width float32) float32 {
	height := f.fixed.Height
	for _, o := range objects {
		if o.Visible() && f.fixed.Height == 0 {
			height = max(height, HeightFor(o, f.inner(width))+2*f.padY)
		}
	}
	return height
}
