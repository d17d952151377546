package setup

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"madang/gamecore/people"
	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/setup"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/words"
	"madang/widgets/yutnoriview/internal/board"
	"madang/widgets/yutnoriview/internal/text"
)

// mostChips keeps the names on offer to a few lines.
const mostChips = 20

// roster is the form for who plays: a field and chips that add people, and the teams that they are in.
type roster struct {
	*fyne.Container
	env      *screen.Env
	options  *yutnori.Options
	remember func()
	// maySeat lets people take a computer's seat, or a new one, when the teams are full.
	maySeat bool

	field *controls.Entry
	chips []*controls.Button
	draw  *controls.Button
	full  *controls.Label
	teams *fyne.Container
	// newest is the entry of the member who was listed last.
	newest [yutnori.MaxSides]*controls.Entry
}

func (s *Sheets) newRoster(options *yutnori.Options, remember func(), maySeat bool) *roster {
	env := s.env
	r := &roster{env: env, options: options, remember: remember, maySeat: maySeat, teams: layout.Column(look.Margin)}
	r.field = controls.NewEntry("", env.Say("yutnori.add-name"), people.MaxName, func(string) {})
	r.field.OnSubmitted = func(string) { r.addTyped() }
	r.draw = controls.NewButton(env.Say("yutnori.draw-teams"), r.drawTeams)
	layout.SetVisible(r.draw, maySeat)
	r.full = controls.Note(env.Say("yutnori.teams-full"))
	r.full.Colour = look.Colours().Bad
	var chips []fyne.CanvasObject
	for _, name := range namesOnOffer(env) {
		chip := controls.NewButton(words.Name(name), func() { r.toggle(name) }).MayCut()
		chip.Name = name
		r.chips = append(r.chips, chip)
		chips = append(chips, chip)
	}
	add := controls.NewButton(env.Say("yutnori.add"), r.addTyped)
	r.Container = controls.Captioned(env.Say("yutnori.teams"),
		layout.Row(6, layout.Grow(env.Checked(r.field)), layout.Column(0, add)), r.full,
		layout.Wrap(72, 6, chips...), r.draw,
		controls.Note(env.Count("yutnori.teams-detail", people.MaxName)), r.teams)
	r.list()
	return r
}

// namesOnOffer returns the names used before, and then those that any family has.
func namesOnOffer(env *screen.Env) []string {
	kin := strings.Split(env.Say("yutnori.kin"), ",")
	known := slices.DeleteFunc(people.Names(env.People.List().People), func(name string) bool {
		return slices.Contains(kin, name) || words.Name(name) == ""
	})
	return append(known[:min(len(known), mostChips-len(kin))], kin...)
}

func (r *roster) changed() {
	r.remember()
	r.list()
	r.env.Relayout()
}

func (r *roster) addTyped() {
	name := strings.TrimSpace(r.field.Text)
	if name == "" {
		return
	}
	if seated := r.add(name); seated {
		r.field.SetText("")
	}
}

// add puts someone in the smallest team, and tells whether there was a place.
func (r *roster) add(name string) bool {
	options, seated := setup.Join(*r.options, people.Named(name), r.maySeat)
	*r.options = options
	r.remember()
	r.list()
	layout.SetVisible(r.full, !seated)
	r.env.Relayout()
	return seated
}

func (r *roster) toggle(name string) {
	for seat, side := range r.options.Sides {
		if i := slices.Index(people.Names(side.Members), name); i >= 0 && side.IsPerson() {
			r.remove(seat, i)
			return
		}
	}
	r.add(name)
}

func (r *roster) remove(seat, member int) {
	side := &r.options.Sides[seat]
	side.Members = slices.Delete(side.Members, member, member+1)
	r.changed()
}

func (r *roster) drawTeams() {
	r.addTyped()
	*r.options = setup.Redraw(*r.options, r.env.Rand)
	r.changed()
}

func (r *roster) list() {
	r.full.Hide()
	r.teams.Objects = nil
	for seat, side := range r.options.Sides {
		if side.IsPerson() {
			r.teams.Add(r.team(seat))
		}
	}
	r.markChips()
}

func (r *roster) markChips() {
	names := people.Names(setup.Members(*r.options))
	r.draw.SetEnabled(len(names) >= 2)
	for _, chip := range r.chips {
		chip.Styled(controls.ChosenIf(slices.Contains(names, chip.Name)))
	}
}

func (r *roster) entry(text, placeholder string, set func(string)) *controls.Entry {
	entry := controls.NewEntry(text, placeholder, people.MaxName, func(typed string) {
		set(typed)
		r.remember()
		r.markChips()
	})
	entry.OnSubmitted = func(string) { r.field.FocusIn(r.Container) }
	return entry
}

func (r *roster) team(seat int) fyne.CanvasObject {
	env, side := r.env, &r.options.Sides[seat]
	indented := func(row ...fyne.CanvasObject) fyne.CanvasObject {
		indent := []fyne.CanvasObject{layout.Sized(board.PieceColumn, 0, layout.Layers())}
		return layout.Row(6, append(indent, row...)...)
	}
	name := r.entry(side.Name, text.ColourName(env, uint8(seat)), func(typed string) { side.Name = typed })
	form := layout.Column(6, board.PieceRow(uint8(seat), env.Checked(name)))
	for i := range side.Members {
		r.newest[seat] = r.entry(side.Members[i].Name, env.Count("yutnori.member", i+1),
			func(typed string) { side.Members[i] = people.Named(typed) })
		remove := controls.NewIconButton(env.Say("yutnori.remove-member"), look.IconClose, func() { r.remove(seat, i) })
		form.Add(indented(layout.Grow(env.Checked(r.newest[seat])), remove.Styled(controls.Bare)))
	}
	if len(side.Members) < people.MaxMembers {
		form.Add(indented(controls.NewButton(env.Say("yutnori.add-member"), func() {
			side.Members = append(side.Members, people.Person{})
			r.changed()
			r.newest[seat].FocusIn(r.Container)
		})))
	}
	return form
}
