package yutnoriview

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/flow"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
	"madang/widgets/internal/screen"
)

// draft returns the remembered options, and what remembers changes to them.
// A change that makes the board impossible is refused. Both copy, so that editing never reaches into a game's own options.
func (g *game) draft() (*yutnori.Options, func()) {
	options := flow.Clone(g.model.Slot.Options())
	return &options, func() {
		if _, err := options.Start(0); err != nil {
			g.refuseBoard(err)
			return
		}
		g.model.Slot.Remember(flow.Clone(options))
	}
}

const pieceColumn = 24

var seatChoices = []yutnori.Level{yutnori.Person, yutnori.Beginner, yutnori.Skilled, yutnori.Master}

func (g *game) SetUp(p *screen.Page) {
	env := g.env
	options, remember := g.draft()
	seats := layout.Column(6)
	listSeats := func() {
		seats.Objects = nil
		for seat := range options.Sides {
			choice := controls.Choice(&options.Sides[seat].Computer, seatChoices,
				func(level yutnori.Level) string { return levelName(env, level) }, remember)
			seats.Add(layout.Row(6, layout.Sized(pieceColumn, 0, controls.NewPicture(pieceArt(uint8(seat)))), layout.Grow(choice)))
		}
	}
	listSeats()
	count := len(options.Sides)
	counts := controls.Choice(&count, []int{2, 3, 4}, func(n int) string { return env.Count("yutnori.sides", n) }, func() {
		*options = flow.Reseat(env.Store, *options, count)
		remember()
		listSeats()
		env.Relayout()
	})

	env.SetUpSheet(p, screen.SetUp{
		Game: options.Game(), Progress: g, HowTo: g.howTo(),
		Rows: []fyne.CanvasObject{
			counts,
			layout.Column(4, g.seatsHeading(), seats),
			layout.Column(6,
				controls.Link(env.Say("yutnori.house-rules"), rulesSummary(env, *options), func() { env.Push(g.houseRules) }),
				controls.Link(env.Say("yutnori.family"), g.familySummary(options), func() { env.Push(g.family) })),
			controls.Note(env.Say("yutnori.fair")).Centred(),
		},
		Start: func() {
			flow.RememberNames(env.Store, *options)
			g.model.Start(*options)
		},
		Host: func() {
			flow.RememberNames(env.Store, *options)
			g.model.Host(*options)
		},
	})
}

// seatsHeading stands over the choices of a seat: a person, and three computers.
func (g *game) seatsHeading() fyne.CanvasObject {
	who, computer := controls.Note(g.env.Say("yutnori.who-plays")), controls.Note(g.env.Say("app.computer")).Centred()
	who.Bold = true
	rule := canvas.NewRectangle(look.Colours().SoftInk)
	return layout.Sized(0, look.Enlarged(20), layout.Arrange(func(size fyne.Size) {
		left := look.Zoom(pieceColumn+6) + (size.Width-look.Zoom(pieceColumn))/float32(len(seatChoices))
		layout.Place(who, 0, 0, left, size.Height-3)
		layout.Place(computer, left, 0, size.Width-left, size.Height-3)
		layout.Place(rule, left+look.Gap, size.Height-2, size.Width-left-2*look.Gap, 1)
	}, who, computer, rule))
}

func (g *game) familySummary(options *yutnori.Options) string {
	if options.RealSticks {
		return g.env.Say("yutnori.real-sticks")
	}
	return ""
}
