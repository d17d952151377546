package yutnoriview

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"madang/gamecore/yutnori"
	"madang/widgets/internal/host"
	"madang/widgets/internal/kit"
	"madang/widgets/internal/paint"
)

// board draws a snapshot and reports the place that was tapped. It knows no rule.
type board struct {
	widget.BaseWidget
	kit.Tap
	env      *host.Env
	shown    *snapshot
	progress float32
	renderer *boardRenderer
}

func newBoard(env *host.Env, tapped func(yutnori.Station)) *board {
	b := &board{env: env}
	b.renderer = newBoardRenderer(b)
	if tapped != nil {
		b.OnTap = func(at fyne.Position) { tapped(b.targetAt(paint.Pt(at.X, at.Y))) }
	}
	b.ExtendBaseWidget(b)
	return b
}

func (b *board) show(s *snapshot) {
	b.shown = s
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
	nearest, distance := noStation, max(kit.Touch, 0.17*b.Size().Width)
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
	return nearest
}

func (b *board) CreateRenderer() fyne.WidgetRenderer { return b.renderer }
