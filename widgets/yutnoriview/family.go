package yutnoriview

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"madang/gamecore/yutnori"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
	"madang/widgets/internal/screen"
)

// family is the sheet for a table of people: their own sticks, who starts, names and teams.
func (g *game) family(p *screen.Page) {
	env := g.env
	options, remember := g.draft()
	starts := controls.Choice(&options.OpeningThrow, []bool{false, true},
		func(byThrow bool) string { return env.Say("yutnori.starts-" + strconv.FormatBool(byThrow)) }, remember)
	rows := []fyne.CanvasObject{
		controls.Toggle(env.Say("yutnori.real-sticks"), env.Say("yutnori.real-sticks-detail"), &options.RealSticks, remember),
		controls.Captioned(env.Say("yutnori.who-starts"), starts),
		controls.Captioned(env.Say("yutnori.teams"), controls.Note(env.Say("yutnori.teams-detail"))),
	}
	for seat := range options.Sides {
		if side := &options.Sides[seat]; side.Computer == yutnori.Person {
			rows = append(rows, g.teamForm(uint8(seat), side, remember))
		}
	}
	env.Info(p, env.Say("yutnori.family"), rows...)
}

func (g *game) teamForm(seat uint8, side *yutnori.Side, remember func()) fyne.CanvasObject {
	env, form := g.env, layout.Column(6)
	var newest *controls.Entry
	entry := func(text *string, placeholder string) *fyne.Container {
		newest = controls.NewEntry(*text, placeholder, yutnori.MaxName, func(typed string) {
			*text = typed
			remember()
		})
		return layout.Grow(newest)
	}
	var list func()
	changed := func() {
		remember()
		list()
		env.Relayout()
	}
	list = func() {
		form.Objects = []fyne.CanvasObject{layout.Row(6, layout.Sized(pieceColumn, 0, controls.NewPicture(pieceArt(seat))), entry(&side.Name, colourName(env, seat)))}
		indent := func() fyne.CanvasObject { return layout.Sized(pieceColumn, 0, layout.Layers()) }
		for i := range side.Members {
			remove := controls.NewIconButton(env.Say("yutnori.remove-member"), look.IconClose, func() {
				side.Members = slices.Delete(side.Members, i, i+1)
				changed()
			})
			form.Add(layout.Row(6, indent(), entry(&side.Members[i], env.Count("yutnori.member", i+1)), remove.Styled(controls.Bare)))
		}
		if len(side.Members) < yutnori.MaxMembers {
			form.Add(layout.Row(6, indent(), controls.NewButton(env.Say("yutnori.add-member"), func() {
				side.Members = append(side.Members, "")
				changed()
				newest.FocusIn(form)
			})))
		}
	}
	list()
	return form
}
