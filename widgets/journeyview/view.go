package journeyview

import (
	"strconv"
	"strings"
	"time"

	"fyne.io/fyne/v2"

	"madang/gamecore/journey"
	"madang/widgets/internal/cells"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
	"madang/widgets/internal/paint"
	"madang/widgets/internal/words"
)

// field is the board, and the clock over it, whether a game is played or played back.
type field struct {
	*game
	board          *board
	elapsed, goals *controls.Label
	// best and rival are the runs to beat, or nil.
	best, rival *journey.Record
}

func (g *game) newField(s *journey.State) *field {
	f := &field{game: g, board: newBoard(g.env, s), elapsed: controls.Heading("", 26)}
	f.goals = controls.Note("").Within(2)
	return f
}

// race sets the runs that go beside the player.
func (f *field) race(best, rival *journey.Record) {
	f.best, f.rival = best, rival
	f.board.best.follow(best)
	f.board.rival.follow(rival)
}

// playbackView is the view of a record, in which nothing is steered.
func (g *game) playbackView(s *journey.State) view {
	return g.newField(s).view(func(*journey.State) cues { return cues{paws: g.preferences.GuardPath} })
}

func (f *field) view(cuesFor func(*journey.State) cues) view {
	frame := f.board.Geometry
	if f.env.ByFinger.Now() { // one frame for every map keeps the pad's size and place
		frame = cells.Geometry{Columns: 1, Rows: 1}
	}
	return view{
		Figures: f.figures(), Board: f.board.framed(), Geometry: frame,
		Glide: f.board.Glide, Name: f.stageName, Verdict: f.verdict,
		Show: func(now snapshot) {
			s := now.State
			f.board.show(now, cuesFor(s))
			f.elapsed.SetText(f.env.Say("journey.seconds", words.With{"Time": seconds(s, s.Steps())}))
			f.goals.SetText(f.goalsOf(s))
		},
	}
}

// figures stands the clock and the goals in the sky, beside the moon.
func (f *field) figures() fyne.CanvasObject {
	const moonSide, clockHeight, goalsHeight = 50, 32, 20
	sky := controls.NewDrawing(func(c paint.Canvas, size fyne.Size) {
		moon := paint.Pt(size.Width-look.Zoom(moonSide/2), size.Height/2)
		dust := paint.Rect{Min: paint.Pt(size.Width/3, 2), Max: paint.Pt(size.Width-2, size.Height/2)}
		drawStardust(c, dust, 16, look.Zoom(1.3))
		drawMoon(c.Around(moon, look.Zoom(moonSide)))
	})
	isNarrow := func(width float32) bool { return width < look.Zoom(5*moonSide) }
	height := func(width float32) float32 {
		if isNarrow(width) {
			return look.Zoom(look.Enlarged(clockHeight + 2*goalsHeight))
		}
		return look.Zoom(look.Enlarged(clockHeight + goalsHeight))
	}
	parts := layout.Arrange(func(size fyne.Size) {
		width, top := size.Width, look.Zoom(look.Enlarged(clockHeight))
		layout.SetVisible(sky, !isNarrow(width))
		if sky.Visible() {
			width -= look.Zoom(moonSide)
		}
		sky.Resize(size)
		layout.Place(f.elapsed, 0, 0, width, top)
		layout.Place(f.goals, 0, top, width, size.Height-top)
	}, sky, f.elapsed, f.goals)
	return layout.Fitted(height, layout.Sized(0, look.Enlarged(clockHeight+goalsHeight), parts))
}

// goalsOf names the best grade that can still be had, and the run to beat.
func (f *field) goalsOf(s *journey.State) string {
	var goals []string
	if grade := s.Grade(); grade > journey.GradeE {
		limit := words.With{"Grade": grade.String(), "Time": seconds(s, s.StepsFor(grade))}
		goals = append(goals, f.env.Say("journey.grade-within", limit))
	}
	switch {
	case f.rival != nil:
		goals = append(goals, f.env.Say("journey.friends-run", words.With{"Time": seconds(s, len(f.rival.Moves()))}))
	case f.best != nil:
		goals = append(goals, f.env.Say("journey.your-best", words.With{"Time": seconds(s, len(f.best.Moves()))}))
	}
	return strings.Join(goals, " · ")
}

// seconds writes the time that steps take at a game's pace.
func seconds(s *journey.State, steps int) string {
	return strconv.FormatFloat((time.Duration(steps) * s.StepDuration()).Seconds(), 'f', 1, 64)
}
