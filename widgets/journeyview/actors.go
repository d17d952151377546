package journeyview

import (
	"math"

	"madang/gamecore/grid"
	"madang/gamecore/journey"
	"madang/widgets/internal/cells"
	"madang/widgets/internal/clock"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/paint"
)

// The sides of the moving pictures, in cells.
const (
	figureSide = 1.55
	rabbitSpan = 2.7 // with the arrow beside it
	lightSpan  = 3.2
	bricksSpan = 1.9 // with its dust
	pawSpan    = .5
	burstSpan  = 4.6
)

// sprite is a small picture that is painted again only when its look changes.
type sprite[L comparable] struct {
	*controls.Picture
	look L
}

func newSprite[L comparable](draw func(paint.Canvas, L)) *sprite[L] {
	s := &sprite[L]{}
	s.Picture = controls.NewPicture(func(c paint.Canvas) { draw(c, s.look) })
	return s
}

func (s *sprite[L]) become(look L) {
	if look != s.look {
		s.look = look
		s.Repaint()
	}
}

// pose is the rabbit's face, and the way that it has been asked to go.
type pose struct {
	face string
	aim  grid.Direction
}

// drawRabbit leans the way that was asked for, and points there: a turn shows at once, though the step comes later.
func drawRabbit(c paint.Canvas, p pose) {
	lean := .2 * float32(grid.Point{}.Step(p.aim).X)
	drawFigure(c.Turned(middle, lean), p.face, middle.Add(0, -.07), figureSide/rabbitSpan)
	if p.aim != grid.None {
		angle := cells.Angle(p.aim)
		tip := middle.Polar(.38, angle).Add(0, -.03)
		c.Regular(tip, .095, angle, 3, eaves)
		c.Regular(tip, .068, angle, 3, moonlight)
	}
}

// drawFaintRabbit is a run that goes beside the player. A friend's carries a flag.
func drawFaintRabbit(c paint.Canvas, isFriends bool) {
	colour := moonlight
	if isFriends {
		colour = friendly
		c.Line(.04, colour, paint.Pt(.8, .75), paint.Pt(.8, .08))
		c.Polygon(colour, paint.Pt(.8, .06), paint.Pt(1, .18), paint.Pt(.8, .3))
	}
	colour = paint.Fade(colour, .45)
	c.Circle(paint.Pt(.5, .62), .26, colour)
	for _, side := range []float32{-1, 1} {
		c.Line(.14, colour, paint.Pt(.5+.11*side, .32), paint.Pt(.5+.15*side, .1))
		c.Circle(paint.Pt(.5+.1*side, .6), .035, paint.Fade(night, .7))
	}
}

// drawLight is the rabbit's lantern light. It marks the cell while a wall is armed, and crosses it if that would lose.
func drawLight(c paint.Canvas, next wall) {
	drawGlow(c, middle, .5, paint.Fade(lamplight, .45))
	const side = 1.5 / lightSpan
	switch next {
	case armed:
		drawBricks(c.Around(middle, side), 1)
	case fatal:
		c.Box(middle.Add(-side/2, -side/2), side, side, .06, ember)
		c.Line(.06, ember, paint.Pt(.17, .17), paint.Pt(.83, .83))
		c.Line(.06, ember, paint.Pt(.83, .17), paint.Pt(.17, .83))
	}
}

// tigerFace tells what the tiger is doing.
func tigerFace(s *journey.State) string {
	switch {
	case s.Outcome() == journey.Caught:
		return tigerCalm
	case s.GuardWaits():
		return tigerAsleep
	case s.GuardMode() == journey.Guarding || s.Over():
		return tigerHurries
	}
	return tigerChasing
}

// drawRisingWall lifts a wall past its height, and drops it in a puff of dust.
func drawRisingWall(c paint.Canvas, progress float32) {
	const lands = .5
	risen := 1.25*clock.Phase(progress, 0, .35) - .25*clock.Phase(progress, .35, lands)
	drawBricks(c.Around(middle, 1/bricksSpan), risen)
	if dust := clock.Phase(progress, lands, 1); dust > 0 && dust < 1 {
		for _, side := range []float32{-1, -.6, .6, 1} {
			at := paint.Pt(.5+side*(.24+.16*dust), .76-.1*dust*side*side)
			c.Circle(at, .05+.04*dust, paint.Fade(moonlight, .8*(1-dust)))
		}
	}
}

// burst is how far the scene of a catch or a clear has come.
type burst struct {
	outcome  journey.Outcome
	progress float32
}

func drawBurst(c paint.Canvas, b burst) {
	const pieces = 10
	spread := 1 - (1-b.progress)*(1-b.progress)
	for i := range pieces {
		angle := 2*math.Pi*float32(i)/pieces + b.progress
		if b.outcome == journey.Cleared {
			reach := spread * (.3 + .12*float32(i%2))
			c.Star(middle.Polar(reach, angle), .025+.035*spread*float32(1-i%2), gold)
			continue
		}
		// A cloud of dust hides the tussle, and clears.
		cloud := paint.Fade(moonlight, paint.Clamp(2.4*(1-b.progress))*paint.Clamp(8*b.progress))
		c.Circle(middle.Polar(.06+.24*spread, angle), .13-.07*spread+.02*float32(i%3), cloud)
	}
	if b.outcome == journey.Caught { // the rabbit sees stars
		for i := range 3 {
			at := paint.Point{}.Polar(.1, 2*math.Pi*(float32(i)/3+b.progress))
			c.Star(paint.Pt(.36+at.X, .3+.35*at.Y), .04*clock.Phase(b.progress, .5, .8), gold)
		}
	}
}

// arc rises from 0 to 1 and falls again, as a hop does.
func arc(progress float32) float32 { return 4 * progress * (1 - progress) }
