package teams_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"madang/gamecore/people"
	"madang/widgets/internal/catalog"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/teams"
	"madang/widgets/internal/testing/uitest"
	"madang/widgets/internal/words"
	"madang/widgets/tictactoeview"
)

var seats = teams.Seats{
	Size: people.MaxMembers, Most: 4, Levels: []people.Level{"low", "middle", "high"},
	Name: func(seat int) string { return []string{"Blue", "Red", "Green", "Yellow"}[seat] },
}

type app struct {
	*uitest.App
	env   *screen.Env
	sides []people.Side
}

// start borrows a game only to be given the window's Env.
func start(t *testing.T, language words.Language) *app {
	a, maker := &app{}, tictactoeview.Game()
	config := uitest.Config(catalog.Maker{Name: maker.Name, New: func(env *screen.Env) catalog.Game {
		a.env = env
		return maker.New(env)
	}})
	config.Language = language
	a.App = uitest.Start(t, config)
	return a
}

func (a *app) open(config teams.Config, beside bool) {
	a.env.Push(func(p *screen.Page) {
		config.Footer = teams.Footer(a.env, "Family rules · best of 3", "At stake: the washing-up", func() {},
			controls.NewButton(a.env.Say("app.start"), nil))
		if beside {
			config.Beside = layout.Sized(0, 190, controls.CardBack())
		}
		teams.Show(a.env, p, config)
	})
}

func (a *app) openLocal(seats teams.Seats, sides ...people.Side) {
	a.sides = sides
	recount := func(sides []people.Side, count int) []people.Side { return append(sides, people.Side{})[:count] }
	a.open(teams.Local(a.env, seats, sides, recount, func(changed []people.Side) { a.sides = changed }), false)
}

func team(names ...string) people.Side { return people.Side{Members: people.AllNamed(names...)} }

func (a *app) expectSides(want string) {
	a.Helper()
	var got []string
	for _, side := range a.sides {
		got = append(got, side.Name+string(side.Computer)+"("+strings.Join(people.Names(side.Members), " ")+")")
	}
	if strings.Join(got, " ") != want {
		a.Fatalf("the sides are %s, want %s", got, want)
	}
}

func (a *app) write(text string) { uitest.Find[*controls.Entry](a.App)[0].SetText(text) }

func (a *app) drag(name, onto string) {
	a.Window.Fingers().ForgetTap()
	from := a.Point(a.Button(name), .5, .5)
	way := a.Point(a.Button(onto), .5, .5).Subtract(from)
	a.Touch(from).Slide(way.X/2, way.Y/2).Slide(way.X/2, way.Y/2).Lift()
}

func TestAFamilyIsAddedWithoutTypingAndMovedByTapping(t *testing.T) {
	a := start(t, words.English)
	a.openLocal(seats, team(), team())
	a.Press("+ Person", "Grandma", "Tiger", "Dad", "Mum", "OK")
	a.expectSides("(Grandma Mum) (Dad)")
	if face := a.sides[1].Members[0].Face; face != people.Tiger {
		t.Errorf("Dad picked the tiger, and has the %s", face)
	}
	a.Press("Mum", "Red", "Grandma", "Sit out")
	a.expectSides("() (Dad Mum)")
	a.Press("Grandma")
	a.expectSides("(Grandma) (Dad Mum)")
}

func TestPeopleAreDragged(t *testing.T) {
	a := start(t, words.English)
	a.openLocal(seats, team("Ann", "Bo"), team("Cy"))
	a.drag("Ann", "Red")
	a.expectSides("(Bo) (Cy Ann)")
	a.drag("Cy", "Ann")
	a.expectSides("(Bo) (Cy Ann)")
	a.drag("Cy", "Deal the teams")
	a.expectSides("(Bo) (Ann)")
	a.drag("Cy", "Red")
	a.expectSides("(Bo) (Ann Cy)")
	a.ExpectFit("dragged")
}

func TestTheKeyboardMovesPeople(t *testing.T) {
	a := start(t, words.English)
	a.openLocal(seats, team("Ann"), team())
	for _, name := range []string{"Ann", "Red"} {
		for range 20 {
			if a.Native.Canvas().Focused() != fyne.Focusable(a.Button(name)) {
				a.Type(fyne.KeyDown)
			}
		}
		a.Type(fyne.KeyReturn)
	}
	a.expectSides("() (Ann)")
}

