//go:build !js

package room

import (
	"math/rand/v2"
	"net/http"
	"slices"
	"strings"
	"time"

	"madang/gamecore/history"
	"madang/gamecore/match"
	"madang/gamecore/record"
	"madang/gamecore/saves"
	"madang/gamecore/schedule"
	"madang/gamecore/store"
)

// recentMoves is how many moves a view describes.
const recentMoves = 8

// table is a match of any game, in a room's words.
type table interface {
	// show fills in the game's part of a view.
	show(*View)
	// member returns which of the team in turn throws.
	member([]Seat) int
	sideSize() int
	encode() ([]byte, error)
	act(action string) error
	extend(move string) error
	undo() error
	rematch() error
	setComputer(seat int, computer bool) error
	// resume lets the computers play, with or without their pause.
	resume(hurried bool)
	pause()
}

type matchTable[O record.Options[S], S record.State[S, M], M record.Move] struct {
	rules Rules[O, S, M]
	slot  *saves.Slot[O, S, M]
	match *match.Match[O, S, M]
	// asked is set while a request changes the game, as opposed to a computer.
	asked bool
}

// scratch keeps a slot's game in memory, and no history: the room has a file of its own.
type scratch struct{ store.Files }

func (s scratch) Write(name string, data []byte) error {
	if strings.Contains(name, "/") {
		return nil
	}
	return s.Files.Write(name, data)
}

func newMatchTable[O record.Options[S], S record.State[S, M], M record.Move](
	rules Rules[O, S, M], game *record.Record[O, S, M], clock schedule.Clock, computerMoved func(),
) table {
	files := store.New(scratch{store.Memory()}, func(store.Problem) {})
	unsummarised := func(*record.Record[O, S, M]) history.Entry { return history.Entry{} }
	t := &matchTable[O, S, M]{rules: rules, slot: saves.NewSlot(files, clock.Now, game.Options, unsummarised)}
	t.match = match.New(match.Config[O, S, M]{
		Flow: rules, Slot: t.slot, Clock: clock, NewSeed: newSeed, Whims: rand.New(rand.NewPCG(newSeed(), 0)),
	})
	t.open(game)
	t.match.Watch(func(event match.Event[S, M]) {
		if event.Change == match.Moved && !t.asked {
			computerMoved()
		}
	})
	return t
}

func (t *matchTable[O, S, M]) open(game *record.Record[O, S, M]) {
	t.slot.Save(game)
	t.match.OpenSaved()
}

func (t *matchTable[O, S, M]) sideSize() int           { return t.rules.SideSize() }
func (t *matchTable[O, S, M]) encode() ([]byte, error) { return t.match.Game().Encode() }
func (t *matchTable[O, S, M]) pause()                  { t.match.Pause() }

func (t *matchTable[O, S, M]) resume(hurried bool) {
	var beat time.Duration
	if !hurried {
		beat = t.rules.Beat()
	}
	t.match.Resume(beat)
}

func (t *matchTable[O, S, M]) show(v *View) {
	game := t.match.Game()
	options, state := game.Options(), game.State()
	v.Game, v.Options, v.Moves = options.Game(), encode(options), words(game.Moves())
	v.Started, v.Help, v.Practice = game.Started, game.Help, game.Practice
	v.Picture, v.Recent, v.CanUndo = t.rules.Draw(game), t.recent(), t.rules.UndoPoint(game) >= 0
	for _, side := range t.rules.Sides(options) {
		v.Seats = append(v.Seats, Seat{Side: side, People: []Person{}})
	}
	v.Actions, v.Offers = []string{}, []Step{}
	if state.Over() {
		v.Seed = game.Seed()
		return
	}
	turn := t.rules.Turn(state)
	v.Turn = &turn
	if _, owed := t.rules.Cast(game); owed {
		v.Offers = append(v.Offers, Step{Action: throwAction, Kind: throwAction})
	} else {
		for _, move := range t.rules.Choices(state) {
			v.Offers = append(v.Offers, t.describe(state, move))
		}
	}
	for _, offer := range v.Offers {
		v.Actions = append(v.Actions, offer.Action)
	}
}

func (t *matchTable[O, S, M]) member(seats []Seat) int {
	game := t.match.Game()
	return t.rules.Member(t.rules.WithTeams(game.Options(), seats), game.State())
}

func (t *matchTable[O, S, M]) describe(before S, move M) Step {
	step := t.rules.Describe(t.match.Game().Options(), before, move)
	step.Action = word(move)
	return step
}

func (t *matchTable[O, S, M]) recent() []Played {
	moves := t.match.Game().Moves()
	first := max(0, len(moves)-recentMoves)
	state, recent := t.match.Game().Prefix(first).State(), []Played{}
	for i, move := range moves[first:] {
		recent = append(recent, Played{Number: first + i + 1, Seat: t.rules.Turn(state), Step: t.describe(state, move)})
		state, _ = state.Apply(move) // a record holds only legal moves
	}
	return recent
}

// act takes one of the actions that show offered.
func (t *matchTable[O, S, M]) act(text string) error {
	state := t.match.Game().State()
	action := match.Action[M]{Seat: t.rules.Turn(state), Revision: t.match.Revision(), Throw: text == throwAction}
	if !action.Throw {
		choices := t.rules.Choices(state)
		action.Move = choices[slices.Index(words(choices), text)]
	}
	t.asked = true
	defer func() { t.asked = false }()
	return refusing(http.StatusUnprocessableEntity, t.match.Act(action))
}

func (t *matchTable[O, S, M]) extend(text string) error {
	move, err := parseMove[M](text)
	if err != nil {
		return refuse(http.StatusUnprocessableEntity, "%.40q is not a move", text)
	}
	t.asked = true
	defer func() { t.asked = false }()
	return t.reseeding(func() error { return t.match.Extend(move) })
}

func (t *matchTable[O, S, M]) undo() error { return t.reseeding(t.match.Undo) }

// reseeding draws a new seed for a game that was over before a change, since everyone has been told the old one.
func (t *matchTable[O, S, M]) reseeding(change func() error) error {
	wasOver := t.match.Game().State().Over()
	if err := change(); err != nil || !wasOver {
		return refusing(http.StatusUnprocessableEntity, err)
	}
	return t.reopen(t.match.Game().Options(), newSeed())
}

func (t *matchTable[O, S, M]) rematch() error {
	return refusing(http.StatusUnprocessableEntity, t.match.Rematch())
}

func (t *matchTable[O, S, M]) setComputer(seat int, computer bool) error {
	options, err := t.rules.WithComputer(t.match.Game().Options(), seat, computer)
	if err != nil {
		return refusing(http.StatusConflict, err)
	}
	return t.reopen(options, t.match.Game().Seed())
}

func (t *matchTable[O, S, M]) reopen(options O, seed uint64) error {
	game, err := recast(t.match.Game(), options, seed)
	if err == nil {
		t.open(game)
	}
	return refusing(http.StatusConflict, err)
}
