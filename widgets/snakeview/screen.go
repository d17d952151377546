package snakeview

import (
	"strconv"

	"fyne.io/fyne/v2"

	"madang/gamecore/snake"
	"madang/widgets/internal/host"
	"madang/widgets/internal/kit"
	"madang/widgets/internal/realtime"
)

func (g *game) Play(p *host.Page) {
	g.live.Fill(p, g.newView(g.live.Now().State), realtime.Controls[snake.Options, *snake.State]{
		Advice: g.advice, Choices: g.choices, Key: g.key,
	})
	p.Title = g.env.Say("snake.title")
	p.Menu = []host.MenuItem{g.newGame(), g.howTo(), g.live.Slot.ShareItem()}
}

func (g *game) newView(s *snake.State) view {
	board := newBoard(s)
	score, best := kit.NewFigure(g.env.Say("snake.score")), kit.NewFigure(g.env.Say("snake.best"))
	return view{
		Figures: kit.Figures(score, best), Board: board, Field: board.field,
		Glide: board.showGlided, Name: g.variantName, Verdict: g.verdict,
		Show: func(s *snapshot) {
			board.show(s)
			score.Value.SetText(strconv.Itoa(s.State.Score()))
			best.Value.SetText(strconv.Itoa(g.best(s.Options)))
		},
	}
}

func (g *game) advice(s *snapshot) (line, note string) {
	switch best := g.best(s.Options); {
	case s.Phase == realtime.Waiting:
		return g.env.Say("snake.waiting"), g.env.Say("snake.steer")
	case best > 0 && s.State.Score() > best:
		return g.env.Say("snake.ahead"), g.variantName(s.Options)
	}
	return g.env.Say("snake.running"), g.variantName(s.Options)
}

var outcomeKeys = map[snake.Outcome]string{
	snake.HitFrame: "snake.hit-frame", snake.HitWall: "snake.hit-wall", snake.HitSelf: "snake.hit-self", snake.Filled: "snake.filled",
}

func (g *game) verdict(s *snapshot) (line, note string) {
	return g.env.Say(outcomeKeys[s.State.Outcome()]), g.env.Count("snake.points", s.State.Score())
}

func (g *game) newGame() host.MenuItem {
	return host.MenuItem{Title: g.env.Say("app.new-game"), Do: func() { g.env.Push(g.SetUp) }}
}

func (g *game) choices(s *snapshot) []host.MenuItem {
	if s.Phase == realtime.Paused {
		return []host.MenuItem{g.newGame()}
	}
	return []host.MenuItem{
		{Title: g.env.Say("app.again"), Do: g.live.Again},
		{Title: g.env.Say("realtime.replay"), Do: func() { g.env.Push(g.replay(g.live.Slot.Game())) }},
		g.newGame(),
	}
}

func (g *game) key(key fyne.KeyName) bool {
	if key == fyne.KeyN {
		g.newGame().Do()
	}
	return key == fyne.KeyN
}
