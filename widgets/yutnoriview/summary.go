package yutnoriview

import (
	"strconv"

	"fyne.io/fyne/v2"

	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/coach"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
	"madang/widgets/internal/words"
)

func (s subject) Summary(verdict *coach.Review, open func(index int)) []fyne.CanvasObject {
	env := s.Env
	rows := append(s.conclusion(verdict), s.mistakes(verdict, open)...)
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

// conclusion says in a sentence what brought a finished game's winner more.
func (s subject) conclusion(verdict *coach.Review) []fyne.CanvasObject {
	end, cause := s.Game.State(), "luck"
	if !end.Over() || end.Refereed {
		return nil
	}
	if verdict.Skill[end.Winner()] > verdict.Luck[end.Winner()] {
		cause = "skill"
	}
	key := "yutnori.won-by-" + cause
	if s.names.isYou(end.Winner()) {
		key = "yutnori.you-won-by-" + cause
	}
	return []fyne.CanvasObject{controls.Body(s.names.winner(end.Winner()) + " " + s.Env.Say(key, words.With{"Name": s.names.side(end.Winner())}))}
}

// mistakes lists the people's, each with a way to try again before the answer is seen.
func (s subject) mistakes(verdict *coach.Review, open func(index int)) []fyne.CanvasObject {
	env, choices := s.Env, 0
	var rows []fyne.CanvasObject
	for index, step := range verdict.Steps {
		state := s.states[index]
		if !step.Choice || s.Game.Options().Sides[state.Seat].Computer != yutnori.Person {
			continue
		}
		if choices++; !step.Grade.IsMistake() {
			continue
		}
		with := words.With{"Name": s.names.player(state), "Grade": env.Say("review.grade-" + string(step.Grade)), "Points": points(-step.Lost)}
		title, detail := env.Say("coach.mistake", with), env.Count("coach.mistake-at", index, with)
		link := controls.BadgedLink(starIf(s.game.solved.Solved(state.Position)), title, detail, func() { open(index) })
		find := controls.NewButton(env.Say("coach.find"), func() { s.game.practise(mistakeTask(state.Position, s.Game.Moves()[index]), nil) })
		rows = append(rows, layout.Row(6, layout.Grow(link), layout.Sized(104, look.Touch, layout.Arrange(find.Resize, find))))
	}
	switch {
	case len(rows) > 0:
		return []fyne.CanvasObject{controls.Captioned(env.Count("coach.mistake-count", len(rows)), rows...)}
	case choices > 0:
		return []fyne.CanvasObject{controls.Body(env.Say("coach.no-mistake"))}
	}
	return nil
}
