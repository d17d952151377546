// Package script is the text format of a stored win in Journey to a star: what
// a person would do, and before which step.
package script

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"madang/gamecore/grid"
)

// Action is one thing that a finger does.
type Action string

// The actions beside the four swipes.
const (
	Tap  Action = "tap"
	Wall Action = "wall"
)

// Swipe returns the action of swiping in a direction.
func Swipe(d grid.Direction) Action { return Action(d.String()) }

// Actions returns every action.
func Actions() []Action {
	return []Action{Swipe(grid.Up), Swipe(grid.Right), Swipe(grid.Down), Swipe(grid.Left), Tap, Wall}
}

// Controls is what actions are performed on.
type Controls interface {
	Swipe(grid.Direction)
	Tap()
	ToggleWall()
}

// IsSwipe tells whether the action is one of the four swipes.
func (a Action) IsSwipe() bool { return a != Tap && a != Wall }

// Perform does the action.
func (a Action) Perform(c Controls) {
	if a == Tap {
		c.Tap()
	} else if a == Wall {
		c.ToggleWall()
	} else if d, err := grid.ParseDirection(string(a)); err == nil {
		c.Swipe(d)
	}
}

// Input is an action, done when Step steps have passed.
type Input struct {
	Step   int
	Action Action
}

// Script is the inputs of one game, in order of time.
type Script []Input

// FileName returns the name of the file that holds a level's win.
func FileName(level int, difficulty string) string {
	return fmt.Sprintf("wins/%02d-%s.txt", level, difficulty)
}

// String writes the inputs as in "0:up 4:wall 7:left".
func (s Script) String() string {
	words := make([]string, len(s))
	for i, input := range s {
		words[i] = fmt.Sprintf("%d:%s", input.Step, input.Action)
	}
	return strings.Join(words, " ")
}

// Parse reads what String writes.
func Parse(text string) (Script, error) {
	var script Script
	earliest := 0
	for word := range strings.FieldsSeq(text) {
		number, action, _ := strings.Cut(word, ":")
		step, err := strconv.Atoi(number)
		if err != nil || step < earliest {
			return nil, fmt.Errorf("input %q does not begin with a step from %d on", word, earliest)
		}
		if !slices.Contains(Actions(), Action(action)) {
			return nil, fmt.Errorf("input %q does not end in one of %v", word, Actions())
		}
		script = append(script, Input{step, Action(action)})
		earliest = step + 1
	}
	return script, nil
}
