package paint

import (
	"image"
	"image/color"
	"image/draw"
	"sync"

	"golang.org/x/image/vector"
)

// band is how many rows are scanned at once. It keeps the scanner's memory small, whatever the picture's size.
const band = 64

// scanner works out how much of each pixel a shape covers.
type scanner struct {
	rasterizer vector.Rasterizer
	coverage   []uint8
}

// scanners are used again, since a moving picture is painted at every frame.
var scanners = sync.Pool{New: func() any { return new(scanner) }}

// A brush lays colour on a row of pixels that starts at (x, y), as far as each is covered.
type brush func(row, coverage []uint8, x, y int)

func (c Canvas) fill(fill color.Color, outlines ...[]Point) { c.scan(plain(fill), closed(outlines)) }

func closed(outlines [][]Point) [][]Point {
	lines := make([][]Point, 0, 2*len(outlines))
	for _, outline := range outlines {
		if len(outline) > 0 {
			lines = append(lines, outline, []Point{outline[len(outline)-1], outline[0]})
		}
	}
	return lines
}

// scan brushes the shape that lines enclose between them. The cost is in the area of its bounding box.
func (c Canvas) scan(lay brush, lines [][]Point) {
	s := scanners.Get().(*scanner)
	defer scanners.Put(s)
	box := c.bounds(lines...)
	for top := box.Min.Y; top < box.Max.Y; top += band {
		width, height := box.Dx(), min(band, box.Max.Y-top)
		s.rasterizer.Reset(width, height)
		s.rasterizer.DrawOp = draw.Src
		for _, line := range lines {
			for i, point := range line {
				p := c.pixel(point).Add(-float32(box.Min.X), -float32(top))
				if i == 0 {
					s.rasterizer.MoveTo(p.X, p.Y)
				} else {
					s.rasterizer.LineTo(p.X, p.Y)
				}
			}
		}
		if len(s.coverage) < width*height {
			s.coverage = make([]uint8, width*band)
		}
		mask := image.Alpha{Pix: s.coverage[:width*height], Stride: width, Rect: s.rasterizer.Bounds()}
		s.rasterizer.Draw(&mask, mask.Rect, image.Opaque, image.Point{})
		for y := range height {
			lay(c.row(box.Min.X, box.Max.X, top+y), mask.Pix[y*width:][:width], box.Min.X, top+y)
		}
	}
}

// bounds returns the pixels of the image that lines may touch.
func (c Canvas) bounds(lines ...[]Point) (box image.Rectangle) {
	for _, line := range lines {
		for _, point := range line {
			p := c.pixel(point)
			box = box.Union(image.Rect(int(p.X)-1, int(p.Y)-1, int(p.X)+1, int(p.Y)+1))
		}
	}
	return box.Intersect(c.image.Rect)
}

func (c Canvas) row(left, right, y int) []uint8 {
	return c.image.Pix[c.image.PixOffset(left, y):][:4*(right-left)]
}

func plain(fill color.Color) brush {
	colour := color.NRGBAModel.Convert(fill).(color.NRGBA)
	return func(row, coverage []uint8, _, _ int) {
		for i, covered := range coverage {
			if covered > 0 {
				blend((*[4]uint8)(row[4*i:]), colour, covered)
			}
		}
	}
}

// blend lays a colour over a pixel, which like all of an image.RGBA is multiplied by its opacity.
func blend(pixel *[4]uint8, colour color.NRGBA, covered uint8) {
	if colour.A&covered == 0xff {
		*pixel = [4]uint8{colour.R, colour.G, colour.B, 0xff}
		return
	}
	over := uint32(colour.A) * uint32(covered) * 0x102 >> 8 // of 0x10000
	under := 0x10000 - over
	pixel[0] = uint8((uint32(colour.R)*over + uint32(pixel[0])*under + 0x8000) >> 16)
	pixel[1] = uint8((uint32(colour.G)*over + uint32(pixel[1])*under + 0x8000) >> 16)
	pixel[2] = uint8((uint32(colour.B)*over + uint32(pixel[2])*under + 0x8000) >> 16)
	pixel[3] = uint8((0xff*over + uint32(pixel[3])*under + 0x8000) >> 16)
}
