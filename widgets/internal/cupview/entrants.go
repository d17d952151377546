package cupview

import (
	"cmp"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"madang/gamecore/cup"
	"madang/gamecore/people"
	"madang/widgets/internal/cast"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
	"madang/widgets/internal/platform"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/teams"
	"madang/widgets/internal/words"
)

func (d *draft) set(entrants []people.Side) {
	d.plan.Entrants = entrants
	d.publish()
}

func (d *draft) entrants() fyne.CanvasObject {
	var cards []fyne.CanvasObject
	for entrant, side := range d.plan.Entrants {
		name := controls.Heading(cmp.Or(words.Line(side.Title()), d.env.Count("cup.team", entrant+1)), 16)
		members := controls.Note(membersOf(side)).Within(1)
		name.MayCut, members.MayCut = true, true
		layout.SetVisible(members, members.Text() != "")
		content := layout.Row(6, layout.Sized(36, 44, controls.NewPicture(cast.Face(cup.FacesOf(side)[0]))),
			layout.Grow(layout.Middle(layout.Column(0, name, members))))
		cards = append(cards, controls.NewCardButton(name.Text(), layout.Pad(6, 4, content), func() { d.edit(entrant) }))
	}
	return controls.Captioned(d.env.Count("cup.count", len(cards)), layout.Wrap(140, 6, cards...))
}

func (d *draft) edit(entrant int) {
	remove := screen.MenuItem{Title: d.env.Say("cup.remove"), Do: func() {
		d.set(slices.Delete(d.plan.Entrants, entrant, entrant+1))
	}}
	openTeam(d.env, d.plan.Entrants, entrant, remove, func(side people.Side) {
		d.set(cup.Replaced(d.plan.Entrants, entrant, side))
	})
}

func (d *draft) adding() fyne.CanvasObject {
	const longest = 2000
	env := d.env
	entry := controls.NewEntry(d.typed, env.Say("cup.type"), longest, func(typed string) { d.typed = typed })
	entry.OnSubmitted = func(string) {
		d.add(d.typed)
		entry.SetText("")
	}
	add := controls.NewButton(env.Say("people.add"), func() { entry.OnSubmitted(d.typed) })
	return layout.Column(6, layout.Row(6, layout.Grow(env.Checked(entry)), layout.Column(0, add)),
		layout.Wrap(130, 6,
			controls.NewButton(env.Say("cup.paste"), func() { platform.Paste(d.paste) }),
			controls.NewButton(env.Say("cup.from-people"), func() { env.Push(d.dealingSheet()) }),
			controls.NewButton(env.Say("cup.add-computer"), func() { env.Push(d.computerSheet) }),
			controls.NewButton(env.Say("cup.remove-all"), func() { d.set(nil) })))
}

func (d *draft) addTyped() {
	typed := d.typed
	d.typed = ""
	d.env.Rebuild()
	d.add(typed)
}

func (d *draft) paste(text string) {
	if len(cup.ReadList(text)) == 0 {
		d.env.Tell(d.env.Say("cup.paste"), d.env.Say("cup.nothing-pasted"))
		return
	}
	d.add(text)
}

// add shows even a list that is somewhat too long, so that teams can be taken off it.
func (d *draft) add(text string) {
	entrants, added, household := d.plan.Entrants, cup.ReadList(text), d.env.People.List()
	if len(added) >= cup.Fewest && d.isUntouched() {
		entrants = nil
	}
	if count := len(entrants) + len(added); count > 2*cup.Most {
		d.env.Tell(d.env.Say("cup.title"), explain(d.env, &cup.CountError{Count: count, Most: cup.Most}))
		return
	}
	d.set(append(entrants, household.Seated(added)...))
}

func (d *draft) computerSheet(p *screen.Page) {
	var levels []people.Level
	for _, face := range people.Opponents() {
		levels = append(levels, people.Level(face))
	}
	p.AsSheet(d.env.Say("cup.add-computer"), teams.Opponents(d.env, levels, "", func(level people.Level) {
		first := cast.Name(d.env.Book, people.Face(level))
		name := first
		isNamesake := func(side people.Side) bool { return people.SameName(side.Title(), name) }
		for number := 2; slices.ContainsFunc(d.plan.Entrants, isNamesake); number++ {
			name = first + " " + strconv.Itoa(number)
		}
		d.set(append(d.plan.Entrants, people.Side{Name: name, Computer: level}))
		d.env.Pop()
	}))
}

// dealingSheet asks who is here, and deals them into the teams or enters each alone.
func (d *draft) dealingSheet() screen.Screen {
	env := d.env
	here := &teamForm{env: env, side: people.Side{Members: env.People.List().People}}
	return func(p *screen.Page) {
		deal := controls.NewButton(env.Say("people.deal"), closing(env, func() {
			here.addNewcomer()
			d.set(cup.Dealt(d.plan.Entrants, here.side.Members, env.Rand))
		}))
		deal.SetEnabled(slices.ContainsFunc(d.plan.Entrants, people.Side.IsPerson))
		alone := controls.NewButton(env.Say("cup.each-alone"), closing(env, func() {
			here.addNewcomer()
			entrants := slices.DeleteFunc(d.plan.Entrants, people.Side.IsPerson)
			for _, person := range here.side.Members {
				entrants = append(entrants, people.Side{Members: []people.Person{person}})
			}
			d.set(entrants)
		}))
		p.AsSheet(env.Say("cup.who-is-here"), layout.Column(look.Gap, here.household(), here.adding()))
		p.Footer = layout.Grid(2, look.Gap, alone, deal.Styled(controls.Main))
	}
}
