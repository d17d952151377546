package board

import (
	"fyne.io/fyne/v2"

	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/guide"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/paint"
	"madang/widgets/internal/screen"
	"madang/widgets/yutnoriview/internal/art"
)

// hand is the piece that has been picked up.
type hand struct {
	seat uint8
	from yutnori.Station
}

// Placer lets a player put any piece anywhere, by two taps.
type Placer struct {
	env  *screen.Env
	held screen.Value[hand]
	// position is where the pieces stand, changes tells when that is another, and put is asked to move one.
	position func() yutnori.Position
	changes  screen.Source
	put      func(yutnori.Move)
}

// NewPlacer returns a placer with an empty hand.
func NewPlacer(
	env *screen.Env, position func() yutnori.Position, changes screen.Source, put func(yutnori.Move),
) Placer {
	return Placer{env, screen.NewValue(hand{from: guide.NoStation}), position, changes, put}
}

// Rows returns a word of advice, the board, and each side's pieces that are off it.
func (r Placer) Rows(p *screen.Page, options yutnori.Options) []fyne.CanvasObject {
	plan := NewPlan(r.env, &options, r.drawPieces, func(station yutnori.Station) {
		position := r.position()
		seat, _ := position.Occupant(station)
		r.tap(seat, station)
	})
	advice, piles := controls.Body("").Centred(), layout.Column(6)
	for seat := range r.position().Sides {
		waiting := r.pile(p, seat, yutnori.Waiting, "yutnori.referee-waiting")
		finished := r.pile(p, seat, yutnori.Finished, "yutnori.referee-finished")
		piles.Add(PieceRow(seat, layout.Grid(2, 6, waiting, finished)))
	}
	p.Bind(func() {
		advice.SetText(r.env.Say("yutnori.referee-take"))
		if r.held.Now().from != guide.NoStation {
			advice.SetText(r.env.Say("yutnori.referee-put"))
		}
		plan.Repaint()
	}, r.changes, r.held)
	return []fyne.CanvasObject{advice, plan, piles}
}

// pile returns the button for a side's pieces that are off the board.
func (r Placer) pile(p *screen.Page, seat uint8, place yutnori.Station, key string) *controls.Button {
	button := controls.NewButton("", nil)
	p.Bind(func() {
		position := r.position()
		button.Become(r.env.Count(key, position.Count(seat, place)),
			controls.ChosenIf(r.held.Now() == hand{seat, place}), func() { r.tap(seat, place) })
	}, r.changes, r.held)
	return button
}

func (r Placer) drawPieces(c paint.Canvas) {
	position := r.position()
	RingAt(r.held.Now().from)(c)
	for station := yutnori.Station(1); station.OnBoard(); station++ {
		if seat, count := position.Occupant(station); count > 0 {
			art.Pile(c.Around(art.Place(station), PileSide), seat, count)
		}
	}
}

// tap puts down the piece in hand, or picks up one of a side's from a place.
func (r Placer) tap(seat uint8, place yutnori.Station) {
	position, held := r.position(), r.held.Now()
	isOthersPile := !place.OnBoard() && seat != held.seat
	switch {
	case held == hand{seat, place}:
		r.Drop()
	case held.from != guide.NoStation && !isOthersPile:
		r.Drop()
		r.put(yutnori.Put(held.seat, held.from, place))
	case position.Count(seat, place) > 0:
		r.held.Publish(hand{seat, place})
	}
}

// Drop lets go of the piece in hand.
func (r Placer) Drop() { r.held.Publish(hand{from: guide.NoStation}) }
