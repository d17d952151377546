package realtime

import (
	"strconv"

	"fyne.io/fyne/v2"

	"madang/gamecore/record"
	"madang/widgets/internal/host"
	"madang/widgets/internal/kit"
)

// Playback returns the screen that plays a record from its start, under the
// title with a message key. It calls newView each time that it is built.
func Playback[O record.Options[S], S State[S, M], M record.Move](
	env *host.Env, titleKey string, whole *record.Record[O, S, M], newView func(S) View[O, S],
) host.Screen {
	m := newPlayback(env, whole)
	return func(p *host.Page) {
		view, status := newView(m.now.State), newStatus()
		play := kit.NewIconButton(env.Say("realtime.play"), kit.IconPlay, m.toggle).Styled(kit.Main)
		speed := kit.NewButton("", nil)
		buttons := kit.Grid(4, 6,
			kit.NewIconButton(env.Say("realtime.earlier"), kit.IconFarBack, func() { m.skip(-1) }),
			play,
			kit.NewIconButton(env.Say("realtime.later"), kit.IconFarNext, func() { m.skip(1) }),
			speed)
		progress := kit.Note("").Centred().Within(1)

		p.Title = env.Say(titleKey)
		p.Content = view.arena(view.Board, status, kit.Middle(kit.Column(kit.Gap, kit.Sized(0, 52, buttons), progress)))
		p.Menu = []host.MenuItem{host.ShareItem(env, func() *record.Record[O, S, M] { return whole })}
		p.Key, p.Confirm, p.Leave, p.Blur = m.key, m.toggle, m.pause, m.pause
		p.Enter = func() {
			m.redraw = p.Update
			m.resume()
		}

		shown := Paused
		host.Bind(p, m.snapshots, func(now *Snapshot[O, S]) {
			view.Show(now)
			status.Set(m.status(view))
			progress.SetText(env.Count("realtime.progress", 100*m.position()/max(1, m.length())))
			speed.Become(strconv.Itoa(m.speed)+"×", kit.Plain, m.changeSpeed)
			if now.Phase != shown {
				shown = now.Phase
				play.SetIcon(pauseIcon(shown == Running))
			}
		})
		host.Bind(p, m.glided, view.Glide)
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

func (p *playback[O, S, M]) key(key host.Key) bool {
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
