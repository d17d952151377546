package art

import (
	"image/color"
	"math"

	"madang/gamecore/yutnori"
	"madang/widgets/internal/paint"
)

// The colour and the picture of each mark.
var (
	MarkColours = map[yutnori.Effect]color.NRGBA{
		yutnori.OnPit: Water, yutnori.OnTwin: Rose, yutnori.OnJump: Grass, yutnori.OnMission: Plum,
	}
	MarkFigures = map[yutnori.Effect]func(paint.Canvas){
		yutnori.OnPit: Pit, yutnori.OnTwin: Twin, yutnori.OnMission: Mission,
		yutnori.OnJump: func(c paint.Canvas) { Jump(c, -math.Pi/4) },
	}
)

// Marks paints a game's marks on the board.
func Marks(c paint.Canvas, options yutnori.Options) {
	var angles [yutnori.Finished]float32
	for station := yutnori.Station(1); station.OnBoard(); station++ {
		if options.MarkAt(station) == yutnori.OnJump {
			angles[station] = JumpTrail(c, station, options.Rules.MarkAt(station).To)
		}
	}
	for station := yutnori.Station(1); station.OnBoard(); station++ {
		switch mark := options.MarkAt(station); mark {
		case "":
		case yutnori.OnJump:
			Jump(MarkAt(c, station), angles[station])
		default:
			MarkFigures[mark](MarkAt(c, station))
		}
	}
}

// PieceOf returns the picture of a side's piece.
func PieceOf(seat uint8) func(paint.Canvas) { return func(c paint.Canvas) { Piece(c, seat) } }
