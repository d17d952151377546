package journeyview

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"madang/gamecore/history"
	"madang/gamecore/journey"
	"madang/gamecore/record"
	"madang/gamecore/saves"
	"madang/widgets/internal/catalog"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/words"
)

func (g *game) Describe(entry history.Entry) catalog.Description {
	described := catalog.Description{Outcome: g.env.Say("history.result-lost")}
	for order, s := range atlas().Stages() {
		if atlas().Kind(s) == entry.Kind {
			described.Kind = g.stageName(atlas().Options(s, false))
			described.Order = order
			break
		}
	}
	for order, d := range journey.MazeDifficulties() {
		if journey.MazeKind(d) == entry.Kind {
			described.Kind = g.env.Say("journey.maze") + " · " + g.difficultyName(d)
			described.Order = len(atlas().Stages()) + order
		}
	}
	if entry.Result == history.Won {
		described.Outcome = g.result(entry.Grade, entry.Score)
	} else if loss := g.lossOf(entry); loss != "" {
		described.Outcome = g.env.Say("journey.lost-" + string(loss))
	}
	return described
}

// lossOf replays a game that was filed before summaries told how it was lost.
func (g *game) lossOf(entry history.Entry) journey.Loss {
	if loss := journey.Loss(entry.Loss); slices.Contains(journey.Losses(), loss) {
		return loss
	}
	if entry.Result != history.Lost || entry.RecordDropped {
		return ""
	}
	encoded := history.Shelf{Store: g.env.Store, Game: name}.Record(entry)
	played, err := record.DecodeStored[journey.Options, *journey.State, journey.Move](encoded)
	if err != nil {
		return "" // opening the row explains why
	}
	return played.State().Loss()
}

func (g *game) bestOf(s journey.Stage) saves.Best { return g.run.Bests.Of(atlas().Kind(s)) }

// grades lists each level's best grade at a difficulty, or "" if it has not been cleared.
func (g *game) grades(d journey.Difficulty) []string {
	grades := make([]string, len(atlas().Course))
	for i := range grades {
		grades[i] = g.bestOf(journey.Stage{Level: i + 1, Difficulty: d}).Grade
	}
	return grades
}

func cleared(grades []string) (levels int) {
	for _, grade := range grades {
		if grade != "" {
			levels++
		}
	}
	return levels
}

func (g *game) starsLit(grades []string) string {
	return g.env.Count("journey.stars-lit", len(grades), words.With{"Found": strconv.Itoa(cleared(grades))})
}

func (g *game) Statistics([]history.Entry) []fyne.CanvasObject {
	var rows []fyne.CanvasObject
	for _, s := range atlas().Stages() {
		if best := g.bestOf(s); best.Grade != "" {
			stage := g.stageName(atlas().Options(s, false))
			rows = append(rows, controls.Line(stage, g.result(best.Grade, best.Score)))
		}
	}
	return controls.ListCard(g.env.Say("journey.best-grades"), rows)
}

func (g *game) result(grade string, score int) string {
	return g.env.Count("journey.result", score, words.With{"Grade": grade})
}
