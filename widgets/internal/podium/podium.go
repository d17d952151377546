// Package podium is the ending of a game, a series or a tournament, on screen and as a picture. It knows no game.
package podium

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"madang/gamecore/people"
	"madang/gamecore/stake"
	"madang/widgets/internal/clock"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
	"madang/widgets/internal/paint"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/sound"
	"madang/widgets/internal/stakes"
	"madang/widgets/internal/zone"
)

// Place is a side on the podium.
type Place struct {
	Name  string
	Faces []people.Face
	// Figure, unless nil, stands on the step of a side with no faces.
	Figure controls.Art
	// Seat picks the step's colour: blue, red, green, yellow, and round again.
	Seat int
}

// Detail is a further line of the picture.
type Detail struct{ Caption, Text string }

// Ending is all that a podium tells.
type Ending struct {
	// Game begins the name of the picture's file.
	Game string
	// Title stands over the winner's name, and Score, which may be empty, under the steps.
	Title, Score string
	// Places has the winner first, who must be there. Only three have a step.
	Places []Place
	// Stake falls to those named in Last.
	Stake   stake.Stake
	Last    []string
	Details []Detail
	Date    time.Time
}

func (e Ending) signature(env *screen.Env) string {
	if e.Date.IsZero() {
		return env.Say("app.name")
	}
	return env.Say("app.name") + " · " + zone.Local(e.Date).Format(time.DateOnly)
}

// SaveButton returns the button that hands the player the picture.
func (e Ending) SaveButton(env *screen.Env) *controls.Button {
	return controls.NewButton(env.Say("podium.save"), func() { env.SaveFile(e.Game, ".png", e.Picture(env)) })
}

// Screen returns the podium, which greets the winner when it first comes into view. Each time
// that it is built, build gives the ending, the main button, and any others beside the one that saves.
func Screen(env *screen.Env, build func() (e Ending, main *controls.Button, others []*controls.Button)) screen.Screen {
	const showerTime = 4 * time.Second
	hasGreeted := false
	return func(p *screen.Page) {
		e, main, others := build()
		var row []fyne.CanvasObject
		for _, button := range others {
			row = append(row, button)
		}
		buttons := layout.Wrap(88, look.Gap, append(row, e.SaveButton(env))...)
		view := newScene(e)
		p.Title, p.Confirm = env.Say("podium.title"), main.Press
		p.Content = around(view, layout.Column(look.Gap, layout.Grow(e.lines(env)), buttons, main.Styled(controls.Main)))
		p.ShowsResult = func() bool { return true }

		var shower clock.Tween
		p.Hurry = func() { shower.Hurry() }
		p.Leave = p.Hurry
		p.Enter = func() {
			if hasGreeted {
				return
			}
			hasGreeted = true
			env.Sound(sound.Revel)
			shower.Start(env.Clock, env.Motion(showerTime), view.confetti.Show, view.confetti.Layer.RemoveAll)
		}
	}
}

func (e Ending) lines(env *screen.Env) fyne.CanvasObject {
	score := controls.Heading(e.Score, 16).Centred().Within(2)
	score.MayCut = true
	layout.SetVisible(score, e.Score != "")
	owed := controls.Heading(stakes.Owed(env, e.Stake, e.Last...), 20).Centred().Within(3)
	owed.MayCut = true
	caption := controls.Heading(env.Say("stake.title"), 13).Centred()
	back := &canvas.Rectangle{FillColor: paint.Fade(look.Colours().Glow, .25), CornerRadius: look.Zoom(look.Radius)}
	card := layout.Grow(back, layout.Pad(look.Margin, look.Gap, layout.Column(0, caption, layout.Grow(owed))))
	layout.SetVisible(card, e.Stake.IsSet())
	return layout.Column(look.Gap, score, card)
}

// around puts a panel under the scene, or in a window that is not tall beside it.
func around(scene, panel fyne.CanvasObject) fyne.CanvasObject {
	return layout.Arrange(func(size fyne.Size) {
		gap := look.Zoom(look.Margin)
		if size.Height > 1.2*size.Width {
			height := layout.HeightFor(panel, size.Width)
			layout.Place(scene, 0, 0, size.Width, size.Height-height-gap)
			layout.Place(panel, 0, size.Height-height, size.Width, height)
			return
		}
		width := min(max(size.Width/2, look.Zoom(190)), look.Zoom(300))
		height := min(layout.HeightFor(panel, width), size.Height)
		layout.Place(scene, 0, 0, size.Width-width-gap, size.Height)
		layout.Place(panel, size.Width-width, (size.Height-height)/2, width, height)
	}, scene, panel)
}

// scene is the painted podium, under the confetti that falls.
type scene struct {
	widget.BaseWidget
	controls.Described
	picture  *controls.Picture
	confetti *Confetti
}

func newScene(e Ending) *scene {
	s := &scene{confetti: NewConfetti(e.Places[0].Seat)}
	s.Label = e.Title + ": " + e.Places[0].Name
	s.picture = controls.NewDrawing(func(c paint.Canvas, size fyne.Size) {
		e.paint(c, paint.Rect{Max: paint.Pt(size.Width, size.Height)}, look.Zoom(look.Radius))
	})
	s.ExtendBaseWidget(s)
	return s
}

// CreateRenderer implements fyne.Widget.
func (s *scene) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(container.NewStack(s.picture, s.confetti.Layer))
}
