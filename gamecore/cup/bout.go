package cup

import (
	"fmt"
	"slices"
)

// Bout is one game of a fixture, once it has been called.
type Bout struct {
	Key string `json:"key"`
	// Number is its place among the fixture's games, from 0.
	Number int `json:"number"`
	// Seats are its entrants. The first starts.
	Seats [2]int `json:"seats"`
	// Serial tells it from an earlier try at the same game.
	Serial int `json:"serial"`
}

// WithCalled makes a fixture's next game the one that is being played.
func (c Cup) WithCalled(key string) (Cup, error) {
	f, found := c.Fixture(key)
	if !found || !f.IsDue() {
		return c, ErrNotDue
	}
	bout := Bout{key, len(f.Result.Games), f.Seats(), c.Changes}
	if old := c.Called; old != nil && *old == (Bout{key, bout.Number, bout.Seats, old.Serial}) {
		return c, nil
	}
	c.Called = &bout
	return c.changed(), nil
}

// Tag names the game that was called, for a room to keep beside it. It is empty if there is none.
func (c Cup) Tag() string {
	if c.Called == nil {
		return ""
	}
	return fmt.Sprintf("%s/%d", c.ID(), c.Called.Serial)
}

// Report is how the game that was called stands.
type Report struct {
	Record    []byte
	IsDecided bool
	// Seat is the winner's, or Nobody.
	Seat int
}

// WithReport follows the game that was called. An undo takes its result back, unless later play rests on that.
func (c Cup) WithReport(report Report) (Cup, error) {
	if c.Called == nil {
		return c, ErrNotDue
	}
	bout := *c.Called
	f, _ := c.Fixture(bout.Key)
	isSame := slices.Contains(f.Sides[:], bout.Seats[0]) && slices.Contains(f.Sides[:], bout.Seats[1])
	if !isSame || f.IsWalkover || f.Result.ByHand != nil || bout.Number > len(f.Result.Games) {
		return c, ErrNotDue
	}
	f.Result.Games, f.Result.Playing = slices.Clone(f.Result.Games[:bout.Number]), report.Record
	if report.IsDecided {
		game := Game{Nobody, report.Record}
		if report.Seat != Nobody {
			game.Winner = bout.Seats[report.Seat]
		}
		f.Result.Games, f.Result.Playing = append(f.Result.Games, game), nil
	}
	after := c.with(f)
	if len(c.Resets(after, f.Key)) > 0 {
		return c, ErrNotDue
	}
	return after, nil
}
