//go:build !ci && !nosound

package sound

import (
	"bytes"
	"runtime"
	"slices"

	"github.com/ebitengine/oto/v3"
)

type otoDevice struct {
	context *oto.Context
	ready   <-chan struct{}
	samples [effectCount][]byte
	// voices holds the players, oldest first: oto cuts off one that is garbage collected.
	voices []voice
}

type voice struct {
	player *oto.Player
	peak   float64
}

func openDevice() (device, error) {
	silenceDrivers()
	context, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate: sampleRate, ChannelCount: 1, Format: oto.FormatSignedInt16LE,
	})
	if err != nil {
		return nil, err
	}
	// A browser reports ready only at the next tap, though it mostly plays before.
	if runtime.GOOS != "js" {
		<-ready
	}
	return &otoDevice{context: context, ready: ready}, context.Err()
}

func (d *otoDevice) woken() <-chan struct{} { return d.ready }

func (d *otoDevice) play(effect Effect) error {
	if err := d.context.Resume(); err != nil {
		return err
	}
	if d.samples[effect] == nil {
		d.samples[effect] = scores[effect].render()
	}
	// A player for each effect, not one endless stream, which oto would keep polling.
	next := voice{d.context.NewPlayer(bytes.NewReader(d.samples[effect])), scores[effect].peak}
	d.avoidClipping(next.peak)
	d.voices = append(d.voices, next)
	next.player.Play()
	return nil
}

// avoidClipping stops the oldest voices, which have faded most, until one more cannot clip the sum.
func (d *otoDevice) avoidClipping(peak float64) {
	d.voices = slices.DeleteFunc(d.voices, func(v voice) bool { return !v.player.IsPlaying() })
	for _, v := range d.voices {
		peak += v.peak
	}
	for peak > 1 && len(d.voices) > 0 {
		peak -= d.stopOldest()
	}
}

func (d *otoDevice) stopOldest() (peak float64) {
	oldest := d.voices[0]
	oldest.player.Pause()
	d.voices = slices.Delete(d.voices, 0, 1)
	return oldest.peak
}

// suspend parks the driver, which otherwise writes silence for ever. Voices that
// a browser has held back are dropped, or they would sound at the next tap.
func (d *otoDevice) suspend() {
	for len(d.voices) > 0 {
		d.stopOldest()
	}
	_ = d.context.Suspend() // the next play meets the same error
}
