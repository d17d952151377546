package cupview

import (
	"cmp"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"madang/gamecore/cup"
	"madang/gamecore/people"
	"madang/widgets/internal/cast"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/words"
)

func membersOf(side people.Side) string {
	var names []string
	for _, member := range side.Named() {
		names = append(names, words.Name(member.Name))
	}
	return strings.Join(names, ", ")
}

// teamForm is an entrant's name and members as they are being chosen.
type teamForm struct {
	env    *screen.Env
	side   people.Side
	others []people.Side
	// newcomer is the name that is being typed, and refusal why the form was not taken.
	newcomer, refusal string
}

// openTeam is the sheet of one entrant, before the draw or after it.
func openTeam(env *screen.Env, entrants []people.Side, entrant int, leave screen.MenuItem, save func(people.Side)) {
	entrants = people.Clone(entrants)
	f := &teamForm{env: env, side: entrants[entrant]}
	f.side.Name = f.side.Title()
	f.others = slices.Delete(entrants, entrant, entrant+1)
	env.Push(func(p *screen.Page) {
		done := func() {
			f.addNewcomer()
			f.refusal = f.check()
			if f.refusal != "" {
				env.Rebuild()
				return
			}
			f.side.Name = strings.TrimSpace(f.side.Name)
			save(f.side)
			env.Pop()
		}
		name := controls.NewEntry(f.side.Name, env.Say("people.side-name"), people.MaxName,
			func(typed string) { f.side.Name = typed })
		refusal := controls.Note(f.refusal)
		refusal.Colour = look.Colours().Bad
		layout.SetVisible(refusal, f.refusal != "")
		rows := layout.Column(look.Gap, env.Checked(name), refusal)
		if f.side.IsPerson() {
			rows.Add(controls.Captioned(env.Say("cup.members"), f.household(), f.adding()))
		}
		p.AsSheet(env.Count("cup.team", entrant+1), rows)
		p.Confirm = done
		p.Footer = layout.Grid(2, look.Gap, controls.NewButton(leave.Title, closing(env, leave.Do)),
			controls.NewButton(env.Say("app.ok"), done).Styled(controls.Main))
	})
}

func (f *teamForm) check() string {
	isNamesake := func(other people.Side) bool { return people.SameName(other.Title(), f.side.Name) }
	switch {
	case people.SameName(f.side.Name, ""):
		return f.env.Say("people.blank")
	case slices.ContainsFunc(f.others, isNamesake):
		return explain(f.env, &cup.RepeatError{Name: f.side.Name})
	case len(f.side.Members) > people.MaxMembers:
		return f.env.Count("people.full", people.MaxMembers)
	}
	return ""
}

func (f *teamForm) household() *fyne.Container {
	list := f.env.People.List()
	list.Meet(f.side.Members...)
	buttons := layout.Grid(3, 6)
	for _, person := range list.People {
		button := controls.NewButton(cmp.Or(words.Name(person.Name), cast.Name(f.env.Book, person.Face)), nil).MayCut()
		button.OnTapped = func() {
			if f.side.Has(person) {
				f.side.Members = slices.DeleteFunc(f.side.Members, person.Is)
			} else {
				f.side.Members = append(f.side.Members, person)
			}
			button.Styled(controls.ChosenIf(f.side.Has(person)))
		}
		buttons.Add(button.Styled(controls.ChosenIf(f.side.Has(person))))
	}
	return buttons
}

func (f *teamForm) adding() *fyne.Container {
	add := controls.NewButton(f.env.Say("people.add"), func() {
		f.addNewcomer()
		f.env.Rebuild()
	})
	entry := controls.NewEntry(f.newcomer, f.env.Say("people.name"), people.MaxName,
		func(typed string) { f.newcomer = typed })
	entry.OnSubmitted = func(string) { add.Press() }
	return layout.Row(6, layout.Grow(f.env.Checked(entry)), layout.Column(0, add))
}

func (f *teamForm) addNewcomer() {
	person := f.env.People.List().Current(people.Named(strings.TrimSpace(f.newcomer)))
	f.newcomer = ""
	if person.ID != "" && !f.side.Has(person) {
		f.env.People.Meet(person)
		f.side.Members = append(f.side.Members, person)
	}
}
