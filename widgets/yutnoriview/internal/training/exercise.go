package training

import (
	"context"

	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/puzzle"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/sound"
	"madang/widgets/yutnoriview/internal/play"
)

// exercise is the screen on which a puzzle or a mistake is answered.
type exercise struct {
	trainer *Trainer
	model   *play.Model
	task    puzzle.Task
	course  puzzle.Course
	// mark is nil until the throws are spent and the coach has looked.
	mark screen.Value[*puzzle.Mark]
	// attempt is the answer on the board, once it is with the coach.
	attempt *puzzle.Task
}

// practise opens a task. Without a course, it is the only one.
func (t *Trainer) practise(first puzzle.Task, next puzzle.Course) {
	e := &exercise{trainer: t, course: next, mark: screen.NewValue[*puzzle.Mark](nil)}
	e.model = t.model.Another(play.Config{NoThrows: true, OnChange: e.check})
	e.open(first)
	t.env.Push(e.build)
}

func (e *exercise) open(next puzzle.Task) {
	e.task = next
	e.retry()
}

func (e *exercise) retry() { e.setOut(false) }

// reveal goes back to the start, with the ranking open.
func (e *exercise) reveal() {
	e.model.Hurry()
	e.task.Shown = true
	e.trainer.solved.NoteShown(e.task.Position, e.trainer.env.Clock.Now())
	e.setOut(true)
}

func (e *exercise) setOut(coached bool) {
	e.model.Config.Coached = coached
	e.model.SetOut(e.task.Position, yutnori.Options{Sides: people(e.task.Position)})
}

func (e *exercise) next() {
	e.model.Hurry() // an answer that is still being shown counts
	if e.course != nil {
		if next, found := e.course(e.task); found && next.Position != e.task.Position {
			e.open(next)
			return
		}
	}
	e.trainer.env.Pop()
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
	e.task.Shown = e.task.Shown || e.trainer.solved.WasShown(e.task.Position, e.trainer.env.Clock.Now())
	made, moves := e.task, game.Moves()
	e.attempt = &made
	if !made.IsMistake() && made.Judge(game.State().Position) == puzzle.Right {
		e.trainer.solved.Credit(made) // at once, for the home screen that may be built next
	}
	e.trainer.env.Clock.Work(func(ctx context.Context, deliver func(func())) {
		if mark, err := made.Mark(ctx, moves); err == nil {
			deliver(func() { e.take(&made, mark) })
		}
	})
}

func (e *exercise) take(made *puzzle.Task, mark puzzle.Mark) {
	if mark.Right && made.IsMistake() {
		e.trainer.solved.Credit(*made)
	}
	if made != e.attempt {
		return
	}
	if mark.Right && !made.Shown && e.model.InView() {
		e.trainer.env.Sound(sound.Cheer)
	}
	e.mark.Publish(&mark)
}

// start returns the position as the game has it, which leaves out a side that has finished.
func (e *exercise) start() yutnori.Position { return e.model.Game().Prefix(0).State().Position }
