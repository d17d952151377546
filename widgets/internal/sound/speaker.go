package sound

import (
	"sync"
	"time"
)

const (
	// backlog is how many effects may wait for a busy device; later ones are dropped.
	backlog = 8
	// linger keeps the device awake between the sounds of one turn. It outlasts every effect.
	linger = 3 * time.Second
	// hush waits in line with the effects, so that it never cuts off a later one.
	hush = effectCount
)

// A device is the system's audio output.
type device interface {
	// play wakes the device and starts an effect. An error means that the device is gone.
	play(Effect) error
	// suspend stops all the device's work until the next play.
	suspend()
	// woken is closed when the driver starts by itself, as a browser's does at a tap.
	woken() <-chan struct{}
}

// Speaker plays effects. The driver can be opened only once, so a program has
// one Speaker. It is safe for concurrent use.
type Speaker struct {
	open    func() (device, error)
	linger  time.Duration
	start   sync.Once
	effects chan Effect
}

// NewSpeaker returns a speaker. The audio device is not opened until Open or Play.
func NewSpeaker() *Speaker {
	return &Speaker{open: openDevice, linger: linger, effects: make(chan Effect, backlog)}
}

// Open gets the device ready, and returns at once. Loading the audio driver
// can hold up the drawing of a frame, which is best not the first move's.
func (s *Speaker) Open() { s.start.Do(func() { go s.serve() }) }

// Play starts an effect and returns at once. With no audio device it does nothing.
func (s *Speaker) Play(effect Effect) {
	if effect >= effectCount {
		return
	}
	s.offer(effect)
	s.Open()
}

// Hush stops what is sounding and drops what waits to, and returns at once.
func (s *Speaker) Hush() {
	for {
		select {
		case <-s.effects:
		default:
			s.offer(hush)
			return
		}
	}
}

func (s *Speaker) offer(effect Effect) {
	select {
	case s.effects <- effect:
	default:
	}
}

// serve makes every call that can block. It ends if the device fails, and Play
// then drops all effects, since the backlog stays full.
func (s *Speaker) serve() {
	output, err := s.open()
	if err != nil {
		return
	}
	var quiet <-chan time.Time
	if len(s.effects) == 0 { // opened ahead of need
		output.suspend()
	}
	for woken := output.woken(); ; {
		select {
		case effect := <-s.effects:
			if effect == hush {
				output.suspend()
				quiet = nil
				continue
			}
			if output.play(effect) != nil {
				return
			}
			quiet = time.After(s.linger)
		case <-woken:
			woken = nil
			quiet = time.After(s.linger)
		case <-quiet:
			output.suspend()
		}
	}
}
