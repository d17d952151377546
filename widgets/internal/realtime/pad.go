package realtime

import (
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"madang/gamecore/grid"
	"madang/widgets/internal/kit"
	"madang/widgets/internal/paint"
)

const (
	keyGap = 4
	// shortestPad holds two rows of keys, and tallestPad three generous ones.
	shortestPad = 2*kit.Touch + kit.Gap
	tallestPad  = 212
)

// Pad is four direction keys that act on touch-down. A touch anywhere on it goes to the nearest key.
type Pad struct {
	widget.BaseWidget
	contact
	faces   map[grid.Direction]*canvas.Rectangle
	arrows  map[grid.Direction]*kit.Picture
	pressed grid.Direction
}

func newPad(press, release func(grid.Direction)) *Pad {
	p := &Pad{faces: map[grid.Direction]*canvas.Rectangle{}, arrows: map[grid.Direction]*kit.Picture{}}
	for _, d := range grid.Directions() {
		p.faces[d] = kit.Face()
		p.arrows[d] = kit.NewPicture(func(c paint.Canvas) { c.Regular(paint.Pt(.5, .5), .48, Angle(d), 3, kit.Colours().Ink) })
	}
	p.onDown = func(at fyne.Position) {
		p.pressed = p.nearest(at)
		p.light(0.22)
		press(p.pressed)
	}
	p.onUp = func() {
		p.light(0)
		release(p.pressed)
	}
	p.ExtendBaseWidget(p)
	return p
}

// CreateRenderer implements fyne.Widget.
func (p *Pad) CreateRenderer() fyne.WidgetRenderer {
	keys := kit.Arrange(p.layout)
	for _, d := range grid.Directions() {
		keys.Objects = append(keys.Objects, p.faces[d], p.arrows[d])
	}
	return widget.NewSimpleRenderer(keys)
}

// layout makes a cross, or with too little height stands Up on Down between two tall keys.
func (p *Pad) layout(size fyne.Size) {
	const arrow, widestKey = 22, 88
	side := (min(size.Width, size.Height) - 2*keyGap) / 3
	for d, face := range p.faces {
		key, reach := fyne.NewSquareSize(side), fyne.NewSquareSize(side+keyGap)
		towards := grid.Point{}.Step(d)
		if side < kit.Touch {
			key = fyne.NewSize(min(widestKey, (size.Width-2*keyGap)/3), size.Height)
			if towards.Y != 0 {
				key.Height = (size.Height - keyGap) / 2
			}
			reach = fyne.NewSize(key.Width+keyGap, (key.Height+keyGap)/2)
		}
		x, y := size.Width/2+reach.Width*float32(towards.X), size.Height/2+reach.Height*float32(towards.Y)
		kit.Place(face, x-key.Width/2, y-key.Height/2, key.Width, key.Height)
		kit.Place(p.arrows[d], x-arrow/2, y-arrow/2, arrow, arrow)
	}
}

func (p *Pad) nearest(at fyne.Position) grid.Direction {
	nearest, least := grid.None, math.Inf(1)
	for _, d := range grid.Directions() {
		from, size := at.Subtract(p.faces[d].Position()), p.faces[d].Size()
		dx, dy := max(0, -from.X, from.X-size.Width), max(0, -from.Y, from.Y-size.Height)
		if distance := math.Hypot(float64(dx), float64(dy)); distance < least {
			nearest, least = d, distance
		}
	}
	return nearest
}

func (p *Pad) light(strength float32) {
	face := p.faces[p.pressed]
	face.FillColor = paint.Mix(kit.Colours().Card, kit.Colours().Ink, strength)
	face.Refresh()
}
