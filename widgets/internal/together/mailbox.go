package together

import (
	"sync"

	"madang/gamecore/schedule"
)

// mailbox brings work from other goroutines to the clock's, in order.
type mailbox struct {
	clock schedule.Clock

	mu      sync.Mutex
	waiting []func()
}

func (m *mailbox) post(f func()) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.waiting = append(m.waiting, f)
	if len(m.waiting) == 1 {
		m.clock.After(0, m.deliver)
	}
}

func (m *mailbox) deliver() {
	m.mu.Lock()
	due := m.waiting
	m.waiting = nil
	m.mu.Unlock()
	for _, f := range due {
		f()
	}
}
