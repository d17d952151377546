package tictactoeview

import (
	"fyne.io/fyne/v2"

	"madang/gamecore/tictactoe"
	"madang/widgets/internal/cast"
	"madang/widgets/internal/catalog"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
	"madang/widgets/internal/paint"
	"madang/widgets/internal/screen"
	"madang/widgets/tictactoeview/internal/art"
	"madang/widgets/tictactoeview/internal/stage"
)

// today returns the game's challenge of the day.
func (g *game) today() catalog.Challenge {
	return catalog.Challenge{
		Title: g.env.Say("tictactoe.puzzle"),
		Art: func(c paint.Canvas) {
			c.Circle(paint.Pt(.5, .5), .62, art.Ivory)
			art.Alone(c.Around(paint.Pt(.66, .64), .62), tictactoe.O)
			art.Alone(c.Around(paint.Pt(.34, .36), .66), tictactoe.X)
		},
		Open: func() { g.env.Push(g.puzzleScreen(newPuzzle(g.env))) },
	}
}

func (g *game) puzzleScreen(z *puzzle) screen.Screen {
	env := g.env
	return func(p *screen.Page) {
		p.Title, p.Enter, p.Leave = env.Say("tictactoe.puzzle"), z.enter, z.leave
		if z.set.Game == nil {
			p.Content = layout.Middle(controls.Note(env.Say("tictactoe.puzzle-waiting")).Centred())
			return
		}
		retry, other := controls.NewButton(env.Say("tictactoe.puzzle-retry"), z.retry), controls.NewButton("", nil)
		shown := stage.New(env, z.set.Board, z.hand, layout.Wrap(72, look.Gap, retry, other))
		p.Menu, p.Key = []screen.MenuItem{g.howTo(z.set.Board.Kind)}, z.key
		p.Hurry = func() { z.Hurry() }
		p.ShowsResult = func() bool { return z.isSolved() || z.hasFailed() }

		z.bind(p, shown)
		p.Bind(func() {
			shown.Seat(z.players())
			shown.Say(z.caption())
			retry.SetEnabled(z.standing.Now().Position != z.set.Board)
			retry.Styled(controls.Plain)
			other.Become(env.Say("app.hint"), controls.Plain, z.hint)
			other.SetEnabled(z.isSolved() || z.awaitsMove())
			switch {
			case z.isSolved():
				other.Become(env.Say("today.share"), controls.Main, z.share)
			case z.hasFailed():
				retry.Styled(controls.Main)
			}
		}, z.standing, z.attempt)
	}
}

func (z *puzzle) key(key screen.Key) bool {
	switch confirm := controls.IsConfirm(key.Name); {
	case confirm && z.isSolved():
		z.share()
	case confirm && z.hasFailed(), key.Name == fyne.KeyU, key.Name == fyne.KeyBackspace:
		z.retry()
	case key.Name == fyne.KeyH:
		z.hint()
	default:
		return z.hand.key(key.Name)
	}
	return true
}

// players has no tally to show, and lets Tiger gloat over a win that has slipped.
func (z *puzzle) players() [2]stage.Player {
	players := z.standing.Now().players(z.env)
	for seat, mark := range marks {
		players[seat].Detail = markName(mark)
	}
	if z.hasFailed() {
		players[0].Mood, players[0].IsUp = cast.Sulking, false
		players[1].Mood, players[1].IsUp = cast.Glad, true
	}
	return players
}

func (z *puzzle) caption() stage.Caption {
	env, s := z.env, z.standing.Now()
	said := stage.Caption{Line: status(env, s), Note: env.Count("tictactoe.tip-line", s.options.Line), Mark: s.upMark()}
	if s.Position.Kind() == tictactoe.Vanishing {
		said.Note = env.Say("tictactoe.tip-three")
	}
	switch {
	case z.isSolved():
		said.Note = env.Count("today.streak", env.Today().Streak(z.begun))
	case z.hasFailed():
		return stage.Caption{Line: env.Say("tictactoe.puzzle-failed"), Note: env.Say("tictactoe.puzzle-why")}
	case z.awaitsMove():
		said.Line = env.Count("tictactoe.puzzle-task", z.attempt.Now().Left)
	}
	return said
}

func (z *puzzle) share() {
	result := boardName(z.env, z.set.Game.Options()) + " · " + z.env.Count("tictactoe.puzzle-result", z.set.Moves)
	if z.isHinted {
		result += " · " + z.env.Say("history.hints")
	}
	z.env.ShareResult(gameID, z.begun, result, z.set.Game)
}
