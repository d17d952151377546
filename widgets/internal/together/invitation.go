package together

import (
	"image"
	"image/color"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"github.com/boombuler/barcode/qr"

	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/paint"
	"madang/widgets/internal/platform"
)

// newQR draws a link black on white in either theme, with whole pixels to a module.
func newQR(link string) fyne.CanvasObject {
	const quietZone = 4
	code, err := qr.Encode(link, qr.M, qr.Auto)
	if err != nil { // too long a link can still be copied
		return layout.Layers()
	}
	modules := code.Bounds().Dx() + 2*quietZone
	raster := canvas.NewRaster(func(width, height int) image.Image {
		picture := image.NewRGBA(image.Rect(0, 0, width, height))
		scale := max(1, min(width, height)/modules)
		left, top := (width-scale*modules)/2, (height-scale*modules)/2
		for y := range scale * modules {
			for x := range scale * modules {
				shade, at := color.Color(color.White), image.Pt(x/scale-quietZone, y/scale-quietZone)
				if at.In(code.Bounds()) {
					shade = code.At(at.X, at.Y)
				}
				picture.Set(left+x, top+y, shade)
			}
		}
		return picture
	})
	raster.ScaleMode = canvas.ImageScalePixels
	return raster
}

// invitation is the link in letters, to be typed or sent.
func (v *visit) invitation() fyne.CanvasObject {
	env, link := v.env, v.ticket.Invitation().String()
	address := controls.Heading(link, 17).Centred()
	address.MayCut = true
	copyLink := controls.NewButton(env.Say("together.copy"), func() {
		platform.Copy(link, func() { v.banner.announce(env.Say("together.copied")) })
	})
	return layout.Column(6, address, copyLink)
}

// advice says how guests come, and lets the owner pick among the device's addresses.
func (v *visit) advice() fyne.CanvasObject {
	env := v.env
	if v.served == nil {
		return controls.Note(env.Say("together.send-link"))
	}
	rows := layout.Column(6, controls.Note(env.Say("together.scan")))
	origins := v.served.origins()
	if !slices.Contains(origins, v.ticket.Shown) { // the network has changed
		origins = append(origins, v.ticket.Shown)
	}
	if len(origins) > 1 {
		bare := func(origin string) string { return strings.TrimPrefix(origin, "http://") }
		rows.Add(controls.Captioned(env.Say("together.address"),
			controls.ChoiceGrid(2, &v.ticket.Shown, origins, bare, func() {
				v.keep()
				env.Rebuild()
			})))
	}
	rows.Add(controls.Captioned(env.Say("together.nobody"), controls.Note(env.Say("together.nobody-advice"))))
	return rows
}

func iconPeople(c paint.Canvas, ink color.Color) {
	for _, x := range []float32{.28, .72} {
		c.Circle(paint.Pt(x, .33), .14, ink)
		c.Box(paint.Pt(x-.2, .53), .4, .29, .12, ink)
	}
}
