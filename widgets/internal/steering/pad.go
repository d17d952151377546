package steering

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/mobile"
	"fyne.io/fyne/v2/widget"

	"madang/gamecore/grid"
	"madang/widgets/internal/cells"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
	"madang/widgets/internal/paint"
)

const (
	keyGap = 4
	// ShortestPad holds two rows of keys.
	ShortestPad = 2*look.Touch + look.Gap
	// TallestPad holds three generous rows.
	TallestPad = 212
)

// Pad is four direction keys that act on touch-down. A touch anywhere on it goes to the nearest key.
type Pad struct {
	widget.BaseWidget
	controls.Described
	keys           map[grid.Direction]*canvas.Rectangle
	arrows         map[grid.Direction]*controls.Picture
	press, release func(grid.Direction)
	// held is the key under each finger.
	held map[int]grid.Direction
}

// NewPad returns a pad that reports each key as it goes down and comes up.
func NewPad(label string, press, release func(grid.Direction)) *Pad {
	p := &Pad{
		Described: controls.Described{Label: label, Pressable: true}, press: press, release: release,
		held: map[int]grid.Direction{},
		keys: map[grid.Direction]*canvas.Rectangle{}, arrows: map[grid.Direction]*controls.Picture{},
	}
	for _, d := range grid.Directions() {
		p.keys[d] = controls.CardBack()
		p.arrows[d] = controls.NewPicture(func(c paint.Canvas) {
			c.Regular(paint.Pt(.5, .5), .48, cells.Angle(d), 3, look.Colours().Ink)
		})
	}
	p.ExtendBaseWidget(p)
	return p
}

// CreateRenderer implements fyne.Widget.
func (p *Pad) CreateRenderer() fyne.WidgetRenderer {
	keys := layout.Arrange(p.arrange)
	for _, d := range grid.Directions() {
		keys.Objects = append(keys.Objects, p.keys[d], p.arrows[d])
	}
	return widget.NewSimpleRenderer(keys)
}

// arrange makes a cross, or with too little height stands Up on Down between two tall keys.
func (p *Pad) arrange(size fyne.Size) {
	arrow, widestKey := look.Zoom(22), look.Zoom(88)
	side := (min(size.Width, size.Height) - 2*keyGap) / 3
	for d, back := range p.keys {
		key, reach := fyne.NewSquareSize(side), fyne.NewSquareSize(side+keyGap)
		towards := grid.Point{}.Step(d)
		if side < look.Zoom(look.Touch) {
			key = fyne.NewSize(min(widestKey, (size.Width-2*keyGap)/3), size.Height)
			if towards.Y != 0 {
				key.Height = (size.Height - keyGap) / 2
			}
			reach = fyne.NewSize(key.Width+keyGap, (key.Height+keyGap)/2)
		}
		x, y := size.Width/2+reach.Width*float32(towards.X), size.Height/2+reach.Height*float32(towards.Y)
		layout.Place(back, x-key.Width/2, y-key.Height/2, key.Width, key.Height)
		layout.Place(p.arrows[d], x-arrow/2, y-arrow/2, arrow, arrow)
	}
}

func (p *Pad) distance(at fyne.Position, d grid.Direction) float64 {
	from, size := at.Subtract(p.keys[d].Position()), p.keys[d].Size()
	return math.Hypot(float64(max(0, -from.X, from.X-size.Width)), float64(max(0, -from.Y, from.Y-size.Height)))
}

func (p *Pad) nearest(at fyne.Position) grid.Direction {
	directions := grid.Directions()
	nearer := func(a, b grid.Direction) int { return cmp.Compare(p.distance(at, a), p.distance(at, b)) }
	return slices.MinFunc(directions[:], nearer)
}

// TouchDown implements mobile.Touchable.
func (p *Pad) TouchDown(e *mobile.TouchEvent) { p.hold(e.ID, p.nearest(e.Position)) }

// TouchMoved implements mobile.Movable. A thumb that trembles between two keys keeps the one that it has.
func (p *Pad) TouchMoved(e *mobile.TouchEvent) {
	held, nearest := p.held[e.ID], p.nearest(e.Position)
	if held != grid.None && p.distance(e.Position, nearest)+2*keyGap < p.distance(e.Position, held) {
		p.hold(e.ID, nearest)
	}
}

// TouchUp implements mobile.Touchable.
func (p *Pad) TouchUp(e *mobile.TouchEvent) { p.hold(e.ID, grid.None) }

// TouchCancel implements mobile.Touchable.
func (p *Pad) TouchCancel(e *mobile.TouchEvent) { p.hold(e.ID, grid.None) }

// Repeats implements touch.Repeater.
func (*Pad) Repeats() bool { return true }

// hold moves a finger onto a key, or off the pad. A key comes up with the last finger on it.
func (p *Pad) hold(finger int, d grid.Direction) {
	before := p.held[finger]
	p.held[finger] = d
	if d == grid.None {
		delete(p.held, finger)
	} else {
		p.light(d, 0.22)
		p.press(d)
	}
	if before != grid.None && !slices.Contains(slices.Collect(maps.Values(p.held)), before) {
		p.light(before, 0)
		p.release(before)
	}
}

func (p *Pad) light(d grid.Direction, strength float32) {
	p.keys[d].FillColor = paint.Mix(look.Colours().Card, look.Colours().Ink, strength)
	p.keys[d].Refresh()
}
