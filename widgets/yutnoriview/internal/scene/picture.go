// Package scene says what the screen shows of a game at one moment, and for how long. It has no widget.
package scene

import (
	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/guide"
	"madang/gamecore/yutnori/story"
	"madang/gamecore/yutnori/yutgame"
	"madang/widgets/yutnoriview/internal/art"
)

// Standing is the game as far as it has been shown. It is read from the record
// alone, so that a game looks the same after a restart as before it.
type Standing struct {
	Options yutnori.Options
	State   yutnori.State
	Moves   int
	Recap   story.Recap
	// Thrown is the latest throw, which the sticks still show, and Last the move just made, if it was no throw.
	Thrown            art.Toss
	Thrower           uint8
	Last              *yutnori.Outcome
	CanUndo, Practice bool
	// InRoom is set for a room's game, and IsGuest in another's room. IsElsewhere is for a turn at another device.
	InRoom, IsGuest, IsElsewhere bool
	// NoThrows ends play with the throws in hand.
	NoThrows bool
	// Score is the series', and IsFinal tells that this game has decided it.
	Score   [yutnori.MaxSides]int
	IsFinal bool
	// IsDecider tells that it will, whoever wins. Debtors are those to whom the stake has fallen.
	IsDecider bool
	Debtors   []uint8
}

// StandingOf returns what a game's record alone says of its standing.
func StandingOf(game *yutnori.Record) Standing {
	moves := game.Moves()
	s := Standing{
		Options: game.Options(), State: game.State(), Moves: len(moves), Recap: story.RecapOf(game),
		Thrown: art.Toss{Throw: yutnori.Gae, Number: -1}, Practice: game.Practice,
	}
	s.Score = yutgame.Score(game)
	s.IsDecider = yutgame.IsDecider(game)
	s.Debtors = yutgame.Debtors(game)
	_, s.IsFinal = yutgame.Champion(game)
	if s.Recap.LastThrow < 0 {
		if start := game.Prefix(0).State(); start.Bank != (yutnori.Bank{}) { // the game began with throws in hand
			s.Thrown.Throw, s.Thrower = start.Bank.Throws()[0], start.Seat
		}
		return s
	}
	s.Thrown = art.Toss{Throw: moves[s.Recap.LastThrow].Throw, Number: s.Recap.LastThrow}
	s.Thrower = yutnori.States(game)[s.Recap.LastThrow].Seat
	if move := moves[len(moves)-1]; move.SpendsThrow() && !s.State.Over() {
		last := s.Recap.Before.Outcome(move, s.Options.Missions)
		s.Last = &last
	}
	return s
}

// IsComputer tells whether a computer plays a seat.
func (s Standing) IsComputer(seat uint8) bool {
	return !s.Options.Sides[seat].IsPerson()
}

// Motion is the move that is being shown. Meanwhile the standing is the one before it.
type Motion struct {
	// Toss is the throw in the air, Walk the piece on its way, and Preview a computer's move before that.
	Toss          *art.Toss
	Walk, Preview *yutnori.Outcome
}

// Picture is what a widget that shows more than one concern is given.
type Picture struct {
	Standing
	Motion
	guide.Choice
	Call Call
}

// Trail returns the move that a computer has just made, if nothing has moved since.
func (p Picture) Trail() *yutnori.Outcome {
	if p.Last == nil || !p.IsComputer(p.Last.Seat) || p.Motion != (Motion{}) {
		return nil
	}
	return p.Last
}

// Awaits tells whether a person is to act now, in that phase.
func (p Picture) Awaits(phase yutnori.Phase) bool {
	if p.State.Over() || p.NoThrows && phase == yutnori.Throwing {
		return false
	}
	return p.State.Phase == phase && !p.IsComputer(p.State.Seat) && !p.IsElsewhere && p.Motion == Motion{}
}
