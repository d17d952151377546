// Package stats tells of finished games: History's figures, the rank, and the story.
package stats

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"madang/gamecore/history"
	"madang/gamecore/people"
	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/setup"
	"madang/gamecore/yutnori/story"
	"madang/widgets/internal/cast"
	"madang/widgets/internal/catalog"
	"madang/widgets/internal/chart"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/words"
	"madang/widgets/yutnoriview/internal/art"
	"madang/widgets/yutnoriview/internal/text"
)

// Describe names the winner with its piece, as two sides may have one name.
func Describe(env *screen.Env, entry history.Entry) catalog.Description {
	described := catalog.Description{Kind: text.KindName(env, entry.Kind)}
	if entry.Refereed {
		described.Kind += " · " + env.Say("yutnori.referee")
	}
	var outcome []string
	if entry.Result != "" {
		outcome = append(outcome, env.Say("history.result-"+string(entry.Result)))
	}
	if entry.Winner >= 1 && entry.Winner <= yutnori.MaxSides {
		seat := uint8(entry.Winner - 1)
		described.Badge = art.PieceOf(seat)
		if line := winnerLine(env, entry, seat); line != "" {
			if entry.Result == history.Won {
				outcome = nil // the line says so already
			}
			outcome = append(outcome, line)
		}
	}
	described.Outcome = strings.Join(outcome, " · ")
	return described
}

// winnerLine names the winner as the game did. It is empty where Won or Lost says all that is known.
func winnerLine(env *screen.Env, entry history.Entry, seat uint8) string {
	wins := func(name string) string { return env.Say("yutnori.wins", words.With{"Name": name}) }
	names := text.NewNamer(env, yutnori.Options{})
	if entry.Lineup != nil {
		for _, side := range entry.Lineup.Sides {
			names.Options.Sides = append(names.Options.Sides, side.Team())
		}
	}
	switch typed := words.Name(entry.WinnerName); {
	case typed != "":
		return wins(typed + " (" + text.ColourName(env, seat) + ")")
	case int(seat) < len(names.Options.Sides) && !names.IsYou(seat):
		return names.Winner(seat)
	case entry.Result != "":
		return ""
	}
	return wins(text.ColourName(env, seat))
}

// Statistics returns the wins, and a chart of every throw so far, those of a live game too.
func Statistics(env *screen.Env, entries []history.Entry, live *yutnori.Record) []fyne.CanvasObject {
	teams, persons := story.Wins(entries, env.People.List())
	return slices.Concat(winsCard(env, "yutnori.wins-by-team", teams), winsCard(env, "yutnori.wins-by-person", persons),
		throwsChart(env, entries, live))
}

func winsCard(env *screen.Env, captionKey string, standings []story.Standing) []fyne.CanvasObject {
	var lines []fyne.CanvasObject
	for _, s := range standings[:min(len(standings), setup.MaxPeople)] {
		if name := words.Name(s.Name); name != "" {
			wins := env.Count("yutnori.wins-of", s.Games, words.With{"Wins": strconv.Itoa(s.Wins)})
			lines = append(lines, withFace(s.Face, 26, controls.Line(name, wins)))
		}
	}
	return controls.ListCard(env.Say(captionKey), lines)
}

// withFace puts a face, if there is one, before a row.
func withFace(face people.Face, width float32, row fyne.CanvasObject) fyne.CanvasObject {
	if face == "" {
		return row
	}
	return layout.Row(look.Gap, layout.Sized(width, width, controls.NewPicture(cast.Face(face))), layout.Grow(row))
}

func throwsChart(env *screen.Env, entries []history.Entry, live *yutnori.Record) []fyne.CanvasObject {
	people, computers, expected := story.Spreads(entries, live)
	spreads, p := []story.Spread{people, computers, expected}, look.Colours()
	if expected.Total == 0 {
		return nil
	}
	line := func(name string, cells *fyne.Container) fyne.CanvasObject {
		return layout.Row(look.Gap, layout.Sized(58, 0, controls.Heading(name, 14)), layout.Grow(cells))
	}
	heads := layout.Grid(3, look.Gap,
		controls.Note(env.Count("yutnori.thrown-people", int(people.Total))),
		controls.Note(env.Count("yutnori.thrown-computers", int(computers.Total))),
		controls.Note(env.Say("yutnori.true-chance")))
	rows := layout.Column(6, controls.Heading(env.Say("yutnori.throws-so-far"), 16), line("", heads))
	for throw := range yutnori.Nak + 1 {
		if expected.Counts[throw] == 0 {
			continue
		}
		cells := layout.Grid(3, look.Gap)
		for i, colour := range []chart.Segment{{Colour: p.Sides[0]}, {Colour: p.Sides[1]}, {Colour: p.SoftInk}} {
			const fullBar = 0.5
			fraction := spreads[i].Fraction(throw)
			colour.Part = float32(min(1, fraction/fullBar))
			figure := controls.Body(fmt.Sprintf("%.1f%%", 100*fraction)).Within(1)
			figure.TextSize = 13
			bar := chart.NewBar(func() []chart.Segment { return []chart.Segment{colour} })
			cells.Add(layout.Column(1, figure, layout.Sized(0, 7, bar)))
		}
		rows.Add(line(text.ThrowName(env, throw), cells))
	}
	rows.Add(controls.Note(env.Say("yutnori.fair")))
	return []fyne.CanvasObject{controls.Card(rows)}
}
