package stage

import (
	"madang/gamecore/people"
	"madang/gamecore/yutnori"
	"madang/widgets/internal/cast"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/paint"
	"madang/widgets/yutnoriview/internal/scene"
	"madang/widgets/yutnoriview/internal/text"
)

// portrait is the face of whoever plays a side's turn, or its next. It is hidden for a side with no names.
type portrait struct {
	*controls.Picture
	face people.Face
	mood cast.Mood
}

func newPortrait() *portrait {
	p := &portrait{}
	p.Picture = controls.NewPicture(func(c paint.Canvas) {
		if p.face != "" {
			cast.InMood(p.face, p.mood)(c)
		}
	})
	return p
}

func (p *portrait) update(names text.Namer, s scene.Standing, seat uint8) {
	face, mood := names.Face(seat, s.State.Turns[seat]), moodOf(s, seat)
	layout.SetVisible(p.Picture, face != "")
	if face != p.face || mood != p.mood {
		p.face, p.mood = face, mood
		p.Repaint()
	}
}

func moodOf(s scene.Standing, seat uint8) cast.Mood {
	isCatch := s.Last != nil && s.Last.Effect == yutnori.Catches
	switch {
	case s.State.Over() && s.State.Winner() == seat, isCatch && s.Last.Seat == seat:
		return cast.Glad
	case s.State.Over(), isCatch && s.Last.Rival == seat:
		return cast.Sulking
	case s.State.Seat == seat && s.State.Phase == yutnori.Moving && s.IsComputer(seat):
		return cast.Thinking
	}
	return cast.Calm
}
