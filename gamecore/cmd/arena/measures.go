package main

import (
	"fmt"
	"slices"
	"time"

	"madang/gamecore/internal/sample"
	"madang/gamecore/internal/yutvalue"
)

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

// pace is the time that the player takes over a choice. Forced moves would flatter it, and are left out.
type pace struct{ times []time.Duration }

func (p *pace) add(g *game) {
	for choice := range g.choices {
		p.times = append(p.times, choice.thought)
	}
}

func (p *pace) String() string {
	if len(p.times) == 0 {
		return "no choices"
	}
	slices.Sort(p.times)
	milliseconds := func(percentile int) float64 { return 1000 * p.times[(len(p.times)-1)*percentile/100].Seconds() }
	return fmt.Sprintf("%d choices: median %.2f ms, 99th percentile %.2f ms, slowest %.2f ms",
		len(p.times), milliseconds(50), milliseconds(99), milliseconds(100))
}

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

// z95 is the half-width of a 95% interval, in standard errors.
const z95 = 1.96

// mean gathers one value a game.
type mean struct{ sample.Sample }

// margin is the half-width of the mean's 95% interval.
func (m *mean) margin() float64 { return z95 * m.StandardError() }

func (m *mean) percent() string { return fmt.Sprintf("%.2f%% ± %.2f", 100*m.Mean(), 100*m.margin()) }
