package yutvalue

import "madang/gamecore/yutnori"

// The further inputs of the network for marked boards: one block for the board, then one for each side.
// A station means something else on each board, so a side's block goes by throws still needed.
const (
	stations = int(yutnori.Finished)

	pitsAt      = 0
	twinsAt     = pitsAt + stations
	jumpsAt     = twinsAt + stations
	targetsAt   = jumpsAt + stations
	boardRaceAt = targetsAt + stations // the throws that a whole side needs from the start
	boardBlock  = boardRaceAt + raceMarks

	relayAt         = 0                         // the throws needed to finish, split between two marks
	savingAt        = relayAt + raceMarks       // of those, what the twins ahead have saved
	forcedAt        = savingAt + 1              // the throws that it can expect to lose by having to move into a pit
	lossAt          = forcedAt + 1              // the throws that it can expect to lose by the next capture
	nearTwinAt      = lossAt + 1                // the chance that a stack of this size can fetch a twin with one throw
	nearPitAt       = nearTwinAt + counts       // the chance that one throw would take it into a pit
	toGoAt          = nearPitAt + counts        // a stack of this size with so many throws to go
	threatenedAt    = toGoAt + counts*raceMarks // the same, by the chance that the other side lands on it
	markedSideBlock = threatenedAt + counts*raceMarks
)

// stack is the pieces of one side on one station.
type stack struct {
	at          yutnori.Station
	place, size int
}

func (v *view) addMarked(block int) {
	p := v.position
	for station := range yutnori.Finished {
		switch mark := p.Rules.MarkAt(station); mark.Kind {
		case yutnori.Pit:
			v.add(block+pitsAt+int(station), 1)
		case yutnori.Twin:
			v.add(block+twinsAt+int(station), 1)
		case yutnori.Jump:
			v.add(block+jumpsAt+int(station), 1)
			v.add(block+targetsAt+int(mark.To), 1)
		}
	}
	v.addThrows(block+boardRaceAt, v.relay.fresh(yutnori.MaxPieces), 1)
	for turn := range p.Sides {
		v.addMarkedSide(block+boardBlock+int(turn)*markedSideBlock, SeatAfter(p, turn))
	}
}

func (v *view) addMarkedSide(block int, seat uint8) {
	var buffer [yutnori.MaxPieces]stack
	stacks, waiting := appendStacks(buffer[:0], v.position.Side(seat))
	throws, forced := v.relay.fresh(waiting), shots(allThrows)
	if waiting > 0 {
		forced = 1 << yutnori.BackDo // a waiting piece can take any other throw
		v.add(block+nearTwinAt, v.odds.ofAny(v.relay.onTwin[yutnori.Waiting]))
	}
	var saving, loss, stake float32
	for _, s := range stacks {
		alone, threat := v.relay.alone(s), v.threat(seat, s.at)
		setback := 1 + v.relay.fresh(waiting+s.size) - v.relay.throws[s.place][s.size-1][waiting]
		throws += alone
		loss += threat * setback
		stake = max(stake, setback)
		saving = max(saving, v.relay.saving(s, waiting))
		forced &= v.relay.onPit[s.place]
		if waiting > 0 {
			v.add(block+nearTwinAt+s.size, v.odds.ofAny(v.relay.onTwin[s.place]))
		}
		v.add(block+nearPitAt+s.size, v.odds.ofAny(v.relay.onPit[s.place]))
		v.addThrows(block+toGoAt+s.size*raceMarks, alone, 1)
		v.addThrows(block+threatenedAt+s.size*raceMarks, alone, threat)
	}
	v.addThrows(block+relayAt, throws-saving, 1)
	v.add(block+savingAt, saving*perThrow)
	v.add(block+forcedAt, v.odds.ofAny(forced)*stake*perThrow)
	v.add(block+lossAt, loss*perThrow)
}

// threat returns the chance that the other of two sides lands on an owner's station in its next turn.
func (v *view) threat(owner uint8, at yutnori.Station) float32 {
	if owner == v.position.Seat {
		return v.odds.ofLanding(v.shots(1-owner, at), &yutnori.Bank{})
	}
	return v.odds.ofLanding(v.shots(1-owner, at), &v.position.Bank)
}

// appendStacks appends a side's stacks on the board, and counts its waiting pieces.
func appendStacks(stacks []stack, side []yutnori.Piece) (_ []stack, waiting int) {
	for i, piece := range side {
		switch {
		case piece.At == yutnori.Waiting:
			waiting++
		case piece.At == yutnori.Finished:
		case i > 0 && piece.At == side[i-1].At:
			stacks[len(stacks)-1].size++
		default:
			stacks = append(stacks, stack{piece.At, place(piece), 1})
		}
	}
	return stacks, waiting
}
