package yutnoriview

import (
	"context"
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/coach"
	"madang/gamecore/yutnori/opponent"
	"madang/widgets/internal/chart"
	"madang/widgets/internal/clock"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
	"madang/widgets/internal/screen"
)

// timeline is the winning chances of the live game, as far as they are worked out.
type timeline struct {
	of      *yutnori.Record
	chances []opponent.Chances
	working clock.Stop
}

// keep returns the chances that hold for a record. An undo or a new game makes a new record.
func (t *timeline) keep(live *yutnori.Record) []opponent.Chances {
	if live != t.of {
		t.of, t.chances = live, nil
	}
	return t.chances
}

func (m *model) followChances() {
	t, live := &m.timeline, m.slot.Game()
	from := len(t.chances)
	if !m.preferences.Chances || from > len(live.Moves()) {
		return
	}
	own := live.Prefix(len(live.Moves()))
	t.working = m.env.Clock.Work(func(ctx context.Context, deliver func(func())) {
		if more, err := coach.Timeline(ctx, own, from); err == nil {
			deliver(func() {
				t.chances = slices.Concat(t.chances, more)
				m.now.chances = t.chances
				m.publish()
			})
		}
	})
}

func (m *model) toggleChances() {
	m.preferences.Chances = !m.preferences.Chances
	m.savePreferences()
	m.enter()
}

// percent never rounds a chance to a certainty that it is not.
func percent(chance float64) string {
	if chance > 0 && chance < 1 {
		chance = max(0.01, min(chance, 0.99))
	}
	return fmt.Sprintf("%.0f%%", 100*chance)
}

func exactness(env *screen.Env, exact bool) string {
	if exact {
		return env.Say("yutnori.exact")
	}
	return env.Say("yutnori.estimate")
}

// plotOf draws each side's chance; of two sides, the second is only the first upside down.
func plotOf(chances []opponent.Chances, sides uint8) chart.Plot {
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
	env      *screen.Env
	caption  *controls.Label
	percents []*controls.Label
	bar      *controls.Picture
	graph    *chart.Graph
	segments []chart.Segment
	plotted  int
}

func newChancesPanel(env *screen.Env, sides int) *chancesPanel {
	c := &chancesPanel{env: env, caption: controls.Note("").Within(1), graph: chart.NewGraph(env.Say("review.graph"))}
	c.caption.TextSize = 11
	c.bar = chart.NewBar(func() []chart.Segment { return c.segments })
	figures := layout.Grid(sides, 2)
	for seat := range uint8(sides) {
		c.percents = append(c.percents, controls.Heading("", 14))
		figures.Add(layout.Row(2, layout.Sized(14, 0, controls.NewPicture(pieceArt(seat))), layout.Grow(c.percents[seat])))
	}
	text := layout.Column(1, c.caption, figures, layout.Sized(0, 6, c.bar))
	back := controls.CardBack()
	c.Container = layout.Grow(layout.IfRoom(53, layout.Arrange(func(size fyne.Size) {
		const inset, textHeight, roomy = 8, 42, 104
		size.Height -= 3 // a little more air above the mat
		back.Resize(size)
		if size.Height >= roomy {
			layout.Place(text, inset+2, inset, size.Width-2*inset-4, textHeight)
			layout.Place(c.graph, 4, inset+textHeight, size.Width-8, size.Height-textHeight-inset-4)
			return
		}
		width := max(140, 50*float32(sides))
		layout.Place(text, inset, (size.Height-textHeight)/2, width, textHeight)
		layout.Place(c.graph, width+inset+4, 0, size.Width-width-inset-8, size.Height)
	}, back, text, c.graph)))
	return c
}

func (c *chancesPanel) show(s *snapshot) {
	layout.SetVisible(c.Container, s.showChances)
	if len(s.chances) == c.plotted || len(s.chances) == 0 {
		c.plotted = len(s.chances)
		return
	}
	c.plotted, c.segments = len(s.chances), nil
	latest := s.chances[len(s.chances)-1]
	c.caption.SetText(c.env.Say("yutnori.chances") + " · " + exactness(c.env, latest.Exact || s.state.Over()))
	for seat, label := range c.percents {
		label.SetText(percent(latest.Side[seat]))
		c.segments = append(c.segments, chart.Segment{Colour: look.Colours().Sides[seat], Part: float32(latest.Side[seat])})
	}
	c.bar.Repaint()
	c.graph.Set(plotOf(s.chances, s.state.Sides), -1)
}
