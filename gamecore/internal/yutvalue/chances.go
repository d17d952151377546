// Package yutvalue judges a yutnori position without looking ahead: by the
// solved table where it applies, and elsewhere by a learned network.
package yutvalue

import "madang/gamecore/yutnori"

// Chances are the sides' chances of winning, by seat.
type Chances [yutnori.MaxSides]float32

// Normalised returns the chances scaled to add up to 1, which rounding keeps them from quite doing.
func (c Chances) Normalised() (scaled [yutnori.MaxSides]float64) {
	total := 0.0
	for _, chance := range c {
		total += float64(chance)
	}
	for seat, chance := range c {
		scaled[seat] = float64(chance) / total
	}
	return scaled
}
