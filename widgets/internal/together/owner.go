package together

import (
	"slices"

	"madang/gamecore/people"
	"madang/gamecore/room"
	"madang/gamecore/room/client"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/teams"
	"madang/widgets/internal/words"
)

// ownersActions change the seats themselves only before the first move, as that takes a new game.
func (v *visit) ownersActions(s stage) teams.Actions {
	actions := teams.Actions{Move: v.move, Add: v.add, Change: v.change, More: v.powersOver}
	if s.begun && !s.decided {
		actions.SetComputer = v.setComputer
	}
	if s.begun || v.view().Fixture != "" {
		return actions
	}
	seats := v.game.seats
	editing := func(edit func([]people.Side) []people.Side) { v.playBetween(edit(v.view().Sides())) }
	actions.Deal = func() { v.playBetween(people.Deal(v.view().Sides(), v.view().Playing(), seats.Size, v.env.Rand)) }
	actions.Rename = func(seat int, name string) {
		editing(func(sides []people.Side) []people.Side {
			sides[seat].Name = name
			return sides
		})
	}
	actions.SetComputer = func(seat int, level people.Level) {
		editing(func(sides []people.Side) []people.Side {
			sides[seat].Computer = level
			if level != "" {
				sides[seat].Members = nil
			}
			return sides
		})
	}
	if seats.Size == 1 { // such a side goes by its person's name
		actions.Rename = nil
	}
	if seats.Most > 2 {
		actions.AddSide = func() { v.playBetween(append(v.view().Sides(), people.Side{})) }
		actions.RemoveSide = func(seat int) { v.playBetween(slices.Delete(v.view().Sides(), seat, seat+1)) }
	}
	return actions
}

func (v *visit) move(member people.Person, seat int) {
	person, _ := v.view().Known(member)
	if seat != people.NoSeat && !v.view().Sides()[seat].IsPerson() {
		v.order(client.OpenSeat(seat), client.Move(person.ID, seat))
	} else {
		v.order(client.Move(person.ID, seat))
	}
}

func (v *visit) add(name string, face people.Face) {
	person, err := v.env.People.Add(name, face)
	if err != nil { // the household has them, though the room has not
		person = v.env.People.List().Current(people.Named(name))
	}
	v.toSeat = append(v.toSeat, person)
	v.order(client.Add(person))
}

// seatAdded puts those whom the owner has just added in the smallest team.
func (v *visit) seatAdded(view room.View) {
	v.toSeat = slices.DeleteFunc(v.toSeat, func(added people.Person) bool {
		person, isIn := view.Known(added)
		if isIn {
			v.order(client.Move(person.ID, people.Smallest(view.Sides(), v.game.seats.Size)))
		}
		return isIn
	})
}

func (v *visit) change(person people.Person) {
	_ = v.env.People.Change(person) // a name that only the household has twice is still the room's to take
	v.order(client.Add(person))
}

func (v *visit) setComputer(seat int, level people.Level) {
	if level == "" {
		v.order(client.OpenSeat(seat))
	} else {
		v.order(client.HandToComputer(seat))
	}
}

func (v *visit) powersOver(member people.Person) (items []screen.MenuItem) {
	view := v.view()
	person, _ := view.Known(member)
	offer := func(key string, order client.Order) {
		title := v.env.Say(key, words.With{"Name": words.Name(person.Name)})
		items = append(items, screen.MenuItem{Title: title, Do: func() { v.order(order) }})
	}
	if person.Claimed {
		offer("together.let-back-in", client.HandOver(person.ID))
		offer("together.refuse-claim", client.RefuseClaim(person.ID))
	}
	if person.StandIn {
		offer("together.is-back", client.ComeBack(person.ID))
	} else if person.Seat != nil && !view.Lobby && view.Turn != nil {
		offer("together.stand-in", client.StandIn(person.ID))
	}
	if _, hasPhone := view.SeatOf(person.ID); hasPhone {
		offer("together.remove", client.Remove(person.ID))
	}
	return items
}

// playBetween takes the room to its lobby, with a game by the same rules.
func (v *visit) playBetween(sides []people.Side) {
	opening, err := v.match.next(sides)
	if err != nil {
		v.tell("together.not-these-sides", nil)
		return
	}
	v.playNext(opening, true)
}

func (v *visit) playNext(opening room.Opening, seated bool) {
	opening.People = v.env.People.List().People
	v.askToReplace(func() {
		v.orderNext(opening, seated)
		if !v.Stage.ShowsRoom() {
			v.show()
		}
	})
}

func (v *visit) orderNext(opening room.Opening, seated bool) {
	revision := v.view().Revision
	v.order(client.NextGame(room.NextGame{Revision: &revision, Opening: opening, Seated: seated}))
}

// askToReplace asks before another game takes the place of an unfinished one, which is kept.
func (v *visit) askToReplace(replace func()) {
	if !v.view().IsUnderWay() {
		replace()
		return
	}
	env := v.env
	env.Ask(env.Say("together.next-game"), env.Say("together.next-question"), env.Say("together.next-game"), replace)
}

// eveningSheet changes the game, its rules, and what holds for the whole evening.
func (v *visit) eveningSheet(p *screen.Page) {
	env, settings, playing := v.env, v.view().Settings, v.game
	games := controls.Choice(&playing, v.Games, func(g *Game) string { return env.Say(g.name + ".title") }, func() {
		env.Pop()
		if playing != v.game {
			v.changeGame(playing)
		}
	})
	summary, _ := v.match.summary()
	rules := controls.Link(env.Say("together.rules"), summary, func() {
		env.Pop()
		v.isChangingRules = true
		env.Push(v.game.rules)
	})
	cheering := !settings.NoCheers
	configure := func() {
		settings.NoCheers = !cheering
		v.order(client.Configure(settings))
	}
	timer := controls.Choice(&settings.TurnSeconds, []int{0, 15, 30, 60}, func(seconds int) string {
		if seconds == 0 {
			return env.Say("together.timer-off")
		}
		return env.Count("together.seconds", seconds)
	}, configure)
	game := controls.Captioned(env.Say("together.game"), games, rules)
	layout.SetVisible(game, v.view().Fixture == "")
	env.Info(p, env.Say("together.title"), game,
		controls.Captioned(env.Say("together.timer"), timer, controls.Note(env.Say("together.timer-detail"))),
		controls.Toggle(env.Say("together.cheers"), env.Say("together.cheers-detail"), &cheering, configure))
}

// applyRules gives the room the rules as their sheet was left.
func (v *visit) applyRules() {
	v.isChangingRules = false
	if opening, err := v.game.first(v.view().Sides()); err == nil && !v.match.hasRulesOf(opening) {
		v.playNext(opening, true)
	}
}

func (v *visit) changeGame(game *Game) {
	sides := v.view().Sides()
	sides = sides[:min(len(sides), max(2, game.seats.Most))]
	for seat, side := range sides {
		if level := slices.Index(v.game.seats.Levels, side.Computer); !side.IsPerson() {
			sides[seat].Computer = game.seats.Levels[max(0, level)]
		}
	}
	opening, err := game.first(sides)
	if err != nil {
		v.tell("together.not-these-sides", nil)
		return
	}
	v.playNext(opening, true)
}
