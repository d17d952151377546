package coach

import (
	"context"
	"slices"

	"madang/gamecore/internal/yield"
	"madang/gamecore/internal/yutvalue"
	"madang/gamecore/yutnori"
)

// longestHunt is how many throws of one turn are followed. About one turn in a thousand has more.
const longestHunt = 4

// Risk is the chance that a piece or a stack is caught before its side's next turn,
// by rivals who try for it with all the throws of their turns.
type Risk struct {
	At     yutnori.Station
	Pieces int
	Chance float64
}

// IsNegligible tells whether a risk is shown as none.
func IsNegligible(risk float64) bool { return risk < 0.005 }

// Risks returns the risk to each of a side's piles as they stand. Several rivals count as
// hunting apart. The figures mean nothing once the context has ended.
func Risks(ctx context.Context, p yutnori.Position, owner uint8) []Risk {
	risks := pilesOf(&p, owner)
	for rival := range p.Sides {
		if rival == owner || p.HasFinished(rival) || p.Phase == yutnori.Won {
			continue
		}
		hits := huntBy(ctx, p, rival, owner, risks)
		for i := range risks {
			risks[i].Chance += (1 - risks[i].Chance) * hits[i]
		}
	}
	return risks
}

// pilesOf lists a side's piles on the board, with no risk yet.
func pilesOf(p *yutnori.Position, owner uint8) []Risk {
	var piles []Risk
	for _, piece := range slices.Compact(slices.Clone(p.Side(owner))) {
		if piece.At.OnBoard() {
			piles = append(piles, Risk{At: piece.At, Pieces: p.Count(owner, piece.At)})
		}
	}
	return piles
}

// hits holds the chance of catching each pile that is hunted.
type hits [yutnori.MaxPieces]float64

// hunt follows one side's turn. Each pile is hunted on its own, in one walk.
type hunt struct {
	ctx           context.Context
	hunter, owner uint8
	piles         []Risk
	known         map[huntStage]hits
}

type huntStage struct {
	// pieces has every side's, since catching a third side's earns a throw too.
	pieces     [yutnori.MaxSides][yutnori.MaxPieces]yutnori.Piece
	bank       yutnori.Bank
	phase      yutnori.Phase
	throwsLeft uint8
}

func huntBy(ctx context.Context, p yutnori.Position, hunter, owner uint8, piles []Risk) hits {
	if len(piles) == 0 {
		return hits{}
	}
	p.Seat, p.Phase, p.Bank = hunter, yutnori.Throwing, yutnori.Bank{}
	return hunt{ctx, hunter, owner, piles, map[huntStage]hits{}}.from(&p, longestHunt)
}

func (h hunt) from(p *yutnori.Position, throwsLeft uint8) (best hits) {
	if p.Seat != h.hunter || p.Phase == yutnori.Won {
		return h.caughtIn(p)
	}
	stage := huntStage{p.Pieces, p.Bank, p.Phase, throwsLeft}
	best, known := h.known[stage]
	switch {
	case known:
		return best
	case p.Phase == yutnori.Throwing && throwsLeft > 0:
		best = h.byThrowing(p, throwsLeft)
	default:
		best = h.bySpending(*p, throwsLeft)
	}
	h.known[stage] = best
	return best
}

func mayCatch(p *yutnori.Position, move yutnori.Move) bool {
	owner, count := p.Occupant(move.To)
	return count > 0 && owner != p.Seat || p.Rules.MarkAt(move.To).Kind == yutnori.Jump
}

func (h hunt) caughtIn(p *yutnori.Position) (caught hits) {
	for i, pile := range h.piles {
		if p.Count(h.owner, pile.At) == 0 {
			caught[i] = 1
		}
	}
	return caught
}

func (h hunt) byThrowing(p *yutnori.Position, throwsLeft uint8) (mean hits) {
	if yield.Poll(h.ctx) != nil {
		return mean
	}
	for throw, odds := range p.Rules.Odds() {
		if odds == 0 {
			continue
		}
		next := yutvalue.After(p, yutnori.Move{Throw: yutnori.Throw(throw)})
		for i, chance := range h.from(&next, throwsLeft-1) {
			mean[i] += float64(odds) / yutnori.OddsTotal * chance
		}
	}
	return mean
}

// bySpending also spends the bank of a turn whose next throw is not followed.
func (h hunt) bySpending(p yutnori.Position, throwsLeft uint8) hits {
	var buffer [16]yutnori.Move
	p.Phase = yutnori.Moving
	best := h.caughtIn(&p)
	isLast := yutvalue.BankSize(&p) == 1
	for _, move := range p.AppendMoves(buffer[:0]) {
		if isLast && !mayCatch(&p, move) { // the turn ends with nothing more caught
			continue
		}
		next := yutvalue.After(&p, move)
		for i, chance := range h.from(&next, throwsLeft) {
			best[i] = max(best[i], chance)
		}
	}
	return best
}
