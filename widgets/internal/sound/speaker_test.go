package sound

import (
	"errors"
	"testing"
	"time"
)

// fakeDevice hands each call to the test, and blocks until the test takes it.
type fakeDevice struct {
	played    chan Effect
	suspended chan struct{}
	tapped    chan struct{}
}

func (d fakeDevice) play(effect Effect) error { d.played <- effect; return nil }
func (d fakeDevice) suspend()                 { d.suspended <- struct{}{} }
func (d fakeDevice) woken() <-chan struct{}   { return d.tapped }

func newFakeSpeaker() (*Speaker, fakeDevice) {
	d := fakeDevice{make(chan Effect), make(chan struct{}), make(chan struct{})}
	s := NewSpeaker()
	s.open, s.linger = func() (device, error) { return d, nil }, 0
	return s, d
}

func TestSpeakerSuspendsWhenQuietAndWakesAgain(t *testing.T) {
	s, d := newFakeSpeaker()
	s.Play(effectCount)
	for _, want := range []Effect{Sticks, Win} {
		s.Play(want)
		if got := <-d.played; got != want {
			t.Errorf("played effect %d, want %d", got, want)
		}
		<-d.suspended
	}
	close(d.tapped)
	<-d.suspended
}

func TestPlayNeverBlocks(t *testing.T) {
	stuck, _ := newFakeSpeaker()
	absent := NewSpeaker()
	absent.open = func() (device, error) { return nil, errors.New("no device") }
	for _, s := range []*Speaker{stuck, absent} {
		for range 100 * backlog {
			s.Play(Step)
		}
		if waiting := len(s.effects); waiting < backlog-1 {
			t.Errorf("%d effects wait, so a device that plays nothing took the rest", waiting)
		}
	}
}

func TestASpeakerOpenedAheadSleepsUntilNeeded(t *testing.T) {
	s, d := newFakeSpeaker()
	s.Open()
	<-d.suspended
	if s.Play(Step); <-d.played != Step {
		t.Error("another effect was played")
	}
}

func TestHushStopsWhatSoundsAndWhatWaits(t *testing.T) {
	s, d := newFakeSpeaker()
	s.linger = time.Hour
	s.offer(Win)
	s.offer(Lose)
	s.Hush()
	s.Play(Step)
	<-d.suspended
	if got := <-d.played; got != Step {
		t.Errorf("played effect %d, want only the one that came after the hush", got)
	}
	s.Hush()
	<-d.suspended
}
