package tictactoeview

import (
	"context"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"madang/gamecore/tictactoe"
	"madang/widgets/internal/chart"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/look"
	"madang/widgets/internal/review"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/words"
)

// analysis holds every cell's outcome before each move.
type analysis [][]tictactoe.Outcome

type subject struct {
	review.Recorded[tictactoe.Options, tictactoe.Board, tictactoe.Cell]
	game *game
}

func (g *game) review(played *tictactoe.Record) screen.Screen {
	return review.Screen(g.env, subject{review.NewRecorded(g.env, played, g.model.table), g}, nil)
}

func (s subject) Analyse(ctx context.Context, progress func(done, total int)) (*analysis, error) {
	outcomes, err := tictactoe.Review(ctx, s.Game, progress)
	return (*analysis)(&outcomes), err
}

func (s subject) Board() (above, board fyne.CanvasObject, show func(int, *analysis)) {
	b := newBoard(s.Env, nil)
	title := controls.Note(gameName(s.Env, standingOf(s.Game))).Centred()
	return title, b, func(index int, a *analysis) {
		pointed := noChoice()
		if index < s.Moves() {
			pointed.played = s.Game.Moves()[index]
			if a != nil {
				pointed.outcomes = (*a)[index]
			}
		}
		b.show(standingOf(s.Game.Prefix(index)), pointed)
	}
}

// judge returns what the move at an index brought, and the best that was to be had.
func (s subject) judge(index int, a *analysis) (played, best tictactoe.Outcome) {
	outcomes := (*a)[index]
	return outcomes[s.Game.Moves()[index]], slices.Max(outcomes)
}

func moverAt(index int) tictactoe.Mark { return []tictactoe.Mark{tictactoe.X, tictactoe.O}[index%2] }

func (s subject) Comment(index int, a *analysis) (line, note string) {
	if index == s.Moves() {
		end := standingOf(s.Game)
		if !end.board.Over() {
			return s.Env.Say("review.unfinished"), ""
		}
		return s.game.status(end), ""
	}
	line = s.Env.Say("tictactoe.mark-plays", markName(moverAt(index)))
	if a == nil {
		return line, ""
	}
	played, best := s.judge(index, a)
	grade := []string{"best", "mistake", "blunder"}[best-played]
	return line + " · " + s.Env.Say("review.grade-"+grade),
		s.Env.Say("tictactoe.verdict-" + outcomeKeys[best] + "-" + outcomeKeys[played])
}

// Findings plots the game's value for X: a win at the top, a loss at the bottom.
func (s subject) Findings(a *analysis) review.Findings {
	var found review.Findings
	curve := chart.Curve{Colour: look.Colours().Sides[0]}
	forX := func(index int, outcome tictactoe.Outcome) float32 {
		value := float32(outcome-tictactoe.Loss) / 2
		if moverAt(index) == tictactoe.O {
			return 1 - value
		}
		return value
	}
	for index := range s.Moves() {
		played, best := s.judge(index, a)
		if index == 0 {
			curve.Values = append(curve.Values, forX(index, best))
		}
		curve.Values = append(curve.Values, forX(index, played))
		if played != best {
			found.Notable = append(found.Notable, index)
			found.Plot.Dots = append(found.Plot.Dots, chart.Dot{Index: index, Colour: look.Colours().Action})
		}
	}
	found.Plot.Curves = []chart.Curve{curve}
	return found
}

func (s subject) Summary(a *analysis, _ func(int)) []fyne.CanvasObject {
	var moves, best [2]int
	for index := range s.Moves() {
		moves[index%2]++
		if played, top := s.judge(index, a); played == top {
			best[index%2]++
		}
	}
	var rows []fyne.CanvasObject
	for i := range moves {
		count := words.With{"Best": strconv.Itoa(best[i]), "All": strconv.Itoa(moves[i])}
		rows = append(rows,
			controls.Card(controls.Titled(markName(moverAt(i))["Mark"], s.Env.Say("review.best-moves", count))))
	}
	return append(rows, controls.Note(s.Env.Say("tictactoe.graph-note")))
}
