package yutnoriview

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"madang/gamecore/history"
	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/flow"
	"madang/widgets/internal/chart"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/words"
)

const throwKinds = int(yutnori.Nak) + 1

// Describe names the winner with its piece, as two sides may have one name.
func (g *game) Describe(entry history.Entry) screen.Description {
	described := screen.Description{Kind: g.env.Say("yutnori.level-" + entry.Kind)}
	if entry.Refereed {
		described.Kind += " · " + g.env.Say("yutnori.referee")
	}
	var outcome []string
	if entry.Result != "" {
		outcome = append(outcome, g.env.Say("history.result-"+string(entry.Result)))
	}
	if entry.Winner >= 1 && entry.Winner <= yutnori.MaxSides {
		seat := uint8(entry.Winner - 1)
		name := colourName(g.env, seat)
		if typed := words.Name(entry.WinnerName); typed != "" {
			name = typed + " (" + name + ")"
		}
		described.Badge = pieceArt(seat)
		outcome = append(outcome, g.env.Say("yutnori.wins", words.With{"Name": name}))
	}
	described.Outcome = strings.Join(outcome, " · ")
	return described
}

// spread is how often each throw fell, or should have.
type spread struct {
	counts [throwKinds]float64
	total  float64
}

func (s *spread) add(throw int, count float64) {
	s.counts[throw], s.total = s.counts[throw]+count, s.total+count
}

func (s *spread) fraction(throw int) float64 { return s.counts[throw] / max(1, s.total) }

// spreadsOf returns the people's throws, the computers', and their true chances,
// with each game's odds weighed by its number of throws.
func spreadsOf(games []*history.Throws) (spreads [3]spread) {
	for _, t := range games {
		if t == nil || len(t.People) != throwKinds || len(t.Computers) != throwKinds || len(t.Odds) != throwKinds {
			continue
		}
		thrown := 0
		for throw := range throwKinds {
			spreads[0].add(throw, float64(t.People[throw]))
			spreads[1].add(throw, float64(t.Computers[throw]))
			thrown += t.People[throw] + t.Computers[throw]
		}
		for throw, weight := range t.Odds {
			spreads[2].add(throw, float64(thrown)*float64(weight)/yutnori.OddsTotal)
		}
	}
	return spreads
}

func (g *game) Statistics(entries []history.Entry) []fyne.CanvasObject {
	teams, people := flow.Wins(entries)
	return slices.Concat(g.winsTable("yutnori.wins-by-team", teams), g.winsTable("yutnori.wins-by-person", people), g.throwsChart(entries))
}

func (g *game) winsTable(captionKey string, standings []flow.Standing) []fyne.CanvasObject {
	var lines []fyne.CanvasObject
	for _, s := range standings[:min(len(standings), flow.MaxPeople)] {
		if name := words.Name(s.Name); name != "" {
			lines = append(lines, controls.Line(name, g.env.Count("yutnori.wins-of", s.Games, words.With{"Wins": strconv.Itoa(s.Wins)})))
		}
	}
	return controls.Table(g.env.Say(captionKey), lines)
}

// throwsChart charts every throw so far, those of the game in progress too.
func (g *game) throwsChart(entries []history.Entry) []fyne.CanvasObject {
	var games []*history.Throws
	if live := g.model.Slot.Saved(); g.Unfinished() && !live.Practice && !live.State().Decided() {
		games = append(games, flow.CountThrows(live))
	}
	for _, entry := range entries {
		games = append(games, entry.Throws)
	}
	env, p, spreads := g.env, look.Colours(), spreadsOf(games)
	if spreads[2].total == 0 {
		return nil
	}
	line := func(name string, cells *fyne.Container) fyne.CanvasObject {
		return layout.Row(look.Gap, layout.Sized(58, 0, controls.Heading(name, 14)), layout.Grow(cells))
	}
	heads := layout.Grid(3, look.Gap,
		controls.Note(env.Count("yutnori.thrown-people", int(spreads[0].total))),
		controls.Note(env.Count("yutnori.thrown-computers", int(spreads[1].total))),
		controls.Note(env.Say("yutnori.true-chance")))
	table := layout.Column(6, controls.Heading(env.Say("yutnori.throws-so-far"), 16), line("", heads))
	for throw := range throwKinds {
		if spreads[2].counts[throw] == 0 {
			continue
		}
		cells := layout.Grid(3, look.Gap)
		for i, colour := range []chart.Segment{{Colour: p.Sides[0]}, {Colour: p.Sides[1]}, {Colour: p.SoftInk}} {
			const fullBar = 0.5
			fraction := spreads[i].fraction(throw)
			colour.Part = float32(min(1, fraction/fullBar))
			figure := controls.Body(fmt.Sprintf("%.1f%%", 100*fraction)).Within(1)
			figure.TextSize = 13
			cells.Add(layout.Column(1, figure, layout.Sized(0, 7, chart.NewBar(func() []chart.Segment { return []chart.Segment{colour} }))))
		}
		table.Add(line(throwName(env, yutnori.Throw(throw)), cells))
	}
	table.Add(controls.Note(env.Say("yutnori.fair")))
	return []fyne.CanvasObject{controls.Card(table)}
}
