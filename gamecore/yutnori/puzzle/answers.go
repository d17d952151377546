package puzzle

import (
	"cmp"
	"context"
	"slices"

	"madang/gamecore/internal/yutsearch"
	"madang/gamecore/internal/yutvalue"
	"madang/gamecore/yutnori"
)

// mostSearched is how many answers get Master's full search. A long run of yut
// and mo has hundreds, and those that look worst keep the value of a glance.
const mostSearched = 48

// Answer is a way to spend the throws in hand, until a throw is owed or the game is won.
type Answer struct {
	// Moves is one of the orders that reach End.
	Moves []yutnori.Move
	End   yutnori.Position
	// Chance is the mover's chance of winning from End; once a side has finished, of the next place.
	Chance float64
}

// Answers returns an answer for each position that the mover can reach, best
// first, under any rules. There are none unless p's Phase is Moving. It fails
// only with the context's error.
func Answers(ctx context.Context, p yutnori.Position) ([]Answer, error) {
	contest := yutvalue.ContestIn(&p).Position
	searcher := yutsearch.Shipped(&contest).Until(ctx)
	chanceAfter := func(moves []yutnori.Move, effort yutsearch.Effort) float64 {
		end := contest
		for _, move := range moves {
			end = yutvalue.After(&end, move)
		}
		return searcher.Search(&end, effort).Chances.Normalised()[contest.Seat]
	}

	var answers []Answer
	for line := range yutsearch.Lines(ctx, p) {
		answers = append(answers, Answer{line.Moves, line.End, chanceAfter(line.Moves, yutsearch.Least())})
	}
	slices.SortStableFunc(answers, bestFirst)
	for i := range min(len(answers), mostSearched) {
		answers[i].Chance = chanceAfter(answers[i].Moves, yutsearch.Full())
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	slices.SortStableFunc(answers, bestFirst)
	return answers, nil
}

func bestFirst(a, b Answer) int { return cmp.Compare(b.Chance, a.Chance) }
