// Package setup has the sheets on which a game is set up or changed: sides, teams, rules, marks and the referee.
package setup

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/setup"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
	"madang/widgets/internal/screen"
	"madang/widgets/yutnoriview/internal/board"
	"madang/widgets/yutnoriview/internal/play"
	"madang/widgets/yutnoriview/internal/text"
)

// Sheets are the sheets of the player's own game.
type Sheets struct {
	env   *screen.Env
	model *play.Model
}

// New returns the sheets that set up a model's games.
func New(env *screen.Env, m *play.Model) *Sheets { return &Sheets{env, m} }

// draft returns the remembered options, and what remembers changes to them.
// An impossible board is refused. Both copy, so that editing never reaches into a game's own options.
func (s *Sheets) draft() (*yutnori.Options, func()) {
	options := s.model.Saved.Slot.Options().Clone()
	return &options, func() {
		if _, err := options.Start(0); err != nil {
			s.refuseBoard(err)
			return
		}
		s.model.Saved.Slot.Remember(options.Clone())
	}
}

var seatChoices = []yutnori.Level{yutnori.Person, yutnori.Beginner, yutnori.Skilled, yutnori.Master}

// SetUp is the first sheet, which seats the sides and leads to the others.
func (s *Sheets) SetUp(p *screen.Page) {
	env := s.env
	options, remember := s.draft()
	seats := layout.Column(6)
	listSeats := func() {
		seats.Objects = nil
		for seat := range options.Sides {
			choice := controls.Choice(&options.Sides[seat].Computer, seatChoices,
				func(level yutnori.Level) string { return text.LevelName(env, level) }, remember)
			seats.Add(board.PieceRow(uint8(seat), choice))
		}
	}
	listSeats()
	count := len(options.Sides)
	countName := func(n int) string { return env.Count("yutnori.sides", n) }
	counts := controls.Choice(&count, []int{2, 3, 4}, countName, func() {
		*options = setup.Reseat(env.Store, *options, count)
		remember()
		listSeats()
		env.Relayout()
	})

	var sticks string
	if options.RealSticks {
		sticks = env.Say("yutnori.real-sticks")
	}
	env.SetUpSheet(p, screen.SetUp{
		Game: options.Game(), Progress: s.model.Saved, HowTo: play.HowTo(env),
		Rows: []fyne.CanvasObject{
			counts,
			layout.Column(4, s.seatsHeading(), seats),
			layout.Column(6,
				controls.Link(env.Say("yutnori.house-rules"), text.RulesSummary(env, *options),
					func() { env.Push(s.houseRules) }),
				controls.Link(env.Say("yutnori.family"), sticks, func() { env.Push(s.family) })),
			controls.Note(env.Say("yutnori.fair")).Centred(),
		},
		Start: func() {
			env.People.Meet(setup.Members(*options)...)
			s.model.Saved.Start(*options)
		},
		Host: func() {
			env.People.Meet(setup.Members(*options)...)
			s.model.Host(*options)
		},
	})
}

// seatsHeading stands over the choices of a seat: a person, and three computers.
func (s *Sheets) seatsHeading() fyne.CanvasObject {
	who, computer := controls.Note(s.env.Say("yutnori.who-plays")), controls.Note(s.env.Say("app.computer")).Centred()
	who.Bold = true
	rule := canvas.NewRectangle(look.Colours().SoftInk)
	return layout.Sized(0, look.Enlarged(20), layout.Arrange(func(size fyne.Size) {
		left := look.Zoom(board.PieceColumn+6) + (size.Width-look.Zoom(board.PieceColumn))/float32(len(seatChoices))
		layout.Place(who, 0, 0, left, size.Height-3)
		layout.Place(computer, left, 0, size.Width-left, size.Height-3)
		layout.Place(rule, left+look.Gap, size.Height-2, size.Width-left-2*look.Gap, 1)
	}, who, computer, rule))
}
