package training

import (
	"fyne.io/fyne/v2"

	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/guide"
	"madang/gamecore/yutnori/puzzle"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/words"
	"madang/widgets/yutnoriview/internal/art"
	"madang/widgets/yutnoriview/internal/play"
	"madang/widgets/yutnoriview/internal/scene"
	"madang/widgets/yutnoriview/internal/stage"
	"madang/widgets/yutnoriview/internal/text"
)

func (e *exercise) build(p *screen.Page) {
	buttons := stage.NewButtons()
	view := e.model.NewStage(buttons.Container)
	e.model.Present(p, view, func(s *scene.Picture) {
		mark := e.mark.Now()
		layout.SetVisible(view.Result.Container, mark != nil)
		s.State.Seat = e.start().Seat // the turn ends here, so it is never shown as another's
		if e.task.IsMistake() && s.Moves == 0 && s.Hint == nil {
			s.Later = []yutnori.Outcome{e.start().Outcome(e.task.Played, nil)}
		}
		if mark != nil {
			s.Foresight = guide.Foresight{Owner: s.State.Seat, Risks: mark.Outlook.Risks}
			e.showMark(view.Result, *mark)
		}
		view.Banner.Update(*s, e.caption(*s, mark))
		e.showButtons(buttons, *s, mark)
	}, e.mark)
	p.Title, p.Awake = e.title(), false
	p.Menu = []screen.MenuItem{play.HowTo(e.trainer.env)}
	p.ShowsResult = func() bool { return e.mark.Now() != nil }
	p.Key = func(key screen.Key) bool {
		switch {
		case key.Name == fyne.KeyH:
			e.reveal()
		case key.Name == fyne.KeyN:
			e.next()
		case e.mark.Now() != nil && controls.IsConfirm(key.Name):
			buttons.Main.Press()
		default:
			return e.model.ChoosingKey(key)
		}
		return true
	}
}

func (e *exercise) title() string {
	switch env := e.trainer.env; {
	case e.task.IsMistake():
		return env.Say("coach.find")
	case e.task.Day.IsZero():
		return env.Say("coach.puzzle")
	default:
		return env.Say("coach.daily")
	}
}

func (e *exercise) caption(s scene.Picture, mark *puzzle.Mark) stage.Caption {
	env := e.trainer.env
	said := stage.Caption{
		Whose: env.Say("yutnori.turn", words.With{"Name": text.ColourName(env, s.State.Seat)}),
		Task:  env.Say("coach.do-find"),
	}
	switch {
	case mark != nil:
		return stage.Caption{Whose: e.verdict(*mark), Note: e.explanation(*mark)}
	case s.Hint != nil:
		said.Task, said.Note = env.Say("coach.do-follow"), text.MoveNote(env, s.Hint, s.Cursor)
	case e.task.IsMistake():
		said.Note = e.playedNote()
	default:
		said.Note = text.ThemeName(env, e.task.Theme) + " · " + text.GradeName(env, e.task.Grade)
		if len(e.task.Position.Bank.Throws()) > 1 {
			said.Note += " · " + env.Say("coach.use-all")
		}
	}
	return said
}

func (e *exercise) playedNote() string {
	env := e.trainer.env
	by := words.Name(e.task.By)
	played := words.With{"Name": by, "Move": text.RouteName(env, guide.RouteOf(e.start(), e.task.Played, nil))}
	if by == "" {
		return env.Say("coach.you-played", played)
	}
	return env.Say("coach.they-played", played)
}

func (e *exercise) verdict(mark puzzle.Mark) string {
	return e.trainer.env.Say("coach.chance-after", words.With{"Chance": text.FinePercent(mark.Outlook.Chance)})
}

func (e *exercise) explanation(mark puzzle.Mark) string {
	switch env := e.trainer.env; {
	case !mark.Right:
		return text.DifferenceNote(env, mark.Difference, "coach.this", "coach.the-better")
	case e.task.IsMistake():
		return text.DifferenceNote(env, mark.Difference, "coach.the-played", "coach.this-one")
	default:
		return text.DifferenceNote(env, mark.Difference, "coach.the-second", "coach.this-one")
	}
}

func (e *exercise) showMark(card *stage.ResultCard, mark puzzle.Mark) {
	piece, edge := art.PieceOf(e.start().Seat), look.Colours().Edge
	switch env := e.trainer.env; {
	case !mark.Right:
		card.Tell(piece, env.Say("coach.wrong"), env.Say("coach.wrong-detail"), edge)
	case e.task.Shown:
		card.Tell(piece, env.Say("coach.shown"), env.Say("coach.shown-detail"), edge)
	default:
		card.Tell(art.Star, env.Say("coach.right"), e.tally(), art.Gold)
	}
}

// tally says how far a right answer has brought the player.
func (e *exercise) tally() string {
	switch t := e.trainer; {
	case e.task.IsMistake():
		return ""
	case e.task.Day.IsZero():
		return t.solvedOf(puzzle.AnyGrade, e.task.Theme)
	default:
		return t.env.Count("today.streak", t.env.Today().Streak(e.task.Day))
	}
}

func (e *exercise) showButtons(b *stage.Buttons, s scene.Picture, mark *puzzle.Mark) {
	env, m := e.trainer.env, e.model
	skip, next := env.Say("coach.skip"), env.Say("coach.next")
	if e.course == nil {
		skip, next = env.Say("app.close"), env.Say("app.close")
	}
	b.Left.Become(env.Say("app.undo"), controls.Plain, m.Undo)
	b.Left.SetEnabled(s.CanUndo)
	b.Main.SetEnabled(true)
	b.Right.Become(env.Say("coach.show"), controls.Plain, e.reveal)
	switch {
	case mark != nil && mark.Right:
		if !e.task.Day.IsZero() && !e.task.Shown {
			b.Right.Become(env.Say("today.share"), controls.Plain, func() {
				env.ShareResult(yutnori.Options{}.Game(), e.task.Day, env.Say("coach.right"), nil)
			})
		}
		b.Main.Become(next, controls.Main, e.next)
		b.Right.Become(env.Say("coach.analyse"), controls.Plain,
			func() { e.trainer.Analyse(e.task.Position, yutnori.Options{}) })
	case mark != nil:
		b.Main.Become(env.Say("coach.try-again"), controls.Main, e.retry)
	case s.Hint != nil:
		m.OfferMove(b.Main, s)
		b.Right.Become(skip, controls.Plain, e.next)
	default:
		b.Main.Become(skip, controls.Plain, e.next)
		b.Main.SetEnabled(s.Awaits(yutnori.Moving))
	}
}
