// Package flow is how people play yutnori, beyond its rules: who throws, where
// Undo returns to, the rematch, and the summary for the history.
package flow

import (
	"context"
	"math/rand/v2"
	"slices"

	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/opponent"
)

// Flow implements match.Flow.
type Flow struct{}

// Turn implements match.Flow.
func (Flow) Turn(state yutnori.State) int { return int(state.Seat) }

// IsComputer implements match.Flow.
func (Flow) IsComputer(options yutnori.Options, seat int) bool {
	return !options.Sides[seat].IsPerson()
}

// Cast implements match.Flow. With real sticks, only a computer's throws are cast.
func (f Flow) Cast(game *yutnori.Record) (yutnori.Move, bool) {
	options, state := game.Options(), game.State()
	if state.Phase != yutnori.Throwing || options.RealSticks && !f.IsComputer(options, f.Turn(state)) {
		return yutnori.Move{}, false
	}
	return yutnori.Move{Throw: state.Rules.Cast(game.Seed(), state.Throws)}, true
}

// Choose implements match.Flow.
func (Flow) Choose(
	ctx context.Context, options yutnori.Options, state yutnori.State, random *rand.Rand,
) (yutnori.Move, error) {
	return opponent.ChooseContext(ctx, options.Sides[state.Seat].Computer, state.Position, random)
}

// UndoPoint implements match.Flow. With real sticks, entering a throw is a choice too, as is any move of the host's.
func (f Flow) UndoPoint(game *yutnori.Record) int {
	options, states := game.Options(), yutnori.States(game)
	for i, move := range slices.Backward(game.Moves()) {
		if f.IsTableMove(move) || !f.IsComputer(options, f.Turn(states[i])) && (!move.IsThrow() || options.RealSticks) {
			return i
		}
	}
	return -1
}

// Rematch implements match.Flow. The start passes to the seat after the one that had it.
func (Flow) Rematch(game *yutnori.Record) yutnori.Options {
	options, states := afresh(game.Options()), yutnori.States(game)
	options.Series = goingOn(seriesAfter(game))
	first := states[slices.IndexFunc(states, func(s yutnori.State) bool { return !s.InOpening() })]
	options.First, options.OpeningThrow = (first.Seat+1)%first.Sides, false
	return options
}

// Follow implements match.Flow. A game from the set-up starts a new series, and a
// borrowed one between the same sides keeps the score. A team's name stays in the
// set-up while a computer has its seat, and does not come into the game.
func (Flow) Follow(previous *yutnori.Record, options yutnori.Options, borrowed bool) yutnori.Options {
	if borrowed {
		if previous != nil && sameSides(previous.Options(), options) {
			options.Series = seriesAfter(previous)
		}
		return options.Clone()
	}
	options = afresh(options)
	options.Series = yutnori.Series{BestOf: options.Series.BestOf}
	for seat, side := range options.Sides {
		if !side.IsPerson() {
			options.Sides[seat] = yutnori.Side{Computer: side.Computer}
		}
	}
	return options
}

// afresh drops what belongs to one game alone.
func afresh(options yutnori.Options) yutnori.Options {
	options = options.Clone()
	options.From = ""
	for seat := range options.Sides {
		options.Sides[seat].Rota = nil
	}
	return options
}
