package yutnoriview

import (
	"slices"

	"fyne.io/fyne/v2"

	"madang/gamecore/schedule"
	"madang/gamecore/yutnori"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/screen"
)

// study is the review's closer look at one move: its ranking, unless a throw is owed, and the move that is selected.
type study struct {
	index    int
	ranking  *ranking
	selected yutnori.Move
}

// playedAt returns the move of a piece at an index, or else zero.
func (s subject) playedAt(index int) yutnori.Move {
	if moves := s.Game.Moves(); index < len(moves) && !moves[index].IsThrow() && !isTableMove(moves[index]) {
		return moves[index]
	}
	return yutnori.Move{}
}

// Study implements review.Tutor.
func (s subject) Study(index int) schedule.Stop {
	p := s.states[index].Position
	if p.Phase != yutnori.Moving {
		s.study.Publish(study{index: index})
		return nil
	}
	if known := s.study.Now(); known.index != index || known.ranking == nil {
		s.study.Publish(study{index, &ranking{position: p}, s.playedAt(index)})
	}
	return workOutRanking(s.Env.Clock, p, func(known *ranking) {
		s.study.Change(func(at *study) { at.ranking = known })
	})
}

// Aside implements review.Tutor.
func (s subject) Aside(p *screen.Page) (fyne.CanvasObject, screen.Source) {
	panel := newRankingPanel(s.Env, s.Game.Options(), func(move yutnori.Move) {
		s.study.Change(func(at *study) { at.selected = move })
	})
	sized := layout.Sized(0, rankingsHeight, panel.Container)
	screen.Bind(p, s.study, func(at study) {
		panel.show(at.ranking, at.selected)
		layout.SetVisible(sized, at.ranking != nil)
	})
	return sized, s.study
}

// Menu implements review.Tutor.
func (s subject) Menu(index int) []screen.MenuItem {
	state := s.states[index]
	if state.Over() {
		return nil
	}
	return []screen.MenuItem{{Title: s.Env.Say("coach.analysis"), Do: func() { s.game.analyse(state.Position, s.Game.Options()) }}}
}

// studyAt returns what is known of an index, which may be no more than the move played.
func (s subject) studyAt(index int) study {
	if at := s.study.Now(); at.index == index && at.ranking != nil {
		return at
	}
	return study{index: index, selected: s.playedAt(index)}
}

// waysAt returns the selected move, and beside it the best one or else the one played.
func (s subject) waysAt(index int) ([]way, foresight) {
	at := s.studyAt(index)
	other := s.playedAt(index)
	if at.ranking.place(at.selected) >= 0 && !at.ranking.isBest(at.selected) {
		other = at.ranking.candidates[0].Move
	}
	var ways []way
	for _, move := range slices.Compact([]yutnori.Move{at.selected, other}) {
		if move != (yutnori.Move{}) {
			w := wayOf(s.states[index].Position, move)
			w.best, w.pointed = at.ranking.isBest(move), move == at.selected
			w.played = move == s.playedAt(index) && at.ranking.place(move) >= 0 && !w.best
			ways = append(ways, w)
		}
	}
	return ways, at.ranking.foresight(at.selected)
}

func (s subject) studyNote(index int) string {
	at := s.studyAt(index)
	return at.ranking.note(s.Env, at.selected)
}
