package sound

import (
	"encoding/binary"
	"math"
	"math/cmplx"
)

const (
	sampleRate = 48_000
	// attack is how long a note takes to swell, in seconds: a sudden start clicks.
	attack = 0.001
	// lifetimes is how many of its decay times a partial lasts: it is then 60 dB down.
	lifetimes = 7
)

// A partial is one way in which a struck body rings: a sine that dies away.
type partial struct {
	ratio float64 // to the note's pitch
	gain  float64
	decay float64 // seconds to fall to 1/e
}

// The timbres. A stick rings at the ratios of a free bar, and a tuned bar at a marimba's.
var (
	stick = []partial{{1, 1, 0.012}, {1.47, 0.4, 0.005}, {2.76, 0.6, 0.006}, {5.4, 0.25, 0.003}}
	block = []partial{{1, 1, 0.018}, {2.4, 0.35, 0.008}, {4.1, 0.12, 0.004}}
	thud  = []partial{{1, 1, 0.035}, {1.6, 0.5, 0.02}, {2.3, 0.3, 0.012}}
	bar   = []partial{{1, 1, 0.06}, {4, 0.15, 0.015}}
	bell  = []partial{{1, 1, 0.13}, {2, 0.25, 0.08}, {3, 0.08, 0.04}}
	// A drum's head rings at the ratios of a round skin. A rustle is many brief partials in no order.
	lowHead  = []partial{{1, 1, 0.075}, {1.59, 0.6, 0.05}, {2.14, 0.45, 0.035}, {2.65, 0.3, 0.025}, {3.16, 0.2, 0.015}}
	highHead = []partial{{1, 1, 0.028}, {1.59, 0.8, 0.02}, {2.14, 0.7, 0.014}, {2.92, 0.5, 0.01}, {4.06, 0.35, 0.006}}
	rustle   = []partial{
		{1, 1, 0.014}, {1.13, 0.9, 0.01}, {1.41, 0.9, 0.016}, {1.77, 0.8, 0.009},
		{2.09, 0.7, 0.013}, {2.63, 0.6, 0.008}, {3.31, 0.5, 0.01},
	}
)

type note struct {
	timbre []partial
	start  float64 // seconds
	pitch  float64 // hertz
	gain   float64
}

type score struct {
	peak  float64 // the loudest sample, where 1 is full scale
	notes []note
}

// render returns the score as mono samples, signed 16-bit little-endian.
func (s score) render() []byte {
	var wave []float64
	for _, n := range s.notes {
		for _, p := range n.timbre {
			wave = p.ring(wave, n)
		}
	}
	loudest := 0.0
	for _, sample := range wave {
		loudest = max(loudest, math.Abs(sample))
	}
	pcm := make([]byte, 0, 2*len(wave))
	for _, sample := range wave {
		pcm = binary.LittleEndian.AppendUint16(pcm, uint16(int16(sample/loudest*s.peak*math.MaxInt16)))
	}
	return pcm
}

// ring adds the partial of a note to wave, lengthening it as needed.
func (p partial) ring(wave []float64, n note) []float64 {
	first, length := int(n.start*sampleRate), int(lifetimes*p.decay*sampleRate)
	wave = append(wave, make([]float64, max(0, first+length-len(wave)))...)
	// A dying sine is a point that spirals in, which costs one multiplication a sample.
	turn := cmplx.Exp(complex(-1/p.decay, 2*math.Pi*n.pitch*p.ratio) / sampleRate)
	point := complex(n.gain*p.gain, 0)
	for i := range length {
		wave[first+i] += min(1, float64(i)/(attack*sampleRate)) * imag(point)
		point *= turn
	}
	return wave
}
