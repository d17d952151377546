package cupview

import (
	"math/bits"
	"slices"

	"madang/gamecore/cup"
	"madang/widgets/internal/look"
	"madang/widgets/internal/paint"
)

// Lengths, before Zoom.
const (
	headingHeight = 20
	lowestCard    = look.Touch + 2
	tallestCard   = 84
	widestCard    = 230
	cardGap       = 3
	tableWidth    = 250
)

// chart is where the parts of a draw stand, before Zoom. The screen and the picture share it.
type chart struct {
	// cards has a box for each of the sheet's ties.
	cards    []paint.Rect
	headings []heading
	// paths lead from each tie to the next, and the trophy stands over the final.
	paths  [][]paint.Point
	trophy paint.Rect
	// table is a league's, with a line of headings.
	table  paint.Rect
	height float32
}

// heading names the stage of a tie.
type heading struct {
	tie cup.Tie
	box paint.Rect
}

func boxAt(x, y, width, height float32) paint.Rect {
	return paint.Rect{Min: paint.Pt(x, y), Max: paint.Pt(x+width, y+height)}
}

// chartOf shows all of a draw at once where it can be read so, and is otherwise a list to scroll.
func chartOf(s cup.Sheet, width, height float32) chart {
	const narrowestColumn, narrowestMirrored = 135, 96
	if s.Form == cup.League {
		return leagueChart(s, width, height)
	}
	rounds := bits.Len(uint(len(s.Teams) - 1))
	fitsDown := headingHeight+float32(int(1)<<(rounds-1))*(lowestCard+cardGap) <= height
	switch {
	case !fitsDown && width >= float32(2*rounds-1)*narrowestMirrored:
		return tree{rounds: rounds, isMirrored: true}.chart(s, width, height)
	case width >= float32(rounds)*narrowestColumn:
		return tree{rounds: rounds}.chart(s, width, height)
	}
	var c chart
	c.list(s, 0, width)
	return c
}

// stages groups the ties that stand under one heading.
func stages(s cup.Sheet) (groups [][]cup.Tie) {
	for i, tie := range s.Ties {
		if i == 0 || tie.Round != s.Ties[i-1].Round || tie.Title != s.Ties[i-1].Title {
			groups = append(groups, nil)
		}
		groups[len(groups)-1] = append(groups[len(groups)-1], tie)
	}
	return groups
}

// list adds the stages one under the other.
func (c *chart) list(s cup.Sheet, left, width float32) {
	const narrowest, height, gap = 140, 62, 6
	columns := max(1, min(4, int(width/narrowest)))
	for _, ties := range stages(s) {
		c.headings = append(c.headings, heading{ties[0], boxAt(left, c.height, width, headingHeight)})
		c.height += headingHeight + cardGap
		for line := range slices.Chunk(ties, columns) {
			step := min((width+gap)/float32(min(columns, len(ties))), widestCard)
			start := left + (width+gap-step*float32(len(line)))/2
			for i := range line {
				c.cards = append(c.cards, boxAt(start+step*float32(i), c.height, step-gap, height))
			}
			c.height += height + gap
		}
	}
}

func leagueChart(s cup.Sheet, width, height float32) (c chart) {
	const narrowestColumn, lowestLine, tallestLine = 88, 28, 50
	groups, lines := stages(s), float32(len(s.Teams)+1)
	left := max(tableWidth, width/4) + look.Margin
	step := (width - left) / float32(len(groups))
	if step < narrowestColumn {
		c.table = boxAt(0, 0, width, lines*lowestLine)
		c.height = c.table.Max.Y + look.Gap
		c.list(s, 0, width)
		return c
	}
	c.table = boxAt(0, 0, left-look.Margin, lines*max(lowestLine, min(height/lines, tallestLine)))
	c.height = c.table.Max.Y
	cardHeight := max(lowestCard, min(tallestCard, .56*step))
	for column, ties := range groups {
		x := left + step*float32(column)
		c.headings = append(c.headings, heading{ties[0], boxAt(x, 0, step-cardGap, headingHeight)})
		for row := range ties {
			card := boxAt(x, headingHeight+cardGap+(cardHeight+look.Gap)*float32(row), step-cardGap, cardHeight)
			c.cards = append(c.cards, card)
			c.height = max(c.height, card.Max.Y)
		}
	}
	return c
}

// tree is a knock-out as a bracket. A mirrored one has its second half at the right, and the final in the middle.
type tree struct {
	rounds     int
	isMirrored bool

	step, height          float32
	cardWidth, cardHeight float32
}

