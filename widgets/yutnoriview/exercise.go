package yutnoriview

import (
	"context"
	"time"

	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/puzzle"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/sound"
)

// task is an exercise, and where it comes from.
type task struct {
	puzzle.Exercise
	// day is set for a day's puzzle.
	day time.Time
	// by names who made a mistake, where that is known.
	by string
}

// attempt is a task whose throws have been spent.
type attempt struct {
	task
	wasShown bool
}

// course returns the task that follows another, if there is one.
type course func(after task) (task, bool)

// exercise is the screen on which a puzzle or a mistake is answered.
type exercise struct {
	game   *game
	model  *model
	task   task
	course course
	// wasShown is set once the coach has given the answer away, which then solves nothing.
	wasShown bool
	// mark is nil until the throws are spent and the coach has looked.
	mark screen.Value[*puzzle.Mark]
	// attempt is the answer on the board, once it is with the coach.
	attempt *attempt
}

// practise opens a task. Without a course, it is the only one.
func (g *game) practise(first task, next course) {
	e := &exercise{game: g, model: g.model.sideTable(solving), course: next, mark: screen.NewValue[*puzzle.Mark](nil)}
	e.model.stood = e.check
	e.open(first)
	g.env.Push(e.build)
}

func (e *exercise) open(next task) {
	e.task, e.wasShown = next, false
	e.retry()
}

func (e *exercise) retry() { e.setOut(false) }

// reveal goes back to the start, with the ranking open.
func (e *exercise) reveal() {
	e.model.Hurry()
	e.wasShown = true
	e.setOut(true)
}

func (e *exercise) setOut(coached bool) {
	e.model.isCoached = coached
	e.model.setOut(e.task.Position, yutnori.Options{Sides: people(e.task.Position)})
}

func (e *exercise) next() {
	e.model.Hurry() // an answer that is still being shown counts
	if e.course != nil {
		if next, found := e.course(e.task); found && next.Position != e.task.Position {
			e.open(next)
			return
		}
	}
	e.game.env.Pop()
}

// check marks an answer that is complete. The marking goes on if the player does, as only it can credit a mistake.
func (e *exercise) check(game *yutnori.Record) {
	if game.State().Phase == yutnori.Moving {
		e.attempt = nil
		e.mark.Publish(nil)
		return
	}
	if e.attempt != nil {
		return
	}
	made, moves := &attempt{e.task, e.wasShown}, game.Moves()
	e.attempt = made
	if !made.IsMistake() && made.Judge(game.State().Position) == puzzle.Right {
		e.credit(made) // at once, for the home screen that may be built next
	}
	e.game.env.Clock.Work(func(ctx context.Context, deliver func(func())) {
		if mark, err := made.Mark(ctx, moves); err == nil {
			deliver(func() { e.take(made, mark) })
		}
	})
}

func (e *exercise) take(made *attempt, mark puzzle.Mark) {
	if mark.Right && made.IsMistake() {
		e.credit(made)
	}
	if made != e.attempt {
		return
	}
	if mark.Right && !made.wasShown && e.model.InView() {
		e.game.env.Sound(sound.Cheer)
	}
	e.mark.Publish(&mark)
}

func (e *exercise) credit(made *attempt) {
	switch {
	case made.wasShown:
	case made.day.IsZero():
		e.game.solved.Solve(made.Position)
	default:
		e.game.solved.SolveDaily(made.day)
	}
}

// start returns the position as the table has it, which leaves out a side that has finished.
func (e *exercise) start() yutnori.Position { return e.model.Game().Prefix(0).State().Position }
