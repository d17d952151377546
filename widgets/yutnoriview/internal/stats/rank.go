package stats

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"madang/gamecore/history"
	"madang/gamecore/yutnori/rating"
	"madang/widgets/internal/chart"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/words"
	"madang/widgets/yutnoriview/internal/text"
)

// Ranks implements catalog.Judge.
func (r *Ratings) Ranks() []fyne.CanvasObject {
	const mostNewcomers = 4 // one evening of teams brings two dozen
	env, ledger := r.env, r.ledger.Now()
	var lines, newcomers []fyne.CanvasObject
	for _, person := range text.PeopleIn(ledger) {
		if person.Needed == 0 {
			lines = append(lines, withFace(person.Face, 36, rankRows(env, person)))
		} else if len(newcomers) < mostNewcomers {
			line := controls.Line(text.PersonName(env, person), env.Count("rating.more", person.Needed))
			newcomers = append(newcomers, withFace(person.Face, 26, line))
		}
	}
	switch {
	case ledger.Complete:
		lines = append(lines, newcomers...)
	case ledger.Waiting > 0:
		lines = append(lines, controls.Body(env.Count("rating.waiting", ledger.Waiting)))
	default:
		lines = append(lines, controls.Body(env.Say("rating.judging")))
	}
	lines = append(lines, controls.Note(env.Say("rating.how")))
	return controls.ListCard(env.Say("rating.title"), lines)
}

func rankRows(env *screen.Env, person rating.Person) fyne.CanvasObject {
	name := controls.Heading(text.PersonName(env, person), 15)
	rank := controls.Heading(text.RankName(env, person.Rank), 26)
	head := layout.Row(look.Gap, layout.Sized(112, 0, layout.Column(0, name, rank)))
	if len(person.Trend) > 1 {
		head.Add(layout.Grow(trendGraph(env, person.Trend)))
	}
	figures := words.With{
		"Best": bestShare(person.Tally),
		"Lost": fmt.Sprintf("%.1f", 100*person.Lost/float64(person.Choices)),
	}
	return layout.Pad(0, 4, layout.Column(2, head, controls.Note(env.Count("rating.form", person.Games, figures))))
}

// trendGraph spans some ranks even if the trend does not, so that one step looks like no leap.
func trendGraph(env *screen.Env, trend []rating.Rank) fyne.CanvasObject {
	const fewestSteps = 4
	low, high, last := slices.Min(trend), slices.Max(trend), len(trend)-1
	middle, span := float32(low+high)/2, float32(max(high-low, fewestSteps))
	curve := chart.Curve{Colour: look.Colours().Sides[0]}
	for _, rank := range trend {
		curve.Values = append(curve.Values, .5+(float32(rank)-middle)/span)
	}
	caption := env.Count("rating.trend", last, words.With{"From": text.RankName(env, trend[0])})
	graph := chart.NewGraph(caption)
	graph.Set(chart.Plot{Curves: []chart.Curve{curve}, Dots: []chart.Dot{{Index: last, Colour: curve.Colour}}}, -1)
	return layout.Column(0, layout.Sized(0, 44, graph), controls.Note(caption).Within(1))
}

func bestShare(tally rating.Tally) string {
	return fmt.Sprintf("%.0f%%", 100*float64(tally.Best)/float64(tally.Choices))
}

// Verdict implements catalog.Judge. It gives the share of best moves of each side that people played.
func (r *Ratings) Verdict(entry history.Entry) string {
	seats, isJudged := r.ledger.Now().Seats(entry)
	if !isJudged {
		return r.env.Say("rating.best-moves", words.With{"Share": "…"}) // it holds the line's place
	}
	var shares, named []string
	for seat, tally := range seats {
		if tally.Choices > 0 {
			shares = append(shares, bestShare(tally))
			named = append(named, sideIn(r.env, entry, seat)+" "+bestShare(tally))
		}
	}
	switch len(shares) {
	case 0:
		return ""
	case 1:
		return r.env.Say("rating.best-moves", words.With{"Share": shares[0]})
	}
	return r.env.Say("rating.best-moves", words.With{"Share": strings.Join(named, " · ")})
}

func sideIn(env *screen.Env, entry history.Entry, seat int) string {
	var name string
	if entry.Lineup != nil && seat < len(entry.Lineup.Sides) {
		name = words.Name(entry.Lineup.Sides[seat].Name)
	}
	return cmp.Or(name, text.ColourName(env, uint8(seat)))
}
