// Package art paints snake's garden and all that lives in it. The ground and the body are drawn in cells.
package art

import (
	"image/color"

	"madang/widgets/internal/look"
	"madang/widgets/internal/paint"
)

// The snake's colours, which are the same in both themes.
var (
	Ink  = paint.RGB(0x2B2622)
	Skin = paint.RGB(0x4FA860)
	Spot = paint.RGB(0xE9D66B)
)

var (
	ivory  = paint.RGB(0xFFFBF0)
	red    = paint.RGB(0xD2452F)
	yellow = paint.RGB(0xFFD54A)
	wood   = paint.RGB(0xB07C45)

	middle = paint.Pt(.5, .5)
)

// palette is the garden by day, or by lamplight.
type palette struct{ grass, mown, tuft, stone, mortar, water, earth color.NRGBA }

var (
	day = palette{
		grass: paint.RGB(0xD0E2A0), mown: paint.RGB(0xC4DA92), tuft: paint.RGB(0x9DBB68),
		stone: paint.RGB(0xB3AA9A), mortar: paint.RGB(0x6E665B), water: paint.RGB(0x7DBBDC), earth: paint.RGB(0xC9A873),
	}
	lamplit = palette{
		grass: paint.RGB(0x3B4D37), mown: paint.RGB(0x344632), tuft: paint.RGB(0x5A7349),
		stone: paint.RGB(0x8C887F), mortar: paint.RGB(0x45433F), water: paint.RGB(0x3F749C), earth: paint.RGB(0x85704F),
	}
)

func colours() *palette {
	if look.Colours().Background.R < look.Colours().Ink.R {
		return &lamplit
	}
	return &day
}

// outlined paints a disc with a line of ink round it.
func outlined(c paint.Canvas, centre paint.Point, radius, line float32, fill color.Color) {
	c.Circle(centre, radius, Ink)
	c.Circle(centre, radius-line, fill)
}
