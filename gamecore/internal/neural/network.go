// Package neural is a small feed-forward network: sparse inputs, rectified
// hidden layers and a softmax. A rectifier silences most of a layer, so every
// layer is treated as sparse and costs only its active inputs.
package neural

import (
	"math"
	"math/rand/v2"
	"slices"
)

// Input is one input of a layer that is not zero.
type Input struct {
	Index int32
	Value float32
}

// layer holds a row of weights for each input, and a last row for the bias.
type layer struct {
	inputs, width int
	weights       []float32
}

func newLayer(inputs, width int) layer {
	return layer{inputs, width, make([]float32, (inputs+1)*width)}
}

func (l *layer) row(index int32) []float32 { return l.weights[int(index)*l.width:][:l.width] }

func (l *layer) bias() Input { return Input{int32(l.inputs), 1} }

// sum sets sums to the weighted sum of the active rows. It takes four rows at a
// time, which makes it twice as fast as a plain loop.
func (l *layer) sum(active []Input, sums []float32) {
	clear(sums)
	for ; len(active) >= 4; active = active[4:] {
		a, b, c, d := active[0].Value, active[1].Value, active[2].Value, active[3].Value
		rowA, rowB := l.row(active[0].Index)[:len(sums)], l.row(active[1].Index)[:len(sums)]
		rowC, rowD := l.row(active[2].Index)[:len(sums)], l.row(active[3].Index)[:len(sums)]
		for j := range sums {
			sums[j] += (a*rowA[j] + b*rowB[j]) + (c*rowC[j] + d*rowD[j])
		}
	}
	for _, input := range active {
		addScaled(sums, input.Value, l.row(input.Index))
	}
}

func addScaled(sums []float32, scale float32, row []float32) {
	row = row[:len(sums)]
	for j := range sums {
		sums[j] += scale * row[j]
	}
}

// Network is a stack of layers. Any number of passes may read it at once.
type Network struct{ layers []layer }

// New returns a network with random weights and the given numbers of inputs,
// hidden units and outputs.
func New(random *rand.Rand, sizes ...int) *Network {
	// The first layer starts near zero, so that an input seldom seen adds no noise.
	spread := 0.01
	var network Network
	for i, width := range sizes[1:] {
		l := newLayer(sizes[i], width)
		for j := range l.inputs * width {
			l.weights[j] = float32(spread * random.NormFloat64())
		}
		network.layers = append(network.layers, l)
		spread = math.Sqrt(2 / float64(width))
	}
	return &network
}

// Pass is the working memory for running a network on one goroutine.
type Pass struct {
	network *Network
	active  [][]Input   // into each layer
	sums    [][]float32 // out of each layer
}

// NewPass returns working memory for the network.
func (n *Network) NewPass() *Pass {
	pass := &Pass{network: n}
	for _, l := range n.layers {
		pass.active = append(pass.active, nil)
		pass.sums = append(pass.sums, make([]float32, l.width))
	}
	for i := 1; i < len(n.layers); i++ {
		pass.active[i] = make([]Input, n.layers[i].inputs+1)
	}
	return pass
}

// Run returns the outputs, which add up to 1 and are valid until the next call.
func (p *Pass) Run(inputs []Input) []float32 {
	p.active[0] = append(p.active[0][:0], inputs...)
	for i := range p.network.layers {
		l := &p.network.layers[i]
		if i > 0 {
			p.active[i] = rectify(p.sums[i-1], p.active[i])
		}
		p.active[i] = append(p.active[i], l.bias())
		l.sum(p.active[i], p.sums[i])
	}
	outputs := p.sums[len(p.sums)-1]
	softmax(outputs)
	return outputs
}

// rectify lists the sums that are not negative. It counts by the sign bit,
// since a branch on it would be mispredicted half of the time.
func rectify(sums []float32, active []Input) []Input {
	active = active[:len(sums)]
	count := uint32(0)
	for j, sum := range sums {
		active[count] = Input{int32(j), sum}
		count += ^math.Float32bits(sum) >> 31
	}
	return active[:count]
}

func softmax(values []float32) {
	largest := slices.Max(values)
	var total float32
	for i, value := range values {
		values[i] = float32(math.Exp(float64(value - largest)))
		total += values[i]
	}
	for i := range values {
		values[i] /= total
	}
}
