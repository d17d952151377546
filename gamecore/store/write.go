package store

// WriteInBackground keeps Save from waiting for the disk, unless the same file
// is still being written. Call it before any Load or Save, and Flush before exit.
func (s *Store) WriteInBackground() { s.background = true }

// Save replaces a file with what encode returns, unless the file is protected.
// Files are written in the order in which they were saved. Save waits for the
// file's previous write, so that a kill finds it at most one save behind.
func (s *Store) Save(name string, encode func() ([]byte, error)) {
	s.backlog.await(name)
	s.saveNewest(name, encode)
}

// saveNewest never waits: a save that has not begun gives way to the next.
func (s *Store) saveNewest(name string, encode func() ([]byte, error)) {
	data, err := encode()
	switch {
	case err != nil || len(data) > MaxFileSize:
		s.reportOnce(s.unencodable, Problem{Unwritable, name})
	case !s.IsProtected(name):
		s.backlog.add(change{name: name, data: data})
		s.Retry()
	}
}

// Remove deletes a file and any save of it that waits, unless it is protected.
func (s *Store) Remove(name string) {
	if !s.IsProtected(name) {
		s.backlog.add(change{name: name, remove: true})
		s.start()
		s.backlog.await(name)
	}
}

// Unsaved tells whether any save or removal is still to be made.
func (s *Store) Unsaved() bool { return !s.backlog.empty() }

// Retry tries the failed saves and removals again, as each Save does.
func (s *Store) Retry() {
	s.backlog.retry()
	s.start()
}

// Flush waits until every save has been written, or has failed once more.
func (s *Store) Flush() {
	s.backlog.drain()
	s.Retry()
	s.backlog.drain()
}

func (s *Store) start() {
	if !s.background {
		s.work()
	} else if s.backlog.enlist() {
		go s.work()
	}
}

func (s *Store) work() {
	for {
		c, ok := s.backlog.take()
		if !ok {
			return
		}
		lost, err := s.attempt(c)
		if err != nil {
			s.backlog.fail(s.heldBy(c.name))
		} else if healed := s.backlog.succeed(); healed {
			s.resetWarning()
		}
		if lost || IsFull(err) {
			s.warnOnce(Problem{Full, c.name})
		} else if err != nil {
			s.warnOnce(Problem{Unwritable, c.name})
		}
	}
}

func (s *Store) attempt(c change) (lost bool, err error) {
	switch {
	case s.overtaken(c):
		return false, nil
	case c.remove:
		return false, s.files.Remove(c.name)
	case c.failed && !topLevel(c.name):
		return false, s.files.Write(c.name, c.data) // the first attempt freed what space it could
	}
	return s.writeFreeingSpace(c.name, c.data)
}

// overtaken tells whether another copy of the app has written the file since c
// failed. That write is the newer, so it stands.
func (s *Store) overtaken(c change) bool { return c.failed && s.heldBy(c.name).replaces(c.over) }

// heldBy leaves the archive unread, where two copies have no files in common.
func (s *Store) heldBy(name string) fingerprint {
	if !topLevel(name) {
		return fingerprint{}
	}
	return fingerprintOf(s.files.peek(name))
}
