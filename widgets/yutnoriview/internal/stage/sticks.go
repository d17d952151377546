package stage

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"madang/widgets/internal/clock"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/paint"
	"madang/widgets/yutnoriview/internal/art"
	"madang/widgets/yutnoriview/internal/geom"
	"madang/widgets/yutnoriview/internal/scene"
)

// sticks are the four sticks, wherever they are.
type sticks struct {
	*fyne.Container
	poses    art.Poses
	pictures [len(art.Poses{})]*controls.Picture
}

func newSticks() *sticks {
	s := &sticks{Container: container.NewWithoutLayout()}
	for i := range s.pictures {
		s.pictures[i] = controls.NewDrawing(func(c paint.Canvas, _ fyne.Size) {
			corner := s.poses[i].Bounds().Min
			art.Stick(c.Within(paint.Pt(-corner.X, -corner.Y), 1), s.poses[i], i == 0)
		})
		s.Add(s.pictures[i])
	}
	return s
}

// lay puts the sticks in their bed, in the air, or scattered over the board and then on their way back.
func (s *sticks) lay(shown scene.Picture, marks landmarks, progress float32) {
	const gathering = .16 // seconds
	bed := marks.bed
	if bed.Width() <= 0 {
		bed = paint.Centred(marks.board.At(.5, .9), marks.board.Width()/4, marks.board.Width()/4)
	}
	poses, called := shown.Thrown.Gathered(bed), shown.Call
	switch {
	case shown.Toss != nil:
		poses = shown.Toss.Flying(poses, marks.board, progress)
	case called.Toss != nil:
		gathered := clock.Ease(clock.Phase(progress, 1-gathering/float32(called.Length.Seconds()), 1))
		for i, scattered := range called.Toss.Scattered(marks.board) {
			poses[i] = scattered.Carried(poses[i], gathered)
		}
	}
	layout.SetVisible(s.Container, marks.bed.Width() > 0 || shown.Toss != nil || called.Toss != nil)
	for i, pose := range poses {
		if pose != s.poses[i] {
			s.pose(i, pose)
		}
	}
}

// pose paints a stick coarsely while it is off the mat, where it moves too fast for that to be seen.
func (s *sticks) pose(i int, pose art.Pose) {
	const coarseLength = 120
	picture, bounds := s.pictures[i], pose.Bounds()
	s.poses[i], picture.Detail = pose, 0
	if pose.Height > 0 && pose.Length > coarseLength {
		picture.Detail = bounds.Width() * coarseLength / pose.Length
	}
	geom.Put(picture, bounds)
	picture.Repaint()
}
