package snakeview

import (
	"strconv"

	"fyne.io/fyne/v2"

	"madang/gamecore/live"
	"madang/gamecore/snake"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/realtime"
	"madang/widgets/internal/screen"
)

func (g *game) Play(p *screen.Page) {
	g.run.Fill(p, g.newView(g.run.Now().State), realtime.Controls[snake.Options, *snake.State]{
		Advice: g.advice, Choices: g.choices, Key: g.key,
	})
	p.Title = g.env.Say("snake.title")
	p.Menu = []screen.MenuItem{g.newGame(), g.howTo(), g.run.ShareItem()}
}

func (g *game) newView(s *snake.State) view {
	board := newBoard(s)
	board.Label = g.env.Say("snake.title")
	score, best := controls.NewFigure(g.env.Say("snake.score")), controls.NewFigure(g.env.Say("snake.best"))
	return view{
		Figures: controls.Figures(score, best), Board: board, Geometry: board.Geometry,
		Glide: board.Glide, Name: g.variantName, Verdict: g.verdict,
		Show: func(s snapshot) {
			board.show(s)
			score.Value.SetText(strconv.Itoa(s.State.Score()))
			best.Value.SetText(strconv.Itoa(g.best(s.Options)))
		},
	}
}

func (g *game) advice(s snapshot) (line, note string) {
	switch best := g.best(s.Options); {
	case s.Phase == live.Waiting:
		return g.env.Say("snake.waiting"), g.env.Say("snake.steer")
	case best > 0 && s.State.Score() > best:
		return g.env.Say("snake.ahead"), g.variantName(s.Options)
	}
	return g.env.Say("snake.running"), g.variantName(s.Options)
}

var outcomeKeys = map[snake.Outcome]string{
	snake.HitBorder: "snake.hit-border", snake.HitWall: "snake.hit-wall",
	snake.HitSelf: "snake.hit-self", snake.Filled: "snake.filled",
}

func (g *game) verdict(s snapshot) (line, note string) {
	return g.env.Say(outcomeKeys[s.State.Outcome()]), g.env.Count("snake.points", s.State.Score())
}

func (g *game) newGame() screen.MenuItem {
	return screen.MenuItem{Title: g.env.Say("app.new-game"), Do: func() { g.env.Push(g.SetUp) }}
}

func (g *game) choices(s snapshot) []screen.MenuItem {
	if s.Phase == live.Paused {
		return []screen.MenuItem{g.newGame()}
	}
	return []screen.MenuItem{
		{Title: g.env.Say("app.again"), Do: func() { g.run.StartNext(s.Options) }},
		{Title: g.env.Say("realtime.replay"), Do: func() { g.env.Push(g.replay(g.run.Game())) }},
		g.newGame(),
	}
}

func (g *game) key(key fyne.KeyName) bool {
	if key == fyne.KeyN {
		g.newGame().Do()
	}
	return key == fyne.KeyN
}
