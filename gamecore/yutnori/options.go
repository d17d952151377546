package yutnori

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"madang/gamecore/record"
)

// Record is a game of yutnori.
type Record = record.Record[Options, State, Move]

// Level is how well a computer side plays.
type Level string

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

// MaxMembers is the size of the largest team.
const MaxMembers = 6

// Side is who plays in one seat.
type Side struct {
	Computer Level  `json:"computer,omitempty"`
	Name     string `json:"name,omitempty"`
	// Members take the side's turns in rotation.
	Members []string `json:"members,omitempty"`
	// Rota is set when the members have changed during a game. It holds the member
	// who takes each of the first turns, or -1 for one who has left. The rotation goes on from its last.
	Rota []int `json:"rota,omitempty"`
}

// IsPerson tells whether people play the side, and no computer.
func (s Side) IsPerson() bool { return s.Computer == Person }

func (s Side) check() error {
	if _, err := ParseLevel(string(s.Computer)); err != nil && s.Computer != Person {
		return err
	}
	if len(s.Members) > MaxMembers {
		return fmt.Errorf("a side has at most %d members", MaxMembers)
	}
	if len(s.Rota) > (Options{}).MostMoves() {
		return errors.New("a rota is longer than any game")
	}
	if len(s.Rota) > 0 &&
		(slices.Min(s.Rota) < -1 || slices.Max(s.Rota) >= len(s.Members) || s.Rota[len(s.Rota)-1] < 0) {
		return errors.New("a rota names someone who is not a member")
	}
	return nil
}

// MaxName is the most letters in a name, typed or read from a file.
const MaxName = 200

// UnmarshalJSON implements json.Unmarshaler. It cuts names to MaxName, so that
// no file can swell the saves that follow from it.
func (s *Side) UnmarshalJSON(data []byte) error {
	type plain Side
	err := json.Unmarshal(data, (*plain)(s))
	s.Name = fmt.Sprintf("%.*s", MaxName, s.Name)
	for i, member := range s.Members {
		s.Members[i] = fmt.Sprintf("%.*s", MaxName, member)
	}
	return err
}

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
	// From, unless empty, is the position that a practice game starts from, as Position.String writes it.
	From string `json:"from,omitempty"`
}

// DefaultOptions seats a person, who starts, and a computer.
func DefaultOptions() Options {
	return Options{Rules: Standard(), Sides: []Side{{}, {Computer: Skilled}}}
}

// Game implements record.Options.
func (Options) Game() string { return "yutnori" }

// MostMoves implements record.Options.
func (Options) MostMoves() int { return 10_000 }

// Version implements record.Options. A running score alone needs no later one: the game is the same without it.
func (o Options) Version(s State) record.Version {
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
	s := State{Position: Position{Rules: o.Rules, Sides: uint8(len(o.Sides)), Seat: o.First}, realSticks: o.RealSticks}
	for seat, side := range o.Sides {
		if err := side.check(); err != nil {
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
	o.Sides = slices.Clone(o.Sides)
	for i, side := range o.Sides {
		o.Sides[i].Members = slices.Clone(side.Members)
		o.Sides[i].Rota = slices.Clone(side.Rota)
	}
	o.Missions = slices.Clone(o.Missions)
	return o
}
