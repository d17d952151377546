// Package yutgame is yutnori for a match, a room and History.
package yutgame

import (
	"context"
	"math/rand/v2"
	"slices"
	"time"

	"madang/gamecore/history"
	"madang/gamecore/people"
	"madang/gamecore/room"
	"madang/gamecore/turnbased"
	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/opponent"
)

// Definition is yutnori. It stands apart from the rules, which the opponent imports.
var Definition turnbased.Definition[options, state, move] = definition{}

type (
	options = yutnori.Options
	state   = yutnori.State
	move    = yutnori.Move
)

type definition struct{}

func (definition) Defaults() options                   { return yutnori.DefaultOptions() }
func (definition) Turn(s state) int                    { return int(s.Seat) }
func (definition) IsHostMove(m move) bool              { return m.ByHost() }
func (definition) Decided(s state) bool                { return s.Decided() }
func (definition) LeadsOn(o options, s state) bool     { return o.LeadsOn(s) }
func (definition) SideSize() int                       { return people.MaxMembers }
func (definition) Sides(o options) []people.Side       { return o.Sides }
func (definition) Turns(s state, seat int) int         { return s.Turns[seat] }
func (definition) IsComputer(o options, seat int) bool { return !o.Sides[seat].IsPerson() }
func (definition) Beat() time.Duration                 { return 1600 * time.Millisecond }

func (definition) Summarise(game *yutnori.Record) history.Entry  { return summaryOf(game) }
func (definition) Draw(game *yutnori.Record) room.Picture        { return pictureOf(game) }
func (definition) Describe(o options, s state, m move) room.Step { return stepOf(o, s, m) }

// Cast leaves real sticks to the people who throw them.
func (definition) Cast(game *yutnori.Record) (move, bool) {
	o, s := game.Options(), game.State()
	if s.Over() || s.Phase != yutnori.Throwing || o.RealSticks && o.Sides[s.Seat].IsPerson() {
		return move{}, false
	}
	return move{Throw: s.Rules.Cast(game.Seed(), s.Throws)}, true
}

func (definition) Choices(s state) []move {
	if s.Over() || s.Phase != yutnori.Throwing {
		return s.AppendMoves(nil)
	}
	var throws []move
	for throw, weight := range s.Rules.Odds() {
		if weight > 0 {
			throws = append(throws, move{Throw: yutnori.Throw(throw)})
		}
	}
	return throws
}

func (definition) Choose(ctx context.Context, o options, s state, random *rand.Rand) (move, error) {
	level := o.Sides[s.Seat].Computer
	if s.InLastRound() && (level == yutnori.Skilled || level == yutnori.Master) {
		const depth = 4
		best, _ := sprint(s.Position, depth)
		return best, nil
	}
	return opponent.ChooseContext(ctx, level, s.Position, random)
}

// Suggest is Greedy's move, which anyone can follow: it catches, finishes, stacks, or else gets furthest.
func (definition) Suggest(s state) (move, bool) {
	if s.Phase != yutnori.Moving {
		return move{}, false
	}
	return opponent.Choose(yutnori.Greedy, s.Position, rand.New(rand.NewPCG(0, 0))), true
}

// UndoPoint counts entering a throw of real sticks as a choice too, and any move of the host's but the end of time.
func (definition) UndoPoint(game *yutnori.Record) int {
	o, states := game.Options(), yutnori.States(game)
	for i, m := range slices.Backward(game.Moves()) {
		if m == yutnori.TimeUp {
			continue
		}
		if m.ByHost() || o.Sides[states[i].Seat].IsPerson() && (!m.IsThrow() || o.RealSticks) {
			return i
		}
	}
	return -1
}

// Rematch passes the start to the seat after the one that had it.
func (definition) Rematch(game *yutnori.Record) options {
	o, states := afresh(game.Options()), yutnori.States(game)
	first := states[slices.IndexFunc(states, func(s state) bool { return !s.InOpening() })]
	o.Series = goingOn(seriesAfter(game))
	o.First, o.OpeningThrow = (first.Seat+1)%first.Sides, false
	return o
}

// Follow starts a new series for a game from the set-up, and keeps the score for a borrowed one between the
// same sides. A team's name stays in the set-up while a computer has its seat, and does not come into the game.
func (definition) Follow(previous *yutnori.Record, o options, borrowed bool) options {
	if borrowed {
		if previous != nil && sameSides(previous.Options(), o) {
			o.Series = seriesAfter(previous)
		}
		return o.Clone()
	}
	o = afresh(o)
	o.Series = yutnori.Series{BestOf: o.Series.BestOf}
	for seat, side := range o.Sides {
		if !side.IsPerson() {
			o.Sides[seat] = yutnori.Side{Computer: side.Computer}
		}
	}
	return o
}

func (definition) WithSides(o options, sides []people.Side) (options, error) {
	if len(sides) != len(o.Sides) {
		o.First = 0
	}
	o.Sides = sides
	_, err := o.Start(0)
	return o.Clone(), err
}

func (definition) Levels() []people.Level {
	return []people.Level{yutnori.Beginner, yutnori.Skilled, yutnori.Master}
}

// afresh drops what belongs to one game alone.
func afresh(options yutnori.Options) yutnori.Options {
	options = options.Clone()
	options.From = ""
	options.Sides = people.Afresh(options.Sides)
	return options
}
