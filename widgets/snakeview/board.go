package snakeview

import (
	"math"

	"fyne.io/fyne/v2"

	"madang/gamecore/grid"
	"madang/gamecore/snake"
	"madang/gamecore/snake/garden"
	"madang/widgets/internal/cells"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/paint"
	"madang/widgets/snakeview/internal/art"
)

// board draws a snapshot, and knows no rule. The garden and the snake between its ends are a quilt of
// pictures, so a frame costs the same however long the snake is. Only the ends and a few figures move.
type board struct {
	cells.Board
	shown snapshot
	// facing is where the head points, which shows a turn before the step that takes it.
	facing func(*snake.State) grid.Direction
	quilt  *quilt
	limbs  *limbs
	// bite is the food just eaten, which stays until the gliding head has reached it.
	head, food, bite, star *controls.Picture
	chicks                 []*controls.Picture
	burrows                map[grid.Point]*controls.Picture
	face                   art.Face
	starSteps              int
}

// newBoard returns a board for the games on the field of a state.
func newBoard(s *snake.State, facing func(*snake.State) grid.Direction) *board {
	ground := groundOf(s)
	b := &board{
		shown: snapshot{Options: s.Options(), State: s}, facing: facing, quilt: newQuilt(ground, s.Options()),
		food: controls.NewPicture(art.Food), bite: controls.NewPicture(art.Food), limbs: newLimbs(),
		burrows: map[grid.Point]*controls.Picture{},
	}
	b.Geometry = cells.Geometry{Columns: ground.Columns, Rows: ground.Rows, Border: art.Rim}
	b.head = controls.NewPicture(func(c paint.Canvas) { b.face.Draw(c) })
	b.star = controls.NewPicture(b.drawStar)
	figures := append(b.limbs.layers(), b.food, b.bite, b.star)
	for range s.Chicks() {
		b.chicks = append(b.chicks, controls.NewPicture(art.Chick))
		figures = append(figures, b.chicks[len(b.chicks)-1])
	}
	figures = append(figures, b.head)
	for cell := range art.Each(ground.Bounds()) {
		if ground.At(cell) == garden.Burrow { // over the snake, which goes down it
			b.burrows[cell] = controls.NewPicture(art.Burrow)
			figures = append(figures, b.burrows[cell])
		}
	}
	b.ComposeOver(b.quilt.layer, b.animate, figures...)
	b.ExtendBaseWidget(b)
	return b
}

// groundOf returns the ground of a game as it is at the start, when every gate is shut.
func groundOf(s *snake.State) art.Ground {
	first, _ := s.Options().Start(0) // these options have started a game
	columns, rows := s.Size()
	return art.Ground{Columns: columns, Rows: rows, At: first.At}
}

func (b *board) show(s snapshot) {
	b.shown = s
	b.quilt.show(s.State)
	if now := faceOf(s.State, b.facing(s.State)); now != b.face {
		b.face = now
		b.head.Repaint()
	}
	if star, _ := s.State.Star(); star.Steps != b.starSteps {
		b.starSteps = star.Steps
		b.star.Repaint()
	}
	b.animate()
}

func (b *board) drawStar(c paint.Canvas) {
	if b.starSteps > 0 {
		art.Star(c, float32(b.starSteps)/float32(b.shown.Options.Garden.Star))
	}
}

// eighths rounds an angle to eighths of a turn.
func eighths(angle float32) int { return int(math.Round(float64(angle) / (math.Pi / 4))) }

func faceOf(s *snake.State, facing grid.Direction) art.Face {
	goal, _ := s.Food()
	if star, shines := s.Star(); shines && star.Cell.Distance(s.Head()) < goal.Distance(s.Head()) {
		goal = star.Cell
	}
	face := art.Face{Heading: facing, Gaze: eighths(cells.Centre(s.Head()).Heading(cells.Centre(goal)))}
	switch steps, hasEaten := s.SinceMeal(); {
	case s.Outcome() == snake.Filled:
		face.Mood = art.Glad
	case s.Over():
		face.Mood = art.Dazed
	case s.Grew() || goal.Distance(s.Head()) == 1:
		face.Mood = art.Hungry
	case hasEaten && steps == 1:
		face.Mood = art.Glad
	}
	return face
}

func (b *board) animate() {
	s := b.shown.State
	line := spineOf(s, b.Glided)
	b.limbs.draw(&b.Board, line)
	head := line.at(line.head)
	if s.Over() && s.Outcome() != snake.Filled { // it bumps, and bounces back
		head = head.Polar(.3*float32(math.Sin(math.Pi*float64(b.Glided))), cells.Angle(s.Heading()))
	}
	b.Place(b.head, head, art.HeadSpan)

	food, isServed := s.Food()
	b.placeIf(isServed, b.food, food, art.FoodSpan)
	star, shines := s.Star()
	b.placeIf(shines, b.star, star.Cell, art.StarSpan)
	wasStar := star.Cell == s.Head()
	b.placeIf(s.Grew() && !wasStar && b.Glided < 0.6, b.bite, s.Head(), art.FoodSpan)
	for cell, burrow := range b.burrows {
		b.Place(burrow, cells.Centre(cell), art.BurrowSpan)
	}
	for i, chick := range s.Chicks() {
		at := cells.Centre(chick.Before).Towards(cells.Centre(chick.Cell), b.Glided)
		if chick.Before != chick.Cell {
			at.Y -= b.Glided * (1 - b.Glided)
		}
		b.Place(b.chicks[i], at, art.ChickSpan)
	}
}

func (b *board) placeIf(isThere bool, o fyne.CanvasObject, cell grid.Point, span float32) {
	layout.SetVisible(o, isThere)
	b.Place(o, cells.Centre(cell), span)
}
