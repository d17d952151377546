package neural

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

// parity is a task that no network without a hidden layer can learn.
var parity = []struct {
	inputs []Input
	want   []float32
}{
	{nil, []float32{0.9, 0.1}},
	{[]Input{{0, 1}}, []float32{0.2, 0.8}},
	{[]Input{{1, 1}}, []float32{0.3, 0.7}},
	{[]Input{{0, 1}, {1, 1}}, []float32{0.6, 0.4}},
}

func trained() *Network {
	network := New(rand.New(rand.NewPCG(1, 2)), 2, 9, 7, 2)
	learner := network.NewLearner()
	for range 2000 {
		for _, example := range parity {
			learner.Show(example.inputs, example.want)
		}
		learner.Step(0.002)
	}
	return network
}

func checkParity(t *testing.T, network *Network) {
	t.Helper()
	for _, example := range parity {
		if got := network.NewPass().Run(example.inputs); math.Abs(float64(got[0]-example.want[0])) > 0.01 {
			t.Errorf("inputs %v give %v, want %v", example.inputs, got, example.want)
		}
	}
}

func TestLearnsParity(t *testing.T) { checkParity(t, trained()) }

func TestGradientMatchesTheSlopeOfTheLoss(t *testing.T) {
	network, example := trained(), parity[3]
	want := []float32{0, 1}
	loss := func() float64 { return -math.Log(float64(network.NewPass().Run(example.inputs)[1])) }
	learner := network.NewLearner()
	learner.Show(example.inputs, want)
	const nudge = 1e-3
	for i, l := range network.layers {
		for j, weight := range l.weights {
			l.weights[j] = weight + nudge
			above := loss()
			l.weights[j] = weight - nudge
			slope := (above - loss()) / (2 * nudge)
			l.weights[j] = weight
			if got := float64(learner.layers[i].gradient.weights[j]); math.Abs(got-slope) > 0.002 {
				t.Errorf("layer %d, weight %d: gradient %.4f, slope %.4f", i, j, got, slope)
			}
		}
	}
}

func TestSilentUnitWakes(t *testing.T) {
	network := New(rand.New(rand.NewPCG(1, 2)), 2, 1, 2)
	hidden := &network.layers[0]
	hidden.row(hidden.bias().Index)[0] = -0.5
	learner := network.NewLearner()
	for range 100 {
		learner.Show(nil, parity[0].want)
		if learner.pass.sums[0][0] > 0 {
			return
		}
		learner.Step(0.01)
	}
	t.Error("the unit never fired")
}

func TestFileKeepsWhatWasLearned(t *testing.T) {
	network, err := Decode(trained().Encode(0))
	if err != nil {
		t.Fatal(err)
	}
	checkParity(t, network)
}

func TestDecodeRefusesDamage(t *testing.T) {
	data := trained().Encode(0)
	for name, damaged := range map[string][]byte{
		"empty":          nil,
		"cut short":      data[:len(data)-1],
		"trailing bytes": append(slices.Clone(data), 0),
		"layers misfit":  slices.Concat(data, New(rand.New(rand.NewPCG(1, 2)), 3, 2).Encode(0)),
		"no outputs":     make([]byte, headerSize),
	} {
		if _, err := Decode(damaged); err == nil {
			t.Errorf("%s: no error", name)
		}
	}
}

func TestRoundedFileHoldsWholeSteps(t *testing.T) {
	const step = 0.02
	network := trained()
	rounded, err := Decode(network.Encode(step))
	if err != nil {
		t.Fatal(err)
	}
	for i, weight := range network.layers[0].weights {
		if got, want := float64(rounded.layers[0].weights[i]), step*math.Round(float64(weight/step)); math.Abs(got-want) > 1e-5 {
			t.Errorf("weight %v became %v, want %v", weight, got, want)
		}
	}
}
