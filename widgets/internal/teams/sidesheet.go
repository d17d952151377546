package teams

import (
	"strings"

	"fyne.io/fyne/v2"

	"madang/gamecore/people"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/words"
)

const fewestSides = 2

// openSide is the sheet of a side's name, and of who plays it.
func (e editor) openSide(seat int) {
	env, name, title := e.env, e.sides()[seat].Name, e.sideName(seat)
	isGone := func() bool { return seat >= len(e.sides()) }
	env.Push(func(p *screen.Page) {
		rows, message := layout.Column(6), controls.Note("")
		p.AsSheet(title, rows)
		env.CloseWhen(p, isGone, e.Lineup)
		if isGone() {
			return
		}
		// closeThen keeps the name that was typed, whichever button ends the sheet.
		closeThen := func(do func()) {
			name := strings.TrimSpace(name)
			if e.isSideCalled(name, seat) {
				message.Set(env.Say("people.side-taken", words.With{"Name": words.Name(name)}), look.Colours().Bad)
				env.Relayout()
				return
			}
			env.Pop()
			if !isGone() {
				e.rename(seat, name)
				do()
			}
		}
		if e.Rename != nil {
			entry := controls.NewEntry(name, e.Name(seat), people.MaxName, func(typed string) { name = typed })
			entry.OnSubmitted = func(string) { p.Confirm() }
			rows.Add(controls.Captioned(env.Say("people.side-name"), env.Checked(entry), message))
		}
		if e.SetComputer != nil {
			rows.Add(e.whoPlays(seat, func(level people.Level) { closeThen(func() { e.SetComputer(seat, level) }) }))
		}
		if e.RemoveSide != nil && len(e.sides()) > fewestSides {
			rows.Add(controls.NewButton(env.Say("people.remove-side"), func() {
				env.Pop()
				e.RemoveSide(seat)
			}))
		}
		finish(env, p, func() { closeThen(func() {}) })
	})
}

func (e editor) rename(seat int, name string) {
	if e.Rename != nil && name != strings.TrimSpace(e.sides()[seat].Name) {
		e.Rename(seat, name)
	}
}

func (e editor) isSideCalled(name string, except int) bool {
	for seat, side := range e.sides() {
		isSame := people.SameName(side.Name, name) || side.Name == "" && people.SameName(e.Name(seat), name)
		if name != "" && seat != except && isSame {
			return true
		}
	}
	return false
}

func (e editor) whoPlays(seat int, pick func(people.Level)) fyne.CanvasObject {
	side := e.sides()[seat]
	byPeople := controls.NewButton(e.env.Say("people.by-people"), func() { pick("") })
	return controls.Captioned(e.env.Say("people.who-plays"),
		byPeople.Styled(controls.ChosenIf(side.IsPerson())), Opponents(e.env, e.Levels, side.Computer, pick))
}
