package yutnoriview

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"madang/gamecore/yutnori"
	"madang/widgets/internal/host"
	"madang/widgets/internal/kit"
)

// draft returns the remembered options, and what remembers changes to them.
// Both copy, so that editing never reaches into a game's own options.
func (g *game) draft() (*yutnori.Options, func()) {
	options := cloneOptions(g.slot.Options())
	return &options, func() { g.slot.Remember(cloneOptions(options)) }
}

func cloneOptions(options yutnori.Options) yutnori.Options {
	options.Sides = slices.Clone(options.Sides)
	for i := range options.Sides {
		options.Sides[i].Members = slices.Clone(options.Sides[i].Members)
	}
	return options
}

var seatChoices = []yutnori.Level{yutnori.Person, yutnori.Beginner, yutnori.Skilled, yutnori.Master}

func (g *game) SetUp(p *host.Page) {
	env := g.env
	options, remember := g.draft()
	seats := kit.Column(6)
	listSeats := func() {
		seats.Objects = nil
		for seat := range options.Sides {
			choice := kit.Choice(&options.Sides[seat].Computer, seatChoices,
				func(level yutnori.Level) string { return levelName(env, level) }, remember)
			seats.Add(kit.Row(6, kit.Sized(24, 0, kit.NewPicture(pieceArt(uint8(seat)))), kit.Grow(choice)))
		}
	}
	listSeats()
	count := len(options.Sides)
	counts := kit.Choice(&count, []int{2, 3, 4}, func(n int) string { return env.Count("yutnori.sides", n) }, func() {
		for len(options.Sides) < count {
			options.Sides = append(options.Sides, yutnori.Side{Computer: options.Sides[len(options.Sides)-1].Computer})
		}
		options.Sides, options.First = options.Sides[:count], 0
		remember()
		listSeats()
		env.Relayout()
	})

	env.SetUpSheet(p, host.SetUp{
		Game: options.Game(), Replaces: g.Unfinished(), HowTo: g.howTo(),
		Rows: []fyne.CanvasObject{
			counts,
			kit.Field(env.Say("yutnori.who-plays"), seats),
			kit.Column(6,
				kit.Link(env.Say("yutnori.house-rules"), presetName(env, options.Rules), func() { env.Push(g.houseRules) }),
				kit.Link(env.Say("yutnori.family"), g.familySummary(options), func() { env.Push(g.family) })),
			kit.Note(env.Say("yutnori.fair")).Centred(),
		},
		Start: func() {
			g.slot.Start(cloneOptions(*options))
			env.Open(g.Play)
		},
	})
}

func (g *game) familySummary(options *yutnori.Options) string {
	if options.RealSticks {
		return g.env.Say("yutnori.real-sticks")
	}
	return ""
}

// family is the sheet for a table of people: their own sticks, who starts, names and teams.
func (g *game) family(p *host.Page) {
	env := g.env
	options, remember := g.draft()
	starts := kit.Choice(&options.OpeningThrow, []bool{false, true},
		func(byThrow bool) string { return env.Say("yutnori.starts-" + strconv.FormatBool(byThrow)) }, remember)
	rows := []fyne.CanvasObject{
		kit.Toggle(env.Say("yutnori.real-sticks"), env.Say("yutnori.real-sticks-detail"), &options.RealSticks, remember),
		kit.Field(env.Say("yutnori.who-starts"), starts),
		kit.Field(env.Say("yutnori.teams"), kit.Note(env.Say("yutnori.teams-detail"))),
	}
	for seat := range options.Sides {
		rows = append(rows, g.teamForm(uint8(seat), &options.Sides[seat], remember))
	}
	env.Info(p, env.Say("yutnori.family"), rows...)
}

func (g *game) teamForm(seat uint8, side *yutnori.Side, remember func()) fyne.CanvasObject {
	env, form := g.env, kit.Column(6)
	entry := func(text *string, placeholder string) *fyne.Container {
		return kit.Grow(kit.NewEntry(*text, placeholder, func(typed string) {
			*text = typed
			remember()
		}))
	}
	var list func()
	changed := func() {
		remember()
		list()
		env.Relayout()
	}
	list = func() {
		form.Objects = []fyne.CanvasObject{kit.Row(6, kit.Sized(24, 0, kit.NewPicture(pieceArt(seat))), entry(&side.Name, colourName(env, seat)))}
		if side.Computer != yutnori.Person {
			return
		}
		indent := func() fyne.CanvasObject { return kit.Sized(24, 0, kit.Layers()) }
		for i := range side.Members {
			remove := kit.NewIconButton(env.Say("yutnori.remove-member"), kit.IconClose, func() {
				side.Members = slices.Delete(side.Members, i, i+1)
				changed()
			})
			form.Add(kit.Row(6, indent(), entry(&side.Members[i], env.Count("yutnori.member", i+1)), remove.Styled(kit.Bare)))
		}
		if len(side.Members) < yutnori.MaxMembers {
			form.Add(kit.Row(6, indent(), kit.NewButton(env.Say("yutnori.add-member"), func() {
				side.Members = append(side.Members, "")
				changed()
			})))
		}
	}
	list()
	return form
}
