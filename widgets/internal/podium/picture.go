package podium

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"math"
	"math/rand/v2"
	"strconv"

	"madang/gamecore/people"
	"madang/widgets/internal/cast"
	"madang/widgets/internal/paint"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/stakes"
)

// The podium stands by lamplight, in both themes.
var (
	ink   = paint.RGB(0x2B2622)
	ivory = paint.RGB(0xFFFBF0)
	gold  = paint.RGB(0xF2B632)
	night = paint.RGB(0x3B2D1C)
	lamp  = paint.RGB(0xA98A45)
	// stepColours go by seat, and are deep enough for ivory letters.
	stepColours = []color.NRGBA{paint.RGB(0x2A68B0), paint.RGB(0xC23A2B), paint.RGB(0x267D52), paint.RGB(0x9A6A08)}
)

// paint fills a box with the title, the winner's name, the trophy and the steps.
func (e Ending) paint(c paint.Canvas, box paint.Rect, radius float32) {
	unit := min(box.Height(), 1.3*box.Width())
	stand := paint.Rect{Min: paint.Pt(box.Min.X, box.Max.Y-unit), Max: box.Max}
	spare := box.Height() - unit
	cup := stand.At(.5, .365).Add(0, -spare/4)
	paintGlow(c, box, radius, cup, unit)
	random := rand.New(rand.NewPCG(7, 7))
	for number := range Scraps / 2 {
		at := box.At(.04+.92*random.Float32(), .04+.6*random.Float32())
		if at.Y > cup.Y-.1*unit || max(at.X-cup.X, cup.X-at.X) > .36*box.Width() { // clear of the name
			Scrap(c.Around(at, .035*unit), number, number)
		}
	}
	c.WriteLine(e.Title, stand.At(.5, .065).Add(0, -spare/2), .05*unit, .7*box.Width(), gold)
	c.WriteLine(e.Places[0].Name, stand.At(.5, .165).Add(0, -spare/2), .115*unit, .86*box.Width(), ivory)
	cast.Art("cup")(c.Around(cup, .24*unit+spare/4))
	width := min(.9*box.Width(), 1.3*unit)
	Steps(c, paint.Centred(stand.At(.5, .745), width, .51*unit), e.Places)
}

func paintGlow(c paint.Canvas, box paint.Rect, radius float32, source paint.Point, reach float32) {
	c.Shade(func(at paint.Point) color.NRGBA {
		dx, dy := (at.X-source.X)/reach, (at.Y-source.Y)/reach
		return paint.Mix(night, lamp, 1/(1+14*(dx*dx+dy*dy)))
	}, c.Outline(box, radius)...)
}

// Steps paints the first three places on their steps, with the winner in the middle.
func Steps(c paint.Canvas, box paint.Rect, places []Place) {
	box = paint.Centred(box.Centre(), box.Width(), min(box.Height(), box.Width()))
	places = places[:min(3, len(places))]
	lanes := [][]float32{{}, {0}, {.5, -.5}, {0, -1, 1}}[len(places)]
	width := min(box.Width()/float32(max(2, len(places))), box.Height())
	for i, place := range places {
		height := box.Height() * (.66 - .15*float32(i))
		top := box.At(.5, 1).Add(width*lanes[i], -height)
		colour, corner := stepColours[place.Seat%len(stepColours)], top.Add(-width/2, 0)
		rim := .015 * width // for a ground of the step's own colour
		c.Box(corner, width, height, .08*width, ivory)
		c.Box(corner.Add(rim, rim), width-2*rim, height-2*rim, .08*width-rim, colour)
		size := .17 * box.Height()
		c.WriteLine(strconv.Itoa(i+1), top.Add(0, .72*size), size, width, ivory)
		c.WriteLine(place.Name, top.Add(0, 1.62*size), .66*size, .92*width, ivory)
		above := paint.Rect{Min: corner.Add(0, -.33*box.Height()), Max: corner.Add(width, 0)}
		if len(place.Faces) > 0 {
			paintCrowd(c, above, place.Faces, 1)
		} else if side := min(above.Height(), .7*width); place.Figure != nil {
			place.Figure(c.Around(top.Add(0, -side/2), side))
		}
	}
}

// Crowd fills a box with glad faces, as large as they can be.
func Crowd(c paint.Canvas, box paint.Rect, faces []people.Face) { paintCrowd(c, box, faces, .5) }

// paintCrowd leaves a fraction of the spare height above the faces.
func paintCrowd(c paint.Canvas, box paint.Rect, faces []people.Face, sunk float32) {
	var side float32
	var columns, rows int
	for tried := 1; tried <= len(faces); tried++ {
		lines := int(math.Ceil(float64(len(faces)) / float64(tried)))
		if fits := min(box.Width()/float32(tried), box.Height()/float32(lines)); fits > side {
			side, columns, rows = fits, tried, lines
		}
	}
	if columns == 0 {
		return
	}
	foot := box.At(.5, 1).Add(0, -(1-sunk)*(box.Height()-side*float32(rows)))
	for i, face := range faces {
		row := i / columns
		inRow := min(columns, len(faces)-row*columns)
		at := foot.Add(side*(float32(i%columns)-float32(inRow-1)/2), -side*(float32(row)+.5))
		cast.InMood(face, cast.Glad)(c.Around(at, side))
	}
}

// Picture returns the ending as a PNG file, as wide as a messenger shows a photograph.
func (e Ending) Picture(env *screen.Env) []byte {
	const pixels, scene, pitch, widest = 1080, 1.0, .105, .9
	lines := e.Details
	if e.Stake.IsSet() {
		lines = append([]Detail{{env.Say("stake.title"), stakes.Owed(env, e.Stake, e.Last...)}}, lines...)
	}
	top := float32(scene + .06)
	if e.Score != "" {
		top += .07
	}
	height := top + pitch*float32(len(lines)) + .05
	picture := image.NewRGBA(image.Rect(0, 0, pixels, int(height*pixels)))
	c, soft := paint.On(picture, pixels), paint.Mix(ink, ivory, .3)
	c.Box(paint.Point{}, 1, height, 0, ivory)
	e.paint(c, paint.Rect{Max: paint.Pt(1, scene)}, 0)
	c.WriteLine(e.Score, paint.Pt(.5, scene+.06), .04, widest, ink)
	for i, line := range lines {
		y := top + pitch*float32(i)
		c.WriteLine(line.Caption, paint.Pt(.5, y), .028, widest, soft)
		c.WriteLine(line.Text, paint.Pt(.5, y+.045), .045, widest, ink)
	}
	c.WriteLine(e.signature(env), paint.Pt(.5, height-.04), .024, widest, soft)
	var file bytes.Buffer
	_ = png.Encode(&file, picture) // a buffer takes all that it is given
	return file.Bytes()
}
