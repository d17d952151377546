package snakeview

import (
	"strings"

	"madang/gamecore/snake"
	"madang/gamecore/snake/garden"
	"madang/widgets/internal/words"
)

var (
	modes = []snake.Mode{snake.Classic, snake.Wrap, snake.Maze}
	sizes = []snake.Size{snake.Small, snake.Medium, snake.Large}
	paces = []snake.Pace{snake.Slow, snake.Normal, snake.Fast, snake.Rising}
)

// variants lists all that has a best score: the gardens, and each combination of free play.
func variants() (all []snake.Options) {
	for place := range allGardens() {
		all = append(all, allGardens().Options(place))
	}
	for _, mode := range modes {
		for _, size := range sizes {
			for _, pace := range paces {
				all = append(all, snake.Options{Mode: mode, Size: size, Pace: pace})
			}
		}
	}
	return all
}

func (g *game) modeName(mode snake.Mode) string { return g.env.Say("snake.mode-" + string(mode)) }
func (g *game) sizeName(size snake.Size) string { return g.env.Say("snake.size-" + string(size)) }
func (g *game) paceName(pace snake.Pace) string { return g.env.Say("snake.pace-" + string(pace)) }

func (g *game) translate(w garden.Words) string {
	if g.env.Language == words.Korean {
		return w.Korean
	}
	return w.English
}

func (g *game) gardenName(place int) string { return g.translate(allGardens()[place].Name) }

func (g *game) variantName(o snake.Options) string {
	if allGardens().Has(o) {
		return g.gardenName(allGardens().Place(o))
	}
	if o.Garden != nil {
		return g.env.Say("snake.other-garden")
	}
	return strings.Join([]string{g.modeName(o.Mode), g.sizeName(o.Size), g.paceName(o.Pace)}, " · ")
}
