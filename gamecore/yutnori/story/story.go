// Package story tells of games of yutnori: the last moves, the feats, the wins and the throws.
//
// A catch counts for the member who made it, and against the one who last moved the caught piece. The comeback is
// the most steps by which the winner trailed at the end of one of its turns, by the shortest ways of a plain board.
package story

import (
	"cmp"
	"slices"

	"madang/gamecore/people"
	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/yutgame"
)

// Player is a member of a team, or a whole side.
type Player struct {
	Seat uint8
	// Member is nobody for the side itself.
	Member people.Person
}

var nobody people.Person

// PlayerAt returns whose go it is in a state.
func PlayerAt(options yutnori.Options, state yutnori.State) Player {
	return Player{state.Seat, yutgame.Thrower(options, state)}
}

// Feat is a highest count, and all who share it in order of seat and member. One that nobody did is zero.
type Feat struct {
	Players []Player
	Count   int
}

// Story is what a game is remembered for. The opening throws and the referee's moves are no part of it.
type Story struct {
	// Catches counts moves that caught. Caught counts the same moves, against whoever had last moved the victim.
	Catches, Caught Feat
	// YutAndMo counts those two throws.
	YutAndMo Feat
	// Comeback is the most steps by which the winning side trailed the leader as one of its own turns ended.
	Comeback Feat
}

// Of reads a game, finished or not.
func Of(game *yutnori.Record) Story {
	options, states := game.Options(), yutnori.States(game)
	catches, caught, yutAndMo := counts{}, counts{}, counts{}
	var lastMover [yutnori.Finished + 1]Player
	for station := range yutnori.Finished { // a game from a position has pieces that nobody moved
		seat, _ := states[0].Occupant(station)
		lastMover[station] = Player{seat, nobody}
	}
	for i, move := range game.Moves() {
		state := &states[i]
		player := PlayerAt(options, *state)
		landing := state.Landing(move)
		switch seat, isPut := move.PutSeat(); {
		case state.InOpening():
		case isPut:
			player = Player{seat, nobody}
		case move.IsThrow() && move.Throw.EarnsThrow():
			yutAndMo[player]++
		case landing.Caught > 0:
			catches[player]++
			caught[lastMover[landing.End]]++
		}
		lastMover[landing.End] = player
	}
	return Story{catches.most(options), caught.most(options), yutAndMo.most(options), comeback(states)}
}

type counts map[Player]int

// most leaves out the turns of a team that are nobody's, which would otherwise add up as one player's.
func (c counts) most(options yutnori.Options) (feat Feat) {
	for player, count := range c {
		side := options.Sides[player.Seat]
		switch {
		case player.Member == nobody && side.IsPerson() && len(side.Members) > 0:
		case count > feat.Count:
			feat = Feat{[]Player{player}, count}
		case count == feat.Count:
			feat.Players = append(feat.Players, player)
		}
	}
	place := func(p Player) int { return slices.Index(options.Sides[p.Seat].Members, p.Member) }
	slices.SortFunc(feat.Players, func(a, b Player) int {
		return cmp.Or(cmp.Compare(a.Seat, b.Seat), place(a)-place(b), cmp.Compare(a.Member.Name, b.Member.Name))
	})
	return feat
}

// comeback looks only at the ends of the winner's turns, so that merely starting later is none.
func comeback(states []yutnori.State) (feat Feat) {
	last := states[len(states)-1]
	if !last.Decided() {
		return Feat{}
	}
	winner := last.Winner()
	for i, state := range states[1:] {
		if state.Turns[winner] == states[i].Turns[winner] {
			continue
		}
		for seat := range state.Sides {
			behind := yutnori.StepsLeft(state.Side(winner)) - yutnori.StepsLeft(state.Side(seat))
			if behind > feat.Count {
				feat = Feat{[]Player{{winner, nobody}}, behind}
			}
		}
	}
	return feat
}
