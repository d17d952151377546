package stage

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/coach"
	"madang/gamecore/yutnori/guide"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
	"madang/widgets/internal/paint"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/words"
	"madang/widgets/yutnoriview/internal/geom"
	"madang/widgets/yutnoriview/internal/text"
)

const (
	mostCards     = 8
	narrowestCard = 66
	tallestCard   = 76
	captionHeight = 18
	// RankingsHeight is the least that a RankingPanel needs.
	RankingsHeight = captionHeight + look.Touch
)

// RankingPanel lists the choices under the throws in hand, a page at a time.
type RankingPanel struct {
	*fyne.Container
	env          *screen.Env
	options      yutnori.Options
	hand, legend *controls.Label
	cards        [mostCards]*moveCard
	more         *controls.Button
	shown        *guide.Ranking
	selected     yutnori.Move
	choose       func(yutnori.Move)
}

// NewRankingPanel returns a hidden panel, which reports the move that is chosen.
func NewRankingPanel(env *screen.Env, options yutnori.Options, choose func(yutnori.Move)) *RankingPanel {
	r := &RankingPanel{
		env: env, options: options, choose: choose,
		hand: controls.Heading("", 13), legend: controls.Heading(env.Say("coach.legend"), 11).Centred(),
		more: controls.NewButton("", nil).Repeating(),
	}
	r.hand.MayCut = true
	r.legend.Colour = look.Colours().Bad
	back := &canvas.Rectangle{FillColor: look.Colours().Background, CornerRadius: look.Zoom(look.Gap)}
	caption := layout.Layers(back, layout.Arrange(r.arrangeCaption, r.hand, r.legend))
	r.Container = layout.Arrange(func(size fyne.Size) {
		cards := geom.Box(size)
		layout.SetVisible(caption, size.Height >= look.Zoom(RankingsHeight)-.01)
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

// Update hides the panel if there is no ranking.
// Update lists a ranking, with one move selected.
func (r *RankingPanel) Update(shown *guide.Ranking, selected yutnori.Move) {
	r.shown, r.selected = shown, selected
	layout.SetVisible(r.Container, shown != nil)
	if shown != nil {
		r.hand.SetText(r.env.Say("coach.in-hand", words.With{"Throws": text.HandNote(r.env, shown.Position.Bank)}))
		layout.Relayout(r.Container)
	}
}

func (r *RankingPanel) arrangeCaption(size fyne.Size) {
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
func (r *RankingPanel) arrangeCards(box paint.Rect) {
	if r.shown == nil || box.Height() <= 0 {
		return
	}
	gap := look.Zoom(chipGap)
	fitting := func(length, least float32) int { return max(1, int((length+gap+.01)/(look.Zoom(least)+gap))) }
	rows, all := fitting(box.Height(), look.Touch), len(r.shown.Candidates)
	cells := min(all, mostCards, rows*max(2, fitting(box.Width(), narrowestCard)))
	perPage := cells
	if cells < all {
		perPage--
	}
	first := max(0, r.shown.Place(r.selected)) / max(1, perPage) * perPage
	page := r.shown.Candidates[first:min(first+perPage, all)]
	columns := max(1, (cells+rows-1)/rows)
	rows = max(1, (cells+columns-1)/columns)
	cell := fyne.NewSize((box.Width()+gap)/float32(columns)-gap,
		min((box.Height()+gap)/float32(rows)-gap, look.Zoom(tallestCard)))
	place := func(o fyne.CanvasObject, i int) {
		layout.Place(o, float32(i%columns)*(cell.Width+gap), box.Min.Y+float32(i/columns)*(cell.Height+gap), cell.Width,
			cell.Height)
	}
	for i, card := range r.cards {
		layout.SetVisible(card.Button, i < len(page))
		if i < len(page) {
			r.fill(card, page[i])
			place(card.Button, i)
		}
	}
	layout.SetVisible(r.more, cells < all)
	if cells < all {
		next := r.shown.Candidates[(first+len(page))%all].Move
		r.more.Become(r.env.Count("coach.more", all-len(page)), controls.Plain, func() { r.choose(next) })
		place(r.more, perPage)
	}
}

func (r *RankingPanel) fill(card *moveCard, candidate coach.Candidate) {
	w := guide.RouteOf(r.shown.Position, candidate.Move, r.options.Missions)
	w.Best = r.shown.IsBest(candidate.Move)
	w.Pointed = r.shown.Place(r.selected) == r.shown.Place(candidate.Move)
	card.OnTapped = func() { r.choose(candidate.Move) }
	card.update(w, text.RouteName(r.env, w), text.FinePercent(candidate.Chance))
}
