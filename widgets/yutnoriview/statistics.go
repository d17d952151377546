package yutnoriview

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"madang/gamecore/history"
	"madang/gamecore/yutnori"
	"madang/widgets/internal/chart"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
	"madang/widgets/internal/words"
)

const (
	peopleKind    = "people"
	computersKind = "computers"
	throwKinds    = int(yutnori.Nak) + 1
)

// summarise files a game under its strongest computer. The people win if any of them does.
func summarise(played *yutnori.Record) history.Entry {
	options, winner := played.Options(), played.State().Seat
	entry := history.Entry{Kind: peopleKind, Winner: int(winner) + 1, WinnerName: options.Sides[winner].Name, Throws: countThrows(played)}
	seated := func(level yutnori.Level) bool {
		return slices.ContainsFunc(options.Sides, func(s yutnori.Side) bool { return s.Computer == level })
	}
	if !seated(yutnori.Person) {
		entry.Kind = computersKind
		return entry
	}
	for _, level := range []yutnori.Level{yutnori.Random, yutnori.Greedy, yutnori.Beginner, yutnori.Skilled, yutnori.Master} {
		if seated(level) {
			entry.Kind, entry.Result = string(level), history.Lost
		}
	}
	if entry.Result != "" && options.Sides[winner].Computer == yutnori.Person {
		entry.Result = history.Won
	}
	return entry
}

// countThrows leaves out real sticks, whose true chances nobody knows.
func countThrows(played *yutnori.Record) *history.Throws {
	options, states := played.Options(), statesOf(played)
	odds := options.Rules.Odds()
	throws := &history.Throws{People: make([]int, throwKinds), Computers: make([]int, throwKinds), Odds: odds[:]}
	for i, move := range played.Moves() {
		switch {
		case !move.IsThrow():
		case options.Sides[states[i].Seat].Computer != yutnori.Person:
			throws.Computers[move.Throw]++
		case !options.RealSticks:
			throws.People[move.Throw]++
		}
	}
	return throws
}

func (g *game) Describe(entry history.Entry) (kind, outcome string) {
	kind = g.env.Say("yutnori.level-" + entry.Kind)
	if entry.Result != "" {
		return kind, g.env.Say("history.result-" + string(entry.Result))
	}
	name := words.Name(entry.WinnerName)
	if name == "" {
		name = colourName(g.env, uint8(entry.Winner-1)%yutnori.MaxSides)
	}
	return kind, g.env.Say("yutnori.wins", words.With{"Name": name})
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

// Statistics charts every throw so far, those of the game in progress too.
func (g *game) Statistics(entries []history.Entry) []fyne.CanvasObject {
	var games []*history.Throws
	if g.Unfinished() {
		games = append(games, countThrows(g.slot.Game()))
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
