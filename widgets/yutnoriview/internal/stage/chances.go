package stage

import (
	"slices"

	"fyne.io/fyne/v2"

	"madang/gamecore/yutnori/opponent"
	"madang/widgets/internal/chart"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
	"madang/widgets/internal/paint"
	"madang/widgets/internal/screen"
	"madang/widgets/yutnoriview/internal/art"
	"madang/widgets/yutnoriview/internal/geom"
	"madang/widgets/yutnoriview/internal/text"
)

// PlotOf draws each side's chance; of two sides, the second is only the first upside down.
func PlotOf(chances []opponent.Chances, sides uint8) chart.Plot {
	var plot chart.Plot
	for seat := range sides {
		curve := chart.Curve{Colour: look.Colours().Sides[seat], Values: make([]float32, len(chances))}
		for i, c := range chances {
			curve.Values[i] = float32(c.Side[seat])
		}
		plot.Curves = append(plot.Curves, curve)
	}
	if sides == 2 {
		plot.Curves = plot.Curves[:1]
	}
	return plot
}

// chancesPanel shows the winning chances as figures, a bar and a graph.
type chancesPanel struct {
	*fyne.Container
	// space is what the layout hides where the board needs it, whatever the player has chosen.
	space *fyne.Container
	// badge has the figures alone. It lies on the board, whenever the panel is out of view.
	badge         *fyne.Container
	badgePercents []*controls.Label
	env           *screen.Env
	caption       *controls.Label
	percents      []*controls.Label
	bar           *controls.Picture
	graph         *chart.Graph
	segments      []chart.Segment
}

func newChancesPanel(env *screen.Env, sides int) *chancesPanel {
	c := &chancesPanel{env: env, caption: controls.Note("").Within(1), graph: chart.NewGraph(env.Say("review.graph"))}
	c.caption.TextSize = 11
	c.bar = chart.NewBar(func() []chart.Segment { return c.segments })
	figures := layout.Grid(sides, 2)
	for seat := range uint8(sides) {
		c.percents = append(c.percents, controls.Heading("", 14))
		figures.Add(layout.Row(2, layout.Sized(14, 0, controls.NewPicture(art.PieceOf(seat))),
			layout.Grow(c.percents[seat])))
	}
	badge := layout.Grid(2, 0)
	for seat := range uint8(sides) {
		c.badgePercents = append(c.badgePercents, controls.Heading("", 13))
		badge.Add(layout.Row(0, layout.Sized(11, 0, controls.NewPicture(art.PieceOf(seat))),
			layout.Grow(c.badgePercents[seat])))
	}
	c.badge = layout.Layers(controls.CardBack(), layout.Pad(3, 1, badge))
	summary := layout.Column(0, c.caption, figures, layout.Sized(0, 4, c.bar))
	back := controls.CardBack()
	panel := layout.Arrange(func(size fyne.Size) {
		inset, textHeight := look.Zoom(8), look.Zoom(look.Enlarged(37))
		back.Resize(size)
		if size.Height >= 2.5*textHeight {
			layout.Place(summary, inset, inset, size.Width-2*inset, textHeight)
			layout.Place(c.graph, inset/2, inset+textHeight, size.Width-inset, size.Height-textHeight-1.5*inset)
			return
		}
		width := look.Zoom(max(140, 50*float32(sides)))
		layout.Place(summary, inset, (size.Height-textHeight)/2-1, width, textHeight)
		layout.Place(c.graph, width+1.5*inset, 0, size.Width-width-2*inset, size.Height)
	}, back, summary, c.graph)
	// The panel is the first to go where space is short.
	gap, least := look.Zoom(4), look.Zoom(look.Enlarged(42)+4)
	heightFor := func(width float32) float32 {
		if width < look.Zoom(narrow) {
			return 0
		}
		return least
	}
	c.space = layout.Fitted(heightFor, layout.Arrange(func(size fyne.Size) {
		layout.SetVisible(panel, heightFor(size.Width) > 0 && size.Height >= least-0.5)
		layout.Place(panel, 0, 0, size.Width, size.Height-gap)
	}, panel))
	c.Container = layout.Grow(c.space)
	return c
}

func (c *chancesPanel) update(chances []opponent.Chances) {
	if len(chances) == 0 {
		return
	}
	c.segments = nil
	latest := chances[len(chances)-1]
	isDecided := slices.Contains(latest.Side[:], 1)
	c.caption.SetText(c.env.Say("yutnori.chances") + " · " + text.Exactness(c.env, latest.Exact || isDecided))
	for seat, label := range c.percents {
		label.SetText(text.Percent(latest.Side[seat]))
		c.badgePercents[seat].SetText(label.Text())
		c.segments = append(c.segments,
			chart.Segment{Colour: look.Colours().Sides[seat], Part: float32(latest.Side[seat])})
	}
	c.bar.Repaint()
	c.graph.Set(PlotOf(chances, uint8(len(c.percents))), -1)
}

// placeBadge puts the badge on a board, in the bare paper between its top side and its diagonals.
func (c *chancesPanel) placeBadge(board paint.Rect) {
	rows := float32((len(c.badgePercents) + 1) / 2)
	geom.Centre(c.badge, board.At(.5, .21), look.Zoom(88), look.Zoom(15*rows+4))
}
