// Package cup is a tournament: its draw, its results and its standings. It knows no game.
// Only the results are kept. The fixtures follow from them, so a correction can leave nothing stale.
package cup

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"madang/gamecore/people"
	"madang/gamecore/stake"
)

// Form is how a tournament finds its champion.
type Form string

// The forms.
const (
	KnockOut Form = "knock-out"
	League   Form = "league"
)

// The numbers of entrants that the forms take.
const (
	Fewest       = 3
	Most         = 32
	MostInLeague = 8
)

// Nobody stands in for an entrant who is not known yet, and for the winner of a drawn game.
const Nobody = -1

// Plan is what is settled before the draw.
type Plan struct {
	Name     string        `json:"name,omitempty"`
	Form     Form          `json:"form"`
	Entrants []people.Side `json:"entrants"`
	// Game and Options are as in a record.
	Game    string          `json:"game"`
	Options json.RawMessage `json:"options"`
	// BestOf is 1 or 3.
	BestOf     int         `json:"bestOf"`
	ThirdPlace bool        `json:"thirdPlace,omitempty"`
	Stake      stake.Stake `json:"stake,omitzero"`
}

// Cup is a tournament that has been drawn. Its entrants are in the order of the draw, and known by that.
type Cup struct {
	Plan
	Began time.Time `json:"began"`
	// Results are by the key of their fixture.
	Results map[string]Result `json:"results,omitempty"`
	// Withdrawn are in the order in which they left.
	Withdrawn []int `json:"withdrawn,omitempty"`
	// Called is the game that was last put on a board, unless its fixture has been given a result by hand.
	Called *Bout `json:"called,omitempty"`
	// Changes counts what has been done to it, so that the later of two copies is known.
	Changes int `json:"changes"`
}

// Result is what has been played of a fixture.
type Result struct {
	Sides [2]int `json:"sides"`
	Games []Game `json:"games,omitempty"`
	// ByHand, unless nil, is the winner as the organiser gave it, whatever the games say.
	ByHand *int `json:"byHand,omitempty"`
	// Playing is the record of a game that is under way.
	Playing json.RawMessage `json:"playing,omitempty"`
}

// Game is one finished game of a fixture.
type Game struct {
	Winner int             `json:"winner"`
	Record json.RawMessage `json:"record,omitempty"`
}

// CountError refuses a number of entrants.
type CountError struct{ Count, Most int }

func (e *CountError) Error() string {
	return fmt.Sprintf("there are %d entrants, and not %d to %d", e.Count, Fewest, e.Most)
}

// RepeatError refuses a name that two entrants have.
type RepeatError struct{ Name string }

func (e *RepeatError) Error() string { return fmt.Sprintf("two entrants are called %q", e.Name) }

// Check says why a plan cannot be drawn.
func (p Plan) Check() error {
	most := Most
	if p.Form == League {
		most = MostInLeague
	}
	switch count := len(p.Entrants); {
	case p.Form != KnockOut && p.Form != League || p.BestOf != 1 && p.BestOf != 3:
		return fmt.Errorf("there is no %q with a best of %d", p.Form, p.BestOf)
	case count < Fewest || count > most:
		return &CountError{count, most}
	}
	for i, entrant := range p.Entrants {
		if len(entrant.Members) > people.MaxMembers {
			return fmt.Errorf("%q has more than %d members", entrant.Title(), people.MaxMembers)
		}
		isNamesake := func(other people.Side) bool { return people.SameName(other.Title(), entrant.Title()) }
		if slices.ContainsFunc(p.Entrants[:i], isNamesake) {
			return &RepeatError{entrant.Title()}
		}
	}
	return nil
}

// Draw makes the draw, which the seed decides.
func Draw(plan Plan, seed uint64, now time.Time) (Cup, error) {
	if err := plan.Check(); err != nil {
		return Cup{}, err
	}
	drawn := people.Clone(plan.Entrants)
	rand.New(rand.NewPCG(seed, 0)).Shuffle(len(drawn), func(i, j int) { drawn[i], drawn[j] = drawn[j], drawn[i] })
	plan.Entrants = drawn
	return Cup{Plan: plan, Began: now}, nil
}

// Validate refuses a stored tournament that cannot be shown.
func (c Cup) Validate() error {
	for key, result := range c.Results {
		isWinner := func(entrant int) bool { return entrant == Nobody || slices.Contains(result.Sides[:], entrant) }
		isStray := func(game Game) bool { return !isWinner(game.Winner) }
		if result.ByHand != nil && !isWinner(*result.ByHand) || slices.ContainsFunc(result.Games, isStray) {
			return fmt.Errorf("the fixture %q was won by neither of its sides", key)
		}
	}
	isStray := func(entrant int) bool { return entrant < 0 || entrant >= len(c.Entrants) }
	if bout := c.Called; bout != nil && (bout.Number < 0 || slices.ContainsFunc(bout.Seats[:], isStray)) {
		return fmt.Errorf("the game that was called is none of the fixture %q", bout.Key)
	}
	return c.Check()
}
