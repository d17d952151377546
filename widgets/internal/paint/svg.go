package paint

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"slices"

	"github.com/fyne-io/oksvg"
	"github.com/srwiley/rasterx"
	"golang.org/x/image/math/fixed"
)

// tracingSide is the size, in pixels, up to which a Figure's curves look round.
const tracingSide = 512

// Figure is a square SVG drawing in plain colours. Unlike Fyne's images, it is parsed once, and can be turned.
type Figure struct{ layers []layer }

type layer struct {
	colour color.Color
	edges  []edge
}

// ParseSVG reads a figure.
func ParseSVG(source []byte) (Figure, error) {
	icon, err := oksvg.ReadIconStream(bytes.NewReader(source), oksvg.StrictErrorMode)
	if err != nil {
		return Figure{}, fmt.Errorf("reading an SVG: %w", err)
	}
	scale := tracingSide / icon.ViewBox.W
	icon.Transform = rasterx.Identity.Scale(scale, scale).Translate(-icon.ViewBox.X, -icon.ViewBox.Y)
	for i := range icon.SVGPaths {
		icon.SVGPaths[i].LineWidth *= scale // which the transform leaves alone
	}
	var t tracer
	icon.Draw(rasterx.NewDasher(tracingSide, tracingSide, &t), 1)
	return t.figure, nil
}

// Figure draws a figure in the unit square.
func (c Canvas) Figure(f Figure) {
	for _, l := range f.layers {
		c.scan(plain(l.colour), l.edges)
	}
}

// Silhouette draws a figure's shapes in one colour.
func (c Canvas) Silhouette(f Figure, fill color.Color) {
	for _, l := range f.layers {
		c.scan(plain(fill), l.edges)
	}
}

// tracer is a rasterx.Scanner that keeps the shapes that it is given.
type tracer struct {
	figure Figure
	colour color.Color
	edges  []edge
	pen    Point
}

func traced(p fixed.Point26_6) Point {
	return Pt(float32(p.X)/64/tracingSide, float32(p.Y)/64/tracingSide)
}

func (t *tracer) Start(p fixed.Point26_6) { t.pen = traced(p) }

func (t *tracer) Line(p fixed.Point26_6) {
	from := t.pen
	t.pen = traced(p)
	if from != t.pen {
		t.edges = append(t.edges, edge{from, t.pen})
	}
}

func (t *tracer) Draw() {
	t.figure.layers = append(t.figure.layers, layer{t.colour, slices.Clone(t.edges)})
}

func (t *tracer) SetColor(colour any) { t.colour, _ = colour.(color.Color) }
func (t *tracer) Clear()              { t.edges = t.edges[:0] }

func (*tracer) GetPathExtent() fixed.Rectangle26_6 { return fixed.Rectangle26_6{} }
func (*tracer) SetBounds(int, int)                 {}
func (*tracer) SetWinding(bool)                    {}
func (*tracer) SetClip(image.Rectangle)            {}
