package tictactoeview

import (
	"context"
	"time"

	"madang/gamecore/schedule"
	"madang/gamecore/tictactoe"
	"madang/gamecore/tictactoe/daily"
	"madang/widgets/internal/clock"
	"madang/widgets/internal/screen"
	"madang/widgets/tictactoeview/internal/board"
)

// puzzle is the model of a day's challenge. It has no match, so nothing of it is saved, filed or tallied.
type puzzle struct {
	*easel
	hand *hand
	// begun decides the day that it counts for, even if it is solved after midnight.
	begun time.Time
	// set is empty until it has been found.
	set     daily.Puzzle
	attempt screen.Value[daily.Attempt]
	// unjudged is the player's move, from when it is drawn until the attempt has taken it.
	unjudged         tictactoe.Cell
	inView, isHinted bool
	showing          clock.Tween
	working          schedule.Stop
}

func newPuzzle(env *screen.Env) *puzzle {
	z := &puzzle{
		easel: newEasel(env), begun: env.Now(), attempt: screen.NewValue(daily.Attempt{}), unjudged: board.NoCell,
	}
	z.hand = &hand{easel: z.easel, mover: z}
	return z
}

func (z *puzzle) enter() {
	z.inView = true
	z.resume()
}

func (z *puzzle) leave() {
	z.inView = false
	z.Hurry()
	z.working.Cancel()
}

// work runs a search in place of any other, and then what that returns. A search fails only by being cancelled.
func (z *puzzle) work(search func(context.Context) (then func(), err error)) {
	z.working.Cancel()
	z.working = z.env.Clock.Work(func(ctx context.Context, deliver func(func())) {
		if then, err := search(ctx); err == nil {
			deliver(then)
		}
	})
}

// resume does whatever is owed: finding the puzzle, judging the player's move, or answering it.
func (z *puzzle) resume() {
	switch {
	case !z.inView:
	case z.set.Game == nil:
		z.find()
	case z.unjudged != board.NoCell:
		z.judge()
	case z.attempt.Now().Replies():
		z.working.Cancel()
		z.working = z.env.Clock.After(replyDelay, z.reply)
	}
}

func (z *puzzle) find() {
	day := z.env.Today().Day(gameID, z.begun)
	z.work(func(ctx context.Context) (func(), error) {
		found, err := daily.Of(ctx, day)
		return func() {
			z.set = found
			z.retry()
			z.env.Rebuild()
		}, err
	})
}

func (z *puzzle) judge() {
	attempt, cell := z.attempt.Now(), z.unjudged
	z.work(func(ctx context.Context) (func(), error) {
		next, err := attempt.Play(ctx, cell)
		return func() {
			z.unjudged = board.NoCell
			z.attempt.Publish(next)
			z.resume()
		}, err
	})
}

func (z *puzzle) reply() {
	attempt := z.attempt.Now()
	z.work(func(ctx context.Context) (func(), error) {
		next, cell, err := attempt.Reply(ctx)
		return func() {
			z.attempt.Publish(next)
			z.show(cell, next.Board)
		}, err
	})
}

func (z *puzzle) show(cell tictactoe.Cell, after tictactoe.Board) {
	shown := z.standing.Now()
	shown.Move = board.After(shown.Position, cell, after)
	scene := z.scene(shown, callFor(z.env, shown, status(z.env, shown)))
	scene.Begin()
	z.showing.Start(z.env.Clock, scene.Length, scene.Frame, z.resume)
}

// retry sets the puzzle out again.
func (z *puzzle) retry() {
	z.showing.Cancel()
	z.working.Cancel()
	z.unjudged = board.NoCell
	z.attempt.Publish(z.set.Begin())
	z.rest(standing{Move: board.At(z.set.Board), options: z.set.Game.Options()})
}

func (z *puzzle) isSolved() bool { return z.standing.Now().Position.Winner() == tictactoe.X }

// hasFailed waits for the reply, which shows what went wrong.
func (z *puzzle) hasFailed() bool {
	return z.attempt.Now().Status == daily.Failed && !z.attempt.Now().Replies()
}

func (z *puzzle) awaitsMove() bool {
	return z.attempt.Now().Status == daily.Playing && z.standing.Now().awaitsHand()
}

// Hurry implements mover.
func (z *puzzle) Hurry() bool { return z.showing.Hurry() }

// play implements mover. A win counts at once, for a player who leaves while it is being shown.
func (z *puzzle) play(cell tictactoe.Cell) bool {
	after, err := z.attempt.Now().Board.Apply(cell)
	if err != nil || !z.awaitsMove() {
		return false
	}
	z.working.Cancel()
	z.unjudged = cell
	if after.Winner() == tictactoe.X {
		z.env.Today().Do(gameID, z.begun)
	}
	z.show(cell, after)
	return true
}

// hint outlines the best cells, and leaves the others for the player to think about.
func (z *puzzle) hint() {
	z.Hurry()
	if !z.awaitsMove() {
		return
	}
	position := z.attempt.Now().Board
	z.work(func(ctx context.Context) (func(), error) {
		advice, err := tictactoe.Advise(ctx, position)
		return func() {
			z.isHinted = true
			z.choice.Change(func(c *board.Choice) { c.Advice = advice[:len(advice.Best())] })
		}, err
	})
}
