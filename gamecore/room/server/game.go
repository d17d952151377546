package server

import (
	"bytes"
	"cmp"
	"math/rand/v2"
	"net/http"
	"time"

	"madang/gamecore/match"
	"madang/gamecore/people"
	"madang/gamecore/record"
	"madang/gamecore/room"
	"madang/gamecore/schedule"
	"madang/gamecore/turnbased"
)

// recentMoves is how many moves a view describes.
const recentMoves = 8

// Game is a game that a server offers.
type Game struct {
	name string
	// begin returns an opening's record, and open the match that plays a record.
	begin func(opening room.Opening, now time.Time) ([]byte, error)
	open  func(encoded []byte, clock schedule.Clock, r *session) (anyMatch, error)
}

// Offer makes a game of its definition.
func Offer[O record.Options[S], S record.State[S, M], M record.Move](rules turnbased.Definition[O, S, M]) Game {
	return Game{
		name: rules.Defaults().Game(),
		begin: func(opening room.Opening, now time.Time) ([]byte, error) {
			game, err := room.Replay[O, S, M](opening.Options, newSeed(), opening.Moves)
			if err := cmp.Or(err, opening.Check()); err != nil {
				return nil, err
			}
			game.Started, game.Help, game.Practice = now.UTC(), opening.Help, opening.Practice
			game.Elapsed = time.Duration(opening.Elapsed) * time.Millisecond
			return game.Encode()
		},
		open: func(encoded []byte, clock schedule.Clock, r *session) (anyMatch, error) {
			game, err := record.DecodeStored[O, S, M](encoded)
			if err != nil {
				return nil, err
			}
			config := match.Config{Clock: clock, NewSeed: newSeed, Rand: rand.New(rand.NewPCG(newSeed(), 0))}
			m := typedMatch[O, S, M]{match.New(rules, config), rules}
			m.StandsIn = r.standsIn
			m.Open(game)
			m.Watch(func(e match.Event[O, S, M]) {
				if e.ByComputer {
					r.computerMoved()
				} else if e.Change == match.Clocked {
					r.keepTime()
				}
			})
			return m, nil
		},
	}
}

// anyMatch is a match of any game, in the wire's words.
type anyMatch interface {
	// show fills in the game's part of a view.
	show(*room.View)
	sides() []people.Side
	sideSize() int
	// inTurn returns the seat that acts and whose go it is there, unless the game is over.
	inTurn() (seat int, player people.Person, playing bool)
	// moved tells, of each seat that has made a move, whether it is a computer's.
	moved() map[int]bool
	encode() ([]byte, error)
	// act takes one of the actions that show offered.
	act(action string) error
	hostMove(move string) error
	undo() error
	// reseat changes who plays the game, and rematch starts the next between some sides.
	reseat([]people.Side) error
	rematch([]people.Side) error
	// withComputer returns the sides with Magpie in a seat, or says why the game cannot have that.
	withComputer(seat int) ([]people.Side, error)
	faceOf(people.Level) people.Face
	// resume lets the computers play, with or without their pause.
	resume(hurried bool)
	Pause()
	NoteTime()
}

type typedMatch[O record.Options[S], S record.State[S, M], M record.Move] struct {
	*match.Match[O, S, M]
	rules turnbased.Definition[O, S, M]
}

func (m typedMatch[O, S, M]) sideSize() int { return m.rules.SideSize() }
func (m typedMatch[O, S, M]) sides() []people.Side {
	return people.Clone(m.rules.Sides(m.Game().Options()))
}
func (m typedMatch[O, S, M]) encode() ([]byte, error) { return m.Game().Encode() }
func (m typedMatch[O, S, M]) undo() error             { return m.reseeding(m.Undo) }

func (m typedMatch[O, S, M]) resume(hurried bool) {
	if hurried {
		m.Resume(0)
	} else {
		m.Resume(m.rules.Beat())
	}
}

