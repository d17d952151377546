package tictactoeview

import (
	"context"
	"time"

	"fyne.io/fyne/v2/data/binding"

	"madang/gamecore/tictactoe"
	"madang/widgets/internal/clock"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/sound"
)

const (
	noCell tictactoe.Cell = -1

	markTime = 220 * time.Millisecond
	lineTime = 650 * time.Millisecond
	// replyDelay lets the player see their own mark before the computer's.
	replyDelay = 450 * time.Millisecond
	// bounce is how soon after a mark a tap is taken for a slip of the same hand.
	bounce = 200 * time.Millisecond
)

// snapshot is all that the screen shows.
type snapshot struct {
	options tictactoe.Options
	board   tictactoe.Board
	// newest is the mark that is being drawn, and cursor the keyboard's cell.
	newest, cursor tictactoe.Cell
	// outcomes, if the coach was asked, holds one for each cell.
	outcomes []tictactoe.Outcome
	// played is the move made from here, in a review.
	played  tictactoe.Cell
	canUndo bool
}

func snapshotOf(options tictactoe.Options, board tictactoe.Board) snapshot {
	return snapshot{options: options, board: board, newest: noCell, cursor: noCell, played: noCell}
}

func (s *snapshot) computersTurn() bool {
	return s.options.Computer != tictactoe.Person && s.board.Turn() == s.options.ComputerMark && !s.board.Over()
}

func (s *snapshot) playersTurn() bool { return !s.board.Over() && !s.computersTurn() }

// model owns the live game, and is the only caller of the rules.
type model struct {
	env       *screen.Env
	slot      *slot
	now       snapshot
	snapshots binding.Item[*snapshot]
	// drawn is how much of the newest mark, and then of the winning line, is drawn.
	drawn binding.Float

	drawing  clock.Tween
	thinking clock.Stop
	markedAt time.Time
}

func newModel(env *screen.Env, slot *slot) *model {
	return &model{env: env, slot: slot, snapshots: screen.NewSnapshots[snapshot](), drawn: binding.NewFloat()}
}

func (m *model) publish() {
	now := m.now
	screen.Publish(m.snapshots, &now)
}

// rest stops all that runs, and shows the record as it stands.
func (m *model) rest() {
	m.thinking.Cancel()
	m.drawing.Cancel()
	live := m.slot.Game()
	m.now = snapshotOf(live.Options(), live.State())
	m.now.canUndo = m.lastChoice() >= 0
	screen.Publish(m.drawn, 1)
	m.publish()
}

// resume lets the computer move, if it is its turn.
func (m *model) resume() {
	if !m.now.computersTurn() {
		return
	}
	level, board, random := m.now.options.Computer, m.now.board, m.env.NewRandom()
	m.thinking = m.env.Clock.After(replyDelay, func() {
		m.thinking = m.env.Clock.Work(func(ctx context.Context, deliver func(func())) {
			if cell, err := tictactoe.Choose(ctx, level, board, random); err == nil {
				deliver(func() { m.play(cell) })
			}
		})
	})
}

// tap plays a cell for the player, if that is legal now.
func (m *model) tap(cell tictactoe.Cell) {
	if m.drawing.Hurry(); m.now.playersTurn() && m.env.Clock.Now().Sub(m.markedAt) >= bounce {
		m.choose(cell)
	}
}

// choose is tap for a key, which does not slip.
func (m *model) choose(cell tictactoe.Cell) {
	if m.now.playersTurn() && m.play(cell) {
		m.markedAt = m.env.Clock.Now()
	}
}

func (m *model) play(cell tictactoe.Cell) bool {
	if m.slot.Play(cell) != nil {
		return false
	}
	cursor := m.now.cursor
	m.rest()
	m.now.newest, m.now.cursor = cell, cursor
	m.publish()

	duration, effect := markTime, sound.Mark
	if winner := m.now.board.Winner(); winner != tictactoe.None {
		duration, effect = lineTime, sound.Win
		if m.now.options.Computer != tictactoe.Person && winner == m.now.options.ComputerMark {
			effect = sound.Lose
		}
	}
	m.env.Sound(effect)
	m.drawing.Start(m.env.Clock, m.env.Motion(duration), func(progress float64) { screen.Publish(m.drawn, progress) }, func() {})
	m.resume()
	return true
}

// moveCursor shows the keyboard's cursor, in the middle at first.
func (m *model) moveCursor(dx, dy int) {
	size := m.now.board.Size()
	column, row := size/2, size/2
	if cursor := int(m.now.cursor); m.now.cursor != noCell {
		column, row = max(0, min(cursor%size+dx, size-1)), max(0, min(cursor/size+dy, size-1))
	}
	m.now.cursor = tictactoe.Cell(row*size + column)
	m.publish()
}

// lastChoice returns the number of moves before a person's last one, or less than zero.
func (m *model) lastChoice() int {
	live := m.slot.Game()
	last := len(live.Moves()) - 1
	byX := last%2 == 0
	if options := live.Options(); options.Computer != tictactoe.Person && byX == (options.ComputerMark == tictactoe.X) {
		last--
	}
	return last
}

func (m *model) undo() {
	if m.now.canUndo {
		m.slot.Undo(m.lastChoice())
		m.rest()
	}
}

// again starts the next game of the tally.
func (m *model) again() {
	options := m.now.options
	options.Tally = options.Tally.After(m.now.board)
	m.slot.Start(options)
	m.rest()
	m.resume()
}

func (m *model) toggleHint() {
	if !m.now.playersTurn() {
		return
	}
	m.thinking.Cancel()
	if m.now.outcomes != nil {
		m.now.outcomes = nil
		m.publish()
		return
	}
	m.slot.NoteHint()
	board := m.now.board
	m.thinking = m.env.Clock.Work(func(ctx context.Context, deliver func(func())) {
		if outcomes, err := tictactoe.Outcomes(ctx, board); err == nil {
			deliver(func() {
				m.now.outcomes = outcomes
				m.publish()
			})
		}
	})
}
