package training

import (
	"context"

	"fyne.io/fyne/v2"

	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/coach"
	"madang/gamecore/yutnori/guide"
	"madang/gamecore/yutnori/opponent"
	"madang/widgets/internal/chart"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/courtyard"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
	"madang/widgets/internal/paint"
	"madang/widgets/internal/review"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/words"
	"madang/widgets/yutnoriview/internal/board"
	"madang/widgets/yutnoriview/internal/geom"
	"madang/widgets/yutnoriview/internal/scene"
	"madang/widgets/yutnoriview/internal/stage"
	"madang/widgets/yutnoriview/internal/text"
)

type subject struct {
	review.Recorded[yutnori.Options, yutnori.State, yutnori.Move]
	trainer *Trainer
	names   text.Namer
	states  []yutnori.State
	study   screen.Value[study]
}

// Review returns the screen that goes over a game.
func (t *Trainer) Review(played *yutnori.Record) screen.Screen {
	s := subject{
		Recorded: review.NewRecorded(t.env, played, t.model.Saved), trainer: t,
		names: text.NewNamer(t.env, played.Options()), states: yutnori.States(played), study: screen.NewValue(study{}),
	}
	return review.Screen(t.env, s, s)
}

func (s subject) Analyse(ctx context.Context, progress func(done, total int)) (*coach.Review, error) {
	verdict, err := coach.Analyse(ctx, s.Game, progress)
	return &verdict, err
}

func (s subject) Board() (above, middle fyne.CanvasObject, show func(int, *coach.Review)) {
	const rim = .008
	b := board.New(s.Env, nil)
	sides := stage.NewSides(s.names, nil)
	paper := controls.NewPicture(func(c paint.Canvas) {
		courtyard.Mat(c, geom.Square, .03, .03)
		board.Draw(c.Around(geom.Square.Centre(), 1-2*rim), s.Env, s.Game.Options())
	})
	onMat := layout.Arrange(func(size fyne.Size) {
		paper.Resize(size)
		geom.Put(b, geom.Box(size).Inset(rim*size.Width))
	}, paper, b)
	return sides.Container, onMat, func(index int, _ *coach.Review) {
		options := s.Game.Options()
		shown := scene.Picture{Choice: guide.NoChoice()}
		shown.Standing = scene.Standing{Options: options, State: s.states[index], Score: options.Series.Wins}
		shown.Routes, shown.Foresight = s.routesAt(index)
		b.Update(shown)
		sides.Update(shown)
	}
}

func (s subject) Comment(index int, verdict *coach.Review) (line, note string) {
	env, state := s.Env, s.states[index]
	switch {
	case state.TimedOut():
		return s.names.Winner(state.Winner()), env.Say("yutnori.won-on-time")
	case state.Over():
		return s.names.Winner(state.Winner()), ""
	case index == s.Moves():
		return env.Say("review.unfinished"), s.studyNote(index)
	}
	move := s.Game.Moves()[index]
	if move == yutnori.TimeUp {
		return env.Say("yutnori.time-up"), env.Say("yutnori.last-round-note")
	}
	if move.IsReferee() {
		return env.Say("yutnori.referee"), ""
	}
	with := words.With{"Name": s.names.Player(state), "Throw": text.ThrowName(env, move.Throw)}
	line = env.Say("yutnori.review-moves", with)
	if move.IsThrow() {
		line = env.Say("yutnori.review-throws", with)
	}
	if verdict == nil {
		return line, ""
	}
	step := verdict.Steps[index]
	with["Chance"] = text.Percent(step.After.Side[state.Seat])
	with["Kind"] = text.Exactness(env, step.After.Exact || s.states[index+1].Over())
	switch {
	case state.Decided() && !step.Choice, state.InLastRound(): // the chance of winning is settled, or not known
		return line, ""
	case move.IsThrow():
		with["Points"] = text.Points(step.Luck)
		return line, env.Say("yutnori.review-luck", with)
	case !step.Choice:
		return line, env.Say("yutnori.review-forced", with)
	}
	line += " · " + env.Say("review.grade-"+string(step.Grade))
	if step.Grade != coach.Best {
		line += " " + text.Points(-step.Lost)
	}
	if at := s.studyAt(index); step.Grade == coach.Best && at.selected == move && !at.ranking.IsBest(move) {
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
	found := review.Findings{Plot: stage.PlotOf(chances, s.states[0].Sides)}
	for index, step := range verdict.Steps {
		dot := chart.Dot{
			Curve: int(s.states[index].Seat) % len(found.Plot.Curves), Index: index, Colour: look.Colours().Glow,
		}
		if step.Grade.IsMistake() {
			dot.Colour = look.Colours().Action
		} else if !step.TurningPoint {
			continue
		}
		found.Notable = append(found.Notable, index)
		found.Plot.Dots = append(found.Plot.Dots, dot)
	}
	return found
}
