package board

import (
	"math"

	"fyne.io/fyne/v2"

	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/paint"
	"madang/widgets/internal/quirks"
	"madang/widgets/tictactoeview/internal/art"
)

// renderer gives each loose stamp a small picture of its own, so that a frame paints only those that have changed.
type renderer struct {
	board   *Board
	sprites map[art.Stamp]*sprite
	labels  []label
	objects []fyne.CanvasObject
}

func (r *renderer) MinSize() fyne.Size           { return fyne.Size{} }
func (r *renderer) Objects() []fyne.CanvasObject { return r.objects }
func (r *renderer) Destroy()                     {}

func (r *renderer) Refresh() {
	r.labels = labelsOf(r.board.env, r.board.shown)
	r.Layout(r.board.Size())
}

func (r *renderer) Layout(size fyne.Size) {
	settled, stamps := r.board.shown.divide(r.board.drawn)
	r.board.settle(settled)
	spare := r.keepOnly(stamps)
	r.objects = nil
	for _, stamp := range stamps {
		if r.sprites[stamp] == nil {
			if len(spare) == 0 {
				spare = append(spare, newSprite())
			}
			r.sprites[stamp], spare = spare[0], spare[1:]
		}
		r.sprites[stamp].place(stamp, size.Width)
		r.objects = append(r.objects, r.sprites[stamp].Picture)
	}
	for _, unused := range spare {
		quirks.DropTextures(unused.Picture)
	}
	for _, l := range r.labels {
		l.place(size.Width)
		r.objects = append(r.objects, l.object)
	}
	quirks.Repaint(r.board)
}

// keepOnly takes back the sprites of all other stamps, and returns them.
func (r *renderer) keepOnly(stamps []art.Stamp) (spare []*sprite) {
	kept := make(map[art.Stamp]*sprite, len(stamps))
	for _, stamp := range stamps {
		kept[stamp] = r.sprites[stamp]
	}
	for stamp, s := range r.sprites {
		if kept[stamp] == nil {
			spare = append(spare, s)
		}
	}
	r.sprites = kept
	return spare
}

// sprite is the picture of a stamp, on a paper of some side.
type sprite struct {
	*controls.Picture
	stamp art.Stamp
	side  float32
}

func newSprite() *sprite {
	s := &sprite{}
	s.Picture = controls.NewDrawing(func(c paint.Canvas, _ fyne.Size) {
		s.stamp.Paint(c.Within(paint.Pt(-s.Position().X, -s.Position().Y), s.side))
	})
	return s
}

// place keeps to whole units, so that the pieces of one stroke meet.
func (s *sprite) place(stamp art.Stamp, side float32) {
	if stamp == s.stamp && side == s.side {
		return
	}
	s.stamp, s.side = stamp, side
	whole := func(length float32) float32 { return float32(math.Floor(float64(length * side))) }
	box := stamp.Bounds()
	layout.Place(s.Picture, whole(box.Min.X), whole(box.Min.Y), whole(box.Width())+2, whole(box.Height())+2)
	s.Repaint()
}
