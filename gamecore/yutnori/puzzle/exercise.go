package puzzle

import (
	"context"
	"slices"

	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/coach"
)

// Exercise is a position to answer: a puzzle of the set, or a player's own mistake.
type Exercise struct {
	// Puzzle has no Solution, Grade or Theme for a mistake.
	Puzzle
	// Played is the mistake.
	Played yutnori.Move
}

// IsMistake tells whether the exercise is from a player's own game.
func (e Exercise) IsMistake() bool { return e.Solution == nil }

// Mark is the coach's word on an answer.
type Mark struct {
	Right   bool
	Outlook coach.Outlook
	// Difference is what a wrong answer lacks. For a right one, it is what the
	// mistake lacked, or the next best answer.
	Difference coach.Difference
}

// Mark judges the moves that have spent the throws in hand. A mistake may have several
// right answers: any that the review would grade as good. It stops with the context's error once that is done.
func (e Exercise) Mark(ctx context.Context, moves []yutnori.Move) (Mark, error) {
	answer, err := coach.Foresee(ctx, e.Position, moves...)
	if err != nil {
		return Mark{}, err
	}
	best, err := coach.Foresee(ctx, e.Position, e.Solution...)
	if err != nil {
		return Mark{}, err
	}
	if answer.End != best.End && (!e.IsMistake() || !coach.IsGood(best.Chance-answer.Chance)) {
		return Mark{Outlook: answer, Difference: coach.Contrast(answer, best)}, nil
	}
	foil, err := e.foil(ctx, answer.End)
	if err != nil {
		return Mark{}, err
	}
	return Mark{Right: true, Outlook: answer, Difference: coach.Contrast(foil, answer)}, nil
}

// foil returns what a right answer is explained against.
func (e Exercise) foil(ctx context.Context, right yutnori.Position) (coach.Outlook, error) {
	if e.IsMistake() {
		return coach.Foresee(ctx, e.Position, e.Played)
	}
	answers, err := Answers(ctx, e.Position)
	if err != nil {
		return coach.Outlook{}, err
	}
	second := slices.IndexFunc(answers, func(a Answer) bool { return a.End != right })
	return coach.Foresee(ctx, e.Position, answers[second].Moves...)
}
