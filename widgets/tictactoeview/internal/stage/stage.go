// Package stage is a game's screen: the mat, the board, the players' cards, and the shout over them.
package stage

import (
	"fyne.io/fyne/v2"

	"madang/gamecore/tictactoe"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/courtyard"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
	"madang/widgets/internal/paint"
	"madang/widgets/internal/screen"
	"madang/widgets/tictactoeview/internal/board"
)

// Progress is how far a move has been shown.
type Progress struct {
	board.Progress
	// Shout is from 0 to 1, and at either end nothing is seen of it.
	Shout float32
}

// Finished is the progress of a stage at rest.
func Finished() Progress { return Progress{board.Finished(), 1} }

// Stage is a game's screen.
type Stage struct {
	*fyne.Container
	Board *board.Board

	// mat has the straw, the paper and its lines in one picture, as each layer slows software rendering.
	mat    *controls.Picture
	paper  paint.Rect
	parts  *fyne.Container
	cards  [2]*card
	banner *banner
	air    *air
}

// New returns the stage for a kind of position, with some buttons at its foot.
func New(env *screen.Env, position tictactoe.Board, input board.Input, buttons fyne.CanvasObject) *Stage {
	s := &Stage{
		Board: board.New(env, position, input), banner: newBanner(), air: newAir(),
		cards: [2]*card{newCard(tictactoe.X), newCard(tictactoe.O)},
	}
	s.mat = controls.NewDrawing(func(c paint.Canvas, size fyne.Size) {
		courtyard.Mat(c, paint.Rect{Max: paint.Pt(size.Width, size.Height)}, 0, look.Zoom(12))
		s.Board.PaintPaper(c.Within(s.paper.Min, s.paper.Width()))
	})
	s.Board.OnSettle = s.mat.Repaint
	cards := layout.Wrap(narrowestCard, look.Gap, s.cards[0].Container, s.cards[1].Container)
	s.parts = layout.AroundBoard(layout.Game{
		Above: layout.Grow(cards), Board: s.Board, Aspect: 1,
		Status: s.banner.Container, Headline: look.Enlarged(headlineHeight), Controls: buttons,
	})
	s.Container = layout.Arrange(s.arrange, s.mat, s.parts, s.air.Container)
	return s
}

// Seat shows who has X and O.
func (s *Stage) Seat(players [2]Player) {
	for i, player := range players {
		s.cards[i].update(player)
	}
}

// Say changes the lines that tell whose turn it is and what to do.
func (s *Stage) Say(said Caption) { s.banner.update(said) }

// Announce says what is shouted at the end of the latest move, if anything.
func (s *Stage) Announce(call *Call) { s.air.update(call) }

// SetProgress says how far the latest move has been shown.
func (s *Stage) SetProgress(progress Progress) {
	s.Board.SetProgress(progress.Progress)
	s.air.setProgress(progress.Shout)
}

// arrange spreads the mat from the window's edges up to the parts that stand around the board.
func (s *Stage) arrange(size fyne.Size) {
	if size.Width <= 0 {
		return
	}
	margin, rim := max(s.Position().X, look.Gap), look.Zoom(4)
	layout.Place(s.parts, 0, margin/2, size.Width, size.Height-margin/2)
	layout.Relayout(s.parts)
	paper := s.find(s.Board)
	straw := paint.Rect{Min: paint.Pt(-margin, 0), Max: paint.Pt(size.Width+margin, size.Height+margin)}
	s.air.lay(straw, paper)
	for _, part := range s.parts.Objects {
		switch box := s.find(part); {
		case part == s.Board || box.Width() <= 0:
		case box.Min.X >= paper.Max.X:
			straw.Max.X = min(straw.Max.X, box.Min.X-max(rim, (box.Min.X-paper.Max.X)/2))
		case box.Max.Y <= paper.Min.Y:
			straw.Min.Y = max(straw.Min.Y, box.Max.Y+rim)
		default:
			straw.Max.Y = min(straw.Max.Y, box.Min.Y-rim)
		}
	}
	put(s.mat, straw)
	onMat := paper.From(straw.Min)
	if onMat != s.paper {
		s.paper = onMat
		s.mat.Repaint()
	}
}

// find returns where a part is, or nothing if it is out of view.
func (s *Stage) find(part fyne.CanvasObject) paint.Rect {
	at, inView := layout.Locate(s.Container, part)
	if !inView {
		return paint.Rect{}
	}
	corner := paint.Pt(at.X, at.Y)
	return paint.Rect{Min: corner, Max: corner.Add(part.Size().Components())}
}

// OnMat lays a board on a square of the mat, for a screen that has no stage.
func OnMat(b *board.Board) fyne.CanvasObject {
	const rim = .008
	mat := controls.NewPicture(func(c paint.Canvas) {
		courtyard.Mat(c, paint.Rect{Max: paint.Pt(1, 1)}, .03, .03)
		b.PaintPaper(c.Around(paint.Pt(.5, .5), 1-2*rim))
	})
	b.OnSettle = mat.Repaint
	return layout.Arrange(func(size fyne.Size) {
		mat.Resize(size)
		edge := rim * size.Width
		layout.Place(b, edge, edge, size.Width-2*edge, size.Height-2*edge)
	}, mat, b)
}
