package art

import (
	"image/color"
	"strconv"

	"madang/widgets/internal/paint"
)

// Podium paints the sides on their steps, given in order of place. The winner stands in the middle.
func Podium(c paint.Canvas, box paint.Rect, seats []uint8) {
	lanes := [][]int{{0}, {1, 0}, {1, 0, 2}, {1, 0, 2, 3}}[len(seats)-1]
	metals := []color.NRGBA{Gold, paint.RGB(0xCFD2D6), paint.RGB(0xCE9158), paint.RGB(0xE6D5AE)}
	width := min(box.Width()/float32(len(seats)), box.Height()*.55)
	left := box.Centre().X - width*float32(len(seats))/2
	for place, seat := range seats {
		height := box.Height() * (.48 - .1*float32(place))
		top := paint.Pt(left+width*(float32(lanes[place])+.5), box.Max.Y-height)
		c.Box(top.Add(-.48*width, 0), .96*width, height, .08*width, metals[place])
		c.Write(paint.Spell(strconv.Itoa(place+1)), top.Add(0, height/2), min(.8*height, .5*width), Ink)
		if place == 0 {
			Medal(c.Around(top.Add(0, -.4*width), 1.08*width), seat)
		} else {
			Piece(c.Around(top.Add(0, -.32*width), .68*width), seat)
		}
	}
}
