// Package teams is the screen on which people are put on sides. It knows no game, and changes nothing
// itself: it shows a Lineup, and asks its owner for changes, which a room may answer later.
package teams

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"

	"madang/gamecore/people"
	"madang/gamecore/turnbased"
	"madang/widgets/internal/cast"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/words"
)

// Presence is how someone takes part.
type Presence int

// The presences.
const (
	AtScreen Presence = iota
	OnPhone
	Away
	StoodIn
)

// Lineup is what the screen shows.
type Lineup struct {
	Sides []people.Side
	// People are all who could play. Those on no side stand below the cards.
	People   []people.Person
	Presence map[people.ID]Presence
	// Wins counts each person's wins this evening.
	Wins map[people.ID]int
}

func (l Lineup) unplaced() []people.Person {
	return slices.DeleteFunc(slices.Clone(l.People), func(p people.Person) bool {
		return people.SeatOf(l.Sides, p) != people.NoSeat
	})
}

func (l Lineup) everyone() []people.Person { return append(people.Placed(l.Sides), l.unplaced()...) }

// Seats describes a game's seats.
type Seats struct {
	// Size is the most people on a side.
	Size int
	// Levels are the game's words for Chick, Magpie and Tiger.
	Levels []people.Level
	// Name names a side that has no name of its own.
	Name func(seat int) string
	// Badge, unless nil, draws a side's piece or mark.
	Badge func(seat int) controls.Art
	// Most is the number of sides at which AddSide is no longer offered.
	Most int
}

// Actions are the changes that the screen may ask for. One that is nil is not offered. The screen
// has already refused a full side, and a name that is blank or taken.
type Actions struct {
	// Move puts someone in a seat, or in people.NoSeat. A computer's is offered only along with SetComputer.
	Move func(person people.Person, seat int)
	Deal func()

	Add    func(name string, face people.Face)
	Change func(people.Person)
	Remove func(people.Person)
	// More returns further lines for someone's sheet.
	More func(people.Person) []screen.MenuItem

	Rename func(seat int, name string)
	// SetComputer gives a side to a computer, or with no level back to people.
	SetComputer func(seat int, level people.Level)
	AddSide     func()
	RemoveSide  func(seat int)
}

// Config is one use of the screen.
type Config struct {
	Lineup screen.Value[Lineup]
	Seats
	Actions
	// Only, unless empty, is the one person who can be moved or changed: a guest.
	Only people.ID
	// Beside stands left of the cards, or over them on a phone, and Footer under all. Either may be nil.
	Beside, Footer fyne.CanvasObject
}

// Show makes a page the team screen.
func Show(env *screen.Env, p *screen.Page, config Config) {
	v := newView(editor{env, config})
	p.Title = env.Say("people.title")
	p.Content = layout.Column(look.Gap, layout.Grow(v.root))
	if config.Footer != nil {
		p.Content = layout.Column(look.Gap, layout.Grow(v.root), config.Footer)
	}
	screen.Bind(p, config.Lineup, v.show)
}

// Footer returns the line under the teams: what will be played, which a tap changes, and the main button.
// The detail may be empty, and change nil.
func Footer(env *screen.Env, summary, detail string, change func(), main *controls.Button) fyne.CanvasObject {
	heading, note := controls.Heading(summary, 14).Within(2), controls.Note(detail).Within(1)
	heading.MayCut, note.MayCut = true, true
	layout.SetVisible(note, detail != "")
	link := controls.Heading(env.Say("people.change"), 13)
	link.Colour = look.Colours().Action
	layout.SetVisible(link, change != nil)
	lines := layout.Row(6, layout.Grow(layout.Middle(layout.Column(0, heading, note))), link)
	rules := controls.NewCardButton(env.Say("people.change"), layout.Pad(10, 4, lines), change)
	rules.SetEnabled(change != nil)
	return layout.Row(look.Gap, layout.Grow(rules), layout.Sized(104, 52, main.Styled(controls.Main)))
}

// editor checks what the player asks for, and passes it on.
type editor struct {
	env *screen.Env
	Config
}

func (e editor) sides() []people.Side { return e.Lineup.Now().Sides }

func (e editor) mayHandle(person people.Person) bool { return e.Only == "" || e.Only == person.ID }

// takesPeople keeps people off a computer's side where it could not be given back.
func (e editor) takesPeople(seat int) bool {
	return seat < len(e.sides()) && (e.sides()[seat].IsPerson() || e.SetComputer != nil)
}

func (e editor) sideName(seat int) string {
	return cmp.Or(words.Name(e.sides()[seat].Name), e.Name(seat))
}

func (e editor) opponent(level people.Level) people.Face {
	return turnbased.OpponentFace(e.Levels, level)
}

// nameOf falls back on the face, for a name of which the font has no letter.
func (e editor) nameOf(person people.Person) string {
	return cmp.Or(words.Line(person.Name), cast.Name(e.env.Book, person.Face))
}

// tap sends someone who is not placed to the smallest team. Of anyone else it asks what is wanted.
func (e editor) tap(person people.Person) {
	seat := people.Smallest(e.sides(), e.Size)
	hasMore := e.More != nil && len(e.More(person)) > 0
	if e.Move != nil && !hasMore && seat != people.NoSeat && people.SeatOf(e.sides(), person) == people.NoSeat {
		e.Move(person, seat)
		return
	}
	e.openPerson(person)
}

func (e editor) move(person people.Person, seat int) {
	switch sides := e.sides(); {
	case seat == people.SeatOf(sides, person) || seat != people.NoSeat && !e.takesPeople(seat):
	case seat != people.NoSeat && len(sides[seat].Members) >= e.Size:
		e.env.Tell(e.sideName(seat), e.env.Count("people.full", e.Size))
	default:
		e.Move(person, seat)
	}
}
