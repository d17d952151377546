package yutnoriview

import (
	"context"
	"fmt"

	"fyne.io/fyne/v2"

	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/coach"
	"madang/gamecore/yutnori/opponent"
	"madang/widgets/internal/chart"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
	"madang/widgets/internal/paint"
	"madang/widgets/internal/review"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/words"
	"madang/widgets/yutnoriview/internal/art"
)

type subject struct {
	review.Recorded[yutnori.Options, yutnori.State, yutnori.Move]
	game   *game
	names  namer
	states []yutnori.State
	study  screen.Value[study]
}

func (g *game) review(played *yutnori.Record) screen.Screen {
	return review.Screen(g.env, subject{
		Recorded: review.NewRecorded(g.env, played, g.model.table), game: g,
		names: namer{g.env, played.Options()}, states: yutnori.States(played), study: screen.NewValue(study{}),
	})
}

func (s subject) Analyse(ctx context.Context, progress func(done, total int)) (*coach.Review, error) {
	verdict, err := coach.Analyse(ctx, s.Game, progress)
	return &verdict, err
}

func (s subject) Board() (above, board fyne.CanvasObject, show func(int, *coach.Review)) {
	const rim = .008
	b := newBoard(s.Env, nil)
	sides := newSides(s.names)
	paper := controls.NewPicture(func(c paint.Canvas) {
		art.Mat(c, square, .03, .03, light())
		drawBoard(c.Around(square.Centre(), 1-2*rim), s.Env, s.Game.Options())
	})
	onMat := layout.Arrange(func(size fyne.Size) {
		paper.Resize(size)
		put(b, boxAt(fyne.Position{}, size).Inset(rim*size.Width))
	}, paper, b)
	return sides.Container, onMat, func(index int, _ *coach.Review) {
		shown := picture{standing: standing{options: s.Game.Options(), state: s.states[index], score: s.Game.Options().Series.Wins}, choice: noChoice()}
		shown.ways, shown.foresight = s.waysAt(index)
		b.show(shown)
		sides.show(shown)
	}
}

func points(change float64) string { return fmt.Sprintf("%+.1f", 100*change) }

func (s subject) Comment(index int, verdict *coach.Review) (line, note string) {
	env, state := s.Env, s.states[index]
	switch {
	case state.Over():
		return s.names.winner(state.Winner()), ""
	case index == s.Moves():
		return env.Say("review.unfinished"), s.studyNote(index)
	}
	move := s.Game.Moves()[index]
	if move.IsReferee() {
		return env.Say("yutnori.referee"), ""
	}
	with := words.With{"Name": s.names.player(state), "Throw": throwName(env, move.Throw)}
	if line = env.Say("yutnori.review-moves", with); move.IsThrow() {
		line = env.Say("yutnori.review-throws", with)
	}
	if verdict == nil {
		return line, ""
	}
	step := verdict.Steps[index]
	with["Chance"], with["Kind"] = percent(step.After.Side[state.Seat]), exactness(env, step.After.Exact || s.states[index+1].Over())
	switch {
	case state.Decided() && !step.Choice: // the chance of winning is settled
		return line, ""
	case move.IsThrow():
		with["Points"] = points(step.Luck)
		return line, env.Say("yutnori.review-luck", with)
	case !step.Choice:
		return line, env.Say("yutnori.review-forced", with)
	}
	line += " · " + env.Say("review.grade-"+string(step.Grade))
	if step.Grade != coach.Best {
		line += " " + points(-step.Lost)
	}
	if at := s.studyAt(index); step.Grade == coach.Best && at.selected == move && !at.ranking.isBest(move) {
		return line, "" // Master's own move, which a search of each choice seldom puts a shade lower
	}
	return line, s.studyNote(index)
}

// Findings marks the turning points in gold and the mistakes in red.
func (s subject) Findings(verdict *coach.Review) review.Findings {
	chances := []opponent.Chances{verdict.Start}
	for _, step := range verdict.Steps {
		chances = append(chances, step.After)
	}
	found := review.Findings{Plot: plotOf(chances, s.states[0].Sides)}
	for index, step := range verdict.Steps {
		dot := chart.Dot{Curve: int(s.states[index].Seat) % len(found.Plot.Curves), Index: index, Colour: look.Colours().Glow}
		if step.Grade.IsMistake() {
			dot.Colour = look.Colours().Action
		} else if !step.TurningPoint {
			continue
		}
		found.Notable, found.Plot.Dots = append(found.Notable, index), append(found.Plot.Dots, dot)
	}
	return found
}
