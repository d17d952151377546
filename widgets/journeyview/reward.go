package journeyview

import (
	"math"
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

// Sizes of the reward.
const (
	medalSide       = 72
	narrowestReward = 240
)

// reward takes the figures' place after a clear: the grade, the time against par, and the next goal.
type reward struct {
	env               *screen.Env
	box               *fyne.Container
	grade, time, goal *controls.Label
}

func newReward(env *screen.Env) *reward {
	r := &reward{env: env, grade: controls.Heading("", 44).Centred(), time: controls.Heading("", 19), goal: controls.Body("").Within(1)}
	r.grade.Colour = gold
	medal := layout.Sized(medalSide, medalSide, layout.Layers(controls.NewPicture(drawMedal), r.grade))
	row := layout.Row(look.Margin, medal, layout.Grow(layout.Middle(layout.Column(2, r.time, r.goal))))
	r.box = layout.Fitted(func(width float32) float32 {
		if width < look.Zoom(narrowestReward) {
			return math.MaxInt16 // so that it is left out; the status names the grade too
		}
		return look.Zoom(medalSide)
	}, layout.Narrow(320, row))
	r.box.Hide()
	return r
}

func drawMedal(c paint.Canvas) {
	c.Regular(middle, .5, 0, 12, gold)
	c.Circle(middle, .43, night)
}

func (r *reward) show(now snapshot) {
	s := now.State
	r.grade.SetText(s.Grade().String())
	r.time.SetText(r.env.Say("journey.against-par", words.With{"Time": seconds(s, s.Steps()), "Par": seconds(s, now.Options.Par)}))
	if s.Grade() == journey.GradeS {
		r.goal.SetText(r.env.Say("journey.top-grade"))
		return
	}
	next := s.Grade() + 1
	r.goal.SetText(r.env.Say("journey.next-grade", words.With{"Grade": next.String(), "Time": seconds(s, s.StepsFor(next))}))
}

// seconds writes the time that steps take at a game's pace.
func seconds(s *journey.State, steps int) string {
	return strconv.FormatFloat((time.Duration(steps) * s.StepDuration()).Seconds(), 'f', 1, 64)
}
