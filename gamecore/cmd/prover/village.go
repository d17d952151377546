package main

import (
	"bytes"
	"math/rand/v2"
	"slices"

	"madang/gamecore/grid"
)

// plan is the kind of village to draw: its crossings stand in columns and rows, and lanes join some of them.
type plan struct {
	columns, rows int
	// shortest and longest bound a lane's length, in cells.
	shortest, longest int
	// rings is how many lanes are added to those that join everything up. Each makes a way round.
	rings int
}

// widestVillage is the most cells to a side, which can still be made out on a phone.
const widestVillage = 17

// lane joins two crossings that are neighbours.
type lane [2]grid.Point

// draw returns the rows of a random map, with the player at its foot and the star at its head.
func (p plan) draw(random *rand.Rand) []string {
	xs, ys := p.spread(p.columns, random), p.spread(p.rows, random)
	player := grid.Point{X: random.IntN(p.columns), Y: p.rows - 1}
	star := grid.Point{X: random.IntN(p.columns)}
	cells := make([][]byte, ys[p.rows-1]+2)
	for y := range cells {
		cells[y] = bytes.Repeat([]byte("#"), xs[p.columns-1]+2)
	}
	for _, l := range trim(p.lanes(random), player, star) {
		for y := ys[l[0].Y]; y <= ys[l[1].Y]; y++ {
			for x := xs[l[0].X]; x <= xs[l[1].X]; x++ {
				cells[y][x] = '.'
			}
		}
	}
	cells[ys[player.Y]][xs[player.X]], cells[ys[star.Y]][xs[star.X]] = '@', '*'
	rows := make([]string, len(cells))
	for y := range cells {
		rows[y] = string(cells[y])
	}
	return rows
}

// spread places crossings along one side.
func (p plan) spread(count int, random *rand.Rand) []int {
	for {
		places := []int{1}
		for len(places) < count {
			places = append(places, places[len(places)-1]+p.shortest+random.IntN(p.longest-p.shortest+1))
		}
		if places[count-1]+2 <= widestVillage {
			return places
		}
	}
}

// lanes returns a random spanning tree of the crossings, by Kruskal's method, and the rings' lanes.
func (p plan) lanes(random *rand.Rand) []lane {
	var all, chosen []lane
	part := map[grid.Point]int{}
	for i := range p.columns * p.rows {
		at := grid.Point{X: i % p.columns, Y: i / p.columns}
		part[at] = i
		if at.X+1 < p.columns {
			all = append(all, lane{at, at.Step(grid.Right)})
		}
		if at.Y+1 < p.rows {
			all = append(all, lane{at, at.Step(grid.Down)})
		}
	}
	random.Shuffle(len(all), func(i, j int) { all[i], all[j] = all[j], all[i] })
	rings := 0
	for _, l := range all {
		from, to := part[l[0]], part[l[1]]
		if from == to {
			rings++
		}
		if from != to || rings <= p.rings {
			chosen = append(chosen, l)
		}
		for at := range part {
			if part[at] == from {
				part[at] = to
			}
		}
	}
	return chosen
}

// trim shortens each blind alley by a lane, unless one of the kept crossings ends it.
func trim(lanes []lane, kept ...grid.Point) []lane {
	meeting := map[grid.Point]int{}
	for _, l := range lanes {
		meeting[l[0]]++
		meeting[l[1]]++
	}
	isBlind := func(at grid.Point) bool { return meeting[at] == 1 && !slices.Contains(kept, at) }
	return slices.DeleteFunc(lanes, func(l lane) bool { return isBlind(l[0]) || isBlind(l[1]) })
}
