package main

import (
	"fmt"

	"madang/gamecore/internal/yutvalue"
)

// loss is the winning chance that the player gives away, judged by a search one
// throw deeper than Master's. In a solved position that judge is exact.
type loss struct{ perGame mean }

func (l *loss) add(g *game) {
	lost := 0.0
	for choice := range g.choices {
		best := searchDeeper(&choice.before)
		if yutvalue.After(&choice.before, best.Move) != choice.after {
			lost += float64(best.Chances[g.seat] - searchDeeper(&choice.after).Chances[g.seat])
		}
	}
	l.perGame.Add(lost)
}

func (l *loss) String() string {
	return fmt.Sprintf("chance given away: %.1e ± %.1e a game", l.perGame.Mean(), l.perGame.margin())
}
