package yutnoriview

import (
	"fyne.io/fyne/v2"

	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
	"madang/widgets/internal/paint"
)

// stage is the game's screen, in three layers: the mat, the parts that stand on it, and the air.
type stage struct {
	*fyne.Container
	mat   *mat
	parts *fyne.Container
	air   *air

	// The mat and the air find their places by these parts.
	board, status fyne.CanvasObject
	tray          *tray
	sides         sides
}

func (s *stage) build() *fyne.Container {
	s.Container = layout.Arrange(s.arrange, s.mat, s.parts, s.air.Container)
	return s.Container
}

func (s *stage) arrange(size fyne.Size) {
	if size.Width <= 0 {
		return
	}
	margin := s.Position().X // the mat reaches the window's edges
	layout.Place(s.parts, 0, margin/2, size.Width, size.Height-margin/2)
	layout.Relayout(s.parts)
	board, status := s.find(s.board), s.find(s.status)
	straw := paint.Rect{Min: paint.Pt(-margin, 0), Max: paint.Pt(size.Width+margin, size.Height+margin)}
	s.air.landmarks = landmarks{sky: straw, board: board, bed: s.find(s.tray.bed)}
	if cards := s.find(s.sides.Container); cards.Width() > 0 && cards.Max.Y <= board.Min.Y && cards.Min.X < board.Max.X {
		straw.Min.Y, straw.Max.Y = cards.Max.Y+look.Zoom(3), status.Min.Y-look.Zoom(1)
	}
	s.mat.spread(straw, board)
	for seat, card := range s.sides.cards {
		s.air.wells[seat] = s.find(card.well)
	}
	s.air.place()
}

// find returns where a part is, or nothing if it is out of view.
func (s *stage) find(part fyne.CanvasObject) paint.Rect {
	corner, inView := layout.Locate(s.Container, part)
	if !inView {
		return paint.Rect{}
	}
	return boxAt(corner, part.Size())
}
