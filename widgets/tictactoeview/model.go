package tictactoeview

import (
	"context"
	"time"

	"madang/gamecore/match"
	"madang/gamecore/schedule"
	"madang/gamecore/tictactoe"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/sound"
	"madang/widgets/internal/turns"
)

const (
	noCell tictactoe.Cell = -1

	markTime = 220 * time.Millisecond
	lineTime = 1300 * time.Millisecond
	// replyDelay lets the player see their own mark before the computer's.
	replyDelay = 230 * time.Millisecond
	// bounce is how soon after a mark a tap is taken for a slip of the same hand.
	bounce = 200 * time.Millisecond
)

type table = turns.SavedTable[tictactoe.Options, tictactoe.Board, tictactoe.Cell]

// standing is the game as far as it has been shown.
type standing struct {
	options tictactoe.Options
	board   tictactoe.Board
	// newest is the mark that is being drawn.
	newest            tictactoe.Cell
	tally             tictactoe.Tally
	canUndo, practice bool
	// debtor is the mark to which the stake has fallen.
	debtor tictactoe.Mark
	remote turns.RemoteSeats
}

func standingOf(game *tictactoe.Record) standing {
	return standing{
		options: game.Options(), board: game.State(), newest: noCell, debtor: tictactoe.Debtor(game),
		tally: tictactoe.TallyOf(game), canUndo: tictactoe.Definition.UndoPoint(game) >= 0, practice: game.Practice,
	}
}

func (m *model) standingOf(game *tictactoe.Record) standing {
	s := standingOf(game)
	s.remote = m.RemoteSeats()
	return s
}

func (s standing) seat(mark tictactoe.Mark) turns.Seat {
	return s.remote.Seat(mark.Seat())
}

func (s standing) isComputer(mark tictactoe.Mark) bool {
	return s.options.Computer != tictactoe.Person && mark == s.options.ComputerMark
}

func (s standing) computersTurn() bool { return !s.board.Over() && s.isComputer(s.board.Turn()) }
func (s standing) playersTurn() bool   { return !s.board.Over() && !s.computersTurn() }

// choice is what is pointed out on the board.
type choice struct {
	// cursor is the keyboard's cell, and played the move that was made from here, in a review.
	cursor, played tictactoe.Cell
	// outcomes, if the coach was asked, holds one for each cell.
	outcomes []tictactoe.Outcome
}

func noChoice() choice { return choice{cursor: noCell, played: noCell} }

// model turns the match's events into what is drawn, and input into actions.
type model struct {
	*table
	env      *screen.Env
	standing screen.Value[standing]
	choice   screen.Value[choice]
	// drawn is how much of the newest mark, and then of the winning line, is drawn.
	drawn screen.Value[float64]

	coaching schedule.Stop
	markedAt time.Time
}

func newModel(env *screen.Env) *model {
	m := &model{
		env: env, standing: screen.NewValue(standing{}), choice: screen.NewValue(noChoice()),
		drawn: screen.NewValue(1.0),
	}
	m.table = turns.NewSavedTable(env, tictactoe.Definition, m)
	return m
}

// Rest implements turns.Presenter.
func (m *model) Rest(game *tictactoe.Record) {
	m.coaching.Cancel()
	m.choice.Publish(noChoice())
	m.standing.Publish(m.standingOf(game))
	m.drawn.Publish(1)
}

// Beat implements turns.Presenter.
func (*model) Beat() time.Duration { return replyDelay }

// Scenes implements turns.Presenter.
func (m *model) Scenes(move match.Event[tictactoe.Options, tictactoe.Board, tictactoe.Cell]) []turns.Scene {
	shown := m.standingOf(move.After)
	shown.newest = move.Move
	length, effect := markTime, sound.Mark
	if winner := shown.board.Winner(); winner != tictactoe.None {
		length, effect = lineTime, sound.Win
		if shown.isComputer(winner) || shown.seat(winner).Elsewhere && shown.remote.Plays {
			effect = sound.Lose
		}
	}
	return []turns.Scene{{Length: m.env.Motion(length), Frame: m.drawn.Publish, Begin: func() {
		m.dropHint()
		m.standing.Publish(shown)
		m.env.Sound(effect)
	}}}
}

// tap plays a cell for the player, if that is legal now.
func (m *model) tap(cell tictactoe.Cell) {
	m.Hurry()
	if m.env.Clock.Now().Sub(m.markedAt) >= bounce {
		m.choose(cell)
	}
}

// choose is tap for a key, which does not slip.
func (m *model) choose(cell tictactoe.Cell) {
	m.Hurry()
	if moved := m.Move(cell); moved {
		m.markedAt = m.env.Clock.Now()
	}
}

// moveCursor shows the keyboard's cursor, in the middle at first.
func (m *model) moveCursor(dx, dy int) {
	size := m.standing.Now().board.Size()
	m.choice.Change(func(c *choice) {
		column, row := size/2, size/2
		if cursor := int(c.cursor); c.cursor != noCell {
			column, row = max(0, min(cursor%size+dx, size-1)), max(0, min(cursor/size+dy, size-1))
		}
		c.cursor = tictactoe.Cell(row*size + column)
	})
}

func (m *model) showHint(outcomes []tictactoe.Outcome) {
	m.choice.Change(func(c *choice) { c.outcomes = outcomes })
}

func (m *model) dropHint() {
	m.coaching.Cancel()
	m.showHint(nil)
}

func (m *model) toggleHint() {
	wasShown := m.choice.Now().outcomes != nil
	m.dropHint()
	if wasShown || !m.standing.Now().playersTurn() {
		return
	}
	m.NoteHint()
	board := m.standing.Now().board
	m.coaching = m.env.Clock.Work(func(ctx context.Context, deliver func(func())) {
		if outcomes, err := tictactoe.Outcomes(ctx, board); err == nil {
			deliver(func() { m.showHint(outcomes) })
		}
	})
}
