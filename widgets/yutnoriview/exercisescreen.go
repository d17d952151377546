package yutnoriview

import (
	"fyne.io/fyne/v2"

	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/puzzle"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/words"
	"madang/widgets/yutnoriview/internal/art"
)

func (e *exercise) build(p *screen.Page) {
	buttons := newButtons()
	view := newScenery(e.model, buttons.Container)
	view.fill(p, func(s *picture) {
		mark := e.mark.Now()
		layout.SetVisible(view.result.Container, mark != nil)
		s.state.Seat = e.start().Seat // the turn ends here, so it is never shown as another's
		if e.task.IsMistake() && s.moves == 0 && s.hint == nil {
			s.later = []way{wayOf(e.start(), e.task.Played)}
		}
		if mark != nil {
			s.foresight = foresight{owner: s.state.Seat, risks: mark.Outlook.Risks}
			e.showMark(view.result, *mark)
		}
		view.banner.show(*s, e.caption(*s, mark))
		e.showButtons(buttons, *s, mark)
	}, e.mark)
	p.Title, p.Awake = e.title(), false
	p.Menu = []screen.MenuItem{e.game.howTo()}
	p.Key = func(key screen.Key) bool {
		switch {
		case key.Name == fyne.KeyH:
			e.reveal()
		case key.Name == fyne.KeyN:
			e.next()
		case e.mark.Now() != nil && controls.IsConfirm(key.Name):
			buttons.main.Press()
		default:
			return e.model.choosingKey(key)
		}
		return true
	}
}

func (e *exercise) title() string {
	switch env := e.game.env; {
	case e.task.IsMistake():
		return env.Say("coach.find")
	case e.task.day.IsZero():
		return env.Say("coach.puzzle")
	default:
		return env.Say("coach.daily")
	}
}

func (e *exercise) caption(s picture, mark *puzzle.Mark) caption {
	env := e.game.env
	said := caption{whose: env.Say("yutnori.turn", words.With{"Name": colourName(env, s.state.Seat)}), task: env.Say("coach.do-find")}
	switch {
	case mark != nil:
		return caption{whose: e.verdict(*mark), note: e.explanation(*mark)}
	case s.hint != nil:
		said.task, said.note = env.Say("coach.do-follow"), s.hint.note(env, s.cursor)
	case e.task.IsMistake():
		said.note = e.playedNote(s.options)
	default:
		said.note = themeName(env, e.task.Theme) + " · " + gradeName(env, e.task.Grade)
		if len(e.task.Position.Bank.Throws()) > 1 {
			said.note += " · " + env.Say("coach.use-all")
		}
	}
	return said
}

func (e *exercise) playedNote(options yutnori.Options) string {
	env := e.game.env
	played := words.With{"Name": e.task.by, "Move": wayName(env, options, wayOf(e.start(), e.task.Played))}
	if e.task.by == "" {
		return env.Say("coach.you-played", played)
	}
	return env.Say("coach.they-played", played)
}

func (e *exercise) verdict(mark puzzle.Mark) string {
	return e.game.env.Say("coach.chance-after", words.With{"Chance": finePercent(mark.Outlook.Chance)})
}

func (e *exercise) explanation(mark puzzle.Mark) string {
	switch env := e.game.env; {
	case !mark.Right:
		return differenceNote(env, mark.Difference, "coach.this", "coach.the-better")
	case e.task.IsMistake():
		return differenceNote(env, mark.Difference, "coach.the-played", "coach.this-one")
	default:
		return differenceNote(env, mark.Difference, "coach.the-second", "coach.this-one")
	}
}

func (e *exercise) showMark(card *resultCard, mark puzzle.Mark) {
	switch env := e.game.env; {
	case !mark.Right:
		card.tell(pieceArt(e.start().Seat), env.Say("coach.wrong"), env.Say("coach.wrong-detail"), look.Colours().Edge)
	case e.wasShown:
		card.tell(pieceArt(e.start().Seat), env.Say("coach.shown"), env.Say("coach.shown-detail"), look.Colours().Edge)
	default:
		card.tell(art.Star, env.Say("coach.right"), e.tally(), art.Gold)
	}
}

// tally says how far a right answer has brought the player.
func (e *exercise) tally() string {
	switch g := e.game; {
	case e.task.IsMistake():
		return ""
	case e.task.day.IsZero():
		return g.solvedOf(puzzle.AnyGrade, e.task.Theme)
	default:
		return g.env.Count("coach.streak", g.solved.Streak(e.task.day))
	}
}

func (e *exercise) showButtons(b *buttons, s picture, mark *puzzle.Mark) {
	env, m := e.game.env, e.model
	skip, next := env.Say("coach.skip"), env.Say("coach.next")
	if e.course == nil {
		skip, next = env.Say("app.close"), env.Say("app.close")
	}
	b.left.Become(env.Say("app.undo"), controls.Plain, m.Undo)
	b.left.SetEnabled(s.canUndo)
	b.main.SetEnabled(true)
	b.right.Become(env.Say("coach.show"), controls.Plain, e.reveal)
	switch {
	case mark != nil && mark.Right:
		b.main.Become(next, controls.Main, e.next)
		b.right.Become(env.Say("coach.analyse"), controls.Plain, func() { e.game.analyse(e.task.Position, yutnori.Options{}) })
	case mark != nil:
		b.main.Become(env.Say("coach.try-again"), controls.Main, e.retry)
	case s.hint != nil:
		m.offerMove(b.main, s)
		b.right.Become(skip, controls.Plain, e.next)
	default:
		b.main.Become(skip, controls.Plain, e.next)
		b.main.SetEnabled(s.awaits(yutnori.Moving))
	}
}
