package journeyview

import (
	"fyne.io/fyne/v2"

	"madang/gamecore/history"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/words"
)

func (g *game) Describe(entry history.Entry) screen.Description {
	described := screen.Description{Outcome: g.env.Say("history.result-lost")}
	for _, s := range course().Stages() {
		if s.Kind() == entry.Kind {
			described.Kind = g.stageName(course().Options(s, false))
		}
	}
	if entry.Result == history.Won {
		described.Outcome = g.result(entry.Grade, entry.Score)
	}
	return described
}

func (g *game) Statistics([]history.Entry) []fyne.CanvasObject {
	var rows []fyne.CanvasObject
	for _, s := range course().Stages() {
		if best := g.run.Bests.Of(s.Kind()); best.Grade != "" {
			rows = append(rows, controls.Line(g.stageName(course().Options(s, false)), g.result(best.Grade, best.Score)))
		}
	}
	return controls.Table(g.env.Say("journey.best-grades"), rows)
}

func (g *game) result(grade string, score int) string {
	return g.env.Count("journey.result", score, words.With{"Grade": grade})
}
