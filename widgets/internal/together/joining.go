package together

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"slices"
	"strings"
	"unicode"

	"madang/gamecore/people"
	"madang/gamecore/room"
	"madang/gamecore/room/client"
	"madang/widgets/internal/cast"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/words"
)

// nameSheet asks who has come: one of the household, or someone new.
func (v *visit) nameSheet() screen.Screen {
	const mostOffered = 24
	env, name := v.env, client.Recall(v.env.Store).Name
	return func(p *screen.Page) {
		join := controls.NewButton(env.Say("together.come-in"), func() { v.join(oneLine(name)) }).Styled(controls.Main)
		join.SetEnabled(oneLine(name) != "")
		entry := controls.NewEntry(name, env.Say("together.your-name"), room.MaxName, func(typed string) {
			name = typed
			join.SetEnabled(oneLine(name) != "")
		})
		entry.OnSubmitted = func(string) { join.Press() }
		household, others := layout.Grid(2, 6), v.view().Others
		for _, person := range others[:min(len(others), mostOffered)] {
			face := cast.Face(person.Member().Face)
			household.Add(controls.BadgedLink(face, words.Name(person.Name), "", func() { v.join(person.Name) }))
		}
		p.AsSheet(env.Say("together.who-are-you"), layout.Column(look.Gap, household, env.Checked(entry)))
		p.Footer, p.Confirm = join, join.Press
	}
}

func oneLine(typed string) string {
	return strings.Join(strings.FieldsFunc(typed,
		func(r rune) bool { return unicode.IsControl(r) || unicode.IsSpace(r) }), " ")
}

// join keeps its key first, so that an answer that is lost costs no second place.
func (v *visit) join(name string) {
	v.ticket.Key = cmp.Or(v.ticket.Key, rand.Text())
	client.Remember(v.env.Store, func(m *client.Memory) { m.Name = name })
	v.keep()
	line := v.client(v.ticket.Link)
	asked := room.Joining{Name: name, Face: v.env.People.List().Current(people.Named(name)).Face, Key: v.ticket.Key}
	if slices.ContainsFunc(v.view().Others, func(p room.Person) bool { return people.SameName(p.Name, name) }) {
		asked.Face = "" // they have one
	}
	wasClaimed := v.claimed != 0
	v.claimed = 0
	v.ask(func(ctx context.Context) func() {
		ctx, cancel := context.WithTimeout(ctx, patience)
		defer cancel()
		pass, err := line.Join(ctx, asked)
		return func() {
			var refusal *room.Refusal
			switch isTaken := errors.As(err, &refusal) && refusal.Person != 0; {
			case v.ctx.Err() != nil:
			case isTaken && wasClaimed:
				v.tell("together.claim-refused", nil)
			case isTaken:
				v.askToClaim(refusal.Person, name)
			case err != nil:
				v.tellUnreached("together.no-answer", err)
			default:
				v.ticket.Guest = pass
				v.keep()
				v.follow()
				v.show()
			}
		}
	})
}

func (v *visit) askToClaim(person int, name string) {
	env := v.env
	question := env.Say("together.name-taken", words.With{"Name": words.Name(name)})
	env.Ask(env.Say("together.is-that-you"), question, env.Say("together.that-is-me"), func() {
		v.claimed = person
		v.show()
		v.banner.announce(env.Say("together.claiming"))
		v.send("", client.Claim(person, v.ticket.Key))
	})
}

// followClaim joins again once the owner has answered.
func (v *visit) followClaim(before, view room.View) {
	was, _ := before.Find(v.claimed)
	if now, _ := view.Find(v.claimed); was.Claimed && !now.Claimed {
		v.join(was.Name)
	}
}
