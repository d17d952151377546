// Package geom places Fyne's objects by the boxes and points that pictures are drawn with.
package geom

import (
	"fyne.io/fyne/v2"

	"madang/widgets/internal/layout"
	"madang/widgets/internal/paint"
)

// Square is the unit square, in which most pictures are drawn.
var Square = paint.Rect{Max: paint.Pt(1, 1)}

// Box returns the box of a size, at the origin.
func Box(size fyne.Size) paint.Rect { return BoxAt(fyne.Position{}, size) }

// BoxAt returns the box of a size, at a corner.
func BoxAt(corner fyne.Position, size fyne.Size) paint.Rect {
	return paint.Rect{Min: paint.Pt(corner.X, corner.Y), Max: paint.Pt(corner.X+size.Width, corner.Y+size.Height)}
}

// Put lays an object over a box.
func Put(o fyne.CanvasObject, box paint.Rect) {
	layout.Place(o, box.Min.X, box.Min.Y, box.Width(), box.Height())
}

// Centre places an object around a point. The size is passed on as it is, as any change repaints a picture.
func Centre(o fyne.CanvasObject, at paint.Point, width, height float32) {
	layout.Place(o, at.X-width/2, at.Y-height/2, width, height)
}
