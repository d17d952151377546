// Package lesson is the script by which yutnori is taught: six scenes with set throws.
package lesson

import (
	"madang/gamecore/record"
	"madang/gamecore/turnbased"
	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/yutgame"
)

// Scene teaches one rule. It is a single turn, so the learner makes every move and waits for nobody.
type Scene struct {
	// Name is the stem of its messages. There is one for each step, and one for the end.
	Name string
	from string
	// Steps are the throws and the moves, in order.
	Steps []yutnori.Move
}

// anyMove is a step at which the learner chooses. No piece can make it, and it is no throw.
var anyMove = yutnori.Move{Throw: yutnori.Nak, To: yutnori.Finished}

func throw(t yutnori.Throw) yutnori.Move { return yutnori.Move{Throw: t} }

func move(t yutnori.Throw, from, to yutnori.Station) yutnori.Move {
	return yutnori.Move{Throw: t, From: from, To: to}
}

// Scenes returns the lesson.
func Scenes() []Scene {
	const backDo, gae, geol, yut, mo = yutnori.BackDo, yutnori.Gae, yutnori.Geol, yutnori.Yut, yutnori.Mo
	type steps = []yutnori.Move
	return []Scene{
		{"count", "w,w,w,w/w,w,w,w", steps{throw(geol), move(geol, yutnori.Waiting, 3)}},
		{"again", "w,w,w,3/w,w,w,w", steps{throw(yut), throw(gae), anyMove, anyMove}},
		{"catch", "w,w,w,1/w,w,w,4", steps{throw(geol), move(geol, 1, 4)}},
		{"stack", "w,w,w,4/w,w,w,12", steps{throw(yut), throw(gae), move(yut, yutnori.Waiting, 4), move(gae, 4, 6)}},
		{"shortcut", "w,w,w,w/w,w,w,12", steps{
			throw(mo), throw(geol), move(mo, yutnori.Waiting, 5), move(geol, 5, yutnori.Centre),
		}},
		{"finish", "18,f,f,f/w,w,3,9", steps{
			throw(yut), throw(backDo), move(backDo, 18, 17), move(yut, 17, yutnori.Finished),
		}},
	}
}

// Game returns the scene as it starts.
func (s Scene) Game() *yutnori.Record {
	options := yutnori.Options{Rules: yutnori.Standard(), Sides: make([]yutnori.Side, 2), From: s.from + " 1 - throw"}
	game, err := record.New[yutnori.Options, yutnori.State, yutnori.Move](options, 0)
	if err != nil {
		panic("lesson: " + err.Error()) // the tests play every scene
	}
	return game
}

// IsOver tells whether the scene has ended after so many steps.
func (s Scene) IsOver(steps int) bool { return steps >= len(s.Steps) }

// Only returns the one move that is allowed after so many steps, or zero if there is no such limit.
func (s Scene) Only(steps int) yutnori.Move {
	if s.IsOver(steps) || !s.Steps[steps].SpendsThrow() || s.Steps[steps] == anyMove {
		return yutnori.Move{}
	}
	return s.Steps[steps]
}

// Definition returns yutnori with the scene's throws in place of chance.
func (s Scene) Definition() turnbased.Definition[yutnori.Options, yutnori.State, yutnori.Move] {
	return scripted{yutgame.Definition, s}
}

type scripted struct {
	turnbased.Definition[yutnori.Options, yutnori.State, yutnori.Move]
	scene Scene
}

func (d scripted) Cast(game *yutnori.Record) (yutnori.Move, bool) {
	steps := len(game.Moves())
	if d.scene.IsOver(steps) || game.State().Phase != yutnori.Throwing {
		return yutnori.Move{}, false
	}
	return d.scene.Steps[steps], true
}

// FirstGame returns the game that the lesson ends in, against Chick.
func FirstGame() yutnori.Options {
	return yutnori.Options{Rules: yutnori.Standard(), Sides: []yutnori.Side{{}, {Computer: yutnori.Beginner}}}
}
