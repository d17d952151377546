package yutnoriview

import (
	"fyne.io/fyne/v2"

	"madang/gamecore/yutnori"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
	"madang/widgets/internal/screen"
)

// narrow is the width below which the parts beside the board stand in a column.
const narrow = 230

// scenery is what a game, a puzzle and the analysis board have in common: all but the buttons.
type scenery struct {
	*stage
	model   *model
	pieces  *board
	banner  *banner
	result  *resultCard
	ranking *rankingPanel
	chances *chancesPanel
	// afterwards is for what takes the banner's place at the end of a game.
	afterwards *fyne.Container
}

func newScenery(m *model, buttons fyne.CanvasObject) *scenery {
	env, options := m.env, m.Game().Options()
	names := namer{env, options}
	v := &scenery{
		model: m, pieces: newBoard(env, m.tap), banner: newBanner(names), result: newResultCard(names),
		ranking: newRankingPanel(env, options, m.pointAt), chances: newChancesPanel(env, len(options.Sides)), afterwards: layout.Layers(),
	}
	sides, tray := newSides(names), newTray(env, m.throw, m.tapThrow)
	for _, card := range sides.cards {
		card.tapped = func() { m.tapSide(card.seat) }
	}
	beside := layout.Fitted(func(width float32) float32 {
		if options.RealSticks && options.Rules.Nak && !v.result.Visible() {
			return trayHeight(len(throws), width)
		}
		return trayHeight(len(yutnori.Bank{}), width)
	}, layout.Layers(tray, v.ranking.Container, v.result.Container))
	status := layout.Sized(0, look.Enlarged(statusHeight), layout.Layers(v.banner.Container, v.afterwards))
	v.stage = &stage{
		mat: newMat(env, options, func() { m.Hurry() }, m.flickSticks), air: newAir(), board: v.pieces, status: status, tray: tray, sides: sides,
		parts: layout.AroundBoard(layout.Game{
			Above: sides.Container, Board: v.pieces, Aspect: 1, Status: status, Headline: look.Enlarged(headlineHeight),
			Extra: layout.Column(0, v.chances.Container, layout.Grow(beside)), Spare: v.chances.room, Controls: buttons,
		}),
	}
	return v
}

// fill makes the scenery a page's content. It calls show with each picture before that is
// drawn, and when one of the sources changes, for the buttons, the banner and the result.
func (v *scenery) fill(p *screen.Page, show func(*picture), sources ...screen.Source) {
	m := v.model
	m.Fill(p)
	p.Content = v.build()
	screen.Bind(p, m.preferences, func(chosen preferences) {
		v.pieces.namesStations = chosen.StationNames
		layout.SetVisible(v.chances.Container, m.showsChances())
	})
	screen.Bind(p, m.timeline.chances, v.chances.show)
	p.Bind(func() {
		s := m.picture()
		show(&s)
		v.sides.show(s)
		v.pieces.show(s)
		v.tray.show(s)
		v.ranking.show(s.hint, s.cursor)
		layout.SetVisible(v.tray, s.hint == nil && !v.result.Visible())
		v.air.show(s)
		v.air.progress = float32(m.progress.Now())
		v.arrange(v.Size())
	}, append(sources, m.standing, m.motion, m.call, m.choice, m.tip, m.preferences)...)
	screen.Bind(p, m.progress, v.air.showProgress)
}

// narrate says whose turn it is, or who has won.
func (v *scenery) narrate(s picture) {
	v.result.show(s.standing)
	v.banner.show(s, captionOf(v.model.env, s, v.model.tip.Now()))
	layout.SetVisible(v.banner.Container, !s.state.Over())
	layout.SetVisible(v.afterwards, s.state.Over())
}
