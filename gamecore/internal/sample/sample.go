// Package sample gathers measurements that chance makes differ.
package sample

import "math"

// Sample is the values so far. The zero one is empty.
type Sample struct{ count, sum, squares float64 }

// Add takes one more value.
func (s *Sample) Add(value float64) {
	s.count++
	s.sum += value
	s.squares += value * value
}

// Mean returns the values' average.
func (s *Sample) Mean() float64 { return s.sum / s.count }

// StandardError is that of the Mean. It takes two values.
func (s *Sample) StandardError() float64 {
	variance := max(0, s.squares-s.sum*s.Mean()) / (s.count - 1)
	return math.Sqrt(variance / s.count)
}
