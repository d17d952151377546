package yutvalue

import (
	"sync"
	"sync/atomic"

	"madang/gamecore/yutnori"
)

// geometry is what the network's inputs need to know of the board. It is worked
// out by playing the rules, so that it cannot disagree with them.
type geometry struct {
	reach *reach
	race  *race
}

// geometries holds one geometry for each setting of the switches that change where a move ends.
var geometries = [...]func() geometry{
	geometryOnce(yutnori.Rules{Pieces: 1}),
	geometryOnce(yutnori.Rules{Pieces: 1, ForcedShortcuts: true}),
	geometryOnce(yutnori.Rules{Pieces: 1, HomeFinishes: true}),
	geometryOnce(yutnori.Rules{Pieces: 1, ForcedShortcuts: true, HomeFinishes: true}),
}

func geometryOnce(rules yutnori.Rules) func() geometry {
	return sync.OnceValue(func() geometry { return geometry{newReach(rules), newRace(rules)} })
}

type markedGeometry struct {
	rules yutnori.Rules
	geometry
}

// lastMarked keeps the geometry of one marked board, as a game has only one.
var lastMarked atomic.Pointer[markedGeometry]

func geometryOfMarked(rules yutnori.Rules) geometry {
	rules = yutnori.Rules{Pieces: 1, ForcedShortcuts: rules.ForcedShortcuts, HomeFinishes: rules.HomeFinishes, Marks: rules.Marks}
	known := lastMarked.Load()
	if known == nil || known.rules != rules {
		known = &markedGeometry{rules, geometry{newReach(rules), newRace(rules)}}
		lastMarked.Store(known)
	}
	return known.geometry
}

func geometryUnder(rules yutnori.Rules) geometry {
	if rules.HasMarks() {
		return geometryOfMarked(rules)
	}
	i := 0
	if rules.ForcedShortcuts {
		i++
	}
	if rules.HomeFinishes {
		i += 2
	}
	return geometries[i]()
}

// landings returns where a lone piece can end up with a throw.
func landings(rules yutnori.Rules, piece yutnori.Piece, throw yutnori.Throw) []yutnori.Piece {
	p := yutnori.Position{Rules: rules, Sides: 2, Phase: yutnori.Moving}
	p.Pieces[0][0], p.Bank[throw] = piece, 1
	var ends []yutnori.Piece
	for _, move := range p.AppendMoves(nil) {
		ends = append(ends, After(&p, move).Pieces[0][0])
	}
	return ends
}
