// Package steering holds the controls that give directions: the pad, swipes and a trigger.
package steering

import (
	"madang/widgets/internal/look"
	"madang/widgets/internal/paint"
)

// SwipeArt draws a finger's stroke that turns twice, for a "How to play".
func SwipeArt(c paint.Canvas) {
	p, tip := look.Colours(), paint.Pt(.74, .3)
	c.Box(paint.Pt(0, 0), 1, 1, 0.1, p.Board)
	c.Line(.06, p.SoftInk, paint.Pt(.2, .74), paint.Pt(.46, .74), paint.Pt(.46, .3), tip)
	c.Regular(tip, .13, 0, 3, p.SoftInk)
	c.Circle(paint.Pt(.2, .74), .13, paint.Fade(p.Glow, .4))
	c.Circle(paint.Pt(.2, .74), .08, p.Glow)
}
