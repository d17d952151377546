package snakeview

import (
	"strconv"

	"fyne.io/fyne/v2"

	"madang/gamecore/grid"
	"madang/gamecore/live"
	"madang/gamecore/snake"
	"madang/gamecore/snake/garden"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
	"madang/widgets/internal/paint"
	"madang/widgets/internal/realtime"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/words"
	"madang/widgets/snakeview/internal/art"
)

func (g *game) Play(p *screen.Page) {
	now := g.run.Now()
	g.run.Fill(p, g.newView(now.State, g.pilot.Facing), realtime.Controls[snake.Options, *snake.State]{
		Advice: g.advice, Choices: g.choices, Result: g.card, Key: g.key,
	})
	switch {
	case g.isDaily():
		p.Title = g.env.Say("today.title") + " · " + g.variantName(now.Options)
	case now.Options.Garden != nil:
		p.Title = g.variantName(now.Options)
	default:
		p.Title = g.env.Say("snake.title")
	}
	p.Menu = []screen.MenuItem{g.gardensItem(), g.freePlayItem(), g.howTo(), g.run.ShareItem()}
}

func (g *game) newView(s *snake.State, facing func(*snake.State) grid.Direction) view {
	board := newBoard(s, facing)
	board.Label = g.env.Say("snake.title")
	figures, showScore := g.figures(s.Options())
	return view{
		Figures: figures, Board: board, Geometry: board.Geometry,
		Glide: board.Glide, Name: g.variantName, Verdict: g.verdict,
		Show: func(s snapshot) {
			board.show(s)
			showScore(s.State.Score())
		},
	}
}

func (g *game) playbackView(s *snake.State) view { return g.newView(s, (*snake.State).Heading) }

// figures returns the score, beside a garden's goals or the best of free play.
func (g *game) figures(options snake.Options) (row fyne.CanvasObject, show func(score int)) {
	score := controls.Heading("", 26)
	count := layout.Row(4, layout.Sized(32, 36, controls.NewPicture(art.Food)), layout.Sized(48, 0, score))
	if options.Garden == nil {
		best := controls.NewFigure(g.env.Say("snake.best"))
		return layout.Row(look.Gap, layout.Grow(layout.Narrow(84, count)), layout.Grow(controls.Figures(best))),
			func(points int) {
				score.SetText(strconv.Itoa(points))
				best.Value.SetText(strconv.Itoa(g.best(options).Score))
			}
	}
	bar := newGoalBar(*options.Garden, 0)
	return layout.Row(0, count, layout.Grow(bar.box)), func(points int) {
		score.SetText(strconv.Itoa(points))
		bar.show(points)
	}
}

// goalBar shows how far a score is on the way to a garden's medals.
type goalBar struct {
	box     *fyne.Container
	picture *controls.Picture
	score   int
}

func newGoalBar(plan garden.Plan, score int) *goalBar {
	const height = 30
	b := &goalBar{score: score}
	b.picture = controls.NewDrawing(func(c paint.Canvas, size fyne.Size) {
		middle := paint.Pt(size.Width/2, size.Height/2)
		box := paint.Centred(middle, size.Width, min(size.Height, look.Zoom(height), size.Width/4))
		art.Goals(c, box, plan, b.score)
	})
	b.box = layout.Sized(0, height, b.picture)
	return b
}

func (b *goalBar) show(score int) {
	if score != b.score {
		b.score = score
		b.picture.Repaint()
	}
}

func (g *game) advice(s snapshot) (line, note string) {
	env, gardens := g.env, allGardens()
	note = g.variantName(s.Options)
	if gardens.Has(s.Options) {
		note = g.translate(gardens[gardens.Place(s.Options)].Tip)
	}
	switch {
	case s.Phase != live.Waiting:
		return g.goal(s), note
	case g.pilot.wasRefused:
		return env.Say("snake.no-way-back"), env.Say("snake.other-ways")
	case s.Options.Garden == nil:
		return env.Say("snake.waiting"), env.Say("snake.steer")
	}
	return env.Say("snake.waiting"), note
}

// goal says what there is to reach next: a friend's score, a medal, or the best.
func (g *game) goal(s snapshot) string {
	env, score, best := g.env, s.State.Score(), g.bestToPass(s.Options)
	switch medal := s.Options.Medal(score); {
	case s.Options.Beat > 0 && score <= s.Options.Beat:
		return env.Count("snake.to-beat", s.Options.Beat+1-score, words.With{"Score": strconv.Itoa(s.Options.Beat)})
	case s.Options.Garden != nil && medal < garden.Gold:
		return env.Count("snake.to-"+(medal+1).String(), s.Options.Garden.Goal(medal+1)-score)
	case best > 0 && score <= best:
		return env.Count("snake.to-best", best+1-score)
	case best > 0 || medal == garden.Gold:
		return env.Say("snake.ahead")
	}
	return env.Say("snake.running")
}

var outcomeKeys = map[snake.Outcome]string{
	snake.HitBorder: "snake.hit-wall", snake.HitWall: "snake.hit-wall", snake.HitSelf: "snake.hit-self",
	snake.HitJar: "snake.hit-jar", snake.HitPond: "snake.hit-pond", snake.HitGate: "snake.hit-gate",
	snake.HitChick: "snake.hit-chick", snake.Filled: "snake.filled", snake.Running: "realtime.unfinished",
}

func (g *game) verdict(s snapshot) (line, note string) {
	score := s.State.Score()
	note = g.result(g.env.Count("snake.points", score), s.Options.Medal(score))
	return g.env.Say(outcomeKeys[s.State.Outcome()]), note
}

func (g *game) key(key fyne.KeyName) bool {
	if key == fyne.KeyN {
		g.setUpItem().Do()
	}
	return key == fyne.KeyN
}
