package art

import (
	"image/color"
	"math"
	"math/rand/v2"

	"madang/widgets/internal/paint"
)

// The rolls at which a stick lies still.
const (
	faceUp = 0
	backUp = math.Pi
)

const (
	// girth is a stick's radius at its middle, as a fraction of its length.
	girth = .094
	// cut is how far the flat face lies from the axis, in radii: a stick is a little more than half a branch.
	cut = .3
)

// Pose is where a stick is, and how it is turned.
type Pose struct {
	// Centre and Length are as seen from above.
	Centre paint.Point
	Length float32
	// Tilt is clockwise from upright, and Roll about the stick's own axis, in radians.
	Tilt, Roll float32
	// Height is how far it is above the mat, from 0 to about 1.
	Height float32
}

// ShowsFace tells whether the flat face is up.
func (p Pose) ShowsFace() bool { return math.Cos(float64(p.Roll)) > 0 }

// shadowOf returns where a stick's shadow falls, and how blurred it is.
func shadowOf(p Pose) (centre paint.Point, blur float32) {
	return p.Centre.Add(p.Length*(.018+.08*p.Height), p.Length*(.03+.2*p.Height)), p.Length * (.025 + .035*p.Height)
}

// Bounds holds all that Stick paints.
func (p Pose) Bounds() paint.Rect {
	reach := paint.Point{}.Polar(p.Length, p.Tilt)
	width, height := abs(reach.Y)+2*girth*abs(reach.X), abs(reach.X)+2*girth*abs(reach.Y)
	centre, blur := shadowOf(p)
	return paint.Centred(p.Centre, width, height).Union(paint.Centred(centre, width, height).Inset(-blur))
}

// Stick paints a stick and its shadow. The marked one, for back-do, has a red dot on its face.
func Stick(c paint.Canvas, p Pose, marked bool) {
	var origin paint.Point
	shape := sectionAt(p.Roll)
	centre, blur := shadowOf(p)
	width := girth * (shape.right - shape.left) * .86
	c.Within(centre, p.Length).Turned(origin, p.Tilt).
		Shadow(paint.Centred(origin, width, .97), width/2, blur/p.Length, paint.Fade(shadow, .5-.24*p.Height))

	c = c.Within(p.Centre, p.Length).Turned(origin, p.Tilt)
	w := wood{section: shape, marked: marked, sharpness: c.Scale()}
	w.light(p.Tilt)
	c.Polygon(paint.RGB(0x54341A), shape.outline(0)...)
	c.Shade(w.colourAt, shape.outline(max(.006, .8/c.Scale()))...)
}

// taper is a stick's radius at a distance from its middle, as a fraction of the greatest.
func taper(along float32) float32 { return 1 - 1.4*along*along }

// section is a cut across a rolled stick, in radii. From above, it reaches from left to right.
type section struct{ sin, cos, left, right float32 }

func sectionAt(roll float32) section {
	normal := paint.Point{}.Polar(1, roll)
	s := section{sin: normal.Y, cos: normal.X, left: -1, right: 1}
	edge := cut*abs(s.sin) + float32(math.Sqrt(1-cut*cut))*abs(s.cos) // of the face
	if s.sin > cut {
		s.right = edge
	} else if s.sin < -cut {
		s.left = -edge
	}
	return s
}

// outline returns the stick's silhouette, with blunt ends, in lengths.
func (s section) outline(inset float32) []paint.Point {
	const pieces, shoulder, blunt = 12, .472, 5
	half := make([]paint.Point, 0, 2*(pieces+blunt))
	for i := range pieces + 1 {
		along := shoulder * (2*float32(i)/pieces - 1)
		half = append(half, paint.Pt(1, along))
	}
	for i := 1; i < blunt; i++ {
		round := paint.Point{}.Polar(1, math.Pi*float32(i)/blunt)
		half = append(half, paint.Pt(round.X, shoulder+(.5-shoulder)*round.Y))
	}
	outline := make([]paint.Point, 0, 2*len(half))
	for _, side := range []float32{1, -1} {
		for _, p := range half {
			radius := girth * taper(p.Y)
			x := radius*(s.left+s.right)/2 + side*p.X*(radius*(s.right-s.left)/2-inset)
			outline = append(outline, paint.Pt(x, side*p.Y*(1-2*inset)))
		}
	}
	return outline
}

