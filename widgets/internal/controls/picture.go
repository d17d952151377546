package controls

import (
	"image"
	"math"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"madang/widgets/internal/paint"
	"madang/widgets/internal/quirks"
)

// Art draws in the unit square.
type Art func(c paint.Canvas)

// Picture is art painted at the screen's resolution, once for each size.
type Picture struct {
	widget.BaseWidget
	// Detail, unless zero, is the width at which a moving picture is painted. It is then stretched to any size.
	Detail  float32
	draw    func(c paint.Canvas, size fyne.Size)
	raster  *canvas.Raster
	image   image.RGBA
	painted bool
}

// NewDrawing returns a picture that draws in Fyne's units, over its whole size.
func NewDrawing(draw func(c paint.Canvas, size fyne.Size)) *Picture {
	p := &Picture{draw: draw}
	p.raster = canvas.NewRaster(p.handOver)
	p.ExtendBaseWidget(p)
	return p
}

// NewPicture returns a picture of square art, centred in the room that it is given.
func NewPicture(art Art) *Picture {
	return NewDrawing(func(c paint.Canvas, size fyne.Size) {
		art(c.Around(paint.Pt(size.Width/2, size.Height/2), min(size.Width, size.Height)))
	})
}

// Resize implements fyne.Widget. Smoothing a large picture slows software
// rendering, and changes nothing while it is shown pixel for pixel.
func (p *Picture) Resize(size fyne.Size) {
	const large = 120
	p.raster.ScaleMode = canvas.ImageScaleSmooth
	isStretched := p.Detail > 0 && math.Abs(float64(p.Detail-size.Width)) > .5
	if max(size.Width, size.Height) > large && !isStretched {
		p.raster.ScaleMode = canvas.ImageScalePixels
	}
	if size != p.Size() {
		quirks.PaintAhead(p.paintAt)
	}
	p.BaseWidget.Resize(size)
}

// paintAt paints the picture with the pixels that Fyne will ask for.
func (p *Picture) paintAt(scale float32) {
	pixels := func(length float32) int { return int(math.Round(float64(length * scale))) }
	if p.Visible() {
		p.generate(pixels(p.Size().Width), pixels(p.Size().Height))
	}
}

// Repaint draws the picture again, after what it shows has changed.
func (p *Picture) Repaint() {
	p.painted = false
	p.raster.Refresh()
}

// handOver gives Fyne the pixels for a texture. Of a large picture that stands still, that is the only copy.
func (p *Picture) handOver(width, height int) image.Image {
	const large = 1 << 15 // bytes
	painting := p.generate(width, height)
	if p.Detail == 0 && len(painting.Pix) > large {
		p.forget()
	}
	return &painting
}

// Hide implements fyne.Widget, and lets the pixels go.
func (p *Picture) Hide() {
	p.forget()
	p.BaseWidget.Hide()
}

func (p *Picture) forget() { p.image, p.painted = image.RGBA{}, false }

func (p *Picture) generate(width, height int) image.RGBA {
	size := p.Size()
	if size.Width <= 0 || size.Height <= 0 {
		return *image.NewRGBA(image.Rect(0, 0, 1, 1))
	}
	if p.Detail > 0 {
		width, height = int(float32(width)*p.Detail/size.Width), int(float32(height)*p.Detail/size.Width)
	}
	bounds := image.Rect(0, 0, max(1, width), max(1, height))
	if p.painted && (p.Detail > 0 || p.image.Rect == bounds) {
		return p.image
	}
	length := 4 * bounds.Dx() * bounds.Dy()
	p.image = image.RGBA{Pix: slices.Grow(p.image.Pix[:0], length)[:length], Stride: 4 * bounds.Dx(), Rect: bounds}
	clear(p.image.Pix)
	p.draw(paint.On(&p.image, float32(width)/size.Width), size)
	p.painted = true
	return p.image
}

// CreateRenderer implements fyne.Widget.
func (p *Picture) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(p.raster) }
