package teams

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"madang/gamecore/people"
	"madang/widgets/internal/cast"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
	"madang/widgets/internal/paint"
	"madang/widgets/internal/screen"
)

// Opponents returns Chick, Magpie and Tiger to pick from, each over a line that says how well it plays.
func Opponents(env *screen.Env, levels []people.Level, chosen people.Level, pick func(people.Level)) fyne.CanvasObject {
	line := layout.Grid(len(levels), 6)
	var marks []func()
	for i, level := range levels {
		face, mood := people.Opponents()[i], cast.Calm
		picture := controls.NewPicture(func(c paint.Canvas) { cast.InMood(face, mood)(c) })
		name := controls.Heading(cast.Name(env.Book, face), 15).Centred()
		skill := controls.Note(env.Say("people.skill-" + string(face))).Centred()
		content := layout.Pad(4, 6, layout.Column(1, layout.Sized(0, 56, picture), name, skill))
		ring := &canvas.Rectangle{StrokeColor: look.Colours().Ink, StrokeWidth: look.Zoom(3)}
		ring.FillColor, ring.CornerRadius = paint.Fade(look.Colours().Glow, .14), look.Zoom(look.Radius)
		marks = append(marks, func() {
			mood = cast.Calm
			if level == chosen {
				mood = cast.Glad
			}
			layout.SetVisible(ring, level == chosen)
			picture.Repaint()
		})
		marks[i]()
		line.Add(controls.NewCardButton(name.Text(), layout.Layers(ring, content), func() {
			chosen = level
			for _, mark := range marks {
				mark()
			}
			layout.Relayout(line)
			pick(level)
		}))
	}
	return line
}
