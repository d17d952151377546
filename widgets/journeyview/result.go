package journeyview

import (
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"madang/gamecore/journey"
	"madang/widgets/internal/cast"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
	"madang/widgets/internal/paint"
	"madang/widgets/internal/realtime"
	"madang/widgets/internal/words"
)

// finish is what the end of the open game came to.
type finish struct {
	isBest bool
	// isChallenge is set if it cleared the maze of the day that when is on.
	isChallenge bool
	when        time.Time
}

// ended keeps what a game has earned, as its last step is made.
func (g *game) ended() {
	played := g.run.Game()
	options := played.Options()
	g.finish = finish{}
	if played.State().Outcome() != journey.Cleared {
		g.mazeLosses[options.ID]++
		return
	}
	if played.Practice {
		return
	}
	g.finish.isBest = g.runs().Add(played)
	if atlas().IsMaze(options) {
		g.finish.when, g.finish.isChallenge = atlas().Credit(g.env.Today(), played, g.env.Now())
	} else if next, exists := atlas().Next(atlas().StageOf(options)); exists {
		g.choose(next)
	}
}

func (g *game) resultOf(now snapshot) realtime.Result {
	s := now.State
	if s.Outcome() != journey.Cleared {
		title, why := g.verdict(now)
		return realtime.Result{Art: cast.Art(rabbitCaught), Title: title, Meaning: why, Next: g.tip(now.Options)}
	}
	grade := words.With{"Grade": s.Grade().String(), "Time": seconds(s, s.Steps())}
	meaning := []string{g.env.Say("journey.graded", grade)}
	// A level's best score may be older than any run that is kept.
	if g.finish.isBest && (now.NewBest || atlas().IsMaze(now.Options)) {
		meaning = append(meaning, g.env.Say("realtime.new-best"))
	} else if best := g.runs().Best(now.Options); best != nil {
		meaning = append(meaning, g.env.Say("journey.your-best", words.With{"Time": seconds(s, len(best.Moves()))}))
	}
	if rival := g.rivalOn(now.Options); rival != nil {
		meaning = append(meaning, g.against(s, len(rival.Moves())))
	}
	return realtime.Result{
		Art: func(c paint.Canvas) { drawGrade(c, s.Grade()) }, Title: g.env.Say("journey.end-cleared"),
		Meaning: strings.Join(meaning, " · "), Extra: g.ladder(s), Next: g.nextGoal(now), Celebrate: true,
	}
}

// against compares a clear with a friend's.
func (g *game) against(s *journey.State, theirs int) string {
	switch lead := theirs - s.Steps(); {
	case lead > 0:
		return g.env.Say("journey.ahead", words.With{"Time": seconds(s, lead)})
	case lead < 0:
		return g.env.Say("journey.behind", words.With{"Time": seconds(s, -lead)})
	}
	return g.env.Say("journey.tied")
}

func (g *game) nextGoal(now snapshot) string {
	s, harder := now.State, atlas().Harder(now.Options).Difficulty()
	switch {
	case s.Grade() < journey.GradeS:
		next := s.Grade() + 1
		return g.env.Say("journey.next-grade", words.With{"Grade": next.String(), "Time": seconds(s, s.StepsFor(next))})
	case atlas().Has(now.Options) && atlas().StageOf(now.Options).Level < len(atlas().Course):
		next, _ := atlas().Next(atlas().StageOf(now.Options))
		return g.env.Say("journey.next-star", words.With{"Name": g.levelName(next)})
	case harder != journey.Easy:
		return g.env.Say("journey.next-pace", words.With{"Pace": g.difficultyName(harder)})
	case g.finish.isChallenge:
		return g.env.Say("journey.next-maze")
	}
	return g.env.Say("journey.top-grade")
}

// ladder shows the time that each grade takes, with the one earned in a frame.
func (g *game) ladder(s *journey.State) fyne.CanvasObject {
	row := layout.Grid(int(journey.GradeS-journey.GradeE), 2)
	for grade := journey.GradeD; grade <= journey.GradeS; grade++ {
		letter := controls.Heading(grade.String(), 15).Centred()
		limit := controls.Note(g.env.Say("journey.seconds", words.With{"Time": seconds(s, s.StepsFor(grade))}))
		limit.TextSize = 11
		frame := &canvas.Rectangle{CornerRadius: look.Zoom(look.Gap)}
		if grade == s.Grade() {
			letter.Colour, frame.StrokeColor, frame.StrokeWidth = gold, gold, look.Zoom(2)
		}
		row.Add(layout.Layers(frame, layout.Pad(1, 2, layout.Column(0, letter, limit.Centred().Within(1)))))
	}
	return row
}

func drawGrade(c paint.Canvas, grade journey.Grade) {
	centre := paint.Pt(.5, .53)
	drawGlow(c, middle, .5, paint.Fade(gold, .6))
	c.Star(centre, .5, gold)
	c.Circle(centre, .26, gold)
	c.Write(paint.Spell(grade.String()), centre, .44, night)
}
