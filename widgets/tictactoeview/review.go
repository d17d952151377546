package tictactoeview

import (
	"context"
	"strconv"

	"fyne.io/fyne/v2"

	"madang/gamecore/tictactoe"
	"madang/widgets/internal/chart"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/look"
	"madang/widgets/internal/review"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/words"
	"madang/widgets/tictactoeview/internal/board"
	"madang/widgets/tictactoeview/internal/stage"
)

// analysis holds the coach's advice before each move.
type analysis []tictactoe.Advice

type subject struct {
	review.Recorded[tictactoe.Options, tictactoe.Board, tictactoe.Cell]
}

func (g *game) review(played *tictactoe.Record) screen.Screen {
	return review.Screen(g.env, subject{review.NewRecorded(g.env, played, g.model.table)}, nil)
}

func (s subject) Analyse(ctx context.Context, progress func(done, total int)) (*analysis, error) {
	advice, err := tictactoe.Analyse(ctx, s.Game, progress)
	return (*analysis)(&advice), err
}

func (s subject) Board() (above, middle fyne.CanvasObject, show func(int, *analysis)) {
	b, options := board.New(s.Env, s.Game.State(), nil), s.Game.Options()
	name := controls.Note(boardName(s.Env, options) + " · " + levelName(s.Env, options.Computer)).Centred()
	return name, stage.OnMat(b), func(index int, a *analysis) {
		shown := board.Picture{Move: standingOf(s.Game.Prefix(index)).Move, Choice: board.NoChoice()}
		if index < s.Moves() {
			shown.Played = s.Game.Moves()[index]
			if a != nil {
				shown.Advice = (*a)[index]
			}
		}
		b.Update(shown)
	}
}

// judgement is what a move brought, beside the best that was to be had.
type judgement struct {
	mover        tictactoe.Mark
	played, best tictactoe.Verdict
	grade        tictactoe.Grade
}

func (s subject) judge(index int, a *analysis) judgement {
	advice, cell := (*a)[index], s.Game.Moves()[index]
	j := judgement{mover: s.Game.Options().MoverAt(index), best: advice[0]}
	j.played, _ = advice.Of(cell) // it was played, so it was legal
	j.grade, _ = advice.Grade(cell)
	return j
}

var gradeKeys = map[tictactoe.Grade]string{
	tictactoe.Best: "best", tictactoe.Fine: "good", tictactoe.Mistake: "mistake", tictactoe.Blunder: "blunder",
}

func (s subject) Comment(index int, a *analysis) (line, note string) {
	env := s.Env
	if index == s.Moves() {
		if !s.Game.State().Over() {
			return env.Say("review.unfinished"), ""
		}
		return status(env, standingOf(s.Game)), ""
	}
	line = env.Say("tictactoe.mark-plays", words.With{"Mark": markName(s.Game.Options().MoverAt(index))})
	if a == nil {
		return line, ""
	}
	j := s.judge(index, a)
	line += " · " + env.Say("review.grade-"+gradeKeys[j.grade])
	if j.played.Outcome == tictactoe.Unproved || j.best.Outcome == tictactoe.Unproved {
		percent := func(v tictactoe.Verdict) string { return strconv.Itoa(int(100*v.Score + .5)) }
		scores := words.With{"Played": percent(j.played), "Best": percent(j.best)}
		return line, env.Say("tictactoe.verdict-estimate", scores)
	}
	best, played := board.OutcomeKey(j.best.Outcome), board.OutcomeKey(j.played.Outcome)
	return line, env.Say("tictactoe.verdict-" + best + "-" + played)
}

// Findings plots the game's value for X: a win at the top, a loss at the bottom.
func (s subject) Findings(a *analysis) review.Findings {
	var found review.Findings
	curve := chart.Curve{Colour: look.Colours().Sides[0]}
	for index := range s.Moves() {
		j := s.judge(index, a)
		forX := func(v tictactoe.Verdict) float32 {
			if j.mover == tictactoe.O {
				return 1 - v.Score
			}
			return v.Score
		}
		if index == 0 {
			curve.Values = append(curve.Values, forX(j.best))
		}
		curve.Values = append(curve.Values, forX(j.played))
		if j.grade == tictactoe.Mistake || j.grade == tictactoe.Blunder {
			found.Notable = append(found.Notable, index)
			found.Plot.Dots = append(found.Plot.Dots, chart.Dot{Index: index, Colour: look.Colours().Action})
		}
	}
	found.Plot.Curves = []chart.Curve{curve}
	return found
}

func (s subject) Summary(a *analysis, _ func(int)) (rows []fyne.CanvasObject) {
	var moves, best [2]int
	for index := range s.Moves() {
		j := s.judge(index, a)
		moves[j.mover.Seat()]++
		if j.grade == tictactoe.Best {
			best[j.mover.Seat()]++
		}
	}
	for seat, player := range standingOf(s.Game).players(s.Env) {
		count := words.With{"Best": strconv.Itoa(best[seat]), "All": strconv.Itoa(moves[seat])}
		rows = append(rows, controls.Card(controls.Titled(player.Name, s.Env.Say("review.best-moves", count))))
	}
	if s.Game.Options().Kind == tictactoe.Ultimate {
		return append(rows, controls.Note(s.Env.Say("tictactoe.graph-estimate")))
	}
	return append(rows, controls.Note(s.Env.Say("tictactoe.graph-note")))
}
