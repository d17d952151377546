package paint

import (
	"image"
	"image/color"
	"image/draw"
	"sync"

	"golang.org/x/image/vector"
)

// band is how many rows are scanned at once. It keeps the scanner's memory small, whatever the picture's size.
const band = 32

// scanner works out how much of each pixel a shape covers.
type scanner struct {
	rasterizer vector.Rasterizer
	coverage   []uint8
	// edges are the shape's, in pixels.
	edges []edge
}

// scanners are used again, since a moving picture is painted at every frame.
var scanners = sync.Pool{New: func() any { return new(scanner) }}

// A brush lays colour on a row of pixels that starts at (x, y), as far as each is covered.
type brush func(row, coverage []uint8, x, y int)

func (c Canvas) fill(fill color.Color, outlines ...[]Point) { c.scan(plain(fill), closed(outlines...)) }

// An edge is a straight piece of a shape's outline.
type edge struct{ from, to Point }

func closed(outlines ...[]Point) []edge {
	count := 0
	for _, outline := range outlines {
		count += len(outline)
	}
	edges := make([]edge, 0, count)
	for _, outline := range outlines {
		for i, corner := range outline {
			edges = append(edges, edge{corner, outline[(i+1)%len(outline)]})
		}
	}
	return edges
}

// scan brushes the shape that edges enclose between them. The cost is in the area of its bounding box.
func (c Canvas) scan(lay brush, edges []edge) {
	s := scanners.Get().(*scanner)
	defer scanners.Put(s)
	s.edges = s.edges[:0]
	for _, e := range edges {
		s.edges = append(s.edges, edge{c.pixel(e.from), c.pixel(e.to)})
	}
	box := c.bounds(edges)
	for top := box.Min.Y; top < box.Max.Y; top += band {
		mask := s.cover(image.Rect(box.Min.X, top, box.Max.X, min(top+band, box.Max.Y)))
		for y := range mask.Rect.Dy() {
			lay(c.row(box.Min.X, box.Max.X, top+y), mask.Pix[y*mask.Stride:][:mask.Stride], box.Min.X, top+y)
		}
	}
}

// cover returns how much of each of some pixels the shape covers.
func (s *scanner) cover(pixels image.Rectangle) image.Alpha {
	width, height := pixels.Dx(), pixels.Dy()
	left, top, bottom := float32(pixels.Min.X), float32(pixels.Min.Y), float32(pixels.Max.Y)
	s.rasterizer.Reset(width, height)
	s.rasterizer.DrawOp = draw.Src
	for _, e := range s.edges {
		if (e.from.Y > top || e.to.Y > top) && (e.from.Y < bottom || e.to.Y < bottom) {
			s.rasterizer.MoveTo(e.from.X-left, e.from.Y-top)
			s.rasterizer.LineTo(e.to.X-left, e.to.Y-top)
		}
	}
	if len(s.coverage) < width*height {
		s.coverage = make([]uint8, width*band)
	}
	mask := image.Alpha{Pix: s.coverage[:width*height], Stride: width, Rect: s.rasterizer.Bounds()}
	s.rasterizer.Draw(&mask, mask.Rect, image.Opaque, image.Point{})
	return mask
}

// bounds returns the pixels of the image that a shape may touch. Each edge ends where another starts.
func (c Canvas) bounds(edges []edge) (box image.Rectangle) {
	for _, e := range edges {
		p := c.pixel(e.from)
		box = box.Union(image.Rect(int(p.X)-1, int(p.Y)-1, int(p.X)+1, int(p.Y)+1))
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
