package ultimate

import "madang/gamecore/tictactoe/xo"

// The search spends its time here, so these methods change a position in place and never copy one.

func (p *Position) free(small int) xo.Nine {
	return xo.AllNine &^ (p.marks[0][small] | p.marks[1][small])
}

func (p *Position) play(small, spot int) {
	me, other := p.seat&1, ^p.seat&1
	board, next := xo.Nine(1)<<(small&15), xo.Nine(1)<<(spot&15)
	mine, theirs := p.marks[me][small]|next, p.marks[other][small]
	free := xo.AllNine &^ (mine | theirs)
	p.marks[me][small] = mine
	p.seat = other
	if mine.Line() != 0 {
		p.won[me] |= board
		free = 0
	}
	p.ripe[me] = p.ripe[me]&^board | board&allIfAny(mine.Completing()&free)
	p.ripe[other] = p.ripe[other]&^board | board&allIfAny(theirs.Completing()&free)
	p.closed |= board &^ allIfAny(free)
	switch {
	case p.won[me].Line() != 0:
		p.lit = 0
	case p.closed&next != 0:
		p.lit = xo.AllNine &^ p.closed
	default:
		p.lit = next
	}
}

// allIfAny returns every place unless the set is empty. It has no branch, which random play would mispredict.
func allIfAny(set xo.Nine) xo.Nine { return xo.Nine(-int16(set) >> 15) }

// decisive returns the boards in which one mark would win a seat the whole game.
func (p *Position) decisive(seat uint8) xo.Nine { return p.ripe[seat&1] & p.won[seat&1].Completing() }

// canWin tells whether the side to move has a move that wins the game.
func (p *Position) canWin() bool { return p.decisive(p.seat)&p.lit != 0 }
