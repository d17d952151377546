package snake

import "madang/gamecore/grid"

// layout is the field of one size. Its height is even, as the autopilot's cycle needs.
type layout struct {
	width, height int
	// maze is the top left quarter of the Maze mode's walls, which is mirrored.
	// It leaves no dead end, so a snake can leave wherever it has eaten.
	maze []string
}

var layouts = map[Size]layout{
	Small: {12, 14, []string{
		"......",
		"......",
		"..###.",
		"..#...",
		"..#...",
		"......",
		"......",
	}},
	Medium: {17, 20, []string{
		"........#",
		"........#",
		"..####..#",
		"..#......",
		"..#......",
		"..#..####",
		".........",
		".........",
		"###......",
		".........",
	}},
	Large: {22, 26, []string{
		"...........",
		"...........",
		"..#####..##",
		"..#........",
		"..#........",
		"..#..####..",
		".....#.....",
		".....#.....",
		"###..#..###",
		"...........",
		"...........",
		"..####.....",
		"...........",
	}},
}

func (l layout) field(mode Mode) *grid.Map {
	field := grid.NewMap(l.width, l.height)
	if mode != Maze {
		return field
	}
	for y := range l.height {
		for x := range l.width {
			field.SetWall(grid.Point{X: x, Y: y}, l.maze[min(y, l.height-1-y)][min(x, l.width-1-x)] == '#')
		}
	}
	return field
}

// startingBody lists three cells from tail to head. They lie on an even row,
// where the autopilot's cycle also runs to the right.
func (l layout) startingBody() []grid.Point {
	x, y := l.width/4, l.height/2&^1
	return []grid.Point{{X: x - 1, Y: y}, {X: x, Y: y}, {X: x + 1, Y: y}}
}