// strips is how many a stick is shaded in, from side to side.
const strips = 128

// wood colours a stick. What is the same all along it is worked out once, for each strip.
type wood struct {
	section
	marked bool
	// sharpness is the stick's length in pixels.
	sharpness float32
	strips    [strips]strip
}

type strip struct {
	colour color.NRGBA
	onFace bool
	// around is the way from the middle of the face or of the back, in radii.
	around float32
}

// light shades the strips for a lamp at the top left.
func (w *wood) light(tilt float32) {
	lamp := paint.Point{}.Polar(.5, -2.6-tilt).X
	for i := range w.strips {
		x := 2*(float32(i)+.5)/strips - 1
		z := float32(math.Sqrt(float64(1 - x*x)))
		if w.cos > 0 && x*w.sin+z*w.cos > cut {
			around := (x - cut*w.sin) / w.cos
			lit := paint.Clamp(lamp*w.sin + .92*w.cos - .3*around*around + .12)
			w.strips[i] = strip{paint.Mix(paint.RGB(0xC9A468), paint.RGB(0xFCF0D2), lit), true, around}
			continue
		}
		lit := paint.Clamp(lamp*x + .86*z)
		colour := paint.Mix(paint.RGB(0x4A2910), paint.RGB(0xB4783C), lit*lit)
		colour = paint.Mix(colour, paint.RGB(0xEBC083), .55*float32(math.Pow(float64(lit), 24)))
		w.strips[i] = strip{colour, false, float32(math.Atan2(float64(x*w.cos-z*w.sin), float64(-x*w.sin-z*w.cos)))}
	}
}

// grain holds how dark the wood's fibres are, from one side to the other.
var grain = func() (dark [256]float32) {
	random := rand.New(rand.NewPCG(8, 1))
	for range 15 {
		at, depth, reach := random.IntN(len(dark)), .08+.2*random.Float32(), 3+random.IntN(4)
		for i := -reach; i <= reach; i++ {
			dark[uint8(at+i)] += depth * (1 - abs(float32(i))/float32(reach))
		}
	}
	return dark
}()

func (w *wood) colourAt(at paint.Point) color.NRGBA {
	radius := girth * taper(at.Y)
	s := &w.strips[int(paint.Clamp(.5+at.X/(2*radius))*(strips-1))]
	across := s.around * radius
	fibre := grain[uint8(int(384+s.around*90+at.Y*(14-90*at.Y*at.Y)))]
	if s.onFace {
		colour := paint.Mix(s.colour, paint.RGB(0xB98A48), fibre*1.3)
		if along := at.Y + .27; w.marked && abs(along) < .06 {
			distance := float32(math.Sqrt(float64(across*across + along*along)))
			colour = paint.Mix(colour, paint.RGB(0xC8372D), paint.Clamp(.5+(.05-distance)*w.sharpness))
		}
		return colour
	}
	return paint.Mix(s.colour, paint.RGB(0x2E1A0A), fibre*.6+(.92-fibre*.6)*w.crossAt(across, at.Y))
}

// crossAt returns how much of a pixel lies in the three crosses that are burnt into the back.
func (w *wood) crossAt(across, along float32) float32 {
	const apart, arm, stroke = .22, .058, .0105
	across, along = abs(across), abs(along)
	if along > apart/2 {
		along = abs(along - apart)
	}
	beside, beyond := abs(across-along)*math.Sqrt2/2, (across+along-2*arm)*math.Sqrt2/2
	if beyond > beside {
		beside = beyond
	}
	return paint.Clamp(.5 + (stroke-beside)*w.sharpness)
}