func (t tree) chart(s cup.Sheet, width, height float32) (c chart) {
	const lowestBracket = 4 * (lowestCard + headingHeight) // for the trophy, the final and third place
	columns, rows := float32(t.rounds), float32(int(1)<<(t.rounds-1))
	if t.isMirrored {
		columns, rows = 2*columns-1, rows/2
	}
	c.height = max(height, headingHeight+rows*(lowestCard+cardGap), lowestBracket)
	t.step, t.height = width/columns, c.height-headingHeight
	t.cardWidth = min(widestCard, t.step-max(look.Gap, (t.step-100)/4))
	t.cardHeight = max(lowestCard, min(tallestCard, t.height/rows-cardGap, t.height/4.4, .48*t.cardWidth))
	for _, tie := range s.Ties {
		card := t.card(tie.Round, tie.Place)
		title := heading{tie, boxAt(card.Centre().X-t.step/2, 0, t.step, headingHeight)}
		switch tie.Title {
		case string(cup.Final):
			side := min(.8*t.cardWidth, card.Min.Y-headingHeight-look.Margin)
			c.trophy = paint.Centred(card.At(.5, 0).Add(0, -side/2-look.Gap), side, side)
		case string(cup.ForThirdPlace):
			card = boxAt(card.Min.X, c.height-t.cardHeight-cardGap, t.cardWidth, t.cardHeight)
			title.box = boxAt(title.box.Min.X, card.Min.Y-headingHeight, t.step, headingHeight)
		default:
			c.paths = append(c.paths, path(card, t.card(tie.Round+1, tie.Place/2)))
		}
		c.cards = append(c.cards, card)
		if !slices.ContainsFunc(c.headings, func(other heading) bool { return other.box == title.box }) {
			c.headings = append(c.headings, title)
		}
	}
	return c
}

func (t tree) card(round, place int) paint.Rect {
	column, places := round, 1<<max(0, t.rounds-1-round)
	if t.isMirrored && places > 1 {
		places /= 2
		if place >= places {
			column, place = 2*t.rounds-2-round, place-places
		}
	}
	centre := paint.Pt(t.step*(float32(column)+.5), headingHeight+t.height*(float32(place)+.5)/float32(places))
	return paint.Centred(centre, t.cardWidth, t.cardHeight)
}

func path(from, to paint.Rect) []paint.Point {
	start, end := from.At(1, .5), to.At(0, .5)
	if to.Min.X < from.Min.X {
		start, end = from.At(0, .5), to.At(1, .5)
	}
	bend := (start.X + end.X) / 2
	return []paint.Point{start, paint.Pt(bend, start.Y), paint.Pt(bend, end.Y), end}
}

// line is the parts of a team's line, in a card or in the table.
type line struct {
	face, name, end paint.Rect
	textSize        float32
}

// lineIn leaves a width at the end, in heights of the line.
func lineIn(box paint.Rect, end float32) line {
	height := box.Height()
	side := .86 * height
	l := line{textSize: min(.64*height, 24)}
	l.face = paint.Centred(box.At(0, .5).Add(side/2, 0), side, side)
	l.end = paint.Rect{Min: box.At(1, 0).Add(-end*height, 0), Max: box.Max}
	l.name = paint.Rect{Min: box.Min.Add(side+.1*height, 0), Max: l.end.At(0, 1)}
	return l
}

// sideIn returns the line of one side of a card. Only a tie with something to mark gives up room for that.
func sideIn(card paint.Rect, tie cup.Tie, side int) line {
	inner := card.Inset(max(2, .06*card.Height()))
	var end float32
	if tie.Over && (tie.Winner == cup.Nobody || tie.Winner == tie.Sides[side]) || len(tie.Wins) > 0 {
		end = .6
	}
	return lineIn(paint.Rect{Min: inner.At(0, float32(side)/2), Max: inner.At(1, float32(side+1)/2)}, end)
}

// tableLine returns a line of a league's table, where the headings are line 0, and the boxes of its four figures.
func tableLine(table paint.Rect, number, teams int) (l line, place paint.Rect, figures [4]paint.Rect) {
	const figureWidth = 26
	inner := table.Inset(cardGap)
	height := inner.Height() / float32(teams+1)
	place = boxAt(inner.Min.X, inner.Min.Y+height*float32(number), 20, height)
	l = lineIn(boxAt(place.Max.X, place.Min.Y, inner.Width()-place.Width(), height).Inset(.1*height), 0)
	l.textSize = min(l.textSize, 17)
	l.name.Max.X = inner.Max.X - 4.3*figureWidth
	for i := range figures {
		figures[i] = boxAt(l.name.Max.X+figureWidth*float32(i), place.Min.Y, figureWidth, height)
	}
	figures[3].Max.X = inner.Max.X
	return l, place, figures
}
