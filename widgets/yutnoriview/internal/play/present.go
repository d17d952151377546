package play

import (
	"fyne.io/fyne/v2"

	"madang/gamecore/yutnori"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/screen"
	"madang/widgets/yutnoriview/internal/scene"
	"madang/widgets/yutnoriview/internal/stage"
)

// NewStage returns a stage that acts on the model, with some buttons at its foot.
func (m *Model) NewStage(buttons fyne.CanvasObject) *stage.Stage {
	in := stage.Input{
		Hurry: func() { m.Hurry() }, Throw: m.ThrowSticks, Flick: m.flickSticks,
		TapPlace: m.tap, TapThrow: m.tapThrow, TapSide: m.tapSide, PointAt: m.pointAt,
	}
	if m.Config.IsGame {
		in.ToggleNumbers = m.ToggleNumbers
	}
	return stage.New(m.env, m.Game().Options(), in, buttons)
}

// Present makes a stage a page's content. It calls show with each picture before that is
// drawn, and when one of the sources changes, for the buttons, the banner and the result.
func (m *Model) Present(p *screen.Page, view *stage.Stage, show func(*scene.Picture), sources ...screen.Source) {
	m.Fill(p)
	p.Content = view.Container
	screen.Bind(p, m.Preferences, func(chosen preferences) { view.Prefer(chosen.StationNames, m.showsChances()) })
	screen.Bind(p, m.timeline.chances, view.SetChances)
	p.Bind(func() {
		s := m.picture()
		show(&s)
		view.Update(s, m.progress.Now())
	}, append(sources, m.Standing, m.motion, m.call, m.choice, m.tip, m.Preferences)...)
	screen.Bind(p, m.TimeLeft, view.SetTimeLeft)
	screen.Bind(p, m.progress, view.SetProgress)
}

// OfferPlay makes a button the big one, by which alone a game can be played. Only real sticks are beyond it.
func (m *Model) OfferPlay(button *controls.Button, s scene.Picture) {
	isOwn := !s.IsComputer(s.State.Seat) && !s.IsElsewhere
	_, isReady := s.Ready()
	key, canPlay := "yutnori.throw", isOwn
	switch {
	case isOwn && s.State.Phase == yutnori.Moving && (isReady || s.Walk != nil):
		key = "coach.move"
	case isOwn && s.State.Phase == yutnori.Moving:
		key = "yutnori.choose-for-me"
	case s.Options.RealSticks:
		key, canPlay = "yutnori.throw-your-own", false
	}
	button.Become(m.env.Say(key), controls.Main, m.confirm)
	button.SetEnabled(canPlay)
}

// OfferMove makes a button play the move that is selected in a ranking. It may be one of four in a row.
func (m *Model) OfferMove(button *controls.Button, s scene.Picture) {
	button.Become(m.env.Say("coach.move-short"), controls.Main, m.confirm)
	button.SetEnabled(s.Hint.Place(s.Cursor) >= 0)
}
