package art

import "madang/widgets/internal/paint"

const strikeWidth = .03

// Strike returns the stroke through a winning line, given its first and last cells, as far as it is drawn.
// It comes in short pieces, as a diagonal in one would cover the whole paper, and be painted anew for every frame.
func Strike(first, last paint.Rect, drawn float32) (pieces []Stamp) {
	const count = 10
	over := .36 * first.Width() / first.Centre().Distance(last.Centre())
	from, to := first.Centre().Towards(last.Centre(), -over), first.Centre().Towards(last.Centre(), 1+over)
	for i := range count {
		if start := float32(i) / count; start < drawn {
			pieces = append(pieces, strikePiece{from, to, start, min(drawn, float32(i+1)/count)})
		}
	}
	return pieces
}

type strikePiece struct {
	from, to   paint.Point
	start, end float32
}

func (p strikePiece) stroke() stroke {
	return stroke{bowed(p.from, p.to, .012), pressed(strikeWidth, .5, 0)}
}

func (p strikePiece) Bounds() paint.Rect {
	const reach = 1.25 * strikeWidth
	s := p.stroke()
	return paint.Centred(s.at(p.start), reach, reach).Union(paint.Centred(s.at(p.end), reach, reach))
}

func (p strikePiece) Paint(c paint.Canvas) { p.stroke().paint(c, p.start, p.end, amber) }
