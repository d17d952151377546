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
	relay *relay
}

func newGeometry(rules yutnori.Rules) geometry {
	ways := newWays(rules)
	return geometry{newReach(ways), newRace(rules, ways), newRelay(rules, ways)}
}

// geometries holds one geometry for each setting of the switches that change where a move ends.
var geometries = [...]func() geometry{
	geometryOnce(yutnori.Rules{Pieces: 1}),
	geometryOnce(yutnori.Rules{Pieces: 1, ForcedShortcuts: true}),
	geometryOnce(yutnori.Rules{Pieces: 1, HomeFinishes: true}),
	geometryOnce(yutnori.Rules{Pieces: 1, ForcedShortcuts: true, HomeFinishes: true}),
}

func geometryOnce(rules yutnori.Rules) func() geometry {
	return sync.OnceValue(func() geometry { return newGeometry(rules) })
}

type markedGeometry struct {
	rules yutnori.Rules
	geometry
}

// lastMarked keeps the geometry of one marked board, as a game has only one.
var lastMarked atomic.Pointer[markedGeometry]

func geometryOfMarked(rules yutnori.Rules) geometry {
	rules = yutnori.Rules{
		Pieces: 1, ForcedShortcuts: rules.ForcedShortcuts, HomeFinishes: rules.HomeFinishes, Marks: rules.Marks,
	}
	known := lastMarked.Load()
	if known == nil || known.rules != rules {
		known = &markedGeometry{rules, newGeometry(rules)}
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

// landing is where a lone piece comes to rest, and whether a twin would join it there.
type landing struct {
	yutnori.Piece
	isTwin bool
}

// ways holds the landings from each place with each throw.
type ways [places][throwKinds][]landing

func newWays(rules yutnori.Rules) *ways {
	var w ways
	for from := range w {
		for throw := range yutnori.Nak {
			p := yutnori.Position{Rules: rules, Sides: 2, Phase: yutnori.Moving}
			p.Pieces[0][0] = pieceAt(from)
			p.Bank[throw] = 1
			for _, move := range p.AppendMoves(nil) {
				end := landing{After(&p, move).Pieces[0][0], rules.MarkAt(move.To).Kind == yutnori.Twin}
				w[from][throw] = append(w[from][throw], end)
			}
		}
	}
	return &w
}
