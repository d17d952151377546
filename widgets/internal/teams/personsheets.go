package teams

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"madang/gamecore/people"
	"madang/widgets/internal/cast"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/words"
)

// openPerson asks where someone goes.
func (e editor) openPerson(person people.Person) {
	env := e.env
	closing := func(do func()) func() {
		return func() {
			env.Pop()
			do()
		}
	}
	env.Push(func(p *screen.Page) {
		places, from := layout.Grid(2, 6), people.SeatOf(e.sides(), person)
		for seat := range e.sides() {
			if seat != from && e.takesPeople(seat) {
				places.Add(e.sideButton(seat, closing(func() { e.move(person, seat) })))
			}
		}
		if from != people.NoSeat {
			places.Add(controls.NewButton(env.Say("people.sit-out"), closing(func() { e.move(person, people.NoSeat) })))
		}
		rows := layout.Column(look.Margin)
		if e.Move != nil {
			rows.Add(controls.Captioned(env.Say("people.move-to"), places))
		}
		if e.Change != nil {
			rows.Add(controls.BadgedLink(cast.Face(person.Face), env.Say("people.name-and-face"), "",
				closing(func() { e.openChanging(person) })))
		}
		if e.More != nil {
			for _, item := range e.More(person) {
				rows.Add(controls.Link(item.Title, "", closing(item.Do)))
			}
		}
		if e.Remove != nil {
			rows.Add(controls.Link(env.Say("people.remove"), "", closing(func() { e.askToRemove(person) })))
		}
		p.AsSheet(words.Name(e.nameOf(person)), rows)
	})
}

func (e editor) sideButton(seat int, tapped func()) *controls.Button {
	fill, ink := colours(seat)
	back := &canvas.Rectangle{FillColor: fill, CornerRadius: look.Zoom(look.Radius - 3)}
	content := layout.Pad(3, 3, layout.Layers(back, layout.Pad(look.Gap, look.Gap, e.titleOf(seat, ink))))
	return controls.NewCardButton(e.sideName(seat), content, tapped)
}

func (e editor) askToRemove(person people.Person) {
	env := e.env
	env.Ask(words.Name(e.nameOf(person)), env.Say("people.remove-question"), env.Say("people.remove"),
		func() { e.Remove(person) })
}

// form is a person's name and face as they are being chosen.
type form struct {
	editor
	draft   *people.Person
	entry   *controls.Entry
	message *controls.Label
	faces   *fyne.Container
}

func (e editor) newForm(draft *people.Person) *form {
	f := &form{editor: e, draft: draft, message: controls.Note("")}
	f.entry = controls.NewEntry(draft.Name, e.env.Say("people.name"), people.MaxName,
		func(typed string) { draft.Name = typed })
	var buttons []fyne.CanvasObject
	for _, face := range people.Faces() {
		picture := layout.Pad(0, 4, square(40, cast.Face(face)))
		buttons = append(buttons, controls.NewCardButton(cast.Name(e.env.Book, face), picture, func() { f.pick(face) }))
	}
	f.faces = layout.Grid(5, chipGap, buttons...)
	f.pick(draft.Face)
	return f
}

func (f *form) pick(face people.Face) {
	f.draft.Face = face
	for i, offered := range people.Faces() {
		f.faces.Objects[i].(*controls.Button).Styled(controls.ChosenIf(offered == face))
	}
}

// accepts tells whether the draft's person can have a name, and otherwise says why not.
func (f *form) accepts(name string) bool {
	isTaken := slices.ContainsFunc(f.Lineup.Now().everyone(), func(other people.Person) bool {
		return !other.Is(*f.draft) && people.SameName(other.Name, name)
	})
	switch {
	case people.SameName(name, ""):
		f.message.Set(f.env.Say("people.blank"), look.Colours().Bad)
	case isTaken:
		f.message.Set(f.env.Say("people.taken", words.With{"Name": words.Name(name)}), look.Colours().Bad)
	default:
		return true
	}
	f.env.Relayout()
	return false
}

func (e editor) openChanging(person people.Person) {
	env := e.env
	env.Push(func(p *screen.Page) {
		f := e.newForm(&person)
		f.entry.OnSubmitted = func(string) { p.Confirm() }
		p.AsSheet(env.Say("people.name-and-face"), layout.Column(6, env.Checked(f.entry), f.message, f.faces))
		finish(env, p, func() {
			if f.accepts(person.Name) {
				env.Pop()
				person.Name = strings.TrimSpace(person.Name)
				e.Change(person)
			}
		})
	})
}

// openAdding stays open, since people come several at a time.
func (e editor) openAdding() {
	env := e.env
	draft := people.Person{Face: people.RarestFace(e.Lineup.Now().everyone())}
	env.Push(func(p *screen.Page) {
		f := e.newForm(&draft)
		addTyped := func() { f.addTyped() }
		f.entry.OnSubmitted = func(string) { addTyped() }
		add := controls.NewButton(env.Say("people.add"), addTyped)
		p.AsSheet(env.Say("people.who-else"), layout.Column(6,
			f.kin(p),
			layout.Row(6, layout.Grow(env.Checked(f.entry)), layout.Column(0, add)),
			f.message, f.faces))
		finish(env, p, func() {
			if strings.TrimSpace(draft.Name) == "" || f.addTyped() {
				env.Pop()
			}
		})
	})
}

// kin offers the names that any family has, so that nobody need type.
func (f *form) kin(p *screen.Page) fyne.CanvasObject {
	var buttons []fyne.CanvasObject
	for name := range strings.SplitSeq(f.env.Say("people.kin"), ",") {
		button := controls.NewButton(name, func() { f.add(name) }).OneLine()
		screen.Bind(p, f.Lineup, func(lineup Lineup) {
			hasIt := func(person people.Person) bool { return people.SameName(person.Name, name) }
			button.SetEnabled(!slices.ContainsFunc(lineup.everyone(), hasIt))
		})
		buttons = append(buttons, button)
	}
	return layout.Grid(4, chipGap, buttons...)
}

func (f *form) addTyped() (added bool) {
	added = f.add(strings.TrimSpace(f.draft.Name))
	if added {
		f.entry.SetText("")
	}
	return added
}

func (f *form) add(name string) bool {
	if !f.accepts(name) {
		return false
	}
	known := append(f.Lineup.Now().everyone(), *f.draft)
	f.message.Set(f.env.Say("people.added", words.With{"Name": words.Name(name)}), look.Colours().Good)
	f.Add(name, f.draft.Face)
	f.pick(people.RarestFace(known))
	f.env.Relayout()
	return true
}

// finish gives a sheet its OK.
func finish(env *screen.Env, p *screen.Page, done func()) {
	p.Footer = controls.NewButton(env.Say("app.ok"), done).Styled(controls.Main)
	p.Confirm = done
}
