package snakeview

import (
	"strings"

	"madang/gamecore/snake"
)

var (
	modes = []snake.Mode{snake.Classic, snake.Wrap, snake.Maze}
	sizes = []snake.Size{snake.Small, snake.Medium, snake.Large}
	paces = []snake.Pace{snake.Slow, snake.Normal, snake.Fast, snake.Rising}
)

// variants lists every combination that has a best score.
func variants() (all []snake.Options) {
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

func (g *game) variantName(o snake.Options) string {
	return strings.Join([]string{g.modeName(o.Mode), g.sizeName(o.Size), g.paceName(o.Pace)}, " · ")
}
