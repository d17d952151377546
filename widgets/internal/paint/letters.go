package paint

import (
	"image/color"
	"slices"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"madang/resources"
)

var boldFont = sync.OnceValues(func() (*sfnt.Font, error) { return sfnt.Parse(resources.BoldFont) })

// HasGlyph tells whether the app's font can draw a letter. Its weights have the same ones.
func HasGlyph(letter rune) bool {
	typeface, err := boldFont()
	if err != nil {
		return false
	}
	glyph, err := typeface.GlyphIndex(nil, letter)
	return err == nil && glyph != 0
}

// Letters is a line of the app's bold font as shapes, which unlike Fyne's text can be turned and outlined.
// It is for the app's own words: it leaves out what the font lacks.
type Letters struct {
	// Width is in ems.
	Width    float32
	outlines [][]Point
}

// Spell sets a line of text.
func Spell(text string) Letters {
	const em = 1024
	var l Letters
	typeface, err := boldFont()
	if err != nil {
		return l
	}
	var buffer sfnt.Buffer
	for _, r := range text {
		glyph, err := typeface.GlyphIndex(&buffer, r)
		if err != nil || glyph == 0 {
			continue
		}
		advance, _ := typeface.GlyphAdvance(&buffer, glyph, fixed.I(em), font.HintingNone) // the glyph exists
		segments, _ := typeface.LoadGlyph(&buffer, glyph, fixed.I(em), nil)
		for _, segment := range segments {
			var points [3]Point
			for i, p := range segment.Args {
				points[i] = Pt(l.Width+float32(p.X)/64/em, float32(p.Y)/64/em)
			}
			l.trace(segment.Op, points)
		}
		l.Width += float32(advance) / 64 / em
	}
	return l
}

func (l *Letters) trace(op sfnt.SegmentOp, points [3]Point) {
	if op == sfnt.SegmentOpMoveTo {
		l.outlines = append(l.outlines, []Point{points[0]})
		return
	}
	outline := &l.outlines[len(l.outlines)-1]
	if op == sfnt.SegmentOpLineTo {
		*outline = append(*outline, points[0])
		return
	}
	const pieces = 7
	from := (*outline)[len(*outline)-1]
	for i := range pieces { // the font's curves are all cubic
		t := float32(i+1) / pieces
		a, b, c := from.Towards(points[0], t), points[0].Towards(points[1], t), points[1].Towards(points[2], t)
		*outline = append(*outline, a.Towards(b, t).Towards(b.Towards(c, t), t))
	}
}

// around returns a canvas on which the letters are centred on a point, with an em of that size.
func (l Letters) around(c Canvas, centre Point, size float32) Canvas {
	const middleToBaseline = .355
	return c.Within(centre.Add(-l.Width*size/2, middleToBaseline*size), size)
}

// Write fills letters, centred on a point.
func (c Canvas) Write(l Letters, centre Point, size float32, fill color.Color) {
	l.around(c, centre, size).fill(fill, l.outlines...)
}

// WriteLine centres a text on a point, and shrinks it to a width.
func (c Canvas) WriteLine(text string, centre Point, size, width float32, fill color.Color) {
	if l := Spell(text); l.Width > 0 {
		c.Write(l, centre, min(size, width/l.Width), fill)
	}
}

// Halo paints letters swollen by a width in ems, for Write to fill.
func (c Canvas) Halo(l Letters, centre Point, size, width float32, fill color.Color) {
	c = l.around(c, centre, size)
	for _, outline := range l.outlines {
		corners := slices.Compact(slices.Clone(outline))[1:] // an outline ends where it began
		slices.Reverse(corners)                              // the font's run anticlockwise
		c.fill(fill, c.Swell(width, corners...))
	}
}
