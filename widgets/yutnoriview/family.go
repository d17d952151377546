package yutnoriview

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"madang/gamecore/yutnori"
	"madang/widgets/internal/host"
	"madang/widgets/internal/kit"
)

// family is the sheet for a table of people: their own sticks, who starts, names and teams.
func (g *game) family(p *host.Page) {
	env := g.env
	options, remember := g.draft()
	starts := kit.Choice(&options.OpeningThrow, []bool{false, true},
		func(byThrow bool) string { return env.Say("yutnori.starts-" + strconv.FormatBool(byThrow)) }, remember)
	rows := []fyne.CanvasObject{
		kit.Toggle(env.Say("yutnori.real-sticks"), env.Say("yutnori.real-sticks-detail"), &options.RealSticks, remember),
		kit.Field(env.Say("yutnori.who-starts"), starts),
		kit.Field(env.Say("yutnori.teams"), kit.Note(env.Say("yutnori.teams-detail"))),
	}
	for seat := range options.Sides {
		rows = append(rows, g.teamForm(uint8(seat), &options.Sides[seat], remember))
	}
	env.Info(p, env.Say("yutnori.family"), rows...)
}

func (g *game) teamForm(seat uint8, side *yutnori.Side, remember func()) fyne.CanvasObject {
	env, form := g.env, kit.Column(6)
	var newest *kit.Entry
	entry := func(text *string, placeholder string) *fyne.Container {
		newest = kit.NewEntry(*text, placeholder, func(typed string) {
			*text = typed
			remember()
		})
		return kit.Grow(newest)
	}
	var list func()
	changed := func() {
		remember()
		list()
		env.Relayout()
	}
	list = func() {
		form.Objects = []fyne.CanvasObject{kit.Row(6, kit.Sized(pieceColumn, 0, kit.NewPicture(pieceArt(seat))), entry(&side.Name, colourName(env, seat)))}
		if side.Computer != yutnori.Person {
			return
		}
		indent := func() fyne.CanvasObject { return kit.Sized(pieceColumn, 0, kit.Layers()) }
		for i := range side.Members {
			remove := kit.NewIconButton(env.Say("yutnori.remove-member"), kit.IconClose, func() {
				side.Members = slices.Delete(side.Members, i, i+1)
				changed()
			})
			form.Add(kit.Row(6, indent(), entry(&side.Members[i], env.Count("yutnori.member", i+1)), remove.Styled(kit.Bare)))
		}
		if len(side.Members) < yutnori.MaxMembers {
			form.Add(kit.Row(6, indent(), kit.NewButton(env.Say("yutnori.add-member"), func() {
				side.Members = append(side.Members, "")
				changed()
				newest.FocusIn(form)
			})))
		}
	}
	list()
	return form
}
