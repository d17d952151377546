package snakeview

import (
	"slices"

	"fyne.io/fyne/v2"

	"madang/gamecore/grid"
	"madang/gamecore/snake/course"
	"madang/gamecore/snake/garden"
	"madang/widgets/internal/cells"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
	"madang/widgets/internal/paint"
	"madang/widgets/snakeview/internal/art"
)

// Sizes of the path. A cell is what the snake on it is measured in.
const (
	stopsInRow          = 4
	stopSide, rowHeight = 54, 72
	pathCell            = 25
	pathLeft, pathRight = 58, 44
)

// newPath winds through the stops. The snake lies along it, up to the first garden without a medal.
func newPath(progress course.Progress, stops []fyne.CanvasObject) fyne.CanvasObject {
	reached := slices.Index(progress, garden.NoMedal)
	face := faceOnPath(reached, len(stops))
	head := controls.NewPicture(face.Draw)
	lawn := controls.NewDrawing(func(c paint.Canvas, size fyne.Size) {
		cell, way := look.Zoom(pathCell), pathThrough(len(stops), size)
		art.Lawn(c, paint.Rect{Max: paint.Pt(size.Width, size.Height)}, cell, way)
		var bends []paint.Point
		for _, at := range travelled(way, reached) {
			bends = append(bends, paint.Pt(at.X/cell, at.Y/cell))
		}
		art.Body(c.Within(paint.Point{}, cell), bends...)
	})
	rows := (len(stops) + stopsInRow - 1) / stopsInRow
	return layout.Sized(0, float32(rows*rowHeight), layout.Arrange(func(size fyne.Size) {
		lawn.Resize(size)
		way := pathThrough(len(stops), size)
		for place, stop := range stops {
			centreOn(stop, way[place+1], look.Zoom(stopSide))
		}
		body := travelled(way, reached)
		centreOn(head, body[len(body)-1], look.Zoom(pathCell*art.HeadSpan))
	}, slices.Concat([]fyne.CanvasObject{lawn}, stops, []fyne.CanvasObject{head})...))
}

func centreOn(o fyne.CanvasObject, at paint.Point, side float32) {
	layout.Place(o, at.X-side/2, at.Y-side/2, side, side)
}

// pathThrough returns the middles of the stops, between a point before the first and one after the last.
func pathThrough(stops int, size fyne.Size) []paint.Point {
	left, right := look.Zoom(pathLeft), size.Width-look.Zoom(pathRight)
	way := []paint.Point{paint.Pt(look.Zoom(pathCell/2), look.Zoom(rowHeight/2))}
	for place := range stops {
		row, along := place/stopsInRow, float32(place%stopsInRow)/(stopsInRow-1)
		if row%2 == 1 {
			along = 1 - along
		}
		way = append(way, paint.Pt(left+along*(right-left), look.Zoom(rowHeight)*(float32(row)+.5)))
	}
	last := way[stops]
	return append(way, last.Polar(look.Zoom(stopSide/2), way[stops-1].Heading(last)))
}

// travelled returns a way up to just before the stop at a place, or for -1 all of it.
func travelled(way []paint.Point, place int) []paint.Point {
	if place < 0 {
		return way
	}
	stop := way[place+1]
	return append(slices.Clone(way[:place+1]), stop.Polar(look.Zoom(.65*stopSide), stop.Heading(way[place])))
}

// faceOnPath looks ahead, to the stop at a place, and for -1 is glad to be past the last.
func faceOnPath(place, stops int) art.Face {
	face := art.Face{Heading: grid.Right}
	if place < 0 {
		place, face.Mood = stops-1, art.Glad
	}
	switch {
	case place > 0 && place%stopsInRow == 0:
		face.Heading = grid.Down
	case place/stopsInRow%2 == 1:
		face.Heading = grid.Left
	}
	face.Gaze = eighths(cells.Angle(face.Heading))
	return face
}
