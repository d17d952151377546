package snake

import (
	"slices"
	"testing"

	"madang/gamecore/grid"
)

func TestTwoQuickTurnsTakeTwoSteps(t *testing.T) {
	s := parseBoard(Classic, `
		.a*
		.b.
		.c.`)
	var steering Steering
	steering.Turn(s, grid.Left)
	steering.Turn(s, grid.Down)
	apply(t, s, steering.Next(s))
	checkBoard(t, s, `
		ab*
		.c.
		...`)
	apply(t, s, steering.Next(s))
	checkBoard(t, s, `
		bc*
		a..
		...`)
}

func TestTurnQueue(t *testing.T) {
	const up, right, down, left = grid.Up, grid.Right, grid.Down, grid.Left
	for name, c := range map[string]struct {
		asked, taken []grid.Direction
		lastAccepted bool
	}{
		"the heading starts a game but is no turn": {[]grid.Direction{right}, nil, true},
		"the way back is ignored":                  {[]grid.Direction{left}, nil, false},
		"so is the way back from a queued turn":    {[]grid.Direction{up, down}, []grid.Direction{up}, false},
		"a key's repeats take no room":             {[]grid.Direction{up, up, up, up, left}, []grid.Direction{up, left}, true},
		"a fourth turn is dropped":                 {[]grid.Direction{up, left, down, right}, []grid.Direction{up, left, down}, false},
	} {
		s := start(t, DefaultOptions(), 0)
		var steering Steering
		var accepted bool
		for _, d := range c.asked {
			accepted = steering.Turn(s, d)
		}
		var taken []grid.Direction
		for move := steering.Next(s); move != (Move{}); move = steering.Next(s) {
			taken = append(taken, move.Turn)
		}
		if !slices.Equal(taken, c.taken) || accepted != c.lastAccepted {
			t.Errorf("%s: took %v, and answered %v", name, taken, accepted)
		}
	}
}
