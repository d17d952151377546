package room

import (
	"bytes"
	"errors"
	"slices"

	"madang/gamecore/match"
	"madang/gamecore/record"
)

// Mirror is a client's copy of a room's game. It holds only what the room has said.
type Mirror[O record.Options[S], S record.State[S, M], M record.Move] struct {
	rules           Rules[O, S, M]
	game            *record.Record[O, S, M]
	revision, round int
}

// NewMirror returns a mirror that has heard nothing.
func NewMirror[O record.Options[S], S record.State[S, M], M record.Move](rules Rules[O, S, M]) *Mirror[O, S, M] {
	return &Mirror[O, S, M]{rules: rules}
}

// Game returns the game, whose options name the guests, or nil. Its seed is zero until it is over.
func (m *Mirror[O, S, M]) Game() *record.Record[O, S, M] { return m.game }

// Revision returns the room's, as last heard.
func (m *Mirror[O, S, M]) Revision() int { return m.revision }

// Order returns the order that asks the room for an action.
func (*Mirror[O, S, M]) Order(action match.Action[M]) Order {
	if action.Throw {
		return Act(action.Revision, throwAction)
	}
	return Act(action.Revision, word(action.Move))
}

// Hear returns the events that lead to a view, which are none for an old one.
// It fails, and changes nothing, for a view that these rules cannot play.
func (m *Mirror[O, S, M]) Hear(v View) ([]match.Event[S, M], error) {
	game, err := m.gameOf(v)
	if err != nil {
		return nil, err
	}
	// A finished game keeps the names of those who played it.
	if m.game != nil && (v.Revision < m.revision || v.Revision == m.revision && m.game.State().Over()) {
		return nil, nil
	}
	old, oldRound := m.game, m.round
	m.game, m.revision, m.round = game, v.Revision, v.Round
	whole := match.Event[S, M]{Change: match.Opened, Revision: v.Revision, Moves: len(v.Moves), After: game.State()}
	if old == nil || oldRound != v.Round || !bytes.Equal(encode(old.Options()), encode(game.Options())) {
		return []match.Event[S, M]{whole}, nil
	}
	known := len(old.Moves())
	if known > len(v.Moves) || !slices.Equal(old.Moves(), game.Moves()[:known]) {
		whole.Change = match.Undone
		return []match.Event[S, M]{whole}, nil
	}
	var events []match.Event[S, M]
	before := old.State()
	for i, move := range game.Moves()[known:] {
		after, _ := before.Apply(move) // it has just been replayed
		events = append(events, match.Event[S, M]{
			Change: match.Moved, Revision: v.Revision, Moves: known + i + 1,
			Seat: m.rules.Turn(before), Move: move, Before: before, After: after,
		})
		before = after
	}
	return events, nil
}

func (m *Mirror[O, S, M]) gameOf(v View) (*record.Record[O, S, M], error) {
	plain, err := replay[O, S, M](v.Options, v.Seed, nil)
	if err != nil {
		return nil, err
	}
	options := plain.Options()
	if v.Game != options.Game() || len(v.Seats) != len(m.rules.Sides(options)) || v.Turn != nil && (*v.Turn < 0 || *v.Turn >= len(v.Seats)) {
		return nil, errors.New("the room's seats are not its game's")
	}
	game, err := replay[O, S, M](encode(m.rules.WithTeams(options, v.Seats)), v.Seed, v.Moves)
	if err == nil {
		game.Started, game.Help, game.Practice = v.Started, v.Help, v.Practice
	}
	return game, err
}
