package yutnoriview

import (
	"fyne.io/fyne/v2"

	"madang/gamecore/yutnori"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
	"madang/widgets/internal/screen"
)

// mostOfAThrow is how far a throw's button counts, before it starts again from none.
const mostOfAThrow = 3

// editor is the sheet on which a position is set up by hand.
type editor struct {
	env *screen.Env
	// draft always owes a throw, so that moving a piece never passes the turn.
	draft  screen.Value[yutnori.Position]
	from   yutnori.Position
	placer placer
	done   func(yutnori.Position)
}

func openEditor(env *screen.Env, from yutnori.Position, done func(yutnori.Position)) {
	draft := from
	draft.Phase = yutnori.Throwing
	e := &editor{env: env, draft: screen.NewValue(draft), from: from, done: done}
	e.placer = newPlacer(env, e.draft.Now, e.draft, e.put)
	env.Push(e.build)
}

func (e *editor) build(p *screen.Page) {
	env, draft := e.env, e.draft.Now()
	seats := make([]uint8, draft.Sides)
	for seat := range seats {
		seats[seat] = uint8(seat)
	}
	turn := controls.Choice(&draft.Seat, seats, func(seat uint8) string { return colourName(env, seat) },
		func() { e.draft.Change(func(d *yutnori.Position) { d.Seat = draft.Seat }) })
	sides := controls.Choice(&draft.Sides, []uint8{2, 3, 4}, func(n uint8) string { return env.Count("yutnori.sides", int(n)) },
		func() { e.reseat(draft.Sides) })
	rows := append(e.placer.rows(p, yutnori.Options{Rules: draft.Rules}),
		controls.Captioned(env.Say("coach.hand"), e.throwButtons(p)), controls.Captioned(env.Say("coach.turn"), turn), sides)

	fault := controls.Note("").Centred()
	fault.Colour, fault.Bold = look.Colours().Bad, true
	accept := controls.NewButton(env.Say("app.ok"), e.accept).Styled(controls.Main)
	p.Sheet, p.Title, p.Content, p.Confirm = true, env.Say("coach.set-up"), layout.Column(look.Gap, rows...), e.accept
	p.Footer = layout.Column(6, fault, layout.Grid(2, look.Gap, controls.NewButton(env.Say("coach.clear"), e.clear), accept))
	screen.Bind(p, e.draft, func(yutnori.Position) {
		_, cause := e.position()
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
	for _, throw := range throws {
		if throw == yutnori.Nak || e.draft.Now().Rules.Odds()[throw] == 0 {
			continue
		}
		button := controls.NewButton("", nil).OneLine().Repeating()
		screen.Bind(p, e.draft, func(draft yutnori.Position) {
			count := draft.Bank[throw]
			button.Become(times(throwName(e.env, throw), int(count)), controls.ChosenIf(count > 0), func() {
				e.draft.Change(func(d *yutnori.Position) { d.Bank[throw] = (min(d.Bank[throw], mostOfAThrow) + 1) % (mostOfAThrow + 1) })
			})
		})
		buttons.Add(button)
	}
	return buttons
}

// put keeps the turn and the throws, which a side's last piece coming home would change.
func (e *editor) put(move yutnori.Move) {
	e.draft.Change(func(d *yutnori.Position) {
		if next, err := d.Apply(move); err == nil {
			d.Pieces = next.Pieces
		}
	})
}

func (e *editor) reseat(sides uint8) {
	e.placer.drop()
	e.draft.Change(func(d *yutnori.Position) {
		d.Sides, d.Seat = sides, min(d.Seat, sides-1)
		clear(d.Pieces[sides:])
	})
	e.env.Rebuild()
}

func (e *editor) clear() {
	e.placer.drop()
	e.draft.Change(func(d *yutnori.Position) {
		clear(d.Pieces[:])
		clear(d.Bank[:])
	})
}

// position returns the draft with its throws ready to be spent, or else why no game can go on from it.
func (e *editor) position() (p yutnori.Position, cause string) {
	p = e.draft.Now()
	for seat := range p.Sides {
		if p.HasFinished(seat) {
			return p, e.env.Say("coach.refused-finished")
		}
	}
	stillOwesThrow := e.from.Phase == yutnori.Throwing && p.Bank == e.from.Bank
	if p.Bank == (yutnori.Bank{}) || stillOwesThrow {
		return p, ""
	}
	if p.Phase = yutnori.Moving; len(p.AppendMoves(nil)) == 0 {
		return p, e.env.Say("coach.refused-backdo")
	}
	return p, ""
}

func (e *editor) accept() {
	if p, cause := e.position(); cause == "" {
		e.done(p)
		e.env.Pop()
	}
}
