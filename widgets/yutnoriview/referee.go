package yutnoriview

import (
	"madang/gamecore/yutnori"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/paint"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/words"
	"madang/widgets/yutnoriview/internal/art"
)

// hand is the piece that the referee has picked up.
type hand struct {
	seat uint8
	from yutnori.Station
}

// referee is the sheet on which a family with real sticks puts any piece anywhere, for a rule that we lack.
type referee struct {
	*game
	held screen.Value[hand]
}

func (g *game) openReferee() {
	g.env.Push(referee{g, screen.NewValue(hand{from: noStation})}.build)
}

func (r referee) build(p *screen.Page) {
	env, m := r.env, r.model
	options := m.Game().Options()
	board := newPlan(env, &options, r.drawPieces, func(station yutnori.Station) {
		state := m.Game().State()
		seat, _ := state.Occupant(station)
		r.tap(seat, station)
	})
	advice, rows := controls.Body("").Centred(), layout.Column(6)
	for seat := range uint8(len(options.Sides)) {
		offBoard := layout.Grid(2, 6, r.pile(p, seat, yutnori.Waiting, "yutnori.referee-waiting"), r.pile(p, seat, yutnori.Finished, "yutnori.referee-finished"))
		rows.Add(layout.Row(6, layout.Sized(pieceColumn, 0, controls.NewPicture(pieceArt(seat))), layout.Grow(offBoard)))
	}
	undo, pass := controls.NewButton(env.Say("app.undo"), func() { r.act(m.Undo) }).Repeating(), controls.NewButton("", nil)
	env.Info(p, env.Say("yutnori.referee"), advice, board, rows)
	p.Footer = layout.Row(6, undo, layout.Grow(pass), layout.Sized(64, 0, p.Footer))
	env.CloseWhen(p, func() bool { return !m.standing.Now().state.CanReferee() }, m.standing) // a room answers later
	p.Bind(func() {
		s := m.standing.Now()
		advice.SetText(env.Say("yutnori.referee-take"))
		if r.held.Now().from != noStation {
			advice.SetText(env.Say("yutnori.referee-put"))
		}
		pass.Become(env.Say("yutnori.referee-pass", words.With{"Name": namer{env, s.options}.side(s.state.Seat)}), controls.Plain,
			func() { r.act(func() { m.Extend(yutnori.Pass) }) })
		undo.SetEnabled(s.canUndo)
		board.picture.Repaint()
	}, m.standing, r.held)
}

// pile returns the button for a side's pieces that are off the board.
func (r referee) pile(p *screen.Page, seat uint8, place yutnori.Station, key string) *controls.Button {
	button := controls.NewButton("", nil)
	p.Bind(func() {
		state := r.model.standing.Now().state
		button.Become(r.env.Count(key, state.Count(seat, place)), controls.ChosenIf(r.held.Now() == hand{seat, place}), func() { r.tap(seat, place) })
	}, r.model.standing, r.held)
	return button
}

func (r referee) drawPieces(c paint.Canvas) {
	state := r.model.standing.Now().state
	ringAt(r.held.Now().from)(c)
	for station := yutnori.Station(1); station.OnBoard(); station++ {
		if seat, count := state.Occupant(station); count > 0 {
			art.Pile(c.Around(art.Place(station), pileSide), seat, count)
		}
	}
}

// tap puts down the piece in hand, or picks up one of a side's from a place.
func (r referee) tap(seat uint8, place yutnori.Station) {
	state, held := r.model.Game().State(), r.held.Now()
	isOthersPile := !place.OnBoard() && seat != held.seat
	switch {
	case held == hand{seat, place}:
		r.held.Publish(hand{from: noStation})
	case held.from != noStation && !isOthersPile:
		r.act(func() { r.model.Extend(yutnori.Put(held.seat, held.from, place)) })
	case state.Count(seat, place) > 0:
		r.held.Publish(hand{seat, place})
	}
}

// act empties the hand, and leaves the sheet if the game is then another, or has no use for a referee.
func (r referee) act(do func()) {
	r.held.Publish(hand{from: noStation})
	do()
	if r.model.IsStale() || !r.model.Game().State().CanReferee() {
		r.env.Pop()
	}
}
