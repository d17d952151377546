package art

import (
	"image/color"
	"math"

	"madang/gamecore/grid"
	"madang/widgets/internal/cells"
	"madang/widgets/internal/paint"
)

// Sizes of the snake, in cells. Its body is a line of skin on a wider one of ink.
const (
	InkWidth  = 0.8
	SkinWidth = 0.68
	SpotWidth = 0.24
	HeadSpan  = 1.9
)

// Piece is the snake in one cell: how far it reaches from the middle, in each direction.
type Piece struct {
	Reach   [grid.Left + 1]float32
	HasSpot bool
}

// Draw paints a piece in the unit square.
func (p Piece) Draw(c paint.Canvas) {
	if p == (Piece{}) {
		return
	}
	p.drawLayer(c, InkWidth, 0, Ink)
	p.drawLayer(c, SkinWidth, .04, Skin) // it laps over the next piece, so that no ink shows between them
	if p.HasSpot {
		c.Circle(middle, SpotWidth/2, Spot)
	}
}

func (p Piece) drawLayer(c paint.Canvas, width, lap float32, fill color.Color) {
	c.Circle(middle, width/2, fill)
	for _, d := range grid.Directions() {
		if p.Reach[d] > 0 {
			c.Turned(middle, cells.Angle(d)).Box(middle.Add(0, -width/2), p.Reach[d]+lap, width, 0, fill)
		}
	}
}

// Body paints a snake along a line, for a picture that stands still.
func Body(c paint.Canvas, bends ...paint.Point) {
	c.Line(InkWidth, Ink, bends...)
	c.Line(SkinWidth, Skin, bends...)
	for i, from := range bends[:len(bends)-1] {
		spots := float32(math.Round(float64(from.Distance(bends[i+1]))))
		for spot := float32(0); spot < spots; spot++ {
			c.Circle(from.Towards(bends[i+1], spot/spots), SpotWidth/2, Spot)
		}
	}
}

// Mood is what the snake's face shows.
type Mood int

// The moods.
const (
	Calm   Mood = iota
	Hungry      // its mouth is open
	Glad        // its eyes are shut
	Dazed
)

// Face is how the head looks.
type Face struct {
	Heading grid.Direction
	// Gaze is where it looks, in eighths of a turn clockwise from the right.
	Gaze int
	Mood Mood
}

// Draw paints the head in the unit square, which is HeadSpan cells wide.
func (f Face) Draw(square paint.Canvas) {
	upright, angle := square.Within(middle, 1/HeadSpan), cells.Angle(f.Heading)
	c := upright.Turned(paint.Point{}, angle)
	switch f.Mood {
	case Hungry:
		outlined(c, paint.Pt(.36, 0), .48, .06, Skin)
		outlined(c, paint.Pt(.38, 0), .36, .04, paint.RGB(0x8E2A22))
		c.Circle(paint.Pt(.46, 0), .16, paint.RGB(0xF08A9B))
	case Calm, Dazed:
		fork := paint.Pt(.76, 0)
		c.Line(.06, red, paint.Pt(.5, 0), fork, fork.Add(.1, -.08), fork, fork.Add(.1, .08))
	}
	back, snout := paint.Pt(-.04, 0), paint.Pt(.1, 0)
	if f.Mood == Hungry {
		back, snout = paint.Pt(-.1, 0), paint.Pt(-.06, 0)
	}
	c.Line(1.06, Ink, back, snout)
	c.Line(.94, Skin, back, snout)
	c.Regular(back.Add(-.32, 0), .11, 0, 4, Spot)
	for _, side := range []float32{-1, 1} {
		c.Circle(snout.Add(.34, .1*side), .032, Ink)
		f.drawEye(c, back.Add(.06, .25*side), float32(f.Gaze)*math.Pi/4-angle)
	}
	if f.Mood == Dazed {
		for _, at := range paint.Corners(paint.Point{}, .72, angle+math.Pi/3, 3) {
			upright.Star(at, .23, Ink)
			upright.Star(at, .16, yellow)
		}
	}
}

func (f Face) drawEye(c paint.Canvas, eye paint.Point, gaze float32) {
	if f.Mood == Glad {
		c.Line(.07, Ink, c.Arc(eye.Add(.08, 0), .15, math.Pi/2, 3*math.Pi/2)...)
		return
	}
	outlined(c, eye, .235, .045, ivory)
	if f.Mood == Dazed {
		var spiral []paint.Point
		for turn := float32(0); turn < 1; turn += .04 {
			spiral = append(spiral, eye.Polar(.16*turn, 11*turn))
		}
		c.Line(.042, Ink, spiral...)
		return
	}
	pupil := eye.Polar(.075, gaze)
	c.Circle(pupil, .11, Ink)
	c.Circle(pupil.Add(.03, -.03), .032, ivory)
}
