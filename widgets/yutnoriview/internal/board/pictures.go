package board

import (
	"fyne.io/fyne/v2"

	"madang/gamecore/yutnori"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/courtyard"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/paint"
	"madang/widgets/internal/screen"
	"madang/widgets/yutnoriview/internal/art"
	"madang/widgets/yutnoriview/internal/geom"
)

// Draw paints the paper, with a game's marks.
func Draw(c paint.Canvas, env *screen.Env, options yutnori.Options) {
	art.Board(c, env.Say("yutnori.start"))
	art.Marks(c, options)
}

// DrawSwatch paints a small square of the mat.
func DrawSwatch(c paint.Canvas) { courtyard.Mat(c, geom.Square, .1, .09) }

// DrawPieceAt paints a side's piece on a station.
func DrawPieceAt(c paint.Canvas, seat uint8, station yutnori.Station) {
	art.Piece(c.Around(art.Place(station), .24), seat)
}

// Throws are in the order in which they are offered.
var Throws = []yutnori.Throw{
	yutnori.Do, yutnori.Gae, yutnori.Geol, yutnori.Yut, yutnori.Mo, yutnori.BackDo, yutnori.Nak,
}

// PieceColumn is the width of a piece beside a row of a sheet.
const PieceColumn = 24

// PieceRow puts a side's piece before something that takes the rest of a row.
func PieceRow(seat uint8, rest fyne.CanvasObject) *fyne.Container {
	return layout.Row(6, layout.Sized(PieceColumn, 0, controls.NewPicture(art.PieceOf(seat))), layout.Grow(rest))
}
