package tictactoe

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"

	"madang/gamecore/internal/yield"
)

// Choose returns the cell that a level plays. It fails if ctx ends first. Calls have only their arguments in common.
func Choose(ctx context.Context, level Level, b Board, random *rand.Rand) (Cell, error) {
	if err := cmp.Or(checkLevel(level), checkOpen(ctx, b)); err != nil {
		return 0, err
	}
	return b.position.Choose(ctx, level, random)
}

// Advise judges every legal move. It fails for a finished game, or if ctx ends first.
func Advise(ctx context.Context, b Board) (Advice, error) {
	if err := checkOpen(ctx, b); err != nil {
		return nil, err
	}
	return b.position.Advise(ctx)
}

// Outcomes is Advise as an outcome for each cell.
func Outcomes(ctx context.Context, b Board) ([]Outcome, error) {
	advice, err := Advise(ctx, b)
	if err != nil {
		return nil, err
	}
	outcomes := make([]Outcome, b.CellAt(b.Size()-1, b.Size()-1)+1)
	for _, verdict := range advice {
		outcomes[verdict.Cell] = verdict.Outcome
	}
	return outcomes, nil
}

// Analyse returns the advice before each move of a game. Unless progress is
// nil, it calls it on the same goroutine as each move is done.
func Analyse(ctx context.Context, game *Record, progress func(done, total int)) ([]Advice, error) {
	board, judged := game.Prefix(0).State(), make([]Advice, len(game.Moves()))
	for i, cell := range game.Moves() {
		yield.ToBrowser()
		var err error
		if judged[i], err = Advise(ctx, board); err != nil {
			return nil, err
		}
		if progress != nil {
			progress(i+1, len(judged))
		}
		board.position = after(board.position, cell)
	}
	return judged, nil
}

func checkLevel(l Level) error {
	if l != Easy && l != Medium && l != Perfect {
		return fmt.Errorf("level %q is not easy, medium or perfect", string(l))
	}
	return nil
}

// checkOpen tells why no search of a board should start.
func checkOpen(ctx context.Context, b Board) error {
	if b.Over() {
		return errOver
	}
	return ctx.Err()
}
