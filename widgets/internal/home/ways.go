package home

import (
	"slices"

	"fyne.io/fyne/v2"

	"madang/widgets/internal/cast"
	"madang/widgets/internal/catalog"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
	"madang/widgets/internal/paint"
	"madang/widgets/internal/screen"
)

// The figures on the ways' buttons.
var (
	opponent = "tiger"
	family   = []string{"pig", "sheep", "cow"}
	onPhones = []string{"dog", "chick"}
)

// ReadFigures reads the screen's drawings now, rather than when they are first painted.
func ReadFigures() {
	for _, name := range append(slices.Concat(family, onPhones), opponent) {
		cast.Figure(name)
	}
}

// ways returns the three answers to who is playing.
func (h Home) ways(g *catalog.Game) fyne.CanvasObject {
	button := func(way screen.Way, aspect float32, art controls.Art) fyne.CanvasObject {
		name := h.Env.Say("home.way-" + string(way))
		picture := controls.NewDrawing(func(c paint.Canvas, size fyne.Size) {
			art(c.Around(paint.Pt(size.Width/2, size.Height/2), min(size.Height, size.Width/aspect)))
		})
		content := layout.Column(2, layout.Grow(layout.Sized(0, 24, picture)),
			layout.Sized(0, look.Enlarged(34), controls.Heading(name, 13).Centred().Within(2)))
		return controls.NewCardButton(name, layout.Pad(5, 4, content), func() { g.Enter(way) })
	}
	return layout.Grid(3, 6,
		button(screen.AgainstComputer, 1.6, cast.Art(opponent)),
		button(screen.RoundThisScreen, 2.1, drawFamily),
		button(screen.EveryonesPhones, 1.6, drawPhones))
}

func drawFamily(c paint.Canvas) {
	for i, animal := range family {
		cast.Art(animal)(c.Around(paint.Pt(.62*float32(i)-.12, .5), .82))
	}
}

func drawPhones(c paint.Canvas) {
	const width, height, rim = .62, .94, .05
	for i, animal := range onPhones {
		middle := paint.Pt(.14+.72*float32(i), .5)
		left, top := middle.X-width/2, middle.Y-height/2
		c.Box(paint.Pt(left, top), width, height, .12, look.Colours().Ink)
		c.Box(paint.Pt(left+rim, top+rim), width-2*rim, height-2*rim, .08, look.Colours().Card)
		cast.Art(animal)(c.Around(middle, .5))
	}
}
