package coach

import (
	"slices"

	"madang/gamecore/yutnori"
)

// risk is the chance that another side, each given one throw, can land on one of an owner's pieces.
func risk(p *yutnori.Position, owner uint8, pieces ...yutnori.Piece) float64 {
	// Whole numbers keep equal risks equal: three sides' odds multiply to under 2^53.
	safe, total := int64(1), int64(1)
	for seat := range p.Sides {
		if seat != owner {
			safe *= int64(yutnori.OddsTotal - hitOdds(*p, seat, pieces))
			total *= yutnori.OddsTotal
		}
	}
	return float64(total-safe) / float64(total)
}

// hitOdds sums the odds of the throws with which a seat could land on one of the pieces.
func hitOdds(p yutnori.Position, seat uint8, pieces []yutnori.Piece) (sum int) {
	hits := func(move yutnori.Move) bool {
		end := p.Landing(move).End
		return end.OnBoard() && slices.ContainsFunc(pieces, func(piece yutnori.Piece) bool { return piece.At == end })
	}
	odds := p.Rules.Odds()
	for throw := range yutnori.Nak {
		p.Seat, p.Phase, p.Bank = seat, yutnori.Moving, yutnori.Bank{}
		p.Bank[throw] = 1
		if slices.ContainsFunc(p.AppendMoves(nil), hits) {
			sum += odds[throw]
		}
	}
	return sum
}
