package tictactoeview

import (
	"madang/gamecore/tictactoe"
	"madang/gamecore/tictactoe/guide"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
	"madang/widgets/internal/screen"
	"madang/widgets/tictactoeview/internal/board"
	"madang/widgets/tictactoeview/internal/stage"
)

func (g *game) Play(p *screen.Page) {
	env, m := g.env, g.model
	m.Fill(p)
	position, newGame := m.Game().State(), m.NewGameItem(g.nextSetUp())
	undo := controls.NewButton(env.Say("app.undo"), m.Undo).Repeating()
	coach, next := controls.NewButton("", nil), controls.NewButton("", nil)
	shown := stage.New(env, position, m.hand, layout.Wrap(72, look.Gap, undo, coach, next))

	p.Title = title(env, position.Kind())
	p.Menu = []screen.MenuItem{newGame, m.TogetherItem(), g.howTo(position.Kind), m.ShareItem()}
	p.Key, p.Back = g.key, m.hand.unpick
	p.ShowsResult = func() bool { return m.standing.Now().Position.Over() }

	m.bind(p, shown)
	p.Bind(func() {
		s, pointed := m.standing.Now(), m.choice.Now()
		shown.Seat(s.players(env))
		shown.Say(caption(env, s, pointed, m.tip()))
		isOver := s.Position.Over()
		again, isAllowed := m.Again()
		undo.SetEnabled(s.canUndo && !s.remote.IsGuest)
		coach.SetEnabled(isOver || s.awaitsHand() && !s.remote.InRoom)
		next.SetEnabled(!isOver || isAllowed)
		if isOver {
			coach.Become(env.Say("review.title"), controls.Plain, func() { env.Push(g.review(m.Game())) })
			next.Become(again, controls.Main, m.Rematch)
		} else {
			coach.Become(env.Say("app.hint"), controls.ChosenIf(pointed.Advice != nil), m.toggleHint)
			next.Become(newGame.Title, controls.Plain, newGame.Do)
		}
	}, m.standing, m.choice, m.taught)
}

func (g *game) key(key screen.Key) bool {
	m := g.model
	if controls.IsConfirm(key.Name) && m.standing.Now().Position.Over() {
		m.Rematch()
		return true
	}
	return m.hand.key(key.Name) || m.Key(key, m.toggleHint, g.nextSetUp())
}

// ending returns the screen of a game in History as it ended.
func (g *game) ending(played *tictactoe.Record) screen.Screen {
	env, end := g.env, standingOf(played)
	return func(p *screen.Page) {
		review := controls.NewButton(env.Say("review.title"), func() { env.Push(g.review(played)) })
		shown := stage.New(env, end.Position, nil, review.Styled(controls.Main))
		shown.Seat(end.players(env))
		shown.Say(caption(env, end, board.NoChoice(), guide.NoTip))
		p.Title, p.Content, p.Confirm = title(env, end.Position.Kind()), shown.Container, review.Press
		p.Menu = []screen.MenuItem{screen.ShareItem(env, func() *tictactoe.Record { return played })}
	}
}
