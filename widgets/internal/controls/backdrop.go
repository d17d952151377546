package controls

import (
	"image"
	"image/draw"
	"math"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"madang/widgets/internal/paint"
	"madang/widgets/internal/quirks"
)

// Backdrop is a large picture with things on it. Software rendering pays for each pixel of each layer at
// every frame, so the picture is painted once, and only the pieces of it that nothing covers are shown.
type Backdrop struct {
	*fyne.Container
	draw   func(c paint.Canvas, size fyne.Size)
	size   fyne.Size
	covers []paint.Rect
	// painting is kept until each piece has been cut from it. The textures are then the only copy.
	painting *image.RGBA
	uncut    int
}

// NewBackdrop returns a backdrop that draws in Fyne's units, over its whole size.
func NewBackdrop(draw func(c paint.Canvas, size fyne.Size)) *Backdrop {
	return &Backdrop{Container: container.NewWithoutLayout(), draw: draw}
}

// Spread gives the backdrop a size, and the boxes in it that something opaque fills.
func (b *Backdrop) Spread(size fyne.Size, covers []paint.Rect) {
	if size != b.size || !slices.Equal(covers, b.covers) {
		b.size, b.covers = size, covers
		b.Repaint()
	}
}

// Repaint draws the backdrop again, after what it shows has changed.
func (b *Backdrop) Repaint() {
	quirks.DropTextures(b.Container)
	b.Objects, b.painting = nil, nil
	for _, box := range uncovered(paint.Rect{Max: paint.Pt(b.size.Width, b.size.Height)}, b.covers) {
		piece := canvas.NewRaster(func(width, height int) image.Image { return b.cut(box, width, height) })
		piece.ScaleMode = canvas.ImageScalePixels
		piece.Move(fyne.NewPos(box.Min.X, box.Min.Y))
		piece.Resize(fyne.NewSize(box.Width(), box.Height()))
		b.Objects = append(b.Objects, piece)
	}
	quirks.PaintAhead(b.paintAt)
	quirks.Repaint(b.Container)
}

func (b *Backdrop) paintAt(scale float32) {
	if b.painting == nil {
		b.painting = image.NewRGBA(image.Rectangle{Max: inPixels(paint.Pt(b.size.Width, b.size.Height), scale)})
		b.draw(paint.On(b.painting, scale), b.size)
		b.uncut = len(b.Objects)
	}
}

func (b *Backdrop) cut(box paint.Rect, width, height int) image.Image {
	b.paintAt(float32(width) / box.Width())
	piece := b.painting
	if len(b.Objects) > 1 {
		piece = image.NewRGBA(image.Rect(0, 0, width, height))
		corner := inPixels(box.Min, float32(b.painting.Rect.Dx())/b.size.Width)
		draw.Draw(piece, piece.Rect, b.painting, corner, draw.Src)
	}
	b.uncut--
	if b.uncut <= 0 {
		b.painting = nil
	}
	return piece
}

func rounded(p paint.Point) paint.Point {
	whole := inPixels(p, 1)
	return paint.Pt(float32(whole.X), float32(whole.Y))
}

func inPixels(p paint.Point, scale float32) image.Point {
	return image.Pt(int(math.Round(float64(p.X*scale))), int(math.Round(float64(p.Y*scale))))
}

// uncovered returns what is left of a box without some others, the widest piece first. What lies to the left
// of them all stays in one piece. The pieces overlap a little, so that rounding to pixels opens no seam.
func uncovered(whole paint.Rect, covers []paint.Rect) []paint.Rect {
	pieces := []paint.Rect{whole}
	for _, cover := range covers {
		cover = paint.Rect{Min: rounded(cover.Min), Max: rounded(cover.Max)}
		var left []paint.Rect
		for _, piece := range pieces {
			left = append(left, around(piece, overlap(piece, cover))...)
		}
		pieces = left
	}
	pieces = slices.DeleteFunc(pieces, isEmpty)
	for i, piece := range pieces {
		pieces[i] = overlap(piece.Inset(-1), whole)
	}
	slices.SortStableFunc(pieces, func(a, b paint.Rect) int { return int(b.Width() - a.Width()) })
	return pieces
}

func around(box, hole paint.Rect) []paint.Rect {
	if isEmpty(hole) {
		return []paint.Rect{box}
	}
	return []paint.Rect{
		{Min: box.Min, Max: paint.Pt(hole.Min.X, box.Max.Y)},
		{Min: paint.Pt(hole.Max.X, box.Min.Y), Max: box.Max},
		{Min: paint.Pt(hole.Min.X, box.Min.Y), Max: paint.Pt(hole.Max.X, hole.Min.Y)},
		{Min: paint.Pt(hole.Min.X, hole.Max.Y), Max: paint.Pt(hole.Max.X, box.Max.Y)},
	}
}

func overlap(a, b paint.Rect) paint.Rect {
	return paint.Rect{
		Min: paint.Pt(max(a.Min.X, b.Min.X), max(a.Min.Y, b.Min.Y)),
		Max: paint.Pt(min(a.Max.X, b.Max.X), min(a.Max.Y, b.Max.Y)),
	}
}

func isEmpty(box paint.Rect) bool { return box.Width() <= 0 || box.Height() <= 0 }