func (m typedMatch[O, S, M]) show(v *room.View) {
	game := m.Game()
	options, state := game.Options(), game.State()
	v.Game, v.Options, v.Moves = options.Game(), room.Encode(options), record.Words(game.Moves())
	v.Started, v.Help, v.Practice = game.Started, game.Help, game.Practice
	v.Picture, v.Recent, v.CanUndo = m.rules.Draw(game), m.recent(), m.rules.UndoPoint(game) >= 0
	v.Actions, v.Offers = []string{}, []room.Step{}
	if state.Over() {
		v.Seed = game.Seed()
		return
	}
	if left, isTimed := m.TimeLeft(); isTimed {
		v.TimeLeft = max(1, left.Milliseconds())
	}
	turn := m.rules.Turn(state)
	v.Turn = &turn
	if _, owed := m.rules.Cast(game); owed {
		v.Offers = append(v.Offers, room.Step{Action: room.ThrowAction, Kind: room.ThrowAction})
	} else {
		for _, move := range m.rules.Choices(state) {
			v.Offers = append(v.Offers, m.describe(state, move))
		}
	}
	if move, found := m.rules.Suggest(state); found {
		v.Suggested = record.Word(move)
	}
	for _, offer := range v.Offers {
		v.Actions = append(v.Actions, offer.Action)
	}
}

func (m typedMatch[O, S, M]) moved() map[int]bool {
	moved, state := map[int]bool{}, m.Game().Prefix(0).State()
	for _, move := range m.Game().Moves() {
		if seat := m.rules.Turn(state); !m.rules.IsHostMove(move) {
			moved[seat] = m.rules.IsComputer(m.Game().Options(), seat)
		}
		state, _ = state.Apply(move) // a record holds only legal moves
	}
	return moved
}

func (m typedMatch[O, S, M]) describe(before S, move M) room.Step {
	step := m.rules.Describe(m.Game().Options(), before, move)
	step.Action = record.Word(move)
	return step
}

func (m typedMatch[O, S, M]) recent() []room.Played {
	moves := m.Game().Moves()
	first := max(0, len(moves)-recentMoves)
	state, recent := m.Game().Prefix(first).State(), []room.Played{}
	for i, move := range moves[first:] {
		played := room.Played{Number: first + i + 1, Seat: m.rules.Turn(state), Step: m.describe(state, move)}
		recent = append(recent, played)
		state, _ = state.Apply(move) // a record holds only legal moves
	}
	return recent
}

func (m typedMatch[O, S, M]) act(word string) error {
	action := match.Action[M]{Seat: m.rules.Turn(m.Game().State()), Revision: m.Revision()}
	action.Throw = word == room.ThrowAction
	if !action.Throw {
		action.Move, _ = record.ParseMove[M](word) // it was on offer
	}
	return refusing(http.StatusUnprocessableEntity, m.Act(action))
}

func (m typedMatch[O, S, M]) hostMove(word string) error {
	move, err := record.ParseMove[M](word)
	if err != nil {
		return refuse(http.StatusUnprocessableEntity, "%.40q is not a move", word)
	}
	return m.reseeding(func() error { return m.HostMove(move) })
}

// reseeding draws a new seed for a game that was over before a change, since everyone has been told the old one.
func (m typedMatch[O, S, M]) reseeding(change func() error) error {
	wasOver := m.Game().State().Over()
	if err := change(); err != nil || !wasOver {
		return refusing(http.StatusUnprocessableEntity, err)
	}
	game, err := m.Game().With(m.Game().Options(), newSeed())
	if err == nil {
		m.Open(game)
	}
	return err
}

func (m typedMatch[O, S, M]) inTurn() (int, people.Person, bool) {
	state := m.Game().State()
	seat := m.rules.Turn(state)
	return seat, m.rules.Sides(m.Game().Options())[seat].PlayerAt(m.rules.Turns(state, seat)), !state.Over()
}

func (m typedMatch[O, S, M]) reseat(wanted []people.Side) error {
	options, err := turnbased.Reseated(m.rules, m.Game(), wanted)
	if err == nil && !bytes.Equal(room.Encode(options), room.Encode(m.Game().Options())) {
		err = m.Amend(options)
	}
	return refusing(http.StatusConflict, err)
}

func (m typedMatch[O, S, M]) rematch(wanted []people.Side) error {
	if !m.Game().State().Over() {
		return refusing(http.StatusUnprocessableEntity, match.ErrNotOver)
	}
	if err := m.reseat(wanted); err != nil {
		return err
	}
	return refusing(http.StatusUnprocessableEntity, m.Rematch())
}

func (m typedMatch[O, S, M]) faceOf(level people.Level) people.Face {
	return turnbased.OpponentFace(m.rules.Levels(), level)
}

func (m typedMatch[O, S, M]) withComputer(seat int) ([]people.Side, error) {
	sides := m.sides()
	sides[seat].Computer = m.rules.Levels()[1]
	_, err := m.rules.WithSides(m.Game().Options(), sides)
	return sides, refusing(http.StatusConflict, err)
}
