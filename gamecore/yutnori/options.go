package yutnori

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"madang/gamecore/people"
	"madang/gamecore/record"
	"madang/gamecore/stake"
)

// Record is a game of yutnori.
type Record = record.Record[Options, State, Move]

// Level is how well a computer side plays.
type Level = people.Level

// The levels. Random and Greedy are baselines to measure against.
const (
	Person   Level = "" // the side is not a computer's
	Random   Level = "random"
	Greedy   Level = "greedy"
	Beginner Level = "beginner"
	Skilled  Level = "skilled"
	Master   Level = "master"
)

// ParseLevel reads the name of a computer's level.
func ParseLevel(name string) (Level, error) {
	if !slices.Contains([]Level{Random, Greedy, Beginner, Skilled, Master}, Level(name)) {
		return Person, fmt.Errorf("level %q is not random, greedy, beginner, skilled or master", name)
	}
	return Level(name), nil
}

// Side is who plays in one seat.
type Side = people.Side

// Options are the choices made before a game.
type Options struct {
	Rules Rules  `json:"rules"`
	Sides []Side `json:"sides"`
	// First is the seat that starts, from 0, or that makes the first opening throw.
	First uint8 `json:"first,omitempty"`
	// OpeningThrow lets the highest throw start.
	OpeningThrow bool `json:"openingThrow,omitempty"`
	// RealSticks says that people throw their own sticks and enter the result.
	RealSticks bool      `json:"realSticks,omitempty"`
	Missions   []Mission `json:"missions,omitempty"`
	Series     Series    `json:"series,omitzero"`
	// Minutes is one of TimeLimits.
	Minutes int `json:"minutes,omitempty"`
	// Stake is for the series, if that has an end, and otherwise for each game.
	Stake stake.Stake `json:"stake,omitzero"`
	// From, unless empty, is the position that a practice game starts from, as Position.String writes it.
	From string `json:"from,omitempty"`
}

// DefaultOptions seats a person, who starts, and a computer.
func DefaultOptions() Options {
	return Options{Rules: Standard(), Sides: []Side{{}, {Computer: Beginner}}}
}

// Game implements record.Options.
func (Options) Game() string { return "yutnori" }

// MostMoves implements record.Options.
func (Options) MostMoves() int { return 10_000 }

// Version implements record.Options. A running score alone needs no later one: the game is the same without it.
func (o Options) Version(s State) record.Version {
	if slices.ContainsFunc(o.Sides, Side.IsLarge) || o.Minutes != 0 || o.Stake.IsSet() {
		return record.Evening
	}
	hasRota := slices.ContainsFunc(o.Sides, func(side Side) bool { return len(side.Rota) > 0 })
	hasBoard := o.Rules.HasMarks() || len(o.Missions) > 0
	if hasRota || hasBoard || s.Refereed || s.Rules.Places && s.Sides > 2 || o.Series.BestOf != 0 || o.From != "" {
		return record.Extended
	}
	return record.Plain
}

// Start implements record.Options. The seed is not needed: throws are moves.
func (o Options) Start(uint64) (State, error) {
	if err := checkSize(len(o.Sides), int(o.Rules.Pieces)); err != nil {
		return State{}, err
	}
	if int(o.First) >= len(o.Sides) {
		return State{}, fmt.Errorf("there is no seat %d to start", int(o.First)+1)
	}
	if err := cmp.Or(o.Rules.checkWayHome(), o.checkMissions(), o.Series.check()); err != nil {
		return State{}, err
	}
	if !slices.Contains(TimeLimits(), o.Minutes) {
		return State{}, fmt.Errorf("a time limit is 10, 15 or 20 minutes, not %d", o.Minutes)
	}
	s := State{Position: Position{Rules: o.Rules, Sides: uint8(len(o.Sides)), Seat: o.First}, realSticks: o.RealSticks}
	if o.Minutes > 0 {
		s.timing = onTheClock
	}
	for seat, side := range o.Sides {
		if _, err := ParseLevel(string(side.Computer)); err != nil && !side.IsPerson() {
			return State{}, err
		}
		if err := side.Check(o.MostMoves()); err != nil {
			return State{}, err
		}
		s.opening.owed[seat] = o.OpeningThrow
	}
	if o.From != "" {
		return s.from(o.From)
	}
	return s, nil
}

// from returns a game's first state with the pieces, the turn and the throws of a position.
func (s State) from(text string) (State, error) {
	p, err := ParsePosition(s.Rules, text)
	switch {
	case err != nil:
		return State{}, fmt.Errorf("the position to start from: %w", err)
	case p.Sides != s.Sides || p.Rules != s.Rules:
		return State{}, errors.New("the position to start from has other sides or pieces than the game")
	case p.racing() < int(p.Sides):
		return State{}, errors.New("in the position to start from, a side has finished")
	case s.InOpening():
		return State{}, errors.New("a game from a position has no opening throws")
	}
	s.Position = p
	return s, nil
}

// Clone returns options that have no memory in common with o.
func (o Options) Clone() Options {
	o.Sides = people.Clone(o.Sides)
	o.Missions = slices.Clone(o.Missions)
	return o
}
