package teams

import (
	"fyne.io/fyne/v2"

	"madang/gamecore/people"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
	"madang/widgets/internal/quirks"
)

// Lengths, before Zoom.
const (
	chipGap       = 4
	usualChip     = 140
	narrowestCard = 136
)

// BesideWidth is that of what stands beside the teams: a QR code, which on a television is scanned from a sofa.
func BesideWidth() float32 {
	if look.IsFarOff() {
		return 270
	}
	return 190
}

// chipWidths are tried in turn, until nothing needs scrolling.
var chipWidths = []float32{400, 220, 140, 100}

// view is the cards, and under them those who are not placed.
type view struct {
	editor
	root   *fyne.Container
	scroll *controls.Scroll
	// body holds Beside and the teams, and hand the chip that is being dragged.
	body, hand        *fyne.Container
	grid, bench, rest *fyne.Container
	addSide, deal     *controls.Button

	cards []*card
	// chips outlive a change, so that a drag and the keyboard's focus do.
	chips map[chipKey]*chip
}

func newView(e editor) *view {
	v := &view{editor: e, grid: layout.Layers(), bench: layout.Layers(), hand: &fyne.Container{}}
	v.rest = controls.Captioned(e.env.Say("people.not-placed"), v.bench)
	button := func(key string, isOffered bool, do func()) *controls.Button {
		b := controls.NewButton(e.env.Say(key), do)
		layout.SetVisible(b, isOffered)
		return b
	}
	v.addSide = button("people.add-side", e.AddSide != nil, e.AddSide)
	v.deal = button("people.deal", e.Deal != nil, e.Deal)
	buttons := layout.Grid(3, 6, button("people.add-person", e.Add != nil, e.openAdding), v.addSide, v.deal)
	v.body = layout.Layers(layout.Grow(layout.Column(6, layout.Grow(v.grid), v.rest, buttons)))
	if e.Beside != nil {
		v.body.Objects = []fyne.CanvasObject{layout.Sized(BesideWidth(), 0, e.Beside), v.body.Objects[0]}
	}
	v.scroll = controls.NewScroll(v.body)
	v.root = layout.Arrange(v.arrange, v.scroll, v.hand)
	return v
}

func (v *view) show(lineup Lineup) {
	before := v.chips
	v.chips = map[chipKey]*chip{}
	chipsOf := func(some []people.Person) (chips []fyne.CanvasObject) {
		for _, person := range some {
			key := chipKey{person, lineup.Presence[person.ID], lineup.Wins[person.ID]}
			known := before[key]
			if known == nil || v.chips[key] != nil { // an older game may have one name twice
				known = newChip(v, key)
			}
			v.chips[key] = known
			chips = append(chips, known)
		}
		return chips
	}
	v.cards, v.grid.Objects = nil, nil
	for seat, side := range lineup.Sides {
		c := newCard(v.editor, seat, chipsOf(side.Members))
		v.cards = append(v.cards, c)
		v.grid.Objects = append(v.grid.Objects, c.Container)
	}
	v.bench.Objects = chipsOf(lineup.unplaced())
	layout.SetVisible(v.rest, len(v.bench.Objects) > 0)
	layout.SetVisible(v.addSide, v.AddSide != nil && len(lineup.Sides) < v.Most)
	v.deal.SetEnabled(len(lineup.everyone()) >= 2)
	layout.Relayout(v.root)
}

func (v *view) arrange(size fyne.Size) {
	width := size.Width
	v.body.Layout = layout.Column(look.Gap).Layout
	if v.Beside != nil && width >= look.Zoom(BesideWidth()+look.Margin+2*narrowestCard+look.Gap) {
		v.body.Layout = layout.Row(look.Margin).Layout
		width -= look.Zoom(BesideWidth() + look.Margin)
	}
	v.grid.Layout = layout.Grid(evenColumns(len(v.cards), width), look.Gap).Layout
	for _, narrowest := range chipWidths {
		wrap(v.bench, min(narrowest, usualChip))
		for _, c := range v.cards {
			wrap(c.members, narrowest)
		}
		if v.scroll.HeightFor(size.Width) <= size.Height {
			break
		}
	}
	v.scroll.Resize(size)
	v.scroll.Rearrange()
}

func wrap(chips *fyne.Container, narrowest float32) {
	chips.Layout = layout.Wrap(narrowest, chipGap, chips.Objects...).Layout
}

// evenColumns puts four cards in two lines of two, rather than three and one.
func evenColumns(cards int, width float32) int {
	most := max(1, int(width/look.Zoom(narrowestCard+look.Gap/2)))
	lines := max(1, (cards+most-1)/most)
	return (cards + lines - 1) / lines
}

func (v *view) overflows() bool {
	return v.scroll.HeightFor(v.root.Size().Width) > v.root.Size().Height+1
}

func cornerOf(o fyne.CanvasObject) fyne.Position {
	return fyne.CurrentApp().Driver().AbsolutePositionForObject(o)
}

// seatAt returns the seat whose card is at a place in the window, or people.NoSeat.
func (v *view) seatAt(at fyne.Position) int {
	if !holds(v.root, at) {
		return people.NoSeat
	}
	for seat, c := range v.cards {
		if holds(c.Container, at) {
			return seat
		}
	}
	return people.NoSeat
}

func holds(o fyne.CanvasObject, at fyne.Position) bool {
	at = at.Subtract(cornerOf(o))
	return at.X >= 0 && at.Y >= 0 && at.X <= o.Size().Width && at.Y <= o.Size().Height
}

// carry shows a chip's likeness under the finger, lights the card there, and scrolls at the edges.
func (v *view) carry(likeness fyne.CanvasObject, at fyne.Position) {
	const scrollStep = 12
	within, size := at.Subtract(cornerOf(v.root)), likeness.Size()
	if edge := look.Zoom(look.Touch / 2); within.Y < edge {
		v.scroll.By(-look.Zoom(scrollStep))
	} else if within.Y > v.root.Size().Height-edge {
		v.scroll.By(look.Zoom(scrollStep))
	}
	v.hand.Objects = []fyne.CanvasObject{likeness}
	likeness.Move(within.SubtractXY(size.Width/2, size.Height/2))
	v.light(v.seatAt(at))
}

func (v *view) drop(person people.Person, at fyne.Position) {
	v.hand.Objects = nil
	v.light(people.NoSeat)
	// One who is let go between two cards stays where they were.
	if seat := v.seatAt(at); seat != people.NoSeat || !holds(v.grid, at) {
		v.move(person, seat)
	}
}

func (v *view) light(lit int) {
	for seat, c := range v.cards {
		c.light(seat == lit && v.takesPeople(seat))
	}
	quirks.Repaint(v.root)
}
