package teams

import (
	"slices"

	"madang/gamecore/people"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/words"
)

// local answers the screen at once, from the household.
type local struct {
	env     *screen.Env
	lineup  screen.Value[Lineup]
	size    int
	changed func([]people.Side)
}

// Recount returns more sides or fewer, by adding to the end or taking from it.
type Recount func(sides []people.Side, count int) []people.Side

// Local returns the config for sides that are kept on this device, and calls changed after each change to
// them. With no recount their number is fixed.
func Local(env *screen.Env, seats Seats, sides []people.Side, recount Recount, changed func([]people.Side)) Config {
	l := local{env, screen.NewValue(Lineup{}), seats.Size, changed}
	l.publish(sides)
	config := Config{Lineup: l.lineup, Seats: seats, Actions: Actions{
		Move: l.move, Deal: l.deal, Add: l.add, Change: l.change, Remove: l.remove,
		Rename: l.rename, SetComputer: l.setComputer,
	}}
	if recount != nil {
		config.AddSide = func() { l.set(recount(l.sides(), len(l.sides())+1)) }
		config.RemoveSide = func(seat int) {
			last := append(slices.Delete(l.sides(), seat, seat+1), l.sides()[seat])
			l.set(recount(last, len(last)-1))
		}
	}
	return config
}

func (l local) sides() []people.Side { return people.Clone(l.lineup.Now().Sides) }

func (l local) publish(sides []people.Side) {
	l.env.People.Meet(people.Placed(sides)...)
	list := l.env.People.List()
	l.lineup.Publish(Lineup{Sides: list.Seated(sides), People: list.People})
}

func (l local) set(sides []people.Side) {
	l.publish(sides)
	l.changed(l.sides())
}

func (l local) move(person people.Person, seat int) {
	sides, _ := people.Move(l.sides(), person, seat, l.size) // a newcomer for whom no side has space stays below
	l.set(sides)
}

// deal deals those who have been placed, as the others may not be here, or else everyone.
func (l local) deal() {
	dealt := people.Placed(l.sides())
	if len(dealt) < 2 {
		dealt = l.lineup.Now().everyone()
	}
	l.set(people.Deal(l.sides(), dealt, l.size, l.env.Rand))
}

func (l local) add(name string, face people.Face) {
	person, err := l.env.People.Add(name, face)
	if err != nil {
		l.refuse(name)
		return
	}
	l.move(person, people.Smallest(l.sides(), l.size))
}

func (l local) change(person people.Person) {
	if err := l.env.People.Change(person); err != nil {
		l.refuse(person.Name)
		return
	}
	l.set(l.sides())
}

// refuse is for a name that another copy of the app has just given out.
func (l local) refuse(name string) {
	l.publish(l.sides())
	l.env.Tell(l.env.Say("people.name"), l.env.Say("people.taken", words.With{"Name": words.Name(name)}))
}

func (l local) remove(person people.Person) {
	l.env.People.Remove(person)
	l.move(person, people.NoSeat)
}

func (l local) rename(seat int, name string) {
	sides := l.sides()
	sides[seat].Name = name
	l.set(sides)
}

func (l local) setComputer(seat int, level people.Level) {
	sides := l.sides()
	sides[seat].Computer = level
	l.set(sides)
}
