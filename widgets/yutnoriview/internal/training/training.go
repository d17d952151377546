// Package training has all that teaches: puzzles, mistakes, the analysis board and the review.
package training

import (
	"strconv"

	"fyne.io/fyne/v2"

	"madang/gamecore/schedule"
	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/puzzle"
	"madang/gamecore/yutnori/rating"
	"madang/widgets/internal/cast"
	"madang/widgets/internal/catalog"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/words"
	"madang/widgets/yutnoriview/internal/art"
	"madang/widgets/yutnoriview/internal/play"
	"madang/widgets/yutnoriview/internal/text"
)

// Ratings is what the coach has made of the finished games.
type Ratings interface {
	Ledger() screen.Value[*rating.Ledger]
	Refresh() schedule.Stop
}

// Trainer opens the screens that teach.
type Trainer struct {
	env     *screen.Env
	model   *play.Model
	ratings Ratings
	solved  *puzzle.Progress
	// board is Training's analysis board, once it has been opened.
	board *analysis
}

// New returns a trainer whose positions can be played on in a model's game.
func New(env *screen.Env, m *play.Model, ratings Ratings) *Trainer {
	return &Trainer{env: env, model: m, ratings: ratings, solved: puzzle.NewProgress(env.Store)}
}

// Open shows the sheet that leads to all that can be practised.
func (t *Trainer) Open() { t.env.Push((&sheet{Trainer: t}).build) }

// Today returns yutnori's challenge of the day.
func (t *Trainer) Today() catalog.Challenge {
	return catalog.Challenge{Title: t.env.Say("coach.daily"), Art: cast.Face("horse"), Open: func() {
		t.practise(t.solved.DailyTask(t.env.Now()), t.solved.Puzzles(puzzle.AnyGrade, puzzle.AnyTheme))
	}}
}

func starIf(solved bool) controls.Art {
	if solved {
		return art.Star
	}
	return nil
}

// nextMistake is the course through the unsolved mistakes.
func (t *Trainer) nextMistake(after puzzle.Task) (puzzle.Task, bool) {
	if left := t.solved.MistakesLeft(t.ratings.Ledger().Now().Mistakes(), after); len(left) > 0 {
		return left[0], true
	}
	return puzzle.Task{}, false
}

func (t *Trainer) follow(c puzzle.Course) {
	if first, found := c(puzzle.Task{}); found {
		t.practise(first, c)
	}
}

func (t *Trainer) solvedOf(grade puzzle.Grade, theme puzzle.Theme) string {
	solved, total := t.solved.Count(grade, theme)
	return t.env.Count("coach.solved-of", total, words.With{"Solved": strconv.Itoa(solved)})
}

// sheet is the sheet that leads to all that can be practised.
type sheet struct {
	*Trainer
	grade   puzzle.Grade
	judging schedule.Stop
}

func (t *sheet) build(p *screen.Page) {
	env := t.env
	mistakes, themes := layout.Layers(), layout.Column(6, t.themeLinks()...)
	grades := controls.Choice(&t.grade, append([]puzzle.Grade{puzzle.AnyGrade}, puzzle.Grades()...),
		func(grade puzzle.Grade) string { return text.GradeName(env, grade) },
		func() {
			themes.Objects = t.themeLinks()
			env.Relayout()
		})
	board := controls.Link(env.Say("coach.analysis"), env.Say("coach.analysis-detail"), t.openBoard)
	rank := controls.Note("").Centred()
	env.Info(p, env.Say("coach.training"),
		layout.Column(6, rank, mistakes, board),
		controls.Captioned(env.Say("coach.puzzles"), grades, themes))
	p.Enter = func() { t.judging = t.ratings.Refresh() }
	p.Leave = func() { t.judging.Cancel() }

	var said string
	screen.Bind(p, t.ratings.Ledger(), func(ledger *rating.Ledger) {
		rank.SetText(text.RankText(env, ledger))
		if detail, left := t.mistakesLeft(ledger); detail != said { // a link that is replaced loses the finger on it
			link := controls.Link(env.Say("coach.mistakes"), detail, func() { t.follow(t.nextMistake) })
			link.SetEnabled(left > 0)
			said = detail
			mistakes.Objects = []fyne.CanvasObject{link}
		}
		env.Relayout()
	})
}

func (t *sheet) mistakesLeft(ledger *rating.Ledger) (detail string, left int) {
	mistakes := ledger.Mistakes()
	left = len(t.solved.MistakesLeft(mistakes, puzzle.Task{}))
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

func (t *sheet) themeLinks() (links []fyne.CanvasObject) {
	for _, theme := range append([]puzzle.Theme{puzzle.AnyTheme}, puzzle.Themes()...) {
		solved, total := t.solved.Count(t.grade, theme)
		if total == 0 {
			continue
		}
		link := controls.BadgedLink(starIf(solved == total), text.ThemeName(t.env, theme), t.solvedOf(t.grade, theme),
			func() { t.follow(t.solved.Puzzles(t.grade, theme)) })
		link.SetEnabled(solved < total)
		links = append(links, link)
	}
	return links
}

// openBoard goes back to the board as it was left. Under new rules it starts empty, ready to be set up.
func (t *sheet) openBoard() {
	rules := t.model.Saved.Slot.Options().Rules
	if t.board != nil && t.board.model.Game().Options().Rules == rules {
		t.env.Push(t.board.build)
		return
	}
	t.board = t.openAnalysis(yutnori.Position{Rules: rules, Sides: 2}, yutnori.Options{})
	t.board.edit()
}
