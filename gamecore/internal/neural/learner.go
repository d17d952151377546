package neural

import "math"

// Learner fits a network to examples by Adam, on the cross-entropy. A step
// touches only the rows that its examples used.
type Learner struct {
	pass   *Pass
	layers []layerLearner
}

type layerLearner struct {
	gradient     layer
	mean, square layer // running averages of the gradient and of its square
	used         []bool
	blame        []float32 // the loss's slope in each of the layer's sums
}

// NewLearner returns a learner that changes the network in place.
func (n *Network) NewLearner() *Learner {
	learner := &Learner{pass: n.NewPass()}
	for _, l := range n.layers {
		learner.layers = append(learner.layers, layerLearner{
			gradient: newLayer(l.inputs, l.width),
			mean:     newLayer(l.inputs, l.width),
			square:   newLayer(l.inputs, l.width),
			used:     make([]bool, l.inputs+1),
			blame:    make([]float32, l.width),
		})
	}
	return learner
}

// Show adds an example to the next step.
func (t *Learner) Show(inputs []Input, want []float32) {
	last := len(t.layers) - 1
	for j, got := range t.pass.Run(inputs) {
		t.layers[last].blame[j] = got - want[j]
	}
	for i := last; i >= 0; i-- {
		l, active := &t.layers[i], t.pass.active[i]
		for _, input := range active {
			addScaled(l.gradient.row(input.Index), input.Value, l.blame)
			l.used[input.Index] = true
		}
		if i > 0 {
			below := t.layers[i-1].blame
			clear(below)
			for _, input := range active[:len(active)-1] { // the last is the bias
				below[input.Index] = dot(t.pass.network.layers[i].row(input.Index), l.blame)
			}
		}
	}
}

func dot(a, b []float32) float32 {
	var sum float32
	b = b[:len(a)]
	for j := range a {
		sum += a[j] * b[j]
	}
	return sum
}

// Step moves the weights toward the examples shown since the last step.
func (t *Learner) Step(rate float32) {
	const (
		meanDecay, squareDecay = 0.9, 0.999
		// quiet keeps a weight whose gradient is all but zero from taking full steps.
		quiet = 1e-4
	)
	for i := range t.layers {
		l := &t.layers[i]
		for index := range int32(len(l.used)) {
			if !l.used[index] {
				if i > 0 {
					t.wake(i-1, index, rate)
				}
				continue
			}
			l.used[index] = false
			weights, gradient := t.pass.network.layers[i].row(index), l.gradient.row(index)
			mean, square := l.mean.row(index), l.square.row(index)
			for j, slope := range gradient {
				mean[j] += (1 - meanDecay) * (slope - mean[j])
				square[j] += (1 - squareDecay) * (slope*slope - square[j])
				weights[j] -= rate * mean[j] / (float32(math.Sqrt(float64(square[j]))) + quiet)
			}
			clear(gradient)
		}
	}
}

// wake raises the bias of a hidden unit that no example has fired. A silent
// unit gets no gradient, and without this most of the upper layers end up so.
func (t *Learner) wake(layer int, unit int32, rate float32) {
	l := &t.pass.network.layers[layer]
	l.row(l.bias().Index)[unit] += rate
}
