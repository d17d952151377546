package garden

import (
	"strings"

	"madang/gamecore/grid"
)

// survey makes a plan's ground. Each check relies on those before it.
func (p Plan) survey() (*Ground, *fault) {
	g := &Ground{rows: p.Map, Start: grid.Point{X: -1}}
	checks := []func() *fault{
		p.checkSettings, g.measure, g.checkRim, g.find, g.checkBurrows, g.checkStart,
		func() *fault { return g.checkGoals(p) },
	}
	for _, check := range checks {
		if wrong := check(); wrong != nil {
			return nil, wrong
		}
	}
	return g, nil
}

func (g *Ground) measure() *fault {
	if len(g.rows) == 0 {
		return inRow(0, "there is no map")
	}
	for i, row := range g.rows {
		for _, sign := range row {
			if !strings.ContainsRune(allSigns, sign) {
				return inRow(i, "%q is not one of the signs %s", sign, allSigns)
			}
		}
		if len(row) != len(g.rows[0]) {
			return inRow(i, "this row has %d signs, and the first has %d", len(row), len(g.rows[0]))
		}
	}
	g.Width, g.Height = len(g.rows[0])-2, len(g.rows)-2
	if min(g.Width, g.Height) < shortestSide || max(g.Width, g.Height) > longestSide {
		return inRow(0, "each side of a map must have %d to %d signs", shortestSide+2, longestSide+2)
	}
	return nil
}

func (g *Ground) checkRim() *fault {
	right, bottom := g.Width+1, g.Height+1
	for y, row := range g.rows {
		for x, sign := range []Thing(row) {
			isSide, isEnd := x == 0 || x == right, y == 0 || y == bottom
			switch {
			case sign == Wall || !isSide && !isEnd:
			case sign != Grass || isSide && isEnd:
				return inRow(y, "the rim has %q where it needs a wall", sign)
			case isSide && Thing(row[right-x]) != Grass, isEnd && Thing(g.rows[bottom-y][x]) != Grass:
				return inRow(y, "the gap in column %d has no gap opposite", x+1)
			}
		}
	}
	return nil
}

func (g *Ground) find() *fault {
	for y, row := range g.rows {
		for x, sign := range []Thing(row) {
			switch p := (grid.Point{X: x - 1, Y: y - 1}); {
			case sign == snakeSign && g.Contains(g.Start):
				return inRow(y, "there is a second snake")
			case sign == snakeSign:
				g.Start = p
			case sign == chickSign && len(g.Chicks) == mostChicks:
				return inRow(y, "there are more than %d chicks", mostChicks)
			case sign == chickSign:
				g.Chicks = append(g.Chicks, p)
			case sign == Burrow:
				g.Burrows = append(g.Burrows, p)
			}
		}
	}
	return nil
}

func (g *Ground) checkBurrows() *fault {
	if count := len(g.Burrows); count != 0 && count != 2 {
		return inRow(g.Burrows[count-1].Y+1, "burrows come as one pair, and this is number %d", count)
	}
	for _, burrow := range g.Burrows {
		for _, d := range grid.Directions() {
			if exit := burrow.Step(d); !g.Contains(exit) || g.At(exit) != Grass {
				return inRow(burrow.Y+1, "a burrow needs grass on all four sides")
			}
		}
	}
	if len(g.Burrows) == 2 && g.Burrows[0].Distance(g.Burrows[1]) < 4 {
		return inRow(g.Burrows[1].Y+1, "the burrows are less than four cells apart")
	}
	return nil
}

func (g *Ground) checkStart() *fault {
	if !g.Contains(g.Start) {
		return inRow(0, "the map has no snake, S")
	}
	if g.Start.X < StartLength-1 || !strings.Contains(g.rows[g.Start.Y+1], "..S.") {
		return inRow(g.Start.Y+1, "the snake needs two cells of grass to its left, and one to its right")
	}
	return nil
}

func (g *Ground) checkGoals(p Plan) *fault {
	g.fertile = map[bool]map[grid.Point]bool{false: g.roundTrips(false), true: g.roundTrips(true)}
	before, after := len(g.fertile[false])-StartLength, len(g.fertile[true])-StartLength
	switch {
	case before <= len(g.Chicks):
		return inRow(g.Start.Y+1, "the snake has no room to come round again")
	case g.Has(Gate) && p.Gate < 1:
		return inSetting("gate", "must be the score that opens the map's gates, from 1")
	case !g.Has(Gate) && p.Gate != 0:
		return inSetting("gate", "is set, but the map has no gate, g")
	case p.Gate > before:
		return inSetting("gate", "cannot be reached: there is room for %d persimmons before it", before)
	case p.Goal(Gold) > after:
		return inSetting("medals", "cannot be reached: there is room for %d persimmons", after)
	}
	return nil
}
