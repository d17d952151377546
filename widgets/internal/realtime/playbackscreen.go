package realtime

import (
	"strconv"

	"fyne.io/fyne/v2"

	"madang/gamecore/live"
	"madang/gamecore/record"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
	"madang/widgets/internal/screen"
)

// playback is the screen that plays a record.
type playback[O record.Options[S], S live.State[S, M], M record.Move] struct {
	*live.Playback[O, S, M]
	env    *screen.Env
	values values[O, S]
}

// Playback returns the screen that plays a record from its start, under the
// title with a message key. It calls newView each time that it is built. Each offer is a button.
func (g *Game[O, S, M]) Playback(
	titleKey string, whole *record.Record[O, S, M], newView func(S) View[O, S], offers ...screen.MenuItem,
) screen.Screen {
	env := g.env
	m := &playback[O, S, M]{env: env, values: newValues[O, S](env)}
	m.Playback = live.NewPlayback(env.Clock, m.values, whole)
	return func(p *screen.Page) {
		view, status := newView(m.Now().State), newStatus()
		play := controls.NewIconButton(env.Say("realtime.play"), look.IconPlay, m.Toggle).Styled(controls.Main)
		speed := controls.NewButton("", nil).Repeating()
		buttons := layout.Wrap(look.Touch, 6,
			controls.NewIconButton(env.Say("realtime.earlier"), look.IconFarBack, func() { m.Skip(-1) }).Repeating(),
			play,
			controls.NewIconButton(env.Say("realtime.later"), look.IconFarNext, func() { m.Skip(1) }).Repeating(),
			speed)
		progress := controls.Note("").Centred().Within(1)
		below := layout.Column(look.Gap, buttons, progress)
		if !whole.State().Over() && !whole.Full() {
			below.Add(controls.NewButton(env.Say("app.play-on"), func() {
				env.Replace(whole.Options().Game(), func() { g.PlayOn(whole) })
			}))
		}
		for _, offer := range offers {
			below.Add(controls.NewButton(offer.Title, offer.Do).Styled(controls.Main))
			play.Styled(controls.Plain)
		}
		p.Title, p.Content = env.Say(titleKey), view.arrange(view.Board, status, layout.Middle(below))
		p.Menu = []screen.MenuItem{screen.ShareItem(env, func() *record.Record[O, S, M] { return whole })}
		p.Key, p.Confirm, p.Awake = m.key, m.Toggle, true
		p.Enter, p.Leave, p.Blur = m.Resume, m.Pause, m.Pause

		shown := live.Paused
		screen.Bind(p, m.values.snapshot, func(now live.Snapshot[O, S]) {
			view.Show(now)
			status.Set(m.status(view))
			progress.SetText(env.Count("realtime.progress", m.Percent()))
			speed.Become(strconv.Itoa(m.Speed())+"×", controls.Plain, m.Faster)
			if now.Phase != shown {
				shown = now.Phase
				play.SetIcon(look.PlayOrPause(shown == live.Running))
				layout.Relayout(p.Content) // a view may show more at the end
			}
		})
		screen.Bind(p, m.values.glided, view.Glide)
	}
}

func (p *playback[O, S, M]) status(view View[O, S]) (line, note string) {
	switch name := view.Name(p.Now().Options); {
	case p.Now().State.Over():
		return view.Verdict(p.Now())
	case p.Now().Phase == live.Ended:
		return p.env.Say("realtime.unfinished"), name
	case p.Now().Phase == live.Paused:
		return p.env.Say("realtime.paused"), name
	default:
		return p.env.Say("realtime.playing"), name
	}
}

func (p *playback[O, S, M]) key(key screen.Key) bool {
	switch key.Name {
	case fyne.KeyLeft:
		p.Skip(-1)
	case fyne.KeyRight:
		p.Skip(1)
	case fyne.KeyUp:
		p.Faster()
	case fyne.KeyP:
		p.Toggle()
	default:
		return false
	}
	return true
}
