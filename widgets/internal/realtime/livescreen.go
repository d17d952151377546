package realtime

import (
	"strconv"

	"fyne.io/fyne/v2"

	"madang/gamecore/grid"
	"madang/gamecore/live"
	"madang/gamecore/record"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
	"madang/widgets/internal/paint"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/sound"
	"madang/widgets/internal/steering"
)

// Controls is what a game adds to its View while it is played.
type Controls[O, S any] struct {
	// Trigger, if there is one, stands beside the pad.
	Trigger *steering.Trigger
	// Advice says what to do while the game takes directions.
	Advice func(live.Snapshot[O, S]) (line, note string)
	// Choices are up to three ways on from a pause, and up to four from the end, the main one first.
	Choices func(live.Snapshot[O, S]) []screen.MenuItem
	// Result fills the card that an ended game shows with its Choices.
	Result func(live.Snapshot[O, S]) Result
	// Key tells whether the game has its own use for a key.
	Key func(fyne.KeyName) bool
}

var directionKeys = map[fyne.KeyName]grid.Direction{
	fyne.KeyUp: grid.Up, fyne.KeyRight: grid.Right, fyne.KeyDown: grid.Down, fyne.KeyLeft: grid.Left,
	fyne.KeyW: grid.Up, fyne.KeyD: grid.Right, fyne.KeyS: grid.Down, fyne.KeyA: grid.Left,
}

type liveScreen[O record.Options[S], S live.State[S, M], M record.Move] struct {
	*Game[O, S, M]
	view     View[O, S]
	controls Controls[O, S]

	status      *controls.Status
	numeral     *controls.Label
	pauseButton *controls.Button
	steering    *fyne.Container
	held        steering.Held
	board       fyne.CanvasObject
	playing     *fyne.Container
	content     *fyne.Container
	card        *card
	choices     *choices
	builtFor    *record.Record[O, S, M]
	// shown is the phase that the controls are set up for.
	shown *live.Phase
}

// Fill makes a page the screen of the live game, all but its title and
// menu. The view must be made for the game that Now returns.
func (l *Game[O, S, M]) Fill(p *screen.Page, view View[O, S], own Controls[O, S]) {
	s := &liveScreen[O, S, M]{
		Game: l, builtFor: l.Game(), view: view, controls: own, status: newStatus(), choices: newChoices(),
	}
	s.numeral = controls.Heading("", 96).Centred()
	s.pauseButton = controls.NewIconButton(l.env.Say("realtime.pause"), look.IconPause, s.togglePause)
	s.held = steering.Held{OnPress: l.Press, OnRelease: l.Release}
	pad := steering.NewPad(l.env.Say("realtime.pad"), s.held.Press, s.held.Release)
	s.steering = steering.Beside(pad, own.Trigger)
	swiper := steering.NewSwiper(l.Swipe, l.Tap)
	swiper.OnLift = l.env.NoteFinger // a computer's touch screen passes for a mouse
	s.board = layout.Layers(view.Board, s.numeral, swiper)

	s.playing = view.arrange(s.board, s.status, layout.Layers(s.steering, s.choices.box))
	s.content = layout.Layers(s.playing)
	p.Content = s.content
	p.Actions = []*controls.Button{s.pauseButton}
	p.Key, p.Confirm, p.Back = s.key, s.confirm, s.back
	p.ShowsResult = func() bool { return s.Now().Phase == live.Ended }
	p.KeyUp = func(key fyne.KeyName) {
		if d, steers := directionKeys[key]; steers {
			s.held.Release(d)
		}
	}
	p.Leave, p.Blur, p.Hurry, p.Awake = s.leave, l.Pause, s.endConfetti, true
	p.Enter = l.Refresh // a sheet may have changed a setting
	screen.Bind(p, l.values.snapshot, s.show)
	p.Bind(func() { s.showControls(s.Now()) }, l.env.ByFinger)
	screen.Bind(p, l.values.glided, func(fraction float64) {
		if s.fitsGame() {
			view.Glide(fraction)
		}
	})
}

// fitsGame tells whether the view was made for the open game. Another may have another field.
func (s *liveScreen[O, S, M]) fitsGame() bool { return s.builtFor == s.Run.Game() }

