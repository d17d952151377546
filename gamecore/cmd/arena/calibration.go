package main

import (
	"fmt"
	"math"
	"strings"

	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/opponent"
)

const (
	tenths = 10
	// sampleEvery thins out a game's positions, since neighbours tell much the same.
	sampleEvery = 7
)

// calibration sets each side's estimated chances against what came of them, by tenths of the range.
type calibration struct {
	games int
	bins  [tenths]bin
}

// bin holds one entry a game, because the positions of a game have one result.
type bin struct{ tallies []tally }

// tally sums over the positions of one game whose estimate fell in a bin.
type tally struct {
	positions, estimated float64
	// counted and adjusted are the result less the estimate; adjusted also less the luck that came after.
	counted, adjusted float64
}

func (c *calibration) add(g *game) {
	var tallies [tenths]tally
	var laterLuck [yutnori.MaxSides]float64
	c.games++
	for i := len(g.events) - 1; i >= 0; i-- {
		e := &g.events[i]
		for seat, luck := range e.luck {
			laterLuck[seat] += float64(luck)
		}
		if (i+c.games)%sampleEvery != 0 {
			continue
		}
		chances := opponent.Value(e.before)
		if chances.Exact {
			continue
		}
		for seat := range e.before.Sides {
			chance := chances.Side[seat]
			t := &tallies[min(int(chance*tenths), tenths-1)]
			t.positions++
			t.estimated += chance
			t.counted += g.won(seat) - chance
			t.adjusted += g.won(seat) - chance - laterLuck[seat]
		}
	}
	for i, t := range tallies {
		if t.positions > 0 {
			c.bins[i].tallies = append(c.bins[i].tallies, t)
		}
	}
}

// average returns a part's mean over the bin's positions, in points, and the half-width of its 95% interval.
func (b *bin) average(part func(tally) float64) (points, margin float64) {
	var sum, positions, squares float64
	for _, t := range b.tallies {
		sum += part(t)
		positions += t.positions
	}
	for _, t := range b.tallies {
		residual := part(t) - t.positions*sum/positions
		squares += residual * residual
	}
	return 100 * sum / positions, 100 * z95 * math.Sqrt(squares) / positions
}

func (c *calibration) String() string {
	lines := []string{"estimate  games   mean   result less estimate: luck subtracted, as counted"}
	for i, b := range c.bins {
		if len(b.tallies) == 0 {
			continue
		}
		estimated, _ := b.average(func(t tally) float64 { return t.estimated })
		adjusted, adjustedMargin := b.average(func(t tally) float64 { return t.adjusted })
		counted, countedMargin := b.average(func(t tally) float64 { return t.counted })
		lines = append(lines, fmt.Sprintf("%3d-%3d%% %6d  %4.1f%%  %+.2f ± %.2f  %+.2f ± %.2f",
			100*i/tenths, 100*(i+1)/tenths, len(b.tallies), estimated,
			adjusted, adjustedMargin, counted, countedMargin))
	}
	return strings.Join(lines, "\n")
}
