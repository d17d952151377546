package journeyview

import (
	"fyne.io/fyne/v2"

	"madang/gamecore/history"
	"madang/gamecore/journey"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/words"
)

// summarise files a game under its level and difficulty.
func summarise(played *journey.Record) history.Entry {
	entry := history.Entry{Kind: stageOf(played.Options()).kind(), Result: history.Lost}
	if s := played.State(); s.Outcome() == journey.Cleared {
		entry.Result, entry.Score, entry.Grade = history.Won, s.Score(), s.Grade().String()
	}
	return entry
}

func (g *game) Describe(entry history.Entry) (kind, outcome string) {
	for _, s := range stages() {
		if s.kind() == entry.Kind {
			kind = g.stageName(s.options())
		}
	}
	if entry.Result != history.Won {
		return kind, g.env.Say("history.result-lost")
	}
	return kind, g.result(entry.Grade, entry.Score)
}

func (g *game) Statistics([]history.Entry) []fyne.CanvasObject {
	var rows []fyne.CanvasObject
	for _, s := range stages() {
		if best := g.live.Bests.Of(s.kind()); best.Grade != "" {
			rows = append(rows, controls.Line(g.stageName(s.options()), g.result(best.Grade, best.Score)))
		}
	}
	return controls.Table(g.env.Say("journey.best-grades"), rows)
}

func (g *game) result(grade string, score int) string {
	return g.env.Count("journey.result", score, words.With{"Grade": grade})
}
