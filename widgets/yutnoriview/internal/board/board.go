// Package board draws yutnori's board: the one that is played on, and the small plan in a sheet.
package board

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/guide"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/look"
	"madang/widgets/internal/paint"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/words"
	"madang/widgets/yutnoriview/internal/art"
	"madang/widgets/yutnoriview/internal/scene"
)

// Board draws what stands on the paper, and reports the place that was tapped. It knows no rule.
type Board struct {
	widget.BaseWidget
	controls.Described
	tapped        func(yutnori.Station)
	env           *screen.Env
	Shown         scene.Picture
	NamesStations bool
	renderer      *boardRenderer
	reserved      paint.Rect
}

// New returns a board, which takes no taps if tapped is nil.
func New(env *screen.Env, tapped func(yutnori.Station)) *Board {
	b := &Board{Described: controls.Described{Pressable: tapped != nil}, tapped: tapped, env: env}
	b.renderer = newBoardRenderer(b)
	b.ExtendBaseWidget(b)
	return b
}

// Update shows a picture.
func (b *Board) Update(s scene.Picture) {
	if s.Call.Shout != nil {
		s.Choice = guide.NoChoice()
	}
	if s.Preview != nil {
		s.Chosen, s.Routes = s.Preview.From, []guide.Route{{Outcome: *s.Preview}}
	}
	b.Shown, b.Label = s, b.env.Say("app.board", words.With{"Position": s.State.String()})
	b.Refresh()
}

// Reserve keeps the labels off a box of the board, which may be empty.
func (b *Board) Reserve(box paint.Rect) {
	if box != b.reserved {
		b.reserved = box
		b.Refresh()
	}
}

// at returns a place's centre, in the widget's units.
func (b *Board) at(place yutnori.Station) paint.Point {
	return paint.Pt(art.Place(place).X*b.Size().Width, art.Place(place).Y*b.Size().Width)
}

// targetAt returns the nearest destination or movable piece within reach, or noStation.
// A tap on a destination's label is a tap on the destination.
func (b *Board) targetAt(tap paint.Point) yutnori.Station {
	targets := slices.Clone(b.Shown.Movable)
	for _, w := range b.Shown.Destinations() {
		targets = append(targets, w.To)
	}
	if slices.Contains(targets, yutnori.Home) { // a new piece is chosen there too
		targets = slices.DeleteFunc(targets, func(target yutnori.Station) bool { return target == yutnori.Waiting })
	}
	nearest, distance := guide.NoStation, max(look.Touch, 0.17*b.Size().Width)
	for _, target := range targets {
		if d := tap.Distance(b.at(target)); d < distance {
			nearest, distance = target, d
		}
	}
	for i, box := range b.renderer.labelBoxes {
		if box.Holds(tap) && distance > art.PieceRadius*b.Size().Width {
			return b.Shown.Destinations()[i].To
		}
	}
	for station := yutnori.Station(1); station.OnBoard() && nearest != guide.NoStation; station++ {
		if b.at(station) != b.at(nearest) && tap.Distance(b.at(station)) < art.PieceRadius*b.Size().Width {
			return guide.NoStation // aimed at something else, such as a rival
		}
	}
	return nearest
}

// CreateRenderer implements fyne.Widget.
func (b *Board) CreateRenderer() fyne.WidgetRenderer { return b.renderer }

// Tapped implements fyne.Tappable.
func (b *Board) Tapped(e *fyne.PointEvent) {
	if b.tapped != nil {
		b.tapped(b.targetAt(paint.Pt(e.Position.X, e.Position.Y)))
	}
}
