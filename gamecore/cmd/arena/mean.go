package main

import (
	"fmt"
	"math"
)

// z95 is the half-width of a 95% interval, in standard errors.
const z95 = 1.96

// mean gathers one value a game.
type mean struct{ count, sum, squares float64 }

func (m *mean) add(value float64) {
	m.count++
	m.sum += value
	m.squares += value * value
}

func (m *mean) value() float64 { return m.sum / m.count }

// margin is the half-width of the mean's 95% interval.
func (m *mean) margin() float64 {
	variance := max(0, m.squares-m.sum*m.value()) / (m.count - 1)
	return z95 * math.Sqrt(variance/m.count)
}

func (m *mean) percent() string { return fmt.Sprintf("%.2f%% ± %.2f", 100*m.value(), 100*m.margin()) }
