package yutvalue

import (
	"math"

	"madang/gamecore/internal/neural"
	"madang/gamecore/yutnori"
)

// The network's inputs: one block for the rules and the bank, then one for each
// side, the mover first. Counting from the mover makes what is learned serve all seats.
const (
	switchInputs = 7
	stackInputs  = places * yutnori.MaxPieces
	raceMarks    = 12
	counts       = yutnori.MaxPieces + 1

	switchesAt  = 0
	bankedAt    = switchesAt + switchInputs // a throw is in the bank
	repeatsAt   = bankedAt + throwKinds     // how many more of it are
	commonBlock = repeatsAt + throwKinds

	raceAt     = 0                         // the throws needed to finish, split between two marks
	dangerAt   = raceAt + raceMarks        // the throws that the mover's turn is expected to cost the side
	exposureAt = dangerAt + 1              // the same for the later sides' turns
	reserveAt  = exposureAt + 1            // so many waiting and so many on the board
	stackAt    = reserveAt + counts*counts // a stack of this size in this place
	byMoverAt  = stackAt + stackInputs     // the chance that the mover lands on it
	byOthersAt = byMoverAt + stackInputs   // the chance that a later side catches it
	sideBlock  = byOthersAt + stackInputs
)

// mostRepeats keeps a freak bank within what the network has seen.
const mostRepeats = 5

// perThrow brings a loss counted in throws near the size of the other inputs.
const perThrow = 0.5

// AppendInputs appends the network's view of a position in which a throw is owed.
// Fewer pieces a side look like four with the rest finished, which plays the same.
func AppendInputs(inputs []neural.Input, p *yutnori.Position) []neural.Input {
	view := view{inputs: inputs, position: p, geometry: geometryUnder(p.Rules), odds: oddsUnder(p.Rules)}
	view.addRulesAndBank()
	for turn := range p.Sides {
		view.addSide(commonBlock+int(turn)*sideBlock, SeatAfter(p, turn))
	}
	if KindOf(p).Marked {
		view.addMarked(commonBlock + int(p.Sides)*sideBlock)
	}
	return view.inputs
}

// SeatAfter returns the seat that plays so many turns after the mover.
func SeatAfter(p *yutnori.Position, turns uint8) uint8 { return (p.Seat + turns) % p.Sides }

type view struct {
	inputs   []neural.Input
	position *yutnori.Position
	geometry
	odds throwOdds
}

func (v *view) add(index int, value float32) {
	if value != 0 {
		v.inputs = append(v.inputs, neural.Input{Index: int32(index), Value: value})
	}
}

func (v *view) addRulesAndBank() {
	rules := v.position.Rules
	for i, s := range rules.Switches() {
		if *s.On {
			v.add(switchesAt+i, 1)
		}
	}
	for throw, count := range v.position.Bank {
		if count > 0 {
			v.add(bankedAt+throw, 1)
			v.add(repeatsAt+throw, float32(min(count-1, mostRepeats)))
		}
	}
}

func (v *view) addSide(block int, seat uint8) {
	p := v.position
	side := p.Side(seat)
	var buffer [yutnori.MaxPieces]stack
	stacks, waiting := appendStacks(buffer[:0], side)
	onBoard := 0
	var danger, exposure float32
	for _, s := range stacks {
		onBoard += s.size
		byMover, byOthers := v.threats(seat, s.at)
		row := block + s.place*yutnori.MaxPieces + s.size - 1
		v.add(stackAt+row, 1)
		v.add(byMoverAt+row, byMover)
		v.add(byOthersAt+row, byOthers)
		setback := v.race.setback(s.place, s.size)
		danger += byMover * setback
		exposure += byOthers * setback
	}
	v.add(block+reserveAt+waiting*counts+onBoard, 1)
	v.add(block+exposureAt, exposure*perThrow)
	if seat == p.Seat {
		v.addThrows(block+raceAt, v.race.length(side, &p.Bank), 1)
	} else {
		v.addThrows(block+raceAt, v.race.length(side, &yutnori.Bank{}), 1)
		v.add(block+dangerAt, danger*perThrow)
	}
}

// addThrows splits a weight between two marks. They are spaced by the square root,
// since a throw matters more near the end.
func (v *view) addThrows(first int, throws, weight float32) {
	const marksPerRoot = 2
	at := min(marksPerRoot*float32(math.Sqrt(float64(throws))), raceMarks-1)
	mark := int(at)
	beyond := at - float32(mark)
	v.add(first+mark, (1-beyond)*weight)
	v.add(first+mark+1, beyond*weight)
}

// threats returns the chances that the mover, and that a later side, lands on an owner's station.
func (v *view) threats(owner uint8, at yutnori.Station) (byMover, byOthers float32) {
	p := v.position
	for seat := range p.Sides {
		if seat != p.Seat && seat != owner {
			byOthers += (1 - byOthers) * v.odds.ofLanding(v.shots(seat, at), &yutnori.Bank{})
		}
	}
	return v.odds.ofLanding(v.shots(p.Seat, at), &p.Bank), byOthers
}

// shots returns the ways in which a side can land on a station from elsewhere.
func (v *view) shots(seat uint8, at yutnori.Station) (all shots) {
	for _, piece := range v.position.Side(seat) {
		if piece.At != at {
			all |= v.reach[place(piece)][at]
		}
	}
	return all
}
