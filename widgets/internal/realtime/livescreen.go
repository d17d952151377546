package realtime

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"madang/gamecore/grid"
	"madang/gamecore/record"
	"madang/widgets/internal/host"
	"madang/widgets/internal/kit"
	"madang/widgets/internal/paint"
)

// Controls is what a game adds to its View while it is played.
type Controls[O, S any] struct {
	// Trigger, if there is one, stands beside the pad.
	Trigger *Trigger
	// Advice says what to do while the game takes directions.
	Advice func(*Snapshot[O, S]) (line, note string)
	// Choices are up to three ways on from a pause, and up to four from the end, the main one first.
	Choices func(*Snapshot[O, S]) []host.MenuItem
	// Key tells whether the game has its own use for a key.
	Key func(fyne.KeyName) bool
}

var directionKeys = map[fyne.KeyName]grid.Direction{
	fyne.KeyUp: grid.Up, fyne.KeyRight: grid.Right, fyne.KeyDown: grid.Down, fyne.KeyLeft: grid.Left,
	fyne.KeyW: grid.Up, fyne.KeyD: grid.Right, fyne.KeyS: grid.Down, fyne.KeyA: grid.Left,
}

type liveScreen[O record.Options[S], S State[S, M], M record.Move] struct {
	*Live[O, S, M]
	view     View[O, S]
	controls Controls[O, S]

	status      *kit.Status
	numeral     *kit.Label
	pauseButton *kit.Button
	contacts    []*contact
	steering    *fyne.Container
	choices     *choices
	// shown is the phase that the controls are set up for.
	shown *Phase
}

// Fill makes a page the screen of the live game, all but its title and
// menu. The view must be made for the game that Now returns.
func (l *Live[O, S, M]) Fill(p *host.Page, view View[O, S], controls Controls[O, S]) {
	s := &liveScreen[O, S, M]{Live: l, view: view, controls: controls, status: newStatus(), choices: newChoices()}
	s.numeral = kit.Heading("", 96).Centred()
	s.pauseButton = kit.NewIconButton(l.env.Say("realtime.pause"), kit.IconPause, l.togglePause)
	pad := newPad(l.press, func(d grid.Direction) {
		l.pilot.Release(d)
		s.lifted()
	})
	s.steering, s.contacts = kit.Row(0, kit.Grow(pad)), []*contact{&pad.contact}
	if trigger := controls.Trigger; trigger != nil {
		trigger.onUp, s.contacts = s.lifted, append(s.contacts, &trigger.contact)
		s.steering.Add(trigger)
	}
	board := kit.Layers(view.Board, s.numeral, newSwiper(l.swipe, l.tap))

	p.Content, p.Actions = view.arena(board, s.status, kit.Layers(s.steering, s.choices.box)), []*kit.Button{s.pauseButton}
	p.Key, p.Confirm, p.Back = s.key, s.confirm, s.back
	p.KeyUp = func(key fyne.KeyName) {
		if d, steers := directionKeys[key]; steers {
			l.pilot.Release(d)
		}
	}
	p.Leave, p.Blur = s.leave, s.leave
	p.Enter = func() {
		l.redraw = p.Update
		l.publish() // a sheet may have changed a setting
	}
	host.Bind(p, l.snapshots, s.show)
	host.Bind(p, l.glided, view.Glide)
}

func (s *liveScreen[O, S, M]) show(now *Snapshot[O, S]) {
	s.view.Show(now)
	numeral := ""
	switch now.Phase {
	case Waiting, Running:
		s.status.Set(s.controls.Advice(now))
	case Paused:
		s.status.Set(s.env.Say("realtime.paused"), s.view.Name(now.Options))
	case Countdown:
		s.status.Set(s.env.Say("realtime.get-ready"), s.view.Name(now.Options))
		numeral = strconv.Itoa(now.count)
	case Ending, Ended:
		line, note := s.view.Verdict(now)
		if now.NewBest {
			note += " · " + s.env.Say("realtime.new-best")
		}
		s.status.Set(line, note)
	}
	s.numeral.Set(numeral, paint.Fade(kit.Colours().Glow, 0.85))
	if s.shown == nil || *s.shown != now.Phase {
		s.shown = &now.Phase
		s.showControls(now)
	}
}

func (s *liveScreen[O, S, M]) showControls(now *Snapshot[O, S]) {
	var offered []host.MenuItem
	switch now.Phase {
	case Paused:
		offered = append([]host.MenuItem{{Title: s.env.Say("realtime.resume"), Do: s.resume}}, s.controls.Choices(now)...)
	case Ended:
		offered = s.controls.Choices(now)
	}
	// The phone driver taps whatever is under a finger when it lifts, so the pad stays until then.
	if slices.ContainsFunc(s.contacts, func(c *contact) bool { return c.held }) {
		offered = nil
	}
	s.pauseButton.SetIcon(pauseIcon(now.Phase != Paused))
	s.pauseButton.SetEnabled(s.ticking() || now.Phase == Paused)
	kit.SetVisible(s.steering, offered == nil)
	s.choices.offer(offered)
}

// leave lifts any finger too, as the pad may never hear of that.
func (s *liveScreen[O, S, M]) leave() {
	s.pause()
	for _, c := range s.contacts {
		c.up()
	}
}

func (s *liveScreen[O, S, M]) lifted() {
	if s.now.Phase == Ended || s.now.Phase == Paused {
		s.showControls(&s.now)
	}
}

func (s *liveScreen[O, S, M]) key(key host.Key) bool {
	d, steers := directionKeys[key.Name]
	switch {
	case steers && key.Repeat && s.now.Phase == Waiting: // still held from the game before
	case steers:
		s.press(d)
		if _, reportsKeyUp := fyne.CurrentApp().Driver().(desktop.Driver); !reportsKeyUp {
			s.pilot.Release(d)
		}
	case key.Name == fyne.KeyP:
		s.togglePause()
	default:
		return s.controls.Key(key.Name)
	}
	return true
}

func (s *liveScreen[O, S, M]) confirm() {
	if s.now.Phase == Ended {
		s.controls.Choices(&s.now)[0].Do()
	} else {
		s.resume()
	}
}

func (s *liveScreen[O, S, M]) back() bool {
	wasTicking := s.ticking()
	s.pause()
	return wasTicking
}
