// Bare is the least that a Fyne program can be. The benchmark measures Madang beside it.
package main

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
	"fyne.io/fyne/v2/widget"
)

func main() {
	window := app.NewWithID("app.madang.bare").NewWindow("Bare")
	window.SetContent(widget.NewLabel("Hello"))
	window.Resize(fyne.NewSize(960, 640))
	window.ShowAndRun()
}
