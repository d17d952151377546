// Package garden is what a garden of snake is: its text file, its ground and its medals.
package garden

import (
	"fmt"
	"regexp"
	"slices"
)

// Plan is all of a garden that decides a game. A record holds it whole, so that
// it replays the same after the garden's file has changed.
type Plan struct {
	// ID is what medals are stored under.
	ID         string `json:"id"`
	StepMillis int    `json:"stepMillis"`
	// Medals are the scores for bronze, silver and gold.
	Medals [3]int `json:"medals"`
	// Star is how many steps a star stays, or zero in a garden with none.
	Star int `json:"star,omitempty"`
	// Gate is the score that opens the gates.
	Gate int `json:"gate,omitempty"`
	// Map has a Thing for each cell, inside a rim of walls and gaps.
	Map []string `json:"map"`
}

// Equal tells whether two plans make the same games.
func (p Plan) Equal(q Plan) bool {
	return p.ID == q.ID && p.StepMillis == q.StepMillis && p.Medals == q.Medals && p.Star == q.Star &&
		p.Gate == q.Gate && slices.Equal(p.Map, q.Map)
}

// Medal is what a score earns.
type Medal int

// The medals.
const (
	NoMedal Medal = iota
	Bronze
	Silver
	Gold
)

func (m Medal) String() string { return [...]string{"none", "bronze", "silver", "gold"}[m] }

// Goal returns the score that earns a medal other than NoMedal.
func (p Plan) Goal(m Medal) int { return p.Medals[m-Bronze] }

// Medal returns the best that a score earns.
func (p Plan) Medal(score int) Medal {
	earned := NoMedal
	for earned < Gold && score >= p.Goal(earned+1) {
		earned++
	}
	return earned
}

// fault is what is wrong with one setting of a plan, or else with one row of its map.
type fault struct {
	key   string
	row   int
	cause string
}

func (f *fault) Error() string {
	if f.key != "" {
		return f.cause
	}
	return fmt.Sprintf("row %d of the map: %s", f.row+1, f.cause)
}

func inSetting(key, format string, values ...any) *fault {
	return &fault{key: key, cause: key + " " + fmt.Sprintf(format, values...)}
}

func inRow(row int, format string, values ...any) *fault {
	return &fault{row: row, cause: fmt.Sprintf(format, values...)}
}

var idForm = regexp.MustCompile(`^[a-z0-9-]{1,32}$`)

func (p Plan) checkSettings() *fault {
	switch {
	case !idForm.MatchString(p.ID):
		return inSetting("id", "must be 1 to 32 small letters, digits and dashes")
	case p.StepMillis < 80 || p.StepMillis > 1000:
		return inSetting("stepMillis", "must be from 80 to 1000, not %d", p.StepMillis)
	case p.Goal(Bronze) < 1 || p.Goal(Silver) <= p.Goal(Bronze) || p.Goal(Gold) <= p.Goal(Silver):
		return inSetting("medals", "must be three rising scores, from 1")
	case p.Star != 0 && (p.Star < 5 || p.Star > 200):
		return inSetting("star", "must be from 5 to 200 steps, not %d", p.Star)
	}
	return nil
}
