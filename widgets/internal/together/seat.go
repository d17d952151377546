package together

import (
	"strings"
	"unicode"

	"fyne.io/fyne/v2"

	"madang/gamecore/room"
	"madang/gamecore/room/client"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/words"
)

// seatSheet offers a seat, or a place among the watchers, and the owner's say over it.
func (v *visit) seatSheet(seat int) screen.Screen {
	name := client.Recall(v.env.Store).Name
	return func(p *screen.Page) {
		env := v.env
		title := "together.sit"
		if seat == room.Watching {
			title = "together.watch"
		}
		join := controls.NewButton(env.Say(title), func() { v.sit(seat, oneLine(name)) }).Styled(controls.Main)
		join.SetEnabled(oneLine(name) != "")
		entry := controls.NewEntry(name, env.Say("together.your-name"), room.MaxName, func(typed string) {
			name = typed
			join.SetEnabled(oneLine(name) != "")
		})
		entry.OnSubmitted = func(string) { join.Press() }
		joining, who, powers := layout.Column(6, env.Checked(entry), join), controls.Body(""), layout.Column(6)
		closed := controls.Note(env.Say("together.seat-closed"))
		p.AsSheet(env.Say("together.title"), layout.Column(look.Margin,
			layout.Column(2, controls.Heading(v.sideName(seat), 17).Within(0), who), joining, closed, powers))
		p.Confirm = func() {
			if joining.Visible() {
				join.Press()
			}
		}
		isBuilt := false
		screen.Bind(p, v.heard, func(view room.View) {
			mine, isIn := view.SeatOf(v.ticket.Guest.Person)
			isMine, isOpen := isIn && mine == seat, seat == room.Watching || view.Seats[seat].Open
			who.SetText(v.whoPlays(seat))
			layout.SetVisible(who, who.Text() != "")
			layout.SetVisible(joining, isOpen && !isMine)
			layout.SetVisible(closed, !isOpen && !isMine && !v.isOwner())
			powers.Objects = v.powersOver(seat)
			if isBuilt {
				env.Relayout()
			}
			isBuilt = true
		})
	}
}

func oneLine(typed string) string {
	return strings.Join(strings.FieldsFunc(typed,
		func(r rune) bool { return unicode.IsControl(r) || unicode.IsSpace(r) }), " ")
}

func (v *visit) powersOver(seat int) []fyne.CanvasObject {
	if !v.isOwner() {
		return nil
	}
	env, view := v.env, v.view()
	var rows []fyne.CanvasObject
	offer := func(title string, order client.Order) {
		rows = append(rows, controls.Link(title, "", func() {
			env.Pop()
			v.send(v.ticket.Owner, order)
		}))
	}
	for _, person := range v.peopleAt(seat) {
		offer(env.Say("together.remove", words.With{"Name": words.Name(person.Name)}), client.Remove(person.ID))
	}
	if seat == room.Watching || view.Turn == nil {
		return rows
	}
	side := view.Seats[seat]
	if side.Computer != "" {
		offer(env.Say("together.take-back"), client.OpenSeat(seat))
		return rows
	}
	if !side.Open && len(side.People) < v.game.sideSize {
		offer(env.Say("together.let-in"), client.OpenSeat(seat))
	}
	if v.match.canHandToComputer(seat) {
		offer(env.Say("together.hand-over"), client.HandToComputer(seat))
	}
	return rows
}
