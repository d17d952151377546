package yutnoriview

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/flow"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/words"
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

func (g *game) newRoster(options *yutnori.Options, remember func(), maySeat bool) *roster {
	env := g.env
	r := &roster{env: env, options: options, remember: remember, maySeat: maySeat, teams: layout.Column(look.Margin)}
	r.field = controls.NewEntry("", env.Say("yutnori.add-name"), yutnori.MaxName, func(string) {})
	r.field.OnSubmitted = func(string) { r.addTyped() }
	r.draw = controls.NewButton(env.Say("yutnori.draw-teams"), r.drawTeams)
	layout.SetVisible(r.draw, maySeat)
	r.full = controls.Note(env.Say("yutnori.teams-full"))
	r.full.Colour = look.Colours().Bad
	var chips []fyne.CanvasObject
	for _, name := range namesOnOffer(env) {
		chip := controls.NewButton(words.Name(name), func() { r.toggle(name) }).MayCut()
		chip.Name = name
		r.chips, chips = append(r.chips, chip), append(chips, chip)
	}
	r.Container = controls.Captioned(env.Say("yutnori.teams"),
		layout.Row(6, layout.Grow(r.field), controls.NewButton(env.Say("yutnori.add"), r.addTyped)), r.full,
		layout.Wrap(72, 6, chips...), r.draw,
		controls.Note(env.Count("yutnori.teams-detail", yutnori.MaxName)), r.teams)
	r.list()
	return r
}

// namesOnOffer returns the names used before, and then those that any family has.
func namesOnOffer(env *screen.Env) []string {
	kin := strings.Split(env.Say("yutnori.kin"), ",")
	known := slices.DeleteFunc(flow.KnownNames(env.Store), func(name string) bool {
		return slices.Contains(kin, name) || words.Name(name) == ""
	})
	return append(known[:min(len(known), mostChips-len(kin))], kin...)
}

func (r *roster) people() (names []string) {
	for _, side := range r.options.Sides {
		if side.Computer == yutnori.Person {
			names = append(names, side.Members...)
		}
	}
	return names
}

func (r *roster) changed() {
	r.remember()
	r.list()
	r.env.Relayout()
}

func (r *roster) addTyped() {
	if name := strings.TrimSpace(r.field.Text); name != "" && r.add(name) {
		r.field.SetText("")
	}
}

// add puts someone in the smallest team, and tells whether there was room.
func (r *roster) add(name string) bool {
	options, seated := flow.Join(*r.options, name, r.maySeat)
	*r.options = options
	r.remember()
	r.list()
	layout.SetVisible(r.full, !seated)
	r.env.Relayout()
	return seated
}

func (r *roster) toggle(name string) {
	for seat, side := range r.options.Sides {
		if i := slices.Index(side.Members, name); i >= 0 && side.Computer == yutnori.Person {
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

// drawTeams makes two teams at least, if need be in a computer's seat.
func (r *roster) drawTeams() {
	r.addTyped()
	people := r.people()
	isPerson := func(side yutnori.Side) bool { return side.Computer == yutnori.Person }
	if sides := r.options.Sides; !slices.ContainsFunc(sides[slices.IndexFunc(sides, isPerson)+1:], isPerson) {
		sides[slices.IndexFunc(sides, func(side yutnori.Side) bool { return !isPerson(side) })].Computer = yutnori.Person
	}
	*r.options = flow.DrawTeams(*r.options, people, r.env.Whims)
	r.changed()
}

func (r *roster) list() {
	r.full.Hide()
	r.teams.Objects = nil
	for seat, side := range r.options.Sides {
		if side.Computer == yutnori.Person {
			r.teams.Add(r.team(seat))
		}
	}
	r.markChips()
}

func (r *roster) markChips() {
	people := r.people()
	r.draw.SetEnabled(len(people) >= 2)
	for _, chip := range r.chips {
		chip.Styled(controls.ChosenIf(slices.Contains(people, chip.Name)))
	}
}

func (r *roster) entry(text *string, placeholder string) *controls.Entry {
	entry := controls.NewEntry(*text, placeholder, yutnori.MaxName, func(typed string) {
		*text = typed
		r.remember()
		r.markChips()
	})
	entry.OnSubmitted = func(string) { r.field.FocusIn(r.Container) }
	return entry
}

func (r *roster) team(seat int) fyne.CanvasObject {
	env, side := r.env, &r.options.Sides[seat]
	indented := func(first fyne.CanvasObject, rest ...fyne.CanvasObject) fyne.CanvasObject {
		return layout.Row(6, append([]fyne.CanvasObject{layout.Sized(pieceColumn, 0, first)}, rest...)...)
	}
	form := layout.Column(6, indented(controls.NewPicture(pieceArt(uint8(seat))), layout.Grow(r.entry(&side.Name, colourName(env, uint8(seat))))))
	for i := range side.Members {
		r.newest[seat] = r.entry(&side.Members[i], env.Count("yutnori.member", i+1))
		remove := controls.NewIconButton(env.Say("yutnori.remove-member"), look.IconClose, func() { r.remove(seat, i) })
		form.Add(indented(layout.Layers(), layout.Grow(r.newest[seat]), remove.Styled(controls.Bare)))
	}
	if len(side.Members) < yutnori.MaxMembers {
		form.Add(indented(layout.Layers(), controls.NewButton(env.Say("yutnori.add-member"), func() {
			side.Members = append(side.Members, "")
			r.changed()
			r.newest[seat].FocusIn(r.Container)
		})))
	}
	return form
}
