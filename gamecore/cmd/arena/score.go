package main

import "fmt"

// score is the player's fraction of the wins, as counted and with luck subtracted.
type score struct{ counted, adjusted mean }

func (s *score) add(g *game) {
	result := g.won(g.seat)
	s.counted.Add(result)
	for i := range g.events {
		result -= float64(g.events[i].luck[g.seat])
	}
	s.adjusted.Add(result)
}

func (s *score) String() string {
	return fmt.Sprintf("score %s with luck subtracted, %s as counted", s.adjusted.percent(), s.counted.percent())
}
