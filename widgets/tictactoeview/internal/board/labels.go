package board

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"madang/gamecore/tictactoe"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
	"madang/widgets/internal/paint"
	"madang/widgets/internal/screen"
	"madang/widgets/tictactoeview/internal/art"
)

// label is a word in a cell.
type label struct {
	object fyne.CanvasObject
	text   *controls.Label
	cell   paint.Rect
	// isLow puts it at the cell's foot, under a mark.
	isLow bool
}

func (l label) place(side float32) {
	width := l.cell.Width() * side
	top, height, room := l.cell.Min.Y*side, width, .84*width
	textSize := max(15, width/7/look.Zoom(1))
	if l.isLow {
		height, textSize = max(14, width/5), .8*textSize
		top += .95*width - height
	}
	l.text.TextSize = textSize
	layout.Place(l.object, l.cell.Centre().X*side-room/2, top, room, height)
}

// OutcomeKey names an outcome that has been proved, in message keys.
func OutcomeKey(outcome tictactoe.Outcome) string {
	return map[tictactoe.Outcome]string{tictactoe.Loss: "loss", tictactoe.Draw: "draw", tictactoe.Win: "win"}[outcome]
}

// outcomeInks are dark enough to be read by lamplight.
var outcomeInks = map[tictactoe.Outcome]color.NRGBA{
	tictactoe.Loss: paint.RGB(0x7E1F12), tictactoe.Draw: paint.RGB(0x453A2E), tictactoe.Win: paint.RGB(0x0F4728),
}

// labelsOf says what each cell leads to, and which mark goes next. The small boards' cells have no room for words.
func labelsOf(env *screen.Env, p Picture) (labels []label) {
	if p.isNested() {
		return nil
	}
	for _, cell := range p.Position.Legal() {
		verdict, isKnown := p.Advice.Of(cell)
		if !isKnown {
			continue
		}
		said := env.Say("tictactoe.outcome-" + OutcomeKey(verdict.Outcome))
		if verdict.In > 0 && verdict.Outcome != tictactoe.Draw && p.Position.Kind() == tictactoe.Vanishing {
			said = env.Count("tictactoe.in-moves-"+OutcomeKey(verdict.Outcome), verdict.In)
		}
		text := controls.Heading(said, 15).Centred().Within(2)
		text.Colour = outcomeInks[verdict.Outcome]
		labels = append(labels, label{text, text, p.box(cell), cell == p.Played})
	}
	if cell, fades := p.fading(p.Position.Turn()); fades {
		text := controls.Heading(env.Say("tictactoe.goes-next"), 12).Centred()
		text.Colour = art.Ivory
		tag := &canvas.Rectangle{FillColor: art.Ink, CornerRadius: canvas.RadiusMaximum}
		labels = append(labels, label{layout.Layers(tag, text), text, p.box(cell), true})
	}
	return labels
}
