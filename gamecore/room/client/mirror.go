package client

import (
	"bytes"
	"errors"
	"slices"
	"time"

	"madang/gamecore/match"
	"madang/gamecore/record"
	"madang/gamecore/room"
	"madang/gamecore/turnbased"
)

// Mirror is a client's copy of a room's game. It holds only what the room has said.
type Mirror[O record.Options[S], S record.State[S, M], M record.Move] struct {
	rules           turnbased.Definition[O, S, M]
	game            *record.Record[O, S, M]
	revision, round int
}

// NewMirror returns a mirror that has heard nothing.
func NewMirror[O record.Options[S], S record.State[S, M], M record.Move](
	rules turnbased.Definition[O, S, M],
) *Mirror[O, S, M] {
	return &Mirror[O, S, M]{rules: rules}
}

// Game returns the game, or nil. Its seed is zero until it is over.
func (m *Mirror[O, S, M]) Game() *record.Record[O, S, M] { return m.game }

// Revision returns the room's, as last heard.
func (m *Mirror[O, S, M]) Revision() int { return m.revision }

// Word returns an action as the room takes it.
func Word[M record.Move](action match.Action[M]) string {
	if action.Throw {
		return room.ThrowAction
	}
	return record.Word(action.Move)
}

// Hear returns the events that lead to a view, which are none for an old one.
// It fails, and changes nothing, for a view that these rules cannot play.
func (m *Mirror[O, S, M]) Hear(v room.View) ([]match.Event[O, S, M], error) {
	game, err := m.gameOf(v)
	if err != nil {
		return nil, err
	}
	if m.game != nil && v.Revision < m.revision {
		return nil, nil
	}
	events := m.eventsTo(game, v.Round)
	m.game, m.revision, m.round = game, v.Revision, v.Round
	return events, nil
}

func (m *Mirror[O, S, M]) eventsTo(game *record.Record[O, S, M], round int) (events []match.Event[O, S, M]) {
	before := m.game
	whole := func(change match.Change) []match.Event[O, S, M] {
		return []match.Event[O, S, M]{{Change: change, Before: before, After: game}}
	}
	if before == nil || round != m.round {
		return whole(match.Opened)
	}
	known, moves := len(before.Moves()), game.Moves()
	switch {
	case !bytes.Equal(room.Encode(before.Options()), room.Encode(game.Options())):
		return whole(match.Amended)
	case known > len(moves) || !slices.Equal(before.Moves(), moves[:known]):
		return whole(match.Undone)
	}
	for _, move := range moves[known:] {
		after, _ := before.After(move) // it has just been replayed
		events = append(events, match.Event[O, S, M]{
			Change: match.Moved, Before: before, After: after, Seat: m.rules.Turn(before.State()), Move: move,
		})
		before = after
	}
	return events
}

func (m *Mirror[O, S, M]) gameOf(v room.View) (*record.Record[O, S, M], error) {
	game, err := room.Replay[O, S, M](v.Options, v.Seed, v.Moves)
	if err != nil {
		return nil, err
	}
	options := game.Options()
	hasTurn := v.Turn == nil || *v.Turn >= 0 && *v.Turn < len(v.Seats)
	if v.Game != options.Game() || len(v.Seats) != len(m.rules.Sides(options)) || !hasTurn {
		return nil, errors.New("the room's seats are not its game's")
	}
	if err := v.Check(); err != nil {
		return nil, err
	}
	game.Started, game.Help, game.Practice = v.Started, v.Help, v.Practice
	limit, _ := m.rules.TimeLimit(options, game.State())
	game.Elapsed = max(0, limit-time.Duration(v.TimeLeft)*time.Millisecond)
	return game, nil
}
