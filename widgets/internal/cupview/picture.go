package cupview

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"strconv"

	"madang/gamecore/cup"
	"madang/widgets/internal/cast"
	"madang/widgets/internal/look"
	"madang/widgets/internal/paint"
)

// picture returns the draw as a PNG file, laid out as on a television.
func (n namer) picture() []byte {
	const width, height, scale, margin, top = 920, 460, 2, 20, 60
	colours, placed := look.Colours(), chartOf(n.sheet, width, height)
	whole := boxAt(0, 0, width+2*margin, top+placed.height+margin)
	picture := image.NewRGBA(image.Rect(0, 0, int(scale*whole.Width()), int(scale*whole.Height())))
	page := paint.On(picture, scale)
	page.Box(whole.Min, whole.Width(), whole.Height(), 0, colours.Background)
	writeCentred(page, n.title(), boxAt(margin, 0, width, top), 28, colours.Ink)

	c := page.Within(paint.Pt(margin, top), 1)
	for _, points := range placed.paths {
		c.Line(2, pathColour(), points...)
	}
	if placed.trophy.Width() > 0 {
		cast.Art("cup")(c.Within(placed.trophy.Min, placed.trophy.Width()))
	}
	for _, heading := range placed.headings {
		writeCentred(c, n.stage(heading.tie), heading.box, 13, colours.SoftInk)
	}
	if n.sheet.Form == cup.League {
		n.paintTable(c, placed.table)
	}
	for i, tie := range n.sheet.Ties {
		n.paintCard(c, tie, placed.cards[i])
	}
	var file bytes.Buffer
	_ = png.Encode(&file, picture) // a buffer takes all that it is given
	return file.Bytes()
}

func writeCentred(c paint.Canvas, text string, box paint.Rect, size float32, ink color.Color) {
	c.WriteLine(text, box.Centre(), size, box.Width(), ink)
}

func paintBack(c paint.Canvas, box paint.Rect) {
	c.Box(box.Min, box.Width(), box.Height(), 10, look.Colours().Edge)
	c.Box(box.Min.Add(1, 1), box.Width()-2, box.Height()-2, 9, look.Colours().Card)
}

func (n namer) paintTeam(c paint.Canvas, team int, l line, ink color.Color) {
	if team == cup.Nobody {
		return
	}
	cast.Face(n.sheet.Teams[team].Faces[0])(c.Within(l.face.Min, l.face.Width()))
	l.name.Max.X = min(l.name.Max.X, l.name.Min.X+l.textSize*paint.Spell(n.team(team)).Width)
	writeCentred(c, n.team(team), l.name, l.textSize, ink)
}

func (n namer) paintCard(c paint.Canvas, tie cup.Tie, box paint.Rect) {
	paintBack(c, box)
	for side, team := range tie.Sides {
		l, ink := sideIn(box, tie, side), look.Colours().Ink
		if n.isOut(tie, side) {
			ink = look.Colours().SoftInk
		}
		n.paintTeam(c, team, l, ink)
		if mark := n.mark(tie, side); mark != "" {
			writeCentred(c, mark, l.end, l.textSize, ink)
		} else if team != cup.Nobody && team == tie.Winner {
			tick(c.Around(l.end.Centre(), l.end.Width()))
		}
	}
}

func (n namer) paintTable(c paint.Canvas, table paint.Rect) {
	colours, teams := look.Colours(), len(n.sheet.Teams)
	paintBack(c, table)
	_, _, boxes := tableLine(table, 0, teams)
	for i, text := range n.figures(nil) {
		writeCentred(c, text, boxes[i], 13, colours.SoftInk)
	}
	for number, standing := range n.sheet.Standings {
		l, place, boxes := tableLine(table, number+1, teams)
		writeCentred(c, strconv.Itoa(standing.Place), place, l.textSize, colours.SoftInk)
		n.paintTeam(c, standing.Entrant, l, colours.Ink)
		for i, text := range n.figures(&standing) {
			writeCentred(c, text, boxes[i], l.textSize, colours.Ink)
		}
	}
}