func (s *liveScreen[O, S, M]) togglePause() {
	if s.Now().Phase == live.Paused {
		s.Resume()
	} else {
		s.Pause()
	}
}

func (s *liveScreen[O, S, M]) show(now live.Snapshot[O, S]) {
	if !s.fitsGame() {
		s.endConfetti()
		s.env.Rebuild()
		return
	}
	s.view.Show(now)
	numeral := ""
	switch now.Phase {
	case live.Waiting, live.Running:
		s.status.Set(s.controls.Advice(now))
	case live.Paused:
		note := s.view.Name(now.Options)
		if now.NewBest {
			note += " · " + s.env.Say("realtime.new-best")
		}
		s.status.Set(s.env.Say("realtime.paused"), note)
	case live.Countdown:
		s.status.Set(s.env.Say("realtime.get-ready"), s.view.Name(now.Options))
		numeral = strconv.Itoa(now.Count)
		if numeral != s.numeral.Text() {
			s.env.Sound(sound.Tick)
		}
	case live.Ending, live.Ended:
		s.status.Set(s.view.Verdict(now))
	}
	s.numeral.Set(numeral, paint.Fade(look.Colours().Glow, 0.85))
	if s.shown == nil || *s.shown != now.Phase {
		hasJustEnded := s.shown != nil && *s.shown == live.Ending
		s.shown = &now.Phase
		s.showControls(now)
		if now.Phase == live.Countdown {
			s.held.PressAgain()
		}
		if now.Phase == live.Ended {
			s.showCard(now, hasJustEnded)
		}
	}
}

func (s *liveScreen[O, S, M]) showControls(now live.Snapshot[O, S]) {
	var offered []screen.MenuItem
	if now.Phase == live.Paused {
		offered = append([]screen.MenuItem{{Title: s.env.Say("realtime.resume"), Do: s.Resume}},
			s.controls.Choices(now)...)
	}
	s.pauseButton.SetIcon(look.PlayOrPause(now.Phase != live.Paused))
	s.pauseButton.SetEnabled(s.Ticking() || now.Phase == live.Paused)
	layout.SetVisible(s.steering, offered == nil && s.env.ByFinger.Now())
	s.choices.offer(offered)
	layout.Relayout(s.content)
}

// showCard takes the place of all but the board, for good: the next game has a screen of its own.
func (s *liveScreen[O, S, M]) showCard(now live.Snapshot[O, S], hasJustEnded bool) {
	result := s.controls.Result(now)
	s.card = newCard(result, s.controls.Choices(now))
	width, height := s.view.Geometry.Extent()
	var arranged fyne.Size
	s.content.Objects[0] = layout.Arrange(func(size fyne.Size) {
		if size == arranged { // the board may be sized twice, and would then be painted again
			return
		}
		arranged = size
		s.playing.Layout.Layout(s.playing.Objects, size) // puts the board where it was played
		s.card.around(s.board, width/height, size)
	}, s.board, s.card.box)
	layout.Relayout(s.content)
	if result.Celebrate && hasJustEnded {
		s.card.celebrate(s.env)
	}
}

func (s *liveScreen[O, S, M]) endConfetti() {
	if s.card != nil {
		s.card.shower.Hurry()
	}
}

func (s *liveScreen[O, S, M]) leave() {
	s.held.Forget()
	s.Pause()
	s.endConfetti()
}

func (s *liveScreen[O, S, M]) key(key screen.Key) bool {
	d, steers := directionKeys[key.Name]
	switch {
	case steers && key.Repeat && s.Now().Phase == live.Waiting: // still held from the game before
	case steers:
		s.held.Press(d)
		if !key.Held {
			s.held.Release(d)
		}
	case key.Name == fyne.KeyP:
		s.togglePause()
	default:
		return s.controls.Key(key.Name)
	}
	return true
}

func (s *liveScreen[O, S, M]) confirm() {
	if s.Now().Phase == live.Ended {
		s.controls.Choices(s.Now())[0].Do()
	} else {
		s.Resume()
	}
}

func (s *liveScreen[O, S, M]) back() bool {
	wasTicking := s.Ticking()
	s.Pause()
	return wasTicking
}
