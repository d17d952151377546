package journey

import (
	"strings"
	"testing"

	"madang/gamecore/grid"
	"madang/gamecore/internal/script"
)

// crossroads keeps the guard too far away to matter.
const crossroads = `
	###.##########################
	###.##########################
	@......#######################
	.##.##########################
	.##..........................*`

// steer performs words such as "+up" (press), "-up" (release), "up" (swipe),
// "tap" and "wall", takes a step for each dot, and returns the moves made.
func steer(t *testing.T, s *State, steering *Steering, words string) string {
	t.Helper()
	var moves []string
	for word := range strings.FieldsSeq(words) {
		switch key, _ := grid.ParseDirection(word[1:]); word[0] {
		case '+':
			steering.Press(key)
		case '-':
			steering.Release(key)
		case '.':
			for range word {
				move := steering.Next(s)
				apply(t, s, move)
				text, _ := move.MarshalText()
				moves = append(moves, string(text))
			}
		default:
			script.Action(word).Perform(steering)
		}
	}
	return strings.Join(moves, " ")
}

func TestSteering(t *testing.T) {
	for _, c := range []struct{ name, inputs, want string }{
		{"a held key", "+right .. -right ..", "right right - -"},
		{"a press between two steps", "+right -right ..", "right -"},
		{"a press across one step", "+right . -right .", "right -"},
		{"two presses between steps", "+right -right +right -right ...", "right right -"},
		{"a key's repeats", "+right +right +right . -right .", "right -"},
		{"a press into a wall", "+up -up . +right -right ..", "- right -"},
		{"a swipe runs to the wall", "down ...", "down down -"},
		{"a tap stops it", "right .. tap ..", "right right - -"},
		{"so does a press", "right . +right -right ..", "right right -"},
		{"a swipe back", "right .. left ...", "right right left left -"},
		{"an early swipe", "right . up .....", "right right right up up -"},
		{"two turns in one stroke", "right up ......", "right right right up up -"},
		{"a swipe's repeats", "right .. right right right up ..", "right right right up"},
		{"a change of mind", "right . up . down ...", "right right right down down"},
		{"a tap forgets an early turn", "right . up tap . right ...", "right - right right right"},
		{"a turn that never opens is forgotten", "down . right .. up ...", "down down - up up -"},
		{"an early second key", "+right . +up ....", "right right right up up"},
		{"an early key alone", "+right . -right +up ....", "right right right up up"},
		{"an early quick press", "+right . +up -up ....", "right right right up -"},
		{"letting go of every key stops", "+right . +up -up -right ..", "right - -"},
		{"the older key takes over", "+right . +left . -left .", "right left right"},
		{"a wall waits for a move", "wall . right ..", "- right+wall right"},
		{"a wall can be disarmed", "wall wall right .", "right"},
	} {
		if got := steer(t, parseBoard(t, crossroads), new(Steering), c.inputs); got != c.want {
			t.Errorf("%s: got %s, want %s", c.name, got, c.want)
		}
	}
}

func TestWarning(t *testing.T) {
	for _, c := range []struct {
		name, picture, inputs string
		want                  Outcome
	}{
		{"not armed", "G..@..*", "right", Running},
		{"it would shut out the guard", "G..@..*", "right wall", NoPossibleWay},
		{"it would wall off the star", "G..@..*", "left wall", WalledOff},
		{"standing, both could happen", "G..@..*", "wall", NoPossibleWay},
		{"standing before a dead end", ".@..G*", "wall", WalledOff},
		{"leaving the dead end", ".@..G*", "right wall", Running},
		{"there is a way round", "G..@..* .......", "wall", Running},
		{"the next cell is the star", "G..@*", "right wall", Running},
	} {
		s, steering := parseBoard(t, c.picture), new(Steering)
		steer(t, s, steering, c.inputs)
		before := *steering
		if got := steering.Warning(s); got != c.want || *steering != before {
			t.Errorf("%s: got %d, want %d", c.name, got, c.want)
		}
		checkBoard(t, s, c.picture)
	}
}