func TestBadNamesAndFullSidesAreRefusedWithTheCause(t *testing.T) {
	a, single := start(t, words.English), seats
	single.Size = 1
	a.openLocal(single, team("Ann"), team("Bo"))
	a.Press("+ Person", "Add")
	a.Expect("Type a name first.")
	a.write(" a NN")
	a.Press("OK")
	a.Expect("a NN is on the list already")
	a.write("Cy")
	a.Press("OK", "Cy", "Red")
	a.Expect("This side is full")
	a.Press("OK", "Bo", "Name and face")
	a.write("cy")
	a.Press("OK")
	a.Expect("cy is on the list already")
	a.Press("Close", "Red")
	a.write("blue")
	a.Press("OK")
	a.Expect("Another side is called blue")
	a.expectSides("(Ann) (Bo)")
}

func TestPeopleAndSidesAreChanged(t *testing.T) {
	a := start(t, words.English)
	a.openLocal(seats, team("Ann", "Bo"), team("Cy"))
	a.Press("Ann", "Name and face")
	a.write("Anne")
	a.Press("Horse", "OK", "Bo", "Take off the list", "Take off the list", "+ Side", "Red")
	a.write("Owls")
	a.Press("Magpie")
	a.expectSides("(Anne) Owlsmiddle() ()")
	want := []people.Person{{ID: people.Named("Ann").ID, Name: "Anne", Face: "horse"}, people.Named("Cy")}
	if got := a.env.People.List().People; !slices.Equal(got, want) {
		t.Errorf("the household is %v, want %v", got, want)
	}
	a.Press("Owls", "Remove this side", "Deal the teams")
	if len(a.sides) != 2 || len(a.sides[0].Members) != 1 || len(a.sides[1].Members) != 1 {
		t.Errorf("dealt %v", a.sides)
	}
}

func TestAGuestAsksToMoveOnlyThemself(t *testing.T) {
	a, all := start(t, words.English), people.AllNamed("Ann", "Bo")
	lineup := screen.NewValue(teams.Lineup{Sides: []people.Side{team("Ann", "Bo"), team()}, People: all})
	var asked []string
	move := func(person people.Person, seat int) { asked = append(asked, fmt.Sprint(person.Name, seat)) }
	a.open(teams.Config{Lineup: lineup, Seats: seats, Actions: teams.Actions{Move: move}, Only: all[1].ID}, true)
	for _, name := range []string{"Ann", "Blue", "+ Person", "Deal the teams"} {
		if a.Button(name) != nil {
			t.Errorf("a guest can press %s", name)
		}
	}
	a.Press("Bo", "Red")
	if !slices.Equal(asked, []string{"Bo1"}) {
		t.Errorf("asked for %v", asked)
	}
	lineup.Publish(teams.Lineup{
		Sides: []people.Side{team("Ann"), team("Bo")}, People: people.AllNamed("Ann", "Bo", "Cy"),
		Presence: map[people.ID]teams.Presence{all[0].ID: teams.Away, all[1].ID: teams.OnPhone},
	})
	a.Expect("Away", "Not placed", "Cy")
	a.ExpectFit("guest")
}

func TestFourSidesOfTwelveFit(t *testing.T) {
	for _, language := range []words.Language{words.English, words.Korean} {
		a := start(t, language)
		sides := make([]people.Side, 4)
		for i := range 4 * people.MaxMembers {
			name := fmt.Sprint(i, " 시골 외할머니 Wilhelmina")
			sides[i%4].Members = append(sides[i%4].Members, people.Named(name))
		}
		a.openLocal(seats, sides...)
		a.Sizes = [][2]float32{{320, 568}, {568, 320}, {1920, 1080}}
		a.ExpectFit("twelve")
		a.Native.Resize(fyne.NewSize(1920, 1080))
		scroll := uitest.Find[*controls.Scroll](a.App)[0]
		if needed := scroll.HeightFor(scroll.Size().Width); needed > scroll.Size().Height {
			t.Errorf("a television scrolls: %v in %v", needed, scroll.Size())
		}
		a.Sizes = a.Sizes[:2]
		first := sides[0].Members[0].Name
		for i, path := range [][]string{
			{first}, {first, a.env.Say("people.name-and-face")}, {"Red"}, {a.env.Say("people.add-person")},
		} {
			a.Press(path...)
			a.ExpectFit(fmt.Sprint("sheet", i))
			a.Type(fyne.KeyEscape)
		}
	}
}
