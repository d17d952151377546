package stats

import (
	"bytes"
	"image"
	"image/color"
	"image/png"

	"madang/widgets/internal/paint"
	"madang/widgets/yutnoriview/internal/art"
)

// posterWidth is in pixels, as a messenger shows a photograph.
const posterWidth = 1080

// poster returns the story as a PNG file, with a signature at its foot.
func (s tale) poster(signature string) []byte {
	const linesTop, pitch, rim = .72, .105, .035
	height := linesTop + pitch*float32(len(s.lines)) + .11
	picture := image.NewRGBA(image.Rect(0, 0, posterWidth, int(height*posterWidth)))
	c, whole := paint.On(picture, posterWidth), paint.Rect{Max: paint.Pt(1, height)}
	art.Mat(c, whole, 0, .025, art.Daylight)
	paper := whole.Inset(rim)
	c.Box(paper.Min, paper.Width(), paper.Height(), .03, art.Ivory)
	write := func(text string, y, size float32, ink color.NRGBA) {
		if letters := paint.Spell(text); letters.Width > 0 {
			c.Write(letters, paint.Pt(.5, y), min(size, .86/letters.Width), ink)
		}
	}
	soft := paint.Mix(art.Ink, art.Ivory, .3)
	art.Podium(c, paint.Rect{Min: paint.Pt(.1, .09), Max: paint.Pt(.9, .49)}, s.places)
	write(s.headline, .575, .075, art.Lacquers[s.places[0]].Edge)
	write(s.series, .655, .034, soft)
	for i, line := range s.lines {
		top := linesTop + pitch*float32(i)
		write(line.title, top+.01, .028, soft)
		write(line.who, top+.055, .045, art.Ink)
	}
	write(signature, height-.075, .024, soft)
	var file bytes.Buffer
	_ = png.Encode(&file, picture) // a buffer takes all that it is given
	return file.Bytes()
}
