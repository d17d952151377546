package yutnoriview

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/coach"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
	"madang/widgets/internal/paint"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/words"
)

const (
	mostCards      = 8
	narrowestCard  = 66
	tallestCard    = 76
	captionHeight  = 18
	rankingsHeight = captionHeight + look.Touch
)

// rankingPanel lists the choices under the throws in hand, a page at a time.
type rankingPanel struct {
	*fyne.Container
	env          *screen.Env
	options      yutnori.Options
	hand, legend *controls.Label
	cards        [mostCards]*moveCard
	more         *controls.Button
	shown        *ranking
	selected     yutnori.Move
	choose       func(yutnori.Move)
}

func newRankingPanel(env *screen.Env, options yutnori.Options, choose func(yutnori.Move)) *rankingPanel {
	r := &rankingPanel{
		env: env, options: options, choose: choose,
		hand: controls.Heading("", 13), legend: controls.Heading(env.Say("coach.legend"), 11).Centred(), more: controls.NewButton("", nil).Repeating(),
	}
	r.hand.MayCut, r.legend.Colour = true, look.Colours().Bad
	back := &canvas.Rectangle{FillColor: look.Colours().Background, CornerRadius: look.Zoom(look.Gap)}
	caption := layout.Layers(back, layout.Arrange(r.arrangeCaption, r.hand, r.legend))
	r.Container = layout.Arrange(func(size fyne.Size) {
		cards := boxAt(fyne.Position{}, size)
		layout.SetVisible(caption, size.Height >= look.Zoom(rankingsHeight)-.01)
		if caption.Visible() {
			cards.Min.Y = look.Zoom(captionHeight)
			layout.Place(caption, 0, 0, size.Width, look.Zoom(captionHeight-1))
		}
		r.arrangeCards(cards)
	}, caption, r.more)
	for i := range r.cards {
		r.cards[i] = newMoveCard()
		r.Add(r.cards[i].Button)
	}
	r.Hide()
	return r
}

// show hides the panel if there is no ranking.
func (r *rankingPanel) show(shown *ranking, selected yutnori.Move) {
	r.shown, r.selected = shown, selected
	layout.SetVisible(r.Container, shown != nil)
	if shown != nil {
		r.hand.SetText(r.env.Say("coach.in-hand", words.With{"Throws": handNote(r.env, shown.position.Bank)}))
		layout.Relayout(r.Container)
	}
}

func (r *rankingPanel) arrangeCaption(size fyne.Size) {
	inset := look.Zoom(6)
	hand, legend := size.Width-2*inset, r.legend.MinSize().Width+inset
	layout.SetVisible(r.legend, .85*r.hand.MinSize().Width+legend <= hand)
	if r.legend.Visible() {
		hand -= legend
		layout.Place(r.legend, inset+hand, 0, legend, size.Height)
	}
	layout.Place(r.hand, inset, 0, hand, size.Height)
}

// arrangeCards shows the page that holds the selected move. Where there are others, its last cell leads to the next.
func (r *rankingPanel) arrangeCards(box paint.Rect) {
	if r.shown == nil || box.Height() <= 0 {
		return
	}
	gap := look.Zoom(chipGap)
	fitting := func(length, least float32) int { return max(1, int((length+gap+.01)/(look.Zoom(least)+gap))) }
	rows, all := fitting(box.Height(), look.Touch), len(r.shown.candidates)
	cells := min(all, mostCards, rows*max(2, fitting(box.Width(), narrowestCard)))
	perPage := cells
	if cells < all {
		perPage--
	}
	first := max(0, r.shown.place(r.selected)) / max(1, perPage) * perPage
	page := r.shown.candidates[first:min(first+perPage, all)]
	columns := max(1, (cells+rows-1)/rows)
	rows = max(1, (cells+columns-1)/columns)
	cell := fyne.NewSize((box.Width()+gap)/float32(columns)-gap, min((box.Height()+gap)/float32(rows)-gap, look.Zoom(tallestCard)))
	place := func(o fyne.CanvasObject, i int) {
		layout.Place(o, float32(i%columns)*(cell.Width+gap), box.Min.Y+float32(i/columns)*(cell.Height+gap), cell.Width, cell.Height)
	}
	for i, card := range r.cards {
		if layout.SetVisible(card.Button, i < len(page)); i < len(page) {
			r.fill(card, page[i])
			place(card.Button, i)
		}
	}
	if layout.SetVisible(r.more, cells < all); cells < all {
		next := r.shown.candidates[(first+len(page))%all].Move
		r.more.Become(r.env.Count("coach.more", all-len(page)), controls.Plain, func() { r.choose(next) })
		place(r.more, perPage)
	}
}

func (r *rankingPanel) fill(card *moveCard, candidate coach.Candidate) {
	w := wayOf(r.shown.position, candidate.Move)
	w.best = r.shown.isBest(candidate.Move)
	w.pointed = r.shown.place(r.selected) == r.shown.place(candidate.Move)
	card.OnTapped = func() { r.choose(candidate.Move) }
	card.show(w, wayName(r.env, r.options, w), finePercent(candidate.Chance))
}
