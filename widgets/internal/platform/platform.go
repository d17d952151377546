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
	Open(window fyne.Window, done func(data []byte, err error))
	Save(window fyne.Window, name string, data []byte, done func(name string, err error))
}

// readRecord reads a shared game, but no more of a large file than shows that it is too large.
func readRecord(from io.ReadCloser) ([]byte, error) {
	defer func() { _ = from.Close() }() // nothing was written
	return io.ReadAll(io.LimitReader(from, record.MaxSize+1))
}

// ReadRecordFile is readRecord for a path.
func ReadRecordFile(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	return readRecord(file)
}
