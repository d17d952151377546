package art

import (
	"math"

	"madang/widgets/internal/paint"
)

// Impact paints the burst where a piece is caught.
func Impact(c paint.Canvas) {
	const spikes = 12
	burst := func(radius float32, fill uint32) {
		corners := make([]paint.Point, 2*spikes)
		for i := range corners {
			reach := []float32{1, .56, .84, .56}[i%4]
			corners[i] = middle.Polar(radius*reach, math.Pi*float32(i)/spikes+.2)
		}
		c.Polygon(paint.RGB(fill), corners...)
	}
	burst(.5, 0xE0861B)
	burst(.455, 0xFFD35C)
	burst(.33, 0xFFF3C4)
}
