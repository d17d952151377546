package journey

import (
	"errors"
	"fmt"
	"slices"

	"madang/gamecore/grid"
)

// maxSide bounds the work that a map from a file can cause.
const maxSide = 64

// terrain is all that does not move. It never changes, so one serves many states.
type terrain struct {
	cells  *grid.Map
	star   grid.Point
	toStar grid.Distances
	placed []grid.Point
}

// withWall returns the terrain with one more wall placed.
func (t *terrain) withWall(p grid.Point) *terrain {
	cells := t.cells.Clone()
	cells.SetWall(p, true)
	return &terrain{cells, t.star, cells.DistancesTo(t.star), append(slices.Clip(t.placed), p)}
}

// cutOff tells whether the walls end the game. A player who has a way to the
// star has one to the guard exactly if the guard has one to the star too.
func (t *terrain) cutOff(player, guard grid.Point) Outcome {
	switch grid.Unreachable {
	case t.toStar.From(player):
		return WalledOff
	case t.toStar.From(guard):
		return NoPossibleWay
	}
	return Running
}

// parseRows reads a map, and returns it with the player's first cell.
func parseRows(rows []string) (*terrain, grid.Point, error) {
	if len(rows) == 0 || len(rows) > maxSide || len(rows[0]) > maxSide {
		return nil, grid.Point{}, fmt.Errorf("a map has 1 to %d rows and columns", maxSide)
	}
	cells := grid.NewMap(len(rows[0]), len(rows))
	var players, stars []grid.Point
	for y, row := range rows {
		if len(row) != len(rows[0]) {
			return nil, grid.Point{}, fmt.Errorf("row %d is not as long as the first", y+1)
		}
		for x, sign := range row {
			switch p := (grid.Point{X: x, Y: y}); sign {
			case '.':
			case '#':
				cells.SetWall(p, true)
			case '@':
				players = append(players, p)
			case '*':
				stars = append(stars, p)
			default:
				return nil, grid.Point{}, fmt.Errorf("row %d has %q, which is none of # . @ *", y+1, sign)
			}
		}
	}
	if len(players) != 1 || len(stars) != 1 {
		return nil, grid.Point{}, errors.New("a map has one player, @, and one star, *")
	}
	t := &terrain{cells: cells, star: stars[0], toStar: cells.DistancesTo(stars[0])}
	if t.toStar.From(players[0]) == grid.Unreachable {
		return nil, grid.Point{}, errors.New("no way leads from the player to the star")
	}
	return t, players[0], nil
}
