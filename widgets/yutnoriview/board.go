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
)

// board draws a picture and reports the place that was tapped. It knows no rule.
type board struct {
	widget.BaseWidget
	controls.Described
	tapped        func(yutnori.Station)
	env           *screen.Env
	shown         picture
	namesStations bool
	progress      float32
	renderer      *boardRenderer
}

func newBoard(env *screen.Env, tapped func(yutnori.Station)) *board {
	b := &board{Described: controls.Described{Pressable: tapped != nil}, tapped: tapped, env: env}
	b.renderer = newBoardRenderer(b)
	b.ExtendBaseWidget(b)
	return b
}

func (b *board) show(s picture) {
	if s.motion != (motion{}) {
		s.trail = nil
	}
	if s.preview != nil {
		s.chosen, s.ways = s.preview.From, []way{*s.preview}
	}
	b.shown, b.Label = s, b.env.Say("app.board", words.With{"Position": s.state.String()})
	b.Refresh()
}

func (b *board) showProgress(progress float64) {
	b.progress = float32(progress)
	b.renderer.animate()
}

// at returns a place's centre, in the widget's units.
func (b *board) at(place yutnori.Station) paint.Point {
	return paint.Pt(places[place].X*b.Size().Width, places[place].Y*b.Size().Width)
}

// targetAt returns the nearest destination or movable piece within reach, or noStation.
// A tap on a destination's label is a tap on the destination.
func (b *board) targetAt(tap paint.Point) yutnori.Station {
	targets := slices.Clone(b.shown.movable)
	for _, w := range b.shown.ways {
		targets = append(targets, w.To)
	}
	nearest, distance := noStation, max(look.Touch, 0.17*b.Size().Width)
	for _, target := range targets {
		if d := tap.Distance(b.at(target)); d < distance {
			nearest, distance = target, d
		}
	}
	for i, box := range b.renderer.labelBoxes {
		if box.holds(tap) && distance > pieceRadius*b.Size().Width {
			return b.shown.ways[i].To
		}
	}
	for station := yutnori.Station(1); station.OnBoard(); station++ {
		if !slices.Contains(targets, station) && tap.Distance(b.at(station)) < pieceRadius*b.Size().Width {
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
