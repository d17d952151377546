// Icon paints the app's icon, four yut sticks on red, at every size that a package needs.
//
//	go run ./widgets/internal/cmd/icon resources/icons
package main

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"log"
	"math"
	"os"
	"path/filepath"

	"madang/widgets/internal/paint"
)

var (
	red   = paint.RGB(0xB8402E)
	cream = paint.RGB(0xFBEFD2)
	wood  = paint.RGB(0x5E3C1C)
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: icon FOLDER")
	}
	write := func(name string, size int, draw func(paint.Canvas)) {
		img := image.NewRGBA(image.Rect(0, 0, size, size))
		draw(paint.On(img, float32(size)))
		var file bytes.Buffer
		if err := png.Encode(&file, img); err != nil {
			log.Fatal(err)
		}
		if err := os.WriteFile(filepath.Join(os.Args[1], name), file.Bytes(), 0o644); err != nil {
			log.Fatal(err)
		}
	}
	for _, size := range []int{48, 128, 192, 256, 512} {
		write(fmt.Sprintf("icon-%d.png", size), size, func(c paint.Canvas) {
			c.Box(paint.Pt(.03, .03), .94, .94, .21, red)
			sticks(c)
		})
	}
	// A phone crops these to a shape of its own, so the sticks keep to the middle.
	background := func(c paint.Canvas) { c.Box(paint.Pt(0, 0), 1, 1, 0, red) }
	write("icon-background.png", 432, background)
	write("icon-foreground.png", 432, func(c paint.Canvas) { sticks(c.Around(paint.Pt(.5, .5), .66)) })
	write("icon-maskable.png", 512, func(c paint.Canvas) {
		background(c)
		sticks(c.Around(paint.Pt(.5, .5), .86))
	})
}

func sticks(c paint.Canvas) {
	for i := range 4 {
		fan := float32(i) - 1.5
		centre, angle := paint.Pt(.5+fan*.172, .5+fan*fan*.008), math.Pi/2+fan*.09
		along := func(distance float32) paint.Point { return centre.Polar(distance, angle) }
		c.Line(.13, paint.Fade(wood, .45), along(-.23).Add(.006, .018), along(.23).Add(.006, .018))
		if i != 2 {
			c.Line(.13, cream, along(-.23), along(.23))
		} else {
			c.Line(.13, wood, along(-.23), along(.23))
			for _, at := range []float32{-.14, 0, .14} {
				for _, slant := range []float32{angle + math.Pi/4, angle - math.Pi/4} {
					c.Line(.018, cream, along(at).Polar(.04, slant), along(at).Polar(-.04, slant))
				}
			}
		}
		if i == 0 {
			c.Circle(along(-.19), .032, red)
		}
	}
}
