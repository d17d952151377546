package controls

import (
	"maps"

	"fyne.io/fyne/v2"

	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
)

// List scrolls any number of rows of one height, and builds only those in view. Fyne's List
// does so too, but hides its rows from our fingers and keeps the arrow keys to itself.
type List struct {
	Scroll *Scroll
	// OnShown, unless nil, is told of the rows that are built: from one index up to another.
	OnShown func(from, to int)

	length   int
	pitch    float32
	newRow   func(index int) fyne.CanvasObject
	rows     map[int]fyne.CanvasObject
	from, to int
	box      *fyne.Container
}

const listGap = 6

// NewList returns an empty list.
func NewList(rowHeight float32, newRow func(index int) fyne.CanvasObject) *List {
	l := &List{pitch: look.Zoom(rowHeight + listGap), newRow: newRow, rows: map[int]fyne.CanvasObject{}}
	l.box = layout.Arrange(func(fyne.Size) { l.showRows() })
	l.Scroll = NewScroll(layout.Fitted(func(float32) float32 { return float32(l.length) * l.pitch }, l.box))
	l.Scroll.view.OnScrolled = func(fyne.Position) { l.showRows() }
	l.Scroll.moved = l.showRows
	return l
}

// SetLength says how many rows there are. So many of the first are as they were, and keep a finger or the focus.
func (l *List) SetLength(length, unchanged int) {
	l.length = length
	maps.DeleteFunc(l.rows, func(index int, _ fyne.CanvasObject) bool { return index >= unchanged })
	l.Scroll.Rearrange()
}

func (l *List) showRows() {
	const spare = 2 // beyond each edge, for the focus to move on to
	width, top := l.box.Size().Width, l.Scroll.Offset()
	if width <= 0 {
		return
	}
	to := min(l.length, int((top+l.Scroll.Size().Height)/l.pitch)+1+spare)
	from := min(to, max(0, int(top/l.pitch)-spare))
	maps.DeleteFunc(l.rows, func(index int, _ fyne.CanvasObject) bool { return index < from || index >= to })
	l.box.Objects = nil
	for index := from; index < to; index++ {
		if l.rows[index] == nil {
			l.rows[index] = l.newRow(index)
			l.Scroll.adopt(l.rows[index])
		}
		layout.Place(l.rows[index], 0, float32(index)*l.pitch, width, l.pitch-look.Zoom(listGap))
		l.box.Objects = append(l.box.Objects, l.rows[index])
	}
	if from != l.from || to != l.to {
		l.from, l.to = from, to
		if l.OnShown != nil {
			l.OnShown(from, to)
		}
	}
}
