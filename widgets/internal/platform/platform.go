// Package platform holds what differs between desktops, phones and the browser.
package platform

import (
	"io"
	"os"

	"fyne.io/fyne/v2"

	"madang/gamecore/record"
)

// Picker is the system's own way to choose a file. It calls done on Fyne's
// goroutine, and not at all if the player cancels.
type Picker interface {
	// Open reads up to one byte past the limit.
	Open(window fyne.Window, limit int, done func(data []byte, err error))
	Save(window fyne.Window, name string, data []byte, done func(name string, err error))
}

// readUpTo reads no more of a large file than shows that it is over a limit.
func readUpTo(from io.ReadCloser, limit int) ([]byte, error) {
	defer func() { _ = from.Close() }() // nothing was written
	return io.ReadAll(io.LimitReader(from, int64(limit)+1))
}

// ReadFile reads a file, up to one byte past a limit.
func ReadFile(path string, limit int) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	return readUpTo(file, limit)
}

// ReadRecordFile is ReadFile for a shared game.
func ReadRecordFile(path string) ([]byte, error) { return ReadFile(path, record.MaxSize) }
