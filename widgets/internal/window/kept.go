package window

import (
	"fyne.io/fyne/v2"

	"madang/gamecore/saves"
	"madang/widgets/internal/catalog"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/zone"
)

// BringBack implements screen.Navigator.
func (w *Window) BringBack(name string) {
	g, _ := w.find(name)
	if kept := g.Keeper().Kept(); len(kept) == 1 {
		w.bringBack(g, kept[0].Name)
		return
	}
	w.Push(func(p *screen.Page) {
		rows := layout.Column(6)
		for _, kept := range g.Keeper().Kept() {
			rows.Add(w.keptRow(g, kept))
		}
		w.env.Info(p, w.env.Say("kept.title"), rows)
	})
}

func (w *Window) bringBack(g *catalog.Game, name string) { w.play(g, func() { g.BringBack(name) }) }

func (w *Window) keptRow(g *catalog.Game, kept saves.Kept) fyne.CanvasObject {
	env, kind := w.env, g.DescribeAny(kept.Summary).Kind
	if kept.Summary.Practice {
		kind += " · " + env.Say("app.practice")
	}
	discard := controls.NewIconButton(env.Say("kept.discard"), look.IconClose, func() {
		env.Ask(kind, env.Say("kept.discard-question"), env.Say("kept.discard"), func() {
			g.Keeper().Discard(kept.Name)
			w.Rebuild()
		})
	})
	link := controls.Link(kind, zone.Stamp(kept.Started), func() { w.bringBack(g, kept.Name) })
	return layout.Row(0, layout.Grow(link), discard.Styled(controls.Bare))
}
