package gametest

import (
	"errors"
	"flag"
	"math"
	"os"
	"testing"

	"madang/gamecore/store"
)

// Store returns one copy of the app's view of files. Any problem fails the test.
func Store(t interface{ Errorf(string, ...any) }, files store.Files) *store.Store {
	return store.New(files, func(p store.Problem) { t.Errorf("the store reported %+v", p) })
}

// Mortal are the files of a program that is killed after so many changes: later ones never land.
type Mortal struct {
	store.Files
	ChangesLeft int
}

// NewMortal returns files that take every change until ChangesLeft is set.
func NewMortal(files store.Files) *Mortal { return &Mortal{files, math.MaxInt} }

// Killed tells whether any change was lost.
func (m *Mortal) Killed() bool { return m.ChangesLeft < 0 }

// Write implements store.Files.
func (m *Mortal) Write(name string, data []byte) error {
	m.ChangesLeft--
	if m.Killed() {
		return nil
	}
	return m.Files.Write(name, data)
}

// Remove implements store.Files.
func (m *Mortal) Remove(name string) error {
	m.ChangesLeft--
	if m.Killed() {
		return nil
	}
	return m.Files.Remove(name)
}

// Must returns the value of a call that cannot fail in a test.
func Must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// RunSeeded runs a package's tests with its properties on one seed, unless -rapid.seed gives another.
func RunSeeded(m *testing.M) {
	if err := errors.Join(flag.Set("rapid.seed", "1"), flag.Set("rapid.nofailfile", "true")); err != nil {
		panic(err)
	}
	m.Run()
}

// Samples returns a copy of a folder of test data.
func Samples(t *testing.T, folder string) store.Files {
	t.Helper()
	copied := t.TempDir()
	if err := os.CopyFS(copied, os.DirFS(folder)); err != nil {
		t.Fatal(err)
	}
	return store.Disk(copied)
}

// OnlyArithmetic leaves a long test on one goroutine out of a short run, which is the race detector's.
func OnlyArithmetic(t *testing.T) {
	t.Helper()
	if testing.Short() {
		t.Skip("it has no concurrency to check")
	}
}
