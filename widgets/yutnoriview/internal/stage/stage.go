// Package stage is a game's screen: the mat, the board and the parts around it, and all that moves over them.
package stage

import (
	"time"

	"fyne.io/fyne/v2"

	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/opponent"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
	"madang/widgets/internal/paint"
	"madang/widgets/internal/screen"
	"madang/widgets/yutnoriview/internal/art"
	"madang/widgets/yutnoriview/internal/board"
	"madang/widgets/yutnoriview/internal/geom"
	"madang/widgets/yutnoriview/internal/scene"
	"madang/widgets/yutnoriview/internal/text"
)

// narrow is the width below which the parts beside the board stand in a column.
const narrow = 230

// Input is told what a person does on the stage.
type Input struct {
	Hurry, Throw func()
	Flick        func(art.Flick)
	TapPlace     func(yutnori.Station)
	TapThrow     func(yutnori.Throw)
	TapSide      func(seat uint8)
	PointAt      func(yutnori.Move)
	// ToggleNumbers is nil where a hint always has its numbers.
	ToggleNumbers func()
}

// Stage is the game's screen, in three layers: the mat, the parts that stand on it, and the air.
type Stage struct {
	*fyne.Container
	Banner *banner
	Result *ResultCard
	// Afterwards is for what takes the banner's place at the end of a game.
	Afterwards *fyne.Container

	mat           *Mat
	air           *air
	parts, status *fyne.Container
	board         *board.Board
	tray          *Tray
	sides         Sides
	hint          *hintPanel
	chances       *chancesPanel

	clock, announcement *notice
	timeLeft            time.Duration
}

// New returns the stage of a game, with some buttons at its foot.
func New(env *screen.Env, options yutnori.Options, in Input, buttons fyne.CanvasObject) *Stage {
	names := text.NewNamer(env, options)
	drawPaper := func(c paint.Canvas) { board.Draw(c, env, options) }
	s := &Stage{
		clock: newNotice(1), announcement: newNotice(4),
		Banner: newBanner(names), Result: newResultCard(names), Afterwards: layout.Layers(),
		mat: newMat(env, drawPaper, in.Hurry, in.Flick), air: newAir(), board: board.New(env, in.TapPlace),
		tray: newTray(env, in.Throw, in.TapThrow), sides: NewSides(names, in.TapSide),
		hint: newHintPanel(env, options, in), chances: newChancesPanel(env, len(options.Sides)),
	}
	beside := layout.Fitted(func(width float32) float32 {
		if options.RealSticks && options.Rules.Nak && !s.Result.Visible() {
			return trayHeight(len(board.Throws), width)
		}
		return trayHeight(len(yutnori.Bank{}), width)
	}, layout.Layers(s.tray, s.hint.Container, s.Result.Container))
	said := layout.Layers(s.Banner.Container, s.Afterwards)
	s.status = layout.Layers(layout.Sized(0, look.Enlarged(statusHeight), said))
	s.parts = layout.AroundBoard(layout.Game{
		Above: s.sides.Container, Board: s.board, Aspect: 1, Status: s.status, Headline: look.Enlarged(headlineHeight),
		Extra: layout.Column(0, s.chances.Container, layout.Grow(beside)), Spare: s.chances.space, Controls: buttons,
	})
	s.Container = layout.Arrange(s.arrange, s.mat, s.chances.badge, s.clock.Container, s.parts,
		s.announcement.Container, s.air.Container)
	return s
}

// Prefer says whether the stations' names and the winning chances are shown.
func (s *Stage) Prefer(stationNames, chances bool) {
	s.board.NamesStations = stationNames
	layout.SetVisible(s.chances.Container, chances)
}

// SetChances shows the winning chances after each move so far.
func (s *Stage) SetChances(chances []opponent.Chances) { s.chances.update(chances) }

// SetProgress says how far the motion, or the call, has got.
func (s *Stage) SetProgress(progress float64) {
	s.air.progress = float32(progress)
	s.air.place()
}

// Narrate says a caption, or at the end who has won.
func (s *Stage) Narrate(shown scene.Picture, said Caption) {
	s.Result.update(shown.Standing)
	s.Banner.Update(shown, said)
	s.announcement.set(said.Announcement, true)
	layout.SetVisible(s.Banner.Container, !shown.State.Over())
	layout.SetVisible(s.Afterwards, shown.State.Over())
}

// Update draws a picture on all but the banner and the result.
func (s *Stage) Update(shown scene.Picture, progress float64) {
	s.sides.Update(shown)
	s.board.Update(shown)
	s.tray.update(shown)
	s.hint.update(shown.Choice)
	layout.SetVisible(s.tray, !shown.IsHinted() && !s.Result.Visible())
	s.air.update(shown)
	s.SetTimeLeft(s.timeLeft)
	s.air.progress = float32(progress)
	s.arrange(s.Size())
	if shown.Advised && s.Size().Width > 0 && s.find(s.hint.speech.Container).Width() <= 0 { // no room for the coach
		s.Banner.status.Set(text.Advice(s.hint.env, shown.Reason))
	}
}

func (s *Stage) arrange(size fyne.Size) {
	if size.Width <= 0 {
		return
	}
	margin := s.Position().X // the mat reaches the window's edges
	layout.Place(s.parts, 0, margin/2, size.Width, size.Height-margin/2)
	layout.Relayout(s.parts)
	paper, status := s.find(s.board), s.find(s.status)
	straw := paint.Rect{Min: paint.Pt(-margin, 0), Max: paint.Pt(size.Width+margin, size.Height+margin)}
	s.air.landmarks = landmarks{sky: straw, board: paper, bed: s.find(s.tray.bed)}
	cards := s.find(s.sides.Container)
	if cards.Width() > 0 && cards.Max.Y <= paper.Min.Y && cards.Min.X < paper.Max.X {
		straw.Min.Y, straw.Max.Y = cards.Max.Y+look.Zoom(3), status.Min.Y-look.Zoom(1)
	}
	whole := straw
	if look.IsFarOff() && status.Min.X >= paper.Max.X { // straw under the column would double the cost of its pixels
		straw.Max.X = (paper.Max.X + status.Min.X) / 2
	}
	s.mat.spread(whole, straw, paper)
	layout.SetVisible(s.chances.badge, s.chances.Visible() && s.find(s.chances.graph).Width() <= 0)
	s.chances.placeBadge(paper)
	s.clock.place(paper, .79, .3)
	s.announcement.place(paper, .5, .7)
	var badge paint.Rect
	if s.chances.badge.Visible() {
		badge = geom.BoxAt(s.chances.badge.Position().SubtractXY(paper.Min.X, paper.Min.Y), s.chances.badge.Size())
	}
	s.board.Reserve(badge)
	for seat, card := range s.sides.cards {
		s.air.wells[seat] = s.find(card.well)
	}
	s.air.place()
}

// find returns where a part is, or nothing if it is out of view.
func (s *Stage) find(part fyne.CanvasObject) paint.Rect {
	corner, inView := layout.Locate(s.Container, part)
	if !inView {
		return paint.Rect{}
	}
	return geom.BoxAt(corner, part.Size())
}
