package cup

import (
	"errors"
	"maps"
	"slices"
)

// Each change returns another Cup, so that a screen can ask what it would reset before making it.

// ErrNotDue refuses a result for a fixture that cannot have it.
var ErrNotDue = errors.New("the fixture cannot be given that result now")

// WithWinner gives a fixture its result by hand, or corrects it. Its games stay, to be looked at.
func (c Cup) WithWinner(key string, winner int) (Cup, error) {
	f, found := c.Fixture(key)
	isPossible := slices.Contains(f.Sides[:], winner) || winner == Nobody && f.mayBeDrawn
	if !found || !f.IsKnown() || !isPossible {
		return c, ErrNotDue
	}
	f.Result.ByHand = &winner
	return c.uncalled(key).with(f), nil
}

func (c Cup) uncalled(key string) Cup {
	if c.Called != nil && c.Called.Key == key {
		c.Called = nil
	}
	return c
}

// WithoutResult has a fixture played again.
func (c Cup) WithoutResult(key string) Cup {
	c.Results = maps.Clone(c.Results)
	delete(c.Results, key)
	return c.uncalled(key).changed()
}

// WithWithdrawn has an entrant give walkovers from now on, or takes that back.
func (c Cup) WithWithdrawn(entrant int, isWithdrawn bool) Cup {
	c.Withdrawn = slices.DeleteFunc(slices.Clone(c.Withdrawn), func(other int) bool { return other == entrant })
	if isWithdrawn {
		c.Withdrawn = append(c.Withdrawn, entrant)
	}
	return c.changed()
}

func (c Cup) with(f Fixture) Cup {
	f.Result.Sides = f.Sides
	results := map[string]Result{}
	maps.Copy(results, c.Results)
	results[f.Key] = f.Result
	c.Results = results
	return c.changed()
}

// changed forgets the results of fixtures that are no longer between the same sides.
func (c Cup) changed() Cup {
	standing := map[string]Result{}
	for _, f := range c.Fixtures() {
		if result, found := c.Results[f.Key]; found && result.Sides == f.Sides {
			standing[f.Key] = result
		}
	}
	c.Results = standing
	c.Changes++
	return c
}

// Resets returns the fixtures, but for one that was itself changed, whose play a change would undo.
func (c Cup) Resets(after Cup, changed string) []Fixture {
	return slices.DeleteFunc(c.Fixtures(), func(f Fixture) bool {
		_, had := c.Results[f.Key]
		_, has := after.Results[f.Key]
		return f.Key == changed || !had || has
	})
}
