package yutnoriview

import (
	"context"
	"fmt"
	"strconv"

	"fyne.io/fyne/v2"

	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/coach"
	"madang/gamecore/yutnori/flow"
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
	names  namer
	states []yutnori.State
}

func (g *game) review(played *yutnori.Record) screen.Screen {
	return review.Screen(g.env, subject{review.NewRecorded(g.env, played, g.model.table), namer{g.env, played.Options()}, flow.States(played)})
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
	return sides.Container, onMat, func(index int, verdict *coach.Review) {
		shown := picture{standing: standing{options: s.Game.Options(), state: s.states[index], score: s.Game.Options().Series.Wins}, choice: noChoice()}
		if index < s.Moves() && !s.Game.Moves()[index].IsThrow() && !isTableMove(s.Game.Moves()[index]) {
			shown.ways = []way{wayOf(shown.state.Position, s.Game.Moves()[index])}
			if verdict != nil && verdict.Steps[index].Choice {
				if step := verdict.Steps[index]; step.Grade != coach.Best {
					shown.ways = append(shown.ways, wayOf(shown.state.Position, step.Better.Move))
				}
				shown.ways[len(shown.ways)-1].best = true
			}
		}
		b.show(shown)
		sides.show(shown)
	}
}

func points(change float64) string { return fmt.Sprintf("%+.1f", 100*change) }

// conclusion says in a sentence what brought a finished game's winner more.
func (s subject) conclusion(verdict *coach.Review) []fyne.CanvasObject {
	end, cause := s.Game.State(), "yutnori.won-by-luck"
	if !end.Over() || end.Refereed {
		return nil
	}
	if verdict.Skill[end.Winner()] > verdict.Luck[end.Winner()] {
		cause = "yutnori.won-by-skill"
	}
	return []fyne.CanvasObject{controls.Body(s.names.winner(end.Winner()) + " " + s.Env.Say(cause))}
}

func (s subject) Comment(index int, verdict *coach.Review) (line, note string) {
	env, state := s.Env, s.states[index]
	switch {
	case state.Over():
		return s.names.winner(state.Winner()), ""
	case index == s.Moves():
		return env.Say("review.unfinished"), ""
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
	if step.Grade == coach.Best && state.Decided() {
		return line, ""
	}
	if step.Grade == coach.Best {
		return line, env.Say("yutnori.review-best", with)
	}
	with["Points"], with["Reason"] = fmt.Sprintf("%.1f", 100*step.Lost), env.Say("yutnori.reason-"+string(step.Better.Reason))
	return line, env.Say("yutnori.review-better", with)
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
		if step.Grade == coach.Mistake || step.Grade == coach.Blunder {
			dot.Colour = look.Colours().Action
		} else if !step.TurningPoint {
			continue
		}
		found.Notable, found.Plot.Dots = append(found.Notable, index), append(found.Plot.Dots, dot)
	}
	return found
}

func (s subject) Summary(verdict *coach.Review) []fyne.CanvasObject {
	env := s.Env
	rows := s.conclusion(verdict)
	for seat := range s.states[0].Sides {
		var choices, best int
		for index, step := range verdict.Steps {
			if step.Choice && s.states[index].Seat == seat {
				if choices++; step.Grade == coach.Best {
					best++
				}
			}
		}
		figures := []controls.Figure{
			controls.NewFigure(env.Say("yutnori.at-start")).Of(percent(verdict.Start.Side[seat])),
			controls.NewFigure(env.Say("yutnori.luck")).Of(points(verdict.Luck[seat])),
			controls.NewFigure(env.Say("yutnori.skill")).Of(points(verdict.Skill[seat])),
		}
		if s.Game.State().Refereed {
			figures = append(figures, controls.NewFigure(env.Say("yutnori.by-referee")).Of(points(verdict.Referee[seat])))
		}
		rows = append(rows, controls.Card(layout.Column(6,
			layout.Row(6, layout.Sized(22, 0, controls.NewPicture(pieceArt(seat))), layout.Grow(controls.Heading(s.names.card(seat), 16))),
			controls.Figures(figures...),
			controls.Note(env.Say("review.best-moves", words.With{"Best": strconv.Itoa(best), "All": strconv.Itoa(choices)})).Centred())))
	}
	return append(rows, controls.Note(env.Say("yutnori.luck-note")))
}
