package sound

import (
	"encoding/binary"
	"math"
	"slices"
	"testing"
	"time"
)

func waveOf(effect Effect) []float64 {
	pcm := scores[effect].render()
	wave := make([]float64, len(pcm)/2)
	for i := range wave {
		wave[i] = float64(int16(binary.LittleEndian.Uint16(pcm[2*i:]))) / math.MaxInt16
	}
	return wave
}

func lengthOf(wave []float64) time.Duration {
	return time.Duration(len(wave)) * time.Second / sampleRate
}

func TestEffectsAreAudibleAndClean(t *testing.T) {
	for effect := range effectCount {
		wave := waveOf(effect)
		if length := lengthOf(wave); length < 50*time.Millisecond || length > linger-time.Second {
			t.Fatalf("effect %d lasts %v", effect, length)
		}
		var peak, sum, energy, slopeEnergy, previous float64
		for _, sample := range wave {
			peak, sum, energy = max(peak, math.Abs(sample)), sum+sample, energy+sample*sample
			slopeEnergy, previous = slopeEnergy+(sample-previous)*(sample-previous), sample
		}
		if peak < 0.1 || peak > 0.5 {
			t.Errorf("effect %d peaks at %.2f: it must be heard, and any two must fit together", effect, peak)
		}
		if offset := sum / float64(len(wave)); wave[0] != 0 || math.Abs(previous) > 0.001 || math.Abs(offset) > 0.005 {
			t.Errorf("effect %d clicks: it runs from %f to %f around %f", effect, wave[0], previous, offset)
		}
		// The slope's energy over the wave's gives the spectrum's root-mean-square frequency.
		if hertz := math.Sqrt(slopeEnergy/energy) * sampleRate / (2 * math.Pi); hertz < 150 || hertz > 2500 {
			t.Errorf("effect %d centres on %.0f Hz: too low for a phone, or shrill", effect, hertz)
		}
	}
}

func TestAJangguFigureKeepsItsBeat(t *testing.T) {
	var low, high []float64
	for _, n := range janggu(0.25, "D.kt") {
		switch &n.timbre[0] {
		case &lowHead[0]:
			low = append(low, n.start)
		case &highHead[0]:
			high = append(high, n.start)
		}
	}
	if !slices.Equal(low, []float64{0, 0.5}) || !slices.Equal(high, []float64{0, 0.75}) {
		t.Errorf("the low head is struck at %v, and the high one at %v", low, high)
	}
}

func BenchmarkRenderRevel(b *testing.B) {
	for b.Loop() {
		scores[Revel].render()
	}
}
