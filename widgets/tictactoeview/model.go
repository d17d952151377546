package tictactoeview

import (
	"context"
	"time"

	"madang/gamecore/match"
	"madang/gamecore/schedule"
	"madang/gamecore/tictactoe"
	"madang/gamecore/tictactoe/guide"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/turns"
	"madang/widgets/tictactoeview/internal/board"
)

type table = turns.SavedTable[tictactoe.Options, tictactoe.Board, tictactoe.Cell]

// model turns the match's events into what is on the easel, and the hand's cells into actions.
type model struct {
	*table
	*easel
	hand     *hand
	coaching schedule.Stop
	// taught is read anew whenever a game comes to rest, as a backup may have added to it.
	taught screen.Value[guide.Taught]
}

func newModel(env *screen.Env) *model {
	m := &model{easel: newEasel(env), taught: screen.NewValue[guide.Taught](nil)}
	m.table = turns.NewSavedTable(env, tictactoe.Definition, m)
	m.hand = &hand{easel: m.easel, mover: m}
	return m
}

func (m *model) standingOf(game *tictactoe.Record) standing {
	s := standingOf(game)
	s.remote = m.RemoteSeats()
	return s
}

// Rest implements turns.Presenter.
func (m *model) Rest(game *tictactoe.Record) {
	m.coaching.Cancel()
	m.rest(m.standingOf(game))
	m.taught.Publish(guide.Load(m.env.Store))
}

// Beat implements turns.Presenter.
func (*model) Beat() time.Duration { return replyDelay }

// Scenes implements turns.Presenter.
func (m *model) Scenes(move match.Event[tictactoe.Options, tictactoe.Board, tictactoe.Cell]) []turns.Scene {
	m.coaching.Cancel()
	shown := m.standingOf(move.After)
	shown.Move = board.After(move.Before.State(), move.Move, move.After.State())
	return []turns.Scene{m.scene(shown, callFor(m.env, shown, status(m.env, shown)))}
}

// tip returns the rule that the person in turn is yet to be taught.
func (m *model) tip() guide.Tip {
	s := m.standing.Now()
	due := m.taught.Now().Due(s.Position)
	hasNews := s.practice || s.options.Stake.IsSet() || s.tally != tictactoe.Tally{}
	if !s.awaitsHand() || due == guide.Line && hasNews { // which matters more than a rule that nearly all know
		return guide.NoTip
	}
	return due
}

// play implements mover. A tip counts as read once a move has been made under it.
func (m *model) play(cell tictactoe.Cell) bool {
	tip := m.tip()
	moved := m.Move(cell)
	if moved && tip != guide.NoTip {
		m.taught.Publish(guide.Teach(m.env.Store, tip))
	}
	return moved
}

func (m *model) toggleHint() {
	m.Hurry()
	m.coaching.Cancel()
	if m.choice.Now().Advice != nil {
		m.advise(nil)
		return
	}
	if s := m.standing.Now(); s.awaitsHand() {
		m.NoteHint()
		m.coaching = m.env.Clock.Work(func(ctx context.Context, deliver func(func())) {
			if advice, err := tictactoe.Advise(ctx, s.Position); err == nil {
				deliver(func() { m.advise(advice) })
			}
		})
	}
}

func (m *model) advise(advice tictactoe.Advice) {
	m.choice.Change(func(c *board.Choice) { c.Advice = advice })
}
