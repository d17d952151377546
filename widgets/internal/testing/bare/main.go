// Bare is the least that a Fyne program can be. The benchmarks measure Madang beside it.
// Given any argument, it moves one picture over another that fills the window.
package main

import (
	"image"
	"image/color"
	"image/draw"
	"os"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"
)

func main() {
	window := app.NewWithID("app.madang.bare").NewWindow("Bare")
	window.SetContent(widget.NewLabel("Hello"))
	if len(os.Args) > 1 {
		window.SetContent(movingPicture())
	}
	window.Resize(fyne.NewSize(960, 640))
	window.ShowAndRun()
}

func movingPicture() fyne.CanvasObject {
	back, front := picture(color.Gray{Y: 200}), picture(color.Gray{Y: 100})
	front.Resize(fyne.NewSquareSize(200))
	motion := canvas.NewPositionAnimation(fyne.Position{}, fyne.NewPos(200, 400), time.Second, front.Move)
	motion.RepeatCount = fyne.AnimationRepeatForever
	motion.Curve = fyne.AnimationLinear
	motion.Start()
	return container.NewStack(back, container.NewWithoutLayout(front))
}

// picture has a pixel for each of the screen's, and is not smoothed, which is the quickest way to show it.
func picture(colour color.Color) *canvas.Raster {
	raster := canvas.NewRaster(func(width, height int) image.Image {
		pixels := image.NewRGBA(image.Rect(0, 0, width, height))
		draw.Draw(pixels, pixels.Rect, image.NewUniform(colour), image.Point{}, draw.Src)
		return pixels
	})
	raster.ScaleMode = canvas.ImageScalePixels
	return raster
}
