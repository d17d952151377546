// Package course is snake's gardens in their order: the medals won, the way on, and the garden of a day.
package course

import (
	"slices"

	"madang/gamecore/history"
	"madang/gamecore/saves"
	"madang/gamecore/snake"
	"madang/gamecore/snake/garden"
)

// Course is the gardens, easiest first.
type Course []garden.Garden

// Options returns those of a garden, by its place from 0.
func (c Course) Options(place int) snake.Options { return snake.GardenOptions(c[place].Plan) }

// Kind returns what a garden's games and its best are stored under.
func (c Course) Kind(place int) string {
	kind, _ := c.Options(place).ScoreKey()
	return kind
}

// Place returns where the garden of some options is, or -1 if the course has none of its ID.
func (c Course) Place(o snake.Options) int {
	return slices.IndexFunc(c, func(g garden.Garden) bool { return o.Garden != nil && g.ID == o.Garden.ID })
}

// Has tells whether options are those of one of the gardens, just as it is now.
func (c Course) Has(o snake.Options) bool {
	place := c.Place(o)
	return place >= 0 && c[place].Equal(*o.Garden)
}

// grades are the medals as they are stored with the bests, where a grade outlasts a change of a garden's goals.
var grades = []string{garden.NoMedal: "", garden.Bronze: "B", garden.Silver: "A", garden.Gold: "S"}

// MedalOf returns the medal that is stored as a grade.
func MedalOf(grade string) garden.Medal { return garden.Medal(max(0, slices.Index(grades, grade))) }

// Summarise is snake.Summarise with the medal. A game in any other garden is practice.
func (c Course) Summarise(game *snake.Record) history.Entry {
	entry, options := snake.Summarise(game), game.Options()
	entry.Grade = grades[options.Medal(entry.Score)]
	if options.Garden != nil && !c.Has(options) {
		entry.Practice = true
	}
	return entry
}

// Progress is the medal of each garden.
type Progress []garden.Medal

// Progress reads the medals from the bests.
func (c Course) Progress(best func(kind string) saves.Best) Progress {
	medals := make(Progress, len(c))
	for place := range c {
		medals[place] = MedalOf(best(c.Kind(place)).Grade)
	}
	return medals
}

// IsOpen tells whether a garden can be chosen. Bronze opens the next, and one won in Today stays open.
func (p Progress) IsOpen(place int) bool {
	return place == 0 || p[place-1] != garden.NoMedal || p[place] != garden.NoMedal
}

// Won counts the gardens that have a medal.
func (p Progress) Won() int {
	return len(slices.DeleteFunc(slices.Clone(p), func(m garden.Medal) bool { return m == garden.NoMedal }))
}

// Next returns the garden to play now: the first of those with the least medal.
func (p Progress) Next() int { return slices.Index(p, slices.Min(p)) }
