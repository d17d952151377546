package stage

import (
	"fyne.io/fyne/v2"

	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
	"madang/widgets/internal/paint"
	"madang/widgets/internal/screen"
	"madang/widgets/yutnoriview/internal/art"
	"madang/widgets/yutnoriview/internal/geom"
	"madang/widgets/yutnoriview/internal/scene"
)

// Bare is a mat with no board, all of which throws.
type Bare struct {
	*fyne.Container
	mat *Mat
	air *air
}

// NewBare returns a mat that reports a tap as a throw with no flick.
func NewBare(env *screen.Env, throw func(art.Flick)) *Bare {
	b := &Bare{air: newAir(), mat: newMat(env, func(paint.Canvas) {}, func() { throw(art.Flick{}) }, throw)}
	prompt := controls.NewDrawing(func(c paint.Canvas, size fyne.Size) {
		art.Prompt(c, geom.Box(size), env.Say("yutnori.tap-anywhere"))
	})
	b.Container = layout.Arrange(func(size fyne.Size) {
		margin, line := b.Position().X, look.Zoom(look.Enlarged(32)) // the mat reaches the window's edges
		straw := paint.Rect{Min: paint.Pt(-margin, 0), Max: paint.Pt(size.Width+margin, size.Height+margin)}
		side := min(size.Width, size.Height-line)
		ground := paint.Centred(paint.Pt(size.Width/2, (size.Height-line)/2), side, side)
		b.mat.spread(straw, straw, ground)
		layout.Place(prompt, 0, size.Height-line, size.Width, line)
		b.air.landmarks = landmarks{sky: straw, board: ground, bed: paint.Centred(ground.At(.5, .7), side/2, side/2)}
		b.air.place()
	}, b.mat, prompt, b.air.Container)
	return b
}

// Update shows the sticks, so far through their flight or their call.
func (b *Bare) Update(shown scene.Picture, progress float64) {
	if shout := shown.Call.Shout; shout != nil {
		b.mat.Label = shout.Word
	}
	b.air.update(shown)
	b.air.progress = float32(progress)
	b.air.place()
}
