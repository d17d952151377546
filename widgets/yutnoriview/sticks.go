package yutnoriview

import (
	"math"
	"math/rand/v2"

	"fyne.io/fyne/v2"

	"madang/gamecore/yutnori"
	"madang/widgets/internal/clock"
	"madang/widgets/internal/paint"
)

// stick is how one stick lies. The first of the four is the marked one.
type stick struct {
	flat, off bool
	tilt      float32
}

// lay returns sticks that show a throw. Which of them are flat, where that is
// free, and how they tilt are for the eye only, and follow from the throw's number.
func lay(throw yutnori.Throw, fall int) (sticks [4]stick) {
	random := rand.New(rand.NewPCG(uint64(fall), 7))
	order := random.Perm(len(sticks))
	flats := int(throw)
	switch throw {
	case yutnori.BackDo:
		order, flats = []int{0}, 1
	case yutnori.Do:
		order = []int{1 + random.IntN(3)}
	case yutnori.Mo:
		flats = 0
	case yutnori.Nak:
		flats, sticks[3].off = 2, true
	case noThrow:
		order, flats = []int{0, 2}, 2
	}
	for _, i := range order[:flats] {
		sticks[i].flat = true
	}
	for i := range sticks {
		sticks[i].tilt = (random.Float32() - 0.5) * 0.36
	}
	return sticks
}

var (
	flatWood  = paint.RGB(0xF7E7C1)
	roundWood = paint.RGB(0x8B5A2E)
	woodEdge  = paint.RGB(0x5E3C1C)
	markRed   = paint.RGB(0xC8372D)
)

func stickLength(room fyne.Size) float32 { return min(room.Height*0.76, room.Width*0.62, 130) }

// drawSticks draws them at a progress through their fall.
func drawSticks(c paint.Canvas, size fyne.Size, sticks [4]stick, progress float32) {
	length := stickLength(size)
	for i, s := range sticks {
		t := clock.Phase(progress, 0, 0.76+0.08*float32(i))
		left, height := (1-t)*(1-t), float32(math.Sin(float64(t)*math.Pi))
		centre := paint.Pt(size.Width/2+(float32(i)-1.5)*length*0.36*(1-0.4*height), size.Height/2)
		tilt := s.tilt + left*math.Pi*float32(1+i%2)*float32(1-2*(i/2))
		if s.off {
			centre, tilt = centre.Add(length*0.2*t, size.Height*0.46*t), tilt+0.9
		}
		roll := float32(math.Cos(float64(left) * math.Pi * float64(4+i)))
		drawStick(c, centre, length*(1+0.2*height), tilt, height, roll, s.flat == (roll > 0), i == 0)
	}
}

func drawStick(c paint.Canvas, centre paint.Point, length, tilt, height, roll float32, flat, marked bool) {
	width := length * 0.22 * (0.55 + 0.45*max(roll, -roll))
	along := func(fraction float32) paint.Point { return centre.Polar(length*fraction, tilt+math.Pi/2) }
	top, bottom, drop := along(-0.39), along(0.39), length*(0.035+0.08*height)
	c.Line(width, paint.Fade(woodEdge, 0.25), top.Add(drop/2, drop), bottom.Add(drop/2, drop))
	c.Line(width, woodEdge, top, bottom)
	if flat {
		c.Line(width-length*0.035, flatWood, top, bottom)
		if marked {
			c.Circle(along(-0.29), width*0.27, markRed)
		}
		return
	}
	c.Line(width-length*0.035, roundWood, top, bottom)
	for _, fraction := range []float32{-0.2, 0, 0.2} {
		for _, slant := range []float32{tilt + math.Pi/4, tilt - math.Pi/4} {
			c.Line(length*0.022, flatWood, along(fraction).Polar(width*0.3, slant), along(fraction).Polar(-width*0.3, slant))
		}
	}
	if marked {
		c.Circle(top, width*0.22, flatWood)
		c.Circle(top, width*0.15, markRed)
	}
}
