package training

import (
	"errors"

	"fyne.io/fyne/v2"

	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/setup"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
	"madang/widgets/internal/screen"
	"madang/widgets/yutnoriview/internal/board"
	"madang/widgets/yutnoriview/internal/text"
)

// editor is the sheet on which a position is set up by hand.
type editor struct {
	env    *screen.Env
	draft  screen.Value[setup.Draft]
	placer board.Placer
	done   func(yutnori.Position)
}

func openEditor(env *screen.Env, from yutnori.Position, done func(yutnori.Position)) {
	e := &editor{env: env, draft: screen.NewValue(setup.NewDraft(from)), done: done}
	position := func() yutnori.Position { return e.draft.Now().Position }
	e.placer = board.NewPlacer(env, position, e.draft, func(move yutnori.Move) {
		e.draft.Change(func(d *setup.Draft) { d.Put(move) })
	})
	env.Push(e.build)
}

func (e *editor) build(p *screen.Page) {
	env, draft := e.env, e.draft.Now()
	seats := make([]uint8, draft.Sides)
	for seat := range seats {
		seats[seat] = uint8(seat)
	}
	turn := controls.Choice(&draft.Seat, seats, func(seat uint8) string { return text.ColourName(env, seat) },
		func() { e.draft.Change(func(d *setup.Draft) { d.Seat = draft.Seat }) })
	sides := controls.Choice(&draft.Sides, []uint8{2, 3, 4},
		func(n uint8) string { return env.Count("yutnori.sides", int(n)) },
		func() { e.reseat(draft.Sides) })
	rows := append(e.placer.Rows(p, yutnori.Options{Rules: draft.Rules}),
		controls.Captioned(env.Say("coach.hand"), e.throwButtons(p)),
		controls.Captioned(env.Say("coach.turn"), turn), sides)

	fault := controls.Note("").Centred()
	fault.Colour, fault.Bold = look.Colours().Bad, true
	accept := controls.NewButton(env.Say("app.ok"), e.accept).Styled(controls.Main)
	p.Sheet, p.Title, p.Content = true, env.Say("coach.set-up"), layout.Column(look.Gap, rows...)
	p.Confirm = e.accept
	p.Footer = layout.Column(6, fault,
		layout.Grid(2, look.Gap, controls.NewButton(env.Say("coach.clear"), e.clear), accept))
	screen.Bind(p, e.draft, func(d setup.Draft) {
		var cause string
		switch _, err := d.Ready(); {
		case errors.Is(err, setup.ErrFinished):
			cause = env.Say("coach.refused-finished")
		case err != nil:
			cause = env.Say("coach.refused-backdo")
		}
		accept.SetEnabled(cause == "")
		layout.SetVisible(fault, cause != "")
		if cause != fault.Text() {
			fault.SetText(cause)
			env.Relayout()
		}
	})
}

func (e *editor) throwButtons(p *screen.Page) *fyne.Container {
	buttons := layout.Grid(3, 6)
	for _, throw := range board.Throws {
		if throw == yutnori.Nak || e.draft.Now().Rules.Odds()[throw] == 0 {
			continue
		}
		button := controls.NewButton("", nil).OneLine().Repeating()
		screen.Bind(p, e.draft, func(draft setup.Draft) {
			count := draft.Bank[throw]
			button.Become(text.Times(text.ThrowName(e.env, throw), int(count)), controls.ChosenIf(count > 0), func() {
				e.draft.Change(func(d *setup.Draft) { d.AddThrow(throw) })
			})
		})
		buttons.Add(button)
	}
	return buttons
}

func (e *editor) reseat(sides uint8) {
	e.placer.Drop()
	e.draft.Change(func(d *setup.Draft) { d.Reseat(sides) })
	e.env.Rebuild()
}

func (e *editor) clear() {
	e.placer.Drop()
	e.draft.Change((*setup.Draft).Clear)
}

func (e *editor) accept() {
	if p, err := e.draft.Now().Ready(); err == nil {
		e.done(p)
		e.env.Pop()
	}
}
