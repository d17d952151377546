package journeyview

import (
	"strconv"
	"time"

	"fyne.io/fyne/v2"

	"madang/gamecore/journey"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
	"madang/widgets/internal/paint"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/words"
)

// Sizes of the reward. Where it is narrower than narrowestRow, its two lines stand under the medal.
const (
	medalSide    = 72
	narrowestRow = 240
	widestRow    = 320
	stackedLine  = 46
)

// reward takes the figures' place after a clear: the grade, the time against par, and the next goal.
type reward struct {
	env               *screen.Env
	box, medal        *fyne.Container
	grade, time, goal *controls.Label
}

func newReward(env *screen.Env) *reward {
	r := &reward{env: env, grade: controls.Heading("", 44).Centred()}
	r.time, r.goal = controls.Heading("", 19).Within(2), controls.Body("").Within(3)
	r.grade.Colour = gold
	r.medal = layout.Layers(controls.NewPicture(drawMedal), r.grade)
	parts := layout.Arrange(r.arrange, r.medal, r.time, r.goal)
	r.box = layout.Fitted(func(width float32) float32 {
		if width < look.Zoom(narrowestRow) {
			return look.Zoom(medalSide + 2*stackedLine)
		}
		return look.Zoom(medalSide)
	}, layout.Narrow(widestRow, layout.Sized(0, medalSide, parts)))
	r.box.Hide()
	return r
}

func (r *reward) arrange(size fyne.Size) {
	side := look.Zoom(medalSide)
	if size.Width < look.Zoom(narrowestRow) {
		line := look.Zoom(stackedLine)
		r.time.Align, r.goal.Align = fyne.TextAlignCenter, fyne.TextAlignCenter
		layout.Place(r.medal, (size.Width-side)/2, 0, side, side)
		layout.Place(r.time, 0, side, size.Width, line)
		layout.Place(r.goal, 0, side+line, size.Width, line)
		return
	}
	left, line := side+look.Zoom(look.Margin), 0.4*side
	r.time.Align, r.goal.Align = fyne.TextAlignLeading, fyne.TextAlignLeading
	layout.Place(r.medal, 0, 0, side, side)
	layout.Place(r.time, left, side/2-line, size.Width-left, line)
	layout.Place(r.goal, left, side/2, size.Width-left, line)
}

func drawMedal(c paint.Canvas) {
	c.Regular(middle, .5, 0, 12, gold)
	c.Circle(middle, .43, night)
}

func (r *reward) show(now snapshot) {
	s := now.State
	r.grade.SetText(s.Grade().String())
	times := words.With{"Time": seconds(s, s.Steps()), "Par": seconds(s, now.Options.Par)}
	r.time.SetText(r.env.Say("journey.against-par", times))
	if s.Grade() == journey.GradeS {
		r.goal.SetText(r.env.Say("journey.top-grade"))
		return
	}
	next := s.Grade() + 1
	goal := words.With{"Grade": next.String(), "Time": seconds(s, s.StepsFor(next))}
	r.goal.SetText(r.env.Say("journey.next-grade", goal))
}

// seconds writes the time that steps take at a game's pace.
func seconds(s *journey.State, steps int) string {
	return strconv.FormatFloat((time.Duration(steps) * s.StepDuration()).Seconds(), 'f', 1, 64)
}
