package main

import (
	"fmt"
	"slices"
	"time"
)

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
