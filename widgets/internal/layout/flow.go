package layout

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"madang/widgets/internal/look"
)

// Flow sets the rows of a Column side by side, as a newspaper does, where they would be too tall.
type Flow struct {
	Box     *fyne.Container
	content fyne.CanvasObject
	columns int
	// tallest is the height beyond which a Column within the content is broken up too.
	tallest float32
}

// NewFlow returns a flow of one column.
func NewFlow(content fyne.CanvasObject) *Flow {
	f := &Flow{content: content, columns: 1}
	f.Box = container.New(flowLayout{f}, content)
	return f
}

// Fit takes the fewest columns that fit a room, or else the lowest, and returns their width.
// One column has the usual width, if that is enough.
func (f *Flow) Fit(usual float32, room fyne.Size) (width float32) {
	type shape struct {
		columns int
		width   float32
	}
	narrowest, widest := look.Zoom(270), look.Zoom(420)
	shapes := []shape{{1, min(usual, room.Width)}}
	for columns := 2; float32(columns)*narrowest <= room.Width; columns++ {
		shapes = append(shapes, shape{columns, min(room.Width, float32(columns)*widest)})
	}
	if len(shapes) > 1 {
		shapes = append(shapes, shape{1, room.Width}) // for what is laid out across by itself
	}
	f.tallest = room.Height
	best, lowest := shapes[0], float32(0)
	for i, s := range shapes {
		f.columns = s.columns
		height := HeightFor(f.Box, s.width)
		if i == 0 || height < lowest {
			best, lowest = s, height
		}
		if height <= room.Height {
			break
		}
	}
	f.columns = best.columns
	return best.width
}

// brokenColumn is the layout of a Column whose rows a Flow places.
type brokenColumn struct{ column }

func (brokenColumn) Layout([]fyne.CanvasObject, fyne.Size) {}

func columnOf(o fyne.CanvasObject) (*fyne.Container, column, bool) {
	if c, ok := o.(*fyne.Container); ok {
		switch layout := c.Layout.(type) {
		case column:
			return c, layout, true
		case brokenColumn:
			return c, layout.column, true
		}
	}
	return nil, column{}, false
}

// flowRow is a part that is not broken up.
type flowRow struct {
	object      fyne.CanvasObject
	gap, height float32
	// follows keeps it under the row before, which is its caption.
	follows bool
	column  int
	top     float32
}

// rowsOf returns the rows of an object, and the Columns that were broken up for them.
func (f *Flow) rowsOf(o fyne.CanvasObject, gap, width float32) (rows []flowRow, broken []fyne.CanvasObject) {
	height := HeightFor(o, width)
	box, own, isColumn := columnOf(o)
	if !isColumn || o != f.content && height <= f.tallest/2 {
		return []flowRow{{object: o, gap: gap, height: height}}, nil
	}
	broken = append(broken, o)
	for _, child := range visible(box.Objects) {
		inner, within := f.rowsOf(child, gap, width)
		if len(rows) == 1 && len(inner) > 0 {
			inner[0].follows = rows[0].height < look.Zoom(look.Touch)
		}
		rows = append(rows, inner...)
		broken = append(broken, within...)
		gap = own.gap
	}
	return rows, broken
}

// fill gives rows their places in columns of a height, and returns how many that takes, and the tallest.
func fill(rows []flowRow, limit float32) (columns int, tallest float32) {
	var bottom float32
	for i := range rows {
		row := &rows[i]
		needed := row.gap + row.height
		for next := i + 1; next < len(rows) && rows[next].follows; next++ {
			needed += rows[next].gap + rows[next].height
		}
		row.top = bottom + row.gap
		if i == 0 || !row.follows && bottom+needed > limit {
			columns++
			row.top = 0
		}
		row.column = columns - 1
		bottom = row.top + row.height
		tallest = max(tallest, bottom)
	}
	return columns, tallest
}

// balance fills the columns as evenly as it can, and returns their height.
func (f *Flow) balance(rows []flowRow) float32 {
	for limit := float32(0); ; limit += look.Zoom(4) {
		if columns, tallest := fill(rows, limit); columns <= f.columns {
			return tallest
		}
	}
}

func gutter() float32 { return look.Zoom(16) }

func (f *Flow) columnWidth(width float32) float32 {
	return (width - gaps(f.columns, gutter())) / float32(f.columns)
}

type flowLayout struct{ *Flow }

func (f flowLayout) MinSize([]fyne.CanvasObject) fyne.Size { return f.content.MinSize() }

func (f flowLayout) HeightFor(_ []fyne.CanvasObject, width float32) float32 {
	if f.columns == 1 {
		return HeightFor(f.content, width)
	}
	rows, _ := f.rowsOf(f.content, 0, f.columnWidth(width))
	return f.balance(rows)
}

func (f flowLayout) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	Walk(f.content, func(o fyne.CanvasObject) {
		if box, own, isColumn := columnOf(o); isColumn {
			box.Layout = own
		}
	})
	if f.columns == 1 {
		Place(f.content, 0, 0, size.Width, size.Height)
		return
	}
	width := f.columnWidth(size.Width)
	rows, broken := f.rowsOf(f.content, 0, width)
	for _, o := range broken {
		box, own, _ := columnOf(o)
		box.Layout = brokenColumn{own}
		Place(box, 0, 0, size.Width, size.Height)
	}
	f.balance(rows)
	for _, row := range rows {
		Place(row.object, float32(row.column)*(width+gutter()), row.top, width, row.height)
	}
}
