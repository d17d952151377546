package realtime

import (
	"strconv"

	"fyne.io/fyne/v2"

	"madang/gamecore/record"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
	"madang/widgets/internal/screen"
)

// Playback returns the screen that plays a record from its start, under the
// title with a message key. It calls newView each time that it is built.
func Playback[O record.Options[S], S State[S, M], M record.Move](
	env *screen.Env, titleKey string, whole *record.Record[O, S, M], newView func(S) View[O, S],
) screen.Screen {
	m := newPlayback(env, whole)
	return func(p *screen.Page) {
		view, status := newView(m.now.State), newStatus()
		play := controls.NewIconButton(env.Say("realtime.play"), look.IconPlay, m.toggle).Styled(controls.Main)
		speed := controls.NewButton("", nil).Repeating()
		buttons := layout.Grid(4, 6,
			controls.NewIconButton(env.Say("realtime.earlier"), look.IconFarBack, func() { m.skip(-1) }).Repeating(),
			play,
			controls.NewIconButton(env.Say("realtime.later"), look.IconFarNext, func() { m.skip(1) }).Repeating(),
			speed)
		progress := controls.Note("").Centred().Within(1)

		p.Title = env.Say(titleKey)
		p.Content = view.arrange(view.Board, status, layout.Middle(layout.Column(look.Gap, layout.Sized(0, 52, buttons), progress)))
		p.Menu = []screen.MenuItem{screen.ShareItem(env, func() *record.Record[O, S, M] { return whole })}
		p.Key, p.Confirm, p.Leave, p.Blur = m.key, m.toggle, m.pause, m.pause
		p.Enter = func() {
			m.redraw = p.Update
			m.resume()
		}

		shown := Paused
		screen.Bind(p, m.snapshots, func(now *Snapshot[O, S]) {
			view.Show(now)
			status.Set(m.status(view))
			progress.SetText(env.Count("realtime.progress", 100*m.position()/max(1, m.length())))
			speed.Become(strconv.Itoa(m.speed)+"×", controls.Plain, m.changeSpeed)
			if now.Phase != shown {
				shown = now.Phase
				play.SetIcon(pauseIcon(shown == Running))
			}
		})
		screen.Bind(p, m.glided, view.Glide)
	}
}

func (p *playback[O, S, M]) status(view View[O, S]) (line, note string) {
	switch name := view.Name(p.now.Options); {
	case p.now.State.Over():
		return view.Verdict(&p.now)
	case p.now.Phase == Ended:
		return p.env.Say("realtime.unfinished"), name
	case p.now.Phase == Paused:
		return p.env.Say("realtime.paused"), name
	default:
		return p.env.Say("realtime.playing"), name
	}
}

func (p *playback[O, S, M]) key(key screen.Key) bool {
	switch key.Name {
	case fyne.KeyLeft:
		p.skip(-1)
	case fyne.KeyRight:
		p.skip(1)
	case fyne.KeyUp:
		p.changeSpeed()
	case fyne.KeyP:
		p.toggle()
	default:
		return false
	}
	return true
}
