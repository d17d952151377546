package paint

import (
	"image/color"
	"math"
)

// Tiles fills the unit squares of a grid for which filled is true, as one shape
// with no seams, whose outer corners are round.
func (c Canvas) Tiles(columns, rows int, radius float32, fill color.Color, filled func(x, y int) bool) {
	has := func(x, y int) bool { return x >= 0 && y >= 0 && x < columns && y < rows && filled(x, y) }
	var outlines [][]Point
	for i := range columns * rows {
		x, y := i%columns, i/columns
		if !has(x, y) {
			continue
		}
		var outline []Point
		for quarter, towards := range [][2]int{{1, 1}, {-1, 1}, {-1, -1}, {1, -1}} {
			r, dx, dy := radius, towards[0], towards[1]
			if has(x+dx, y) || has(x, y+dy) {
				r = 0
			}
			start := float32(quarter) * math.Pi / 2
			centre := Pt(float32(x)+.5, float32(y)+.5).Add(float32(dx)*(.5-r), float32(dy)*(.5-r))
			outline = c.arc(outline, centre, r, start, start+math.Pi/2)
		}
		outlines = append(outlines, outline)
	}
	c.fill(fill, outlines...)
}
