package steering

import (
	"maps"
	"math"
	"slices"

	"fyne.io/fyne/v2"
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
	// tremble is how far a thumb must slide past the edge of its quarter to leave it.
	tremble = 8
	// ShortestPad is as wide as two targets.
	ShortestPad = 2*look.Touch + look.Gap
	// TallestPad is as far as a thumb slides with ease.
	TallestPad = 176
)

// Pad is a disc of four quarters, which act on touch-down and which a thumb slides between.
// The quarters reach on past the disc, over all the room that the pad is given.
type Pad struct {
	widget.BaseWidget
	controls.Described
	disc           *controls.Picture
	colours        *look.Palette
	press, release func(grid.Direction)
	// held is the quarter under each finger.
	held map[int]grid.Direction
}

// NewPad returns a pad that reports each direction as it goes down and comes up.
func NewPad(label string, press, release func(grid.Direction)) *Pad {
	p := &Pad{
		Described: controls.Described{Label: label, Pressable: true}, press: press, release: release,
		colours: look.Colours(), held: map[int]grid.Direction{},
	}
	p.disc = controls.NewPicture(p.draw)
	p.ExtendBaseWidget(p)
	return p
}

// CreateRenderer implements fyne.Widget.
func (p *Pad) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(layout.Arrange(func(size fyne.Size) {
		side := min(size.Width, size.Height, look.Zoom(TallestPad))
		layout.Place(p.disc, (size.Width-side)/2, (size.Height-side)/2, side, side)
	}, p.disc))
}

func (p *Pad) draw(c paint.Canvas) {
	const radius, eighth = .49, math.Pi / 4
	middle := paint.Pt(.5, .5)
	c.Circle(middle, .5, p.colours.Edge)
	c.Circle(middle, radius, p.colours.Card)
	for _, d := range grid.Directions() {
		angle, arrow := cells.Angle(d), p.colours.Ink
		if p.holds(d) {
			c.Polygon(p.colours.Ink, append(c.Arc(middle, radius, angle-eighth, angle+eighth), middle)...)
			arrow = p.colours.Card
		}
		c.Line(.008, p.colours.Edge, middle, middle.Polar(radius, angle+eighth))
		c.Regular(middle.Polar(.3, angle), .095, angle, 3, arrow)
	}
}

func (p *Pad) holds(d grid.Direction) bool {
	return slices.Contains(slices.Collect(maps.Values(p.held)), d)
}

// quarter returns the direction in which a place lies from the middle, and how far.
func (p *Pad) quarter(at fyne.Position) (grid.Direction, float64) { return heading(p.offset(at)) }

func (p *Pad) offset(at fyne.Position) fyne.Position {
	return at.SubtractXY(p.Size().Width/2, p.Size().Height/2)
}

// TouchDown implements mobile.Touchable.
func (p *Pad) TouchDown(e *mobile.TouchEvent) {
	d, _ := p.quarter(e.Position)
	p.hold(e.ID, d)
}

// TouchMoved implements mobile.Movable. A thumb that trembles between two quarters keeps the one that it has.
func (p *Pad) TouchMoved(e *mobile.TouchEvent) {
	held := p.held[e.ID]
	towards, offset := grid.Point{}.Step(held), p.offset(e.Position)
	along := float64(offset.X*float32(towards.X) + offset.Y*float32(towards.Y))
	if d, distance := p.quarter(e.Position); held != grid.None && distance > max(0, along)+tremble {
		p.hold(e.ID, d)
	}
}

// TouchUp implements mobile.Touchable.
func (p *Pad) TouchUp(e *mobile.TouchEvent) { p.hold(e.ID, grid.None) }

// TouchCancel implements mobile.Touchable.
func (p *Pad) TouchCancel(e *mobile.TouchEvent) { p.hold(e.ID, grid.None) }

// Repeats implements touch.Repeater.
func (*Pad) Repeats() bool { return true }

// hold moves a finger onto a quarter, or off the pad. A direction comes up with the last finger on it.
func (p *Pad) hold(finger int, d grid.Direction) {
	before := p.held[finger]
	p.held[finger] = d
	if d == grid.None {
		delete(p.held, finger)
	} else {
		p.press(d)
	}
	if before != grid.None && !p.holds(before) {
		p.release(before)
	}
	p.disc.Repaint()
}
