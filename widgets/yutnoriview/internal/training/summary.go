package training

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"madang/gamecore/yutnori/coach"
	"madang/gamecore/yutnori/puzzle"
	"madang/gamecore/yutnori/rating"
	"madang/gamecore/yutnori/story"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
	"madang/widgets/internal/words"
	"madang/widgets/yutnoriview/internal/art"
	"madang/widgets/yutnoriview/internal/text"
)

// Summary tells the game in words, and keeps the figures one tap further.
func (s subject) Summary(verdict *coach.Review, open func(index int)) []fyne.CanvasObject {
	m, figures := s.trainer.model, layout.Column(look.Margin, s.figures(verdict)...)
	figures.Hidden = !m.ShowsNumbers()
	numbers := controls.NewButton(text.NumbersTitle(s.Env, m.ShowsNumbers()), nil)
	numbers.OnTapped = func() {
		m.ToggleNumbers()
		numbers.Become(text.NumbersTitle(s.Env, m.ShowsNumbers()), controls.Plain, numbers.OnTapped)
		layout.SetVisible(figures, m.ShowsNumbers())
		s.Env.Relayout()
	}
	return slices.Concat(s.conclusion(verdict), s.moments(verdict, open), s.mistakes(verdict, open),
		[]fyne.CanvasObject{numbers, figures})
}

// figures has each side's luck and skill.
func (s subject) figures(verdict *coach.Review) (rows []fyne.CanvasObject) {
	env := s.Env
	for seat := range s.states[0].Sides {
		choices := story.ChoicesOf(s.states, verdict, func(other uint8) bool { return other == seat })
		counts := words.With{"Best": strconv.Itoa(choices.Best), "All": strconv.Itoa(choices.All)}
		figures := []controls.Figure{
			controls.NewFigure(env.Say("yutnori.at-start")).Of(text.Percent(verdict.Start.Side[seat])),
			controls.NewFigure(env.Say("yutnori.luck")).Of(text.Points(verdict.Luck[seat])),
			controls.NewFigure(env.Say("yutnori.skill")).Of(text.Points(verdict.Skill[seat])),
		}
		if s.Game.State().Refereed {
			figures = append(figures,
				controls.NewFigure(env.Say("yutnori.by-referee")).Of(text.Points(verdict.Referee[seat])))
		}
		rows = append(rows, controls.Card(layout.Column(6,
			layout.Row(6, layout.Sized(22, 0, controls.NewPicture(art.PieceOf(seat))),
				layout.Grow(controls.Heading(s.names.Side(seat), 16))),
			controls.Figures(figures...),
			controls.Note(env.Say("review.best-moves", counts)).Centred())))
	}
	return append(rows, controls.Note(env.Say("yutnori.luck-note")))
}

// conclusion says in a sentence what brought a finished game's winner more.
func (s subject) conclusion(verdict *coach.Review) []fyne.CanvasObject {
	end := s.Game.State()
	reason := text.Conclusion(s.names, verdict.WonBy(s.states), end.Winner())
	if reason == "" {
		return nil
	}
	return []fyne.CanvasObject{controls.Body(s.names.Winner(end.Winner()) + " " + reason)}
}

// mistakes lists the people's, each with a way to try again before the answer is seen.
func (s subject) mistakes(verdict *coach.Review, open func(index int)) []fyne.CanvasObject {
	env := s.Env
	choices := story.ChoicesOf(s.states, verdict,
		func(seat uint8) bool { return s.Game.Options().Sides[seat].IsPerson() })
	var rows []fyne.CanvasObject
	for _, index := range choices.Mistakes {
		state, step := s.states[index], verdict.Steps[index]
		title := env.Say("review.grade-" + string(step.Grade))
		detail := env.Count("coach.mistake-at", index, words.With{"Name": s.names.Player(state)})
		link := controls.BadgedLink(starIf(s.trainer.solved.Solved(state.Position)), title, detail,
			func() { open(index) })
		task := puzzle.MistakeTask(rating.Mistake{Position: state.Position, Played: s.Game.Moves()[index]})
		find := controls.NewButton(env.Say("coach.find"), func() { s.trainer.practise(task, nil) })
		rows = append(rows, layout.Row(6, layout.Grow(link),
			layout.Sized(104, look.Touch, layout.Arrange(find.Resize, find))))
	}
	switch {
	case len(rows) > 0:
		return []fyne.CanvasObject{controls.Captioned(env.Count("coach.mistake-count", len(rows)), rows...)}
	case choices.All == 0:
		return nil
	case slices.ContainsFunc(verdict.Steps, func(step coach.Step) bool { return step.Grade.IsMistake() }):
		return []fyne.CanvasObject{controls.Body(env.Say("coach.only-computer"))}
	}
	return []fyne.CanvasObject{controls.Body(env.Say("coach.no-mistake"))}
}
