package training

import (
	"slices"

	"fyne.io/fyne/v2"

	"madang/gamecore/schedule"
	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/guide"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/screen"
	"madang/widgets/yutnoriview/internal/stage"
	"madang/widgets/yutnoriview/internal/text"
)

// study is the review's closer look at one move: its ranking, unless a throw is owed, and the move that is selected.
type study struct {
	index    int
	ranking  *guide.Ranking
	selected yutnori.Move
}

// playedAt returns the move of a piece at an index, or else zero.
func (s subject) playedAt(index int) yutnori.Move {
	if moves := s.Game.Moves(); index < len(moves) && moves[index].SpendsThrow() {
		return moves[index]
	}
	return yutnori.Move{}
}

// Study implements review.Tutor.
func (s subject) Study(index int) schedule.Stop {
	p := s.states[index].Position
	if p.Phase != yutnori.Moving || s.states[index].InLastRound() {
		s.study.Publish(study{index: index})
		return nil
	}
	if known := s.study.Now(); known.index != index || known.ranking == nil {
		s.study.Publish(study{index, &guide.Ranking{Position: p}, s.playedAt(index)})
	}
	return guide.WorkOutRanking(s.Env.Clock, p, func(known *guide.Ranking) {
		s.study.Change(func(at *study) { at.ranking = known })
	})
}

// Aside implements review.Tutor.
func (s subject) Aside(p *screen.Page) (fyne.CanvasObject, screen.Source) {
	panel := stage.NewRankingPanel(s.Env, s.Game.Options(), func(move yutnori.Move) {
		s.study.Change(func(at *study) { at.selected = move })
	})
	sized := layout.Sized(0, stage.RankingsHeight, panel.Container)
	screen.Bind(p, s.study, func(at study) {
		panel.Update(at.ranking, at.selected)
		layout.SetVisible(sized, at.ranking != nil)
	})
	return sized, s.study
}

// Menu implements review.Tutor.
func (s subject) Menu(index int) []screen.MenuItem {
	state := s.states[index]
	if state.Over() || state.InLastRound() {
		return nil
	}
	analyse := func() { s.trainer.Analyse(state.Position, s.Game.Options()) }
	return []screen.MenuItem{{Title: s.Env.Say("coach.analysis"), Do: analyse}}
}

// studyAt returns what is known of an index, which may be no more than the move played.
func (s subject) studyAt(index int) study {
	if at := s.study.Now(); at.index == index && at.ranking != nil {
		return at
	}
	return study{index: index, selected: s.playedAt(index)}
}

// routesAt returns the selected move, and beside it the best one or else the one played.
func (s subject) routesAt(index int) ([]guide.Route, guide.Foresight) {
	at := s.studyAt(index)
	other := s.playedAt(index)
	if at.ranking.Place(at.selected) >= 0 && !at.ranking.IsBest(at.selected) {
		other = at.ranking.Candidates[0].Move
	}
	var routes []guide.Route
	for _, move := range slices.Compact([]yutnori.Move{at.selected, other}) {
		if move != (yutnori.Move{}) {
			w := guide.RouteOf(s.states[index].Position, move, s.Game.Options().Missions)
			w.Best, w.Pointed = at.ranking.IsBest(move), move == at.selected
			w.Played = move == s.playedAt(index) && at.ranking.Place(move) >= 0 && !w.Best
			routes = append(routes, w)
		}
	}
	return routes, at.ranking.ForesightOf(at.selected)
}

func (s subject) studyNote(index int) string {
	at := s.studyAt(index)
	return text.MoveNote(s.Env, at.ranking, at.selected)
}
