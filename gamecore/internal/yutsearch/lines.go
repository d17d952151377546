package yutsearch

import (
	"context"
	"iter"
	"slices"

	"madang/gamecore/internal/yield"
	"madang/gamecore/internal/yutvalue"
	"madang/gamecore/yutnori"
)

// Line is a way to spend the bank, until a throw is owed or the game is won.
type Line struct {
	Moves []yutnori.Move
	End   yutnori.Position
}

// Lines yields one line for each position in which spending p's bank can end,
// and none unless p's Phase is Moving. It stops short once the context has ended.
func Lines(ctx context.Context, p yutnori.Position) iter.Seq[Line] {
	return func(take func(Line) bool) {
		seen := map[yutnori.Position]bool{}
		var follow func(line Line) (more bool)
		follow = func(line Line) bool {
			if yield.Poll(ctx) != nil {
				return false
			}
			for _, move := range line.End.AppendMoves(nil) {
				end := yutvalue.After(&line.End, move)
				if seen[end] {
					continue
				}
				seen[end] = true
				visit := take
				if end.Phase == yutnori.Moving {
					visit = follow
				}
				if !visit(Line{append(slices.Clip(line.Moves), move), end}) {
					return false
				}
			}
			return true
		}
		follow(Line{End: p})
	}
}
