package layout

import (
	"math"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"madang/widgets/internal/look"
)

// Column stacks objects, each as tall as it needs. Those marked Grow share
// what is left over, or give up what is lacking.
func Column(gap float32, objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(column{look.Zoom(gap)}, objects...)
}

// Row lines objects up, each as wide as it needs. Those marked Grow share the rest equally.
func Row(gap float32, objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(row{look.Zoom(gap)}, objects...)
}

// Grid puts objects in cells of one size, at most so many to a line.
func Grid(columns int, gap float32, objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(grid{columns: columns, gap: look.Zoom(gap)}, objects...)
}

// Wrap is a Grid that takes more lines rather than let a cell get narrower than a width.
func Wrap(narrowest, gap float32, objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(grid{len(objects), look.Zoom(gap), look.Zoom(narrowest)}, objects...)
}

// Middle centres an object vertically, at the height that it needs.
func Middle(o fyne.CanvasObject) *fyne.Container { return Column(0, Grow(), o, Grow()) }

func visible(objects []fyne.CanvasObject) []fyne.CanvasObject {
	hidden := func(o fyne.CanvasObject) bool { return !o.Visible() }
	if !slices.ContainsFunc(objects, hidden) {
		return objects
	}
	return slices.DeleteFunc(slices.Clone(objects), hidden)
}

func grows(o fyne.CanvasObject) bool {
	c, ok := o.(*fyne.Container)
	return ok && c.Layout == stack{grows: true}
}

func gaps(count int, gap float32) float32 { return float32(max(0, count-1)) * gap }

type column struct{ gap float32 }

func (c column) MinSize(objects []fyne.CanvasObject) fyne.Size {
	return layout.NewCustomPaddedVBoxLayout(c.gap).MinSize(objects)
}

func (c column) HeightFor(objects []fyne.CanvasObject, width float32) float32 {
	objects = visible(objects)
	height := gaps(len(objects), c.gap)
	for _, o := range objects {
		height += HeightFor(o, width)
	}
	return height
}

func (c column) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	objects = visible(objects)
	heights := make([]float32, len(objects))
	spare, growers := size.Height-gaps(len(objects), c.gap), float32(0)
	for i, o := range objects {
		heights[i] = HeightFor(o, size.Width)
		spare -= heights[i]
		if grows(o) {
			growers++
		}
	}
	var y float32
	for i, o := range objects {
		height := heights[i]
		if grows(o) {
			// Room that is lacking comes out of the first growers first.
			change := max(-height, min(spare, spare/growers))
			height += change
			spare -= change
			growers--
		}
		Place(o, 0, y, size.Width, height)
		y += height + c.gap
	}
}

type row struct{ gap float32 }

func (r row) MinSize(objects []fyne.CanvasObject) fyne.Size {
	return layout.NewCustomPaddedHBoxLayout(r.gap).MinSize(objects)
}

func (r row) widths(objects []fyne.CanvasObject, width float32) []float32 {
	widths := make([]float32, len(objects))
	rest, growers := width-gaps(len(objects), r.gap), float32(0)
	for i, o := range objects {
		if grows(o) {
			growers++
		} else {
			widths[i] = o.MinSize().Width
			rest -= widths[i]
		}
	}
	for i, o := range objects {
		if grows(o) {
			widths[i] = max(0, rest/growers)
		}
	}
	return widths
}

func (r row) HeightFor(objects []fyne.CanvasObject, width float32) float32 {
	objects = visible(objects)
	var height float32
	for i, w := range r.widths(objects, width) {
		height = max(height, HeightFor(objects[i], w))
	}
	return height
}

func (r row) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	objects = visible(objects)
	var x float32
	for i, width := range r.widths(objects, size.Width) {
		Place(objects[i], x, 0, width, size.Height)
		x += width + r.gap
	}
}

type grid struct {
	columns        int
	gap, narrowest float32
}

func (g grid) shape(count int, width float32) (columns, rows int) {
	columns = min(g.columns, count)
	if g.narrowest > 0 {
		columns = min(columns, int((width+g.gap)/(g.narrowest+g.gap)))
	}
	columns = max(1, columns)
	return columns, max(1, (count+columns-1)/columns)
}

func (g grid) MinSize(objects []fyne.CanvasObject) fyne.Size {
	objects = visible(objects)
	cell := stack{}.MinSize(objects)
	columns, rows := g.shape(len(objects), math.MaxInt16)
	return fyne.NewSize(cell.Width*float32(columns)+gaps(columns, g.gap), cell.Height*float32(rows)+gaps(rows, g.gap))
}

func (g grid) HeightFor(objects []fyne.CanvasObject, width float32) float32 {
	columns, rows := g.shape(len(visible(objects)), width)
	cell := stack{}.HeightFor(objects, (width-gaps(columns, g.gap))/float32(columns))
	return cell*float32(rows) + gaps(rows, g.gap)
}

func (g grid) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	objects = visible(objects)
	columns, rows := g.shape(len(objects), size.Width)
	stepX, stepY := (size.Width+g.gap)/float32(columns), (size.Height+g.gap)/float32(rows)
	for i, o := range objects {
		Place(o, stepX*float32(i%columns), stepY*float32(i/columns), stepX-g.gap, stepY-g.gap)
	}
}
