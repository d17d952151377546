package controls

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"madang/widgets/internal/paint"
)

// Art draws in the unit square.
type Art func(c paint.Canvas)

// Picture is art painted at the screen's resolution, once for each size.
type Picture struct {
	widget.BaseWidget
	draw    func(c paint.Canvas, size fyne.Size)
	raster  *canvas.Raster
	image   *image.RGBA
	painted bool
}

// NewDrawing returns a picture that draws in Fyne's units, over its whole size.
func NewDrawing(draw func(c paint.Canvas, size fyne.Size)) *Picture {
	p := &Picture{draw: draw}
	p.raster = canvas.NewRaster(p.generate)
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
// rendering, and changes nothing, as it is painted pixel for pixel.
func (p *Picture) Resize(size fyne.Size) {
	const large = 120
	p.raster.ScaleMode = canvas.ImageScaleSmooth
	if size.Width > large {
		p.raster.ScaleMode = canvas.ImageScalePixels
	}
	p.BaseWidget.Resize(size)
}

// Repaint draws the picture again, after what it shows has changed.
func (p *Picture) Repaint() {
	p.painted = false
	p.raster.Refresh()
}

func (p *Picture) generate(width, height int) image.Image {
	if bounds := image.Rect(0, 0, max(1, width), max(1, height)); p.image == nil || p.image.Rect != bounds {
		p.image, p.painted = image.NewRGBA(bounds), false
	}
	if size := p.Size(); !p.painted && size.Width > 0 && size.Height > 0 {
		clear(p.image.Pix)
		p.draw(paint.On(p.image, float32(width)/size.Width), size)
		p.painted = true
	}
	return p.image
}

// CreateRenderer implements fyne.Widget.
func (p *Picture) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(p.raster) }
