package paint

import (
	"image"
	"image/color"
	"math"
)

// Shader gives the colour at a point of a canvas.
type Shader func(at Point) color.NRGBA

// Gradient returns a shader that runs from one colour at one point to another at another.
func Gradient(from, to Point, first, last color.NRGBA) Shader {
	dx, dy := to.X-from.X, to.Y-from.Y
	squared := dx*dx + dy*dy
	return func(at Point) color.NRGBA {
		return Mix(first, last, Clamp(((at.X-from.X)*dx+(at.Y-from.Y)*dy)/squared))
	}
}

// Clamp keeps a fraction between 0 and 1.
func Clamp(fraction float32) float32 {
	switch { // min and max mind NaNs, and are slow for it
	case fraction < 0:
		return 0
	case fraction > 1:
		return 1
	}
	return fraction
}

// Shade fills the shape with those corners, asking for the colour of each pixel.
func (c Canvas) Shade(shader Shader, corners ...Point) {
	step := Pt(c.right.X/c.scale, -c.right.Y/c.scale)
	c.scan(func(row, coverage []uint8, x, y int) {
		first := c.place(x, y)
		for i, covered := range coverage {
			if covered > 0 {
				blend((*[4]uint8)(row[4*i:]), shader(first.Add(step.X*float32(i), step.Y*float32(i))), covered)
			}
		}
	}, closed(corners))
}

// Shadow paints a rectangle with round corners, whose edge fades over a blur to either side.
func (c Canvas) Shadow(box Rect, radius, blur float32, colour color.NRGBA) {
	core := box.Inset(radius)
	c.Shade(func(at Point) color.NRGBA {
		dx, dy := outside(at.X, core.Min.X, core.Max.X), outside(at.Y, core.Min.Y, core.Max.Y)
		depth := Clamp(.5 + (radius-float32(math.Sqrt(float64(dx*dx+dy*dy))))/(2*blur))
		return Fade(colour, depth*depth*(3-2*depth))
	}, box.Inset(-blur).corners()...)
}

func outside(x, low, high float32) float32 {
	switch {
	case x < low:
		return low - x
	case x > high:
		return x - high
	}
	return 0
}

// Pave fills an upright rectangle with round corners by repeating an opaque tile, pixel for pixel.
func (c Canvas) Pave(tile *image.RGBA, box Rect, radius float32) {
	outline := closed(c.Outline(box, radius))
	pixels, rim := c.bounds(outline), int(radius*c.scale)+3
	tileRow := func(x, y int) []uint8 {
		return tile.Pix[y%tile.Rect.Dy()*tile.Stride:][4*(x%tile.Rect.Dx()) : tile.Stride]
	}
	// Only the rim needs scanning: the rest is copied.
	core := pixels.Inset(rim)
	for y := core.Min.Y; y < core.Max.Y; y++ {
		for x := core.Min.X; x < core.Max.X; {
			x += copy(c.row(x, core.Max.X, y), tileRow(x, y)) / 4
		}
	}
	for _, edge := range []image.Rectangle{
		image.Rect(pixels.Min.X, pixels.Min.Y, pixels.Max.X, core.Min.Y),
		image.Rect(pixels.Min.X, core.Max.Y, pixels.Max.X, pixels.Max.Y),
		image.Rect(pixels.Min.X, core.Min.Y, core.Min.X, core.Max.Y),
		image.Rect(core.Max.X, core.Min.Y, pixels.Max.X, core.Max.Y),
	} {
		part := c
		part.image = c.image.SubImage(edge).(*image.RGBA)
		part.scan(func(row, coverage []uint8, x, y int) {
			for i, covered := range coverage {
				from := tileRow(x+i, y)
				blend((*[4]uint8)(row[4*i:]), color.NRGBA{R: from[0], G: from[1], B: from[2], A: 0xff}, covered)
			}
		}, outline)
	}
}

// Light multiplies what is painted in an upright rectangle by a light,
// which has one colour in the middle and falls off to another in the corners.
func (c Canvas) Light(box Rect, middle, corners color.NRGBA) {
	const levels = 256
	var lights [levels][3]uint32
	for i := range lights {
		light := Mix(middle, corners, float32(i)/(levels-1))
		lights[i] = [3]uint32{uint32(light.R) + 1, uint32(light.G) + 1, uint32(light.B) + 1}
	}
	pixels := c.bounds(closed(box.corners()))
	falloff := func(i, count int) uint8 {
		distance := (2*float32(i)+1)/float32(count) - 1
		return uint8(distance * distance * (levels/2 - 1))
	}
	columns := make([]uint8, pixels.Dx())
	for x := range columns {
		columns[x] = falloff(x, len(columns))
	}
	for y := range pixels.Dy() {
		row, level := c.row(pixels.Min.X, pixels.Max.X, pixels.Min.Y+y), falloff(y, pixels.Dy())
		for x, column := range columns {
			pixel, light := (*[4]uint8)(row[4*x:4*x+4]), &lights[level+column]
			pixel[0] = uint8(uint32(pixel[0]) * light[0] >> 8)
			pixel[1] = uint8(uint32(pixel[1]) * light[1] >> 8)
			pixel[2] = uint8(uint32(pixel[2]) * light[2] >> 8)
		}
	}
}
