package tictactoe

import "madang/gamecore/tictactoe/vanishing"

// Fading returns the mark that a side's next move will take away, if there is one.
func (b Board) Fading(side Mark) (Cell, bool) {
	game, _ := b.position.(vanishing.Game)
	return game.Fading(b.swapped(side))
}

// Repeats returns how often the present position has come up. The third time is a draw.
func (b Board) Repeats() int {
	if game, isVanishing := b.position.(vanishing.Game); isVanishing {
		return game.Repeats()
	}
	return 1
}

// ParseVanishing reads each side's cells, oldest first, as in "1,2,6" or "-", and the side to move.
func ParseVanishing(x, o, turn string) (Board, error) {
	parsed, err := vanishing.Parse(x, o, turn)
	if err != nil {
		return Board{}, err
	}
	return Board{position: parsed}, nil
}
