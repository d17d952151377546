package together

import (
	"image"
	"image/color"
	"slices"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"github.com/boombuler/barcode/qr"

	"madang/gamecore/room"
	"madang/gamecore/room/client"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
	"madang/widgets/internal/platform"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/teams"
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

// invitation is the QR code, and under it the link in letters, to be typed or sent.
func (v *visit) invitation(p *screen.Page) fyne.CanvasObject {
	env := v.env
	code, address := layout.Layers(), controls.Note("").Centred().Within(2)
	address.MayCut = true
	screen.Bind(p, v.link, func(link room.Link) {
		code.Objects = []fyne.CanvasObject{newQR(link.String())}
		address.SetText(link.String())
		layout.Relayout(code)
	})
	side := func(width float32) float32 { return min(width, look.Zoom(teams.BesideWidth())) }
	card := layout.Column(2, layout.Fitted(side, code), controls.Heading(env.Say("together.scan-to-join"), 17).Centred(),
		address, controls.Note(env.Say("together.tap-for-help")).Centred())
	open := func() { env.Push(v.invitationSheet) }
	return controls.NewCardButton(env.Say("together.scan-to-join"), card, open).Styled(controls.Bare)
}

// invitationSheet has the code large, says how guests come, and lets the owner pick among the device's addresses.
func (v *visit) invitationSheet(p *screen.Page) {
	env, link := v.env, v.link.Now().String()
	side := func(width float32) float32 { return min(width, look.Zoom(260)) }
	copyLink := controls.NewButton(env.Say("together.copy"), func() {
		env.Pop()
		platform.Copy(link, func() { v.banner.announce(env.Say("together.copied")) })
	})
	rows := layout.Column(6, layout.Fitted(side, newQR(link)))
	p.AsSheet(env.Say("together.scan-to-join"), rows)
	p.Footer = copyLink
	if v.served == nil {
		rows.Add(controls.Note(env.Say("together.send-link")))
		return
	}
	rows.Add(controls.Note(env.Say("together.scan")))
	if len(v.origins) > 1 {
		bare := func(origin string) string { return strings.TrimPrefix(origin, "http://") }
		shown := v.ticket.Shown
		rows.Add(controls.Captioned(env.Say("together.address"), controls.ChoiceGrid(2, &shown, v.origins, bare, func() {
			v.showOrigin(shown)
			env.Rebuild()
		})))
	}
	rows.Add(controls.Captioned(env.Say("together.nobody"), controls.Note(env.Say("together.nobody-advice"))))
}

func (v *visit) showOrigin(origin string) {
	v.ticket.Shown = origin
	v.keep()
	v.link.Publish(v.ticket.Invitation())
}

// followAddress keeps the invitation at an address that the device has.
func (v *visit) followAddress() {
	const pollTime = 2 * time.Second
	hear := func(origins []string) {
		shown := client.OriginToShow(v.ticket.Shown, v.origins, origins)
		v.origins = origins
		if shown != v.ticket.Shown {
			v.showOrigin(shown)
		}
	}
	known := v.served.origins()
	hear(known)
	go func() {
		for ticks := time.Tick(pollTime); v.ctx.Err() == nil; <-ticks {
			if origins := v.served.origins(); !slices.Equal(origins, known) {
				known = origins
				v.post(v.ctx, func() { hear(origins) })
			}
		}
	}()
}
