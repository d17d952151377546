// Package chart draws figures as bars and graphs.
package chart

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"madang/widgets/internal/controls"
	"madang/widgets/internal/look"
	"madang/widgets/internal/paint"
)

// Curve is a line on a Graph, of values from 0 to 1.
type Curve struct {
	Colour color.NRGBA
	Values []float32
}

// Dot marks one value of a curve.
type Dot struct {
	Curve, Index int
	Colour       color.NRGBA
}

// Plot is what a Graph shows. Its curves are equally long.
type Plot struct {
	Curves []Curve
	Dots   []Dot
}

// Graph draws chances over the moves of a game.
type Graph struct {
	widget.BaseWidget
	controls.Described
	// OnSeek, if set, is told the index that was tapped or dragged to.
	OnSeek func(index int)

	plot    Plot
	cursor  int
	picture *controls.Picture
}

const graphInset = 6

// NewGraph returns an empty graph.
func NewGraph(label string) *Graph {
	g := &Graph{Described: controls.Described{Label: label}, cursor: -1}
	g.picture = controls.NewDrawing(g.draw)
	g.ExtendBaseWidget(g)
	return g
}

// Set shows a plot, with a cursor at an index, or none if that is negative.
func (g *Graph) Set(plot Plot, cursor int) {
	g.plot, g.cursor = plot, cursor
	g.picture.Repaint()
}

func (g *Graph) last() int {
	if len(g.plot.Curves) == 0 {
		return 1
	}
	return max(1, len(g.plot.Curves[0].Values)-1)
}

func (g *Graph) draw(c paint.Canvas, size fyne.Size) {
	p := look.Colours()
	at := func(index int, value float32) paint.Point {
		return paint.Pt(graphInset+(size.Width-2*graphInset)*float32(index)/float32(g.last()),
			graphInset+(size.Height-2*graphInset)*(1-value))
	}
	c.Line(1, p.Edge, at(0, .5), at(g.last(), .5))
	if g.cursor >= 0 {
		c.Line(2, p.SoftInk, at(g.cursor, 0), at(g.cursor, 1))
	}
	for _, curve := range g.plot.Curves {
		points := make([]paint.Point, len(curve.Values))
		for i, value := range curve.Values {
			points[i] = at(i, value)
		}
		c.Line(look.Zoom(2), curve.Colour, points...)
	}
	for _, dot := range g.plot.Dots {
		centre := at(dot.Index, g.plot.Curves[dot.Curve].Values[dot.Index])
		c.Circle(centre, 5.5, p.Card)
		c.Circle(centre, 4, dot.Colour)
	}
}

// Tapped implements fyne.Tappable.
func (g *Graph) Tapped(e *fyne.PointEvent) {
	if g.OnSeek != nil && len(g.plot.Curves) > 0 {
		fraction := (e.Position.X - graphInset) / (g.Size().Width - 2*graphInset)
		g.OnSeek(int(max(0, min(1, fraction))*float32(g.last()) + 0.5))
	}
}

// Dragged implements fyne.Draggable.
func (g *Graph) Dragged(e *fyne.DragEvent) { g.Tapped(&e.PointEvent) }

// DragEnd implements fyne.Draggable.
func (g *Graph) DragEnd() {}

// CreateRenderer implements fyne.Widget.
func (g *Graph) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(g.picture) }
