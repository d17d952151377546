package main

import (
	"fmt"

	"madang/gamecore/internal/sample"
)

// z95 is the half-width of a 95% interval, in standard errors.
const z95 = 1.96

// mean gathers one value a game.
type mean struct{ sample.Sample }

// margin is the half-width of the mean's 95% interval.
func (m *mean) margin() float64 { return z95 * m.StandardError() }

func (m *mean) percent() string { return fmt.Sprintf("%.2f%% ± %.2f", 100*m.Mean(), 100*m.margin()) }
