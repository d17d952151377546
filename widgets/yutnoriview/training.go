package yutnoriview

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"madang/gamecore/schedule"
	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/puzzle"
	"madang/gamecore/yutnori/rating"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/words"
	"madang/widgets/yutnoriview/internal/art"
)

// Training implements screen.Trainer. It reads no puzzle.
func (g *game) Training() fyne.CanvasObject {
	more := controls.NewButton(g.env.Say("coach.training"), func() { g.env.Push((&training{game: g}).build) })
	return layout.Row(look.Gap, layout.Grow(g.dailyLink()), layout.Sized(92, 0, more))
}

func (g *game) dailyLink() *controls.Button {
	env, now := g.env, g.env.Clock.Now()
	detail := env.Say("coach.daily-detail")
	if streak := g.solved.Streak(now); streak > 0 {
		detail = env.Count("coach.streak", streak)
	}
	return controls.BadgedLink(starIf(g.solved.DailySolved(now)), env.Say("coach.daily"), detail, func() {
		today := env.Clock.Now()
		g.practise(task{Exercise: puzzle.Exercise{Puzzle: puzzle.Daily(today)}, day: today}, g.puzzles(puzzle.AnyGrade, puzzle.AnyTheme))
	})
}

func starIf(solved bool) controls.Art {
	if solved {
		return art.Star
	}
	return nil
}

// puzzles is the course through the unsolved puzzles of a grade and a theme.
func (g *game) puzzles(grade puzzle.Grade, theme puzzle.Theme) course {
	return func(after task) (task, bool) {
		next, found := g.solved.NextAfter(after.Position, grade, theme)
		return task{Exercise: puzzle.Exercise{Puzzle: next}}, found
	}
}

func mistakeTask(p yutnori.Position, played yutnori.Move) task {
	return task{Exercise: puzzle.Exercise{Puzzle: puzzle.Puzzle{Position: p}, Played: played}}
}

// nextMistake is the course through the unsolved mistakes, which comes round to one that was skipped.
func (g *game) nextMistake(after task) (task, bool) {
	mistakes := g.ledger.Now().Mistakes()
	first := slices.IndexFunc(mistakes, func(m rating.Mistake) bool { return m.Position == after.Position }) + 1
	for _, mistake := range slices.Concat(mistakes[first:], mistakes[:first]) {
		if !g.solved.Solved(mistake.Position) {
			next := mistakeTask(mistake.Position, mistake.Played)
			next.by = words.Name(mistake.Name)
			return next, true
		}
	}
	return task{}, false
}

func (g *game) follow(c course) {
	if first, found := c(task{}); found {
		g.practise(first, c)
	}
}

func (g *game) solvedOf(grade puzzle.Grade, theme puzzle.Theme) string {
	solved, total := g.solved.Count(grade, theme)
	return g.env.Count("coach.solved-of", total, words.With{"Solved": strconv.Itoa(solved)})
}

func gradeName(env *screen.Env, grade puzzle.Grade) string {
	return env.Say("coach.grade-" + grade.String())
}
func themeName(env *screen.Env, theme puzzle.Theme) string {
	return env.Say("coach.theme-" + theme.String())
}

// training is the sheet that leads to all that can be practised.
type training struct {
	*game
	grade   puzzle.Grade
	judging schedule.Stop
}

func (t *training) build(p *screen.Page) {
	env := t.env
	mistakes, themes := layout.Layers(), layout.Column(6, t.themeLinks()...)
	grades := controls.Choice(&t.grade, append([]puzzle.Grade{puzzle.AnyGrade}, puzzle.Grades()...),
		func(grade puzzle.Grade) string { return gradeName(env, grade) },
		func() {
			themes.Objects = t.themeLinks()
			env.Relayout()
		})
	board := controls.Link(env.Say("coach.analysis"), env.Say("coach.analysis-detail"), t.openBoard)
	rank := controls.Note("").Centred()
	env.Info(p, env.Say("coach.training"),
		layout.Column(6, rank, t.dailyLink(), mistakes, board), controls.Captioned(env.Say("coach.puzzles"), grades, themes))
	p.Enter = func() { t.judging = t.refresh() }
	p.Leave = func() { t.judging.Cancel() }

	var said string
	screen.Bind(p, t.ledger, func(ledger *rating.Ledger) {
		rank.SetText(rankText(env, ledger))
		if detail, left := t.mistakesLeft(ledger); detail != said { // a link that is replaced loses the finger on it
			link := controls.Link(env.Say("coach.mistakes"), detail, func() { t.follow(t.nextMistake) })
			link.SetEnabled(left > 0)
			said, mistakes.Objects = detail, []fyne.CanvasObject{link}
		}
		env.Relayout()
	})
}

func (t *training) mistakesLeft(ledger *rating.Ledger) (detail string, left int) {
	mistakes := ledger.Mistakes()
	for _, mistake := range mistakes {
		if !t.solved.Solved(mistake.Position) {
			left++
		}
	}
	switch {
	case left > 0:
		return t.env.Count("coach.mistakes-left", left), left
	case !ledger.Complete:
		return t.env.Say("coach.mistakes-waiting"), 0
	case len(mistakes) > 0:
		return t.env.Say("coach.mistakes-solved"), 0
	}
	return t.env.Say("coach.mistakes-none"), 0
}

func (t *training) themeLinks() (links []fyne.CanvasObject) {
	for _, theme := range append([]puzzle.Theme{puzzle.AnyTheme}, puzzle.Themes()...) {
		solved, total := t.solved.Count(t.grade, theme)
		if total == 0 {
			continue
		}
		link := controls.BadgedLink(starIf(solved == total), themeName(t.env, theme), t.solvedOf(t.grade, theme),
			func() { t.follow(t.puzzles(t.grade, theme)) })
		link.SetEnabled(solved < total)
		links = append(links, link)
	}
	return links
}

// openBoard goes back to the board as it was left. The first one under the family's rules is empty, and ready to be set up.
func (t *training) openBoard() {
	rules := t.model.Slot.Options().Rules
	if t.board != nil && t.board.model.Game().Options().Rules == rules {
		t.env.Push(t.board.build)
		return
	}
	t.board = t.analyse(yutnori.Position{Rules: rules, Sides: 2}, yutnori.Options{})
	t.board.edit()
}
