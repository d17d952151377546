package yutnoriview

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"madang/gamecore/yutnori"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/look"
	"madang/widgets/internal/paint"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/words"
	"madang/widgets/yutnoriview/internal/art"
)

// board draws what stands on the paper, and reports the place that was tapped. It knows no rule.
type board struct {
	widget.BaseWidget
	controls.Described
	tapped        func(yutnori.Station)
	env           *screen.Env
	shown         picture
	namesStations bool
	renderer      *boardRenderer
}

func newBoard(env *screen.Env, tapped func(yutnori.Station)) *board {
	b := &board{Described: controls.Described{Pressable: tapped != nil}, tapped: tapped, env: env}
	b.renderer = newBoardRenderer(b)
	b.ExtendBaseWidget(b)
	return b
}

func (b *board) show(s picture) {
	if s.call.shout != nil {
		s.choice = noChoice()
	}
	if s.preview != nil {
		s.chosen, s.ways = s.preview.From, []way{*s.preview}
	}
	b.shown, b.Label = s, b.env.Say("app.board", words.With{"Position": s.state.String()})
	b.Refresh()
}

// at returns a place's centre, in the widget's units.
func (b *board) at(place yutnori.Station) paint.Point {
	return paint.Pt(art.Place(place).X*b.Size().Width, art.Place(place).Y*b.Size().Width)
}

func (b *board) destinations() []way { return slices.Concat(b.shown.ways, b.shown.entries) }

// targetAt returns the nearest destination or movable piece within reach, or noStation.
// A tap on a destination's label is a tap on the destination.
func (b *board) targetAt(tap paint.Point) yutnori.Station {
	targets := slices.Clone(b.shown.movable)
	for _, w := range b.destinations() {
		targets = append(targets, w.To)
	}
	if slices.Contains(targets, yutnori.Home) { // a new piece is chosen there too
		targets = slices.DeleteFunc(targets, func(target yutnori.Station) bool { return target == yutnori.Waiting })
	}
	nearest, distance := noStation, max(look.Touch, 0.17*b.Size().Width)
	for _, target := range targets {
		if d := tap.Distance(b.at(target)); d < distance {
			nearest, distance = target, d
		}
	}
	for i, box := range b.renderer.labelBoxes {
		if box.Holds(tap) && distance > art.PieceRadius*b.Size().Width {
			return b.destinations()[i].To
		}
	}
	for station := yutnori.Station(1); station.OnBoard() && nearest != noStation; station++ {
		if b.at(station) != b.at(nearest) && tap.Distance(b.at(station)) < art.PieceRadius*b.Size().Width {
			return noStation // aimed at something else, such as a rival
		}
	}
	return nearest
}

func (b *board) CreateRenderer() fyne.WidgetRenderer { return b.renderer }

func (b *board) Tapped(e *fyne.PointEvent) {
	if b.tapped != nil {
		b.tapped(b.targetAt(paint.Pt(e.Position.X, e.Position.Y)))
	}
}
