package yutnoriview

import (
	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/flow"
	"madang/widgets/internal/turns"
	"madang/widgets/yutnoriview/internal/art"
)

const (
	noStation = yutnori.Finished + 1
	noThrow   = yutnori.Nak + 1
)

// standing is the game as far as it has been shown. It is read from the record
// alone, so that a game looks the same after a restart as before it.
type standing struct {
	options yutnori.Options
	state   yutnori.State
	moves   int
	recap   flow.Recap
	// thrown is the latest throw, which the sticks still show, and last the move just made, if it was no throw.
	thrown            art.Toss
	thrower           uint8
	last              *way
	canUndo, practice bool
	company           turns.Company
	use               use
	// score is the series', and isFinal tells that this game has decided it.
	score   [yutnori.MaxSides]int
	isFinal bool
}

func standingOf(game *yutnori.Record) standing {
	moves := game.Moves()
	s := standing{
		options: game.Options(), state: game.State(), moves: len(moves), recap: flow.RecapOf(game),
		thrown: art.Toss{Throw: yutnori.Gae, Number: -1}, canUndo: flow.Flow{}.UndoPoint(game) >= 0, practice: game.Practice,
	}
	s.score = flow.Score(game)
	_, s.isFinal = flow.Champion(game)
	if s.recap.LastThrow < 0 {
		if start := game.Prefix(0).State(); start.Bank != (yutnori.Bank{}) { // the game began with throws in hand
			s.thrown.Throw, s.thrower = start.Bank.Throws()[0], start.Seat
		}
		return s
	}
	s.thrown = art.Toss{Throw: moves[s.recap.LastThrow].Throw, Number: s.recap.LastThrow}
	s.thrower = yutnori.States(game)[s.recap.LastThrow].Seat
	if move := moves[len(moves)-1]; !move.IsThrow() && !isTableMove(move) && !s.state.Over() {
		last := wayOf(s.recap.Before.Position, move)
		s.last = &last
	}
	return s
}

func isTableMove(move yutnori.Move) bool { return flow.Flow{}.IsTableMove(move) }

func (s standing) isComputer(seat uint8) bool {
	return s.options.Sides[seat].Computer != yutnori.Person
}

// motion is the move that is being shown. Meanwhile the standing is the one before it.
type motion struct {
	// toss is the throw in the air, walk the piece on its way, and preview a computer's move before that.
	toss          *art.Toss
	walk, preview *way
}

// picture is what a widget that shows more than one concern is given.
type picture struct {
	standing
	motion
	choice
	call call
}

// trail returns the move that a computer has just made, if nothing has moved since.
func (p picture) trail() *way {
	if p.last == nil || !p.isComputer(p.last.seat) || p.motion != (motion{}) {
		return nil
	}
	return p.last
}

// awaits tells whether a person is to act now, in that phase.
func (p picture) awaits(phase yutnori.Phase) bool {
	if p.use == solving && phase == yutnori.Throwing {
		return false
	}
	return p.state.Phase == phase && !p.isComputer(p.state.Seat) && !p.isElsewhere() && p.motion == motion{}
}
