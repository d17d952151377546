package home

import (
	"fyne.io/fyne/v2"

	"madang/widgets/internal/catalog"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
	"madang/widgets/internal/paint"
)

// today is the card of the games' challenges, and of the streak that any of them keeps.
func (h Home) today() fyne.CanvasObject {
	env, log, now := h.Env, h.Env.Today(), h.Env.Now()
	var challenges []fyne.CanvasObject
	for _, g := range h.Games {
		if g.Today != nil {
			challenges = append(challenges, challengeButton(g.Today(), log.IsDone(g.Name, now)))
		}
	}
	heading := layout.Column(0, controls.Heading(env.Say("today.title"), 15).Centred())
	if days := log.Streak(now); days > 0 {
		streak := controls.Heading(env.Count("today.streak", days), 12).Centred()
		streak.Colour = look.Colours().Action
		heading.Add(streak)
	}
	return layout.Layers(controls.CardBack(), layout.Pad(4, 1, layout.Row(0,
		layout.Sized(64, 0, layout.Pad(4, 0, layout.Middle(heading))),
		layout.Grow(layout.Grid(len(challenges), 0, challenges...)))))
}

func challengeButton(challenge catalog.Challenge, isDone bool) fyne.CanvasObject {
	colours := look.Colours()
	picture := controls.NewPicture(func(c paint.Canvas) {
		c.Circle(paint.Pt(.5, .5), .5, colours.Background)
		challenge.Art(c.Around(paint.Pt(.5, .5), .8))
	})
	pictures := layout.Layers(picture)
	if isDone {
		pictures.Add(controls.NewPicture(tick))
	}
	title := controls.Heading(challenge.Title, 11).Centred().Within(1)
	title.MayCut = true
	content := layout.Middle(layout.Column(0, layout.Sized(0, 30, pictures), title))
	return controls.NewCardButton(challenge.Title, content, challenge.Open).Styled(controls.Bare)
}

func tick(c paint.Canvas) {
	c.Circle(paint.Pt(.8, .8), .2, look.Colours().Good)
	c.Polygon(look.Colours().Card, paint.Pt(.68, .81), paint.Pt(.72, .77), paint.Pt(.77, .82),
		paint.Pt(.88, .7), paint.Pt(.92, .74), paint.Pt(.77, .9))
}
