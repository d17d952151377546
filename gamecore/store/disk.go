package store

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"time"

	"github.com/gofrs/flock"
)

const scratchPrefix = ".writing-"

// Disk returns the files under a folder, which is made at the first write.
func Disk(root string) Files { return &disk{root: root} }

type disk struct {
	root  string
	swept sync.Once
}

func (d *disk) path(name string) string { return filepath.Join(d.root, filepath.FromSlash(name)) }

func (d *disk) Read(name string) ([]byte, error) {
	data, err := os.ReadFile(d.path(name))
	if isMissing(err) {
		return nil, fs.ErrNotExist
	}
	return data, err
}

// Write renames a finished scratch file into place. Each write has a scratch
// file of its own, so two copies of the app cannot mix their bytes.
func (d *disk) Write(name string, data []byte) error {
	target := d.path(name)
	if err := os.MkdirAll(filepath.Dir(target), 0o700); err != nil {
		return err
	}
	scratch, err := os.CreateTemp(d.root, scratchPrefix)
	if err != nil {
		return err
	}
	_, err = scratch.Write(data)
	if err = errors.Join(err, scratch.Sync(), scratch.Close()); err == nil {
		err = rename(scratch.Name(), target)
	}
	if err != nil {
		return errors.Join(err, os.Remove(scratch.Name()))
	}
	d.swept.Do(d.sweep)
	return nil
}

func (d *disk) Size(name string) (int64, error) {
	info, err := os.Stat(d.path(name))
	if err != nil {
		return 0, err
	}
	return info.Size(), nil
}

func (d *disk) Rename(from, to string) error { return rename(d.path(from), d.path(to)) }

// rename outlasts an antivirus or a reader, which on Windows locks a file for a moment.
func rename(from, to string) error {
	const accessDenied, inUse = 5, 32
	locked := func(err error) bool { return isWindowsError(err, accessDenied, inUse) }
	return persist(func() error { return os.Rename(from, to) }, locked, time.Sleep)
}

// persist repeats what fails in passing, for about half a second.
func persist(do func() error, passing func(error) bool, sleep func(time.Duration)) error {
	err := do()
	for pause := time.Millisecond; passing(err) && pause < 500*time.Millisecond; pause *= 2 {
		sleep(pause)
		err = do()
	}
	return err
}

// sweep removes the scratch files that kills left behind, sparing recent ones
// that another copy of the app may still be writing.
func (d *disk) sweep() {
	entries, _ := os.ReadDir(d.root) // a failure only puts the sweep off
	for _, entry := range entries {
		if !strings.HasPrefix(entry.Name(), scratchPrefix) {
			continue
		}
		if info, err := entry.Info(); err == nil && time.Since(info.ModTime()) > time.Hour {
			_ = d.Remove(entry.Name())
		}
	}
}

func (d *disk) Remove(name string) error {
	if err := os.Remove(d.path(name)); !isMissing(err) {
		return err
	}
	return nil
}

func (d *disk) List(folder string) ([]string, error) {
	entries, err := os.ReadDir(d.path(folder))
	if isMissing(err) {
		return nil, nil
	}
	var names []string
	for _, entry := range entries {
		if !entry.IsDir() {
			names = append(names, path.Join(folder, entry.Name()))
		}
	}
	return names, err
}

func (d *disk) All() ([]string, error) {
	var names []string
	err := fs.WalkDir(os.DirFS(d.root), ".", func(name string, entry fs.DirEntry, err error) error {
		if isMissing(err) {
			return nil
		}
		if err == nil && !entry.IsDir() {
			names = append(names, name)
		}
		return err
	})
	return names, err
}

func isMissing(err error) bool {
	return errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR)
}

// Claim uses the system's lock on a file, which a kill releases too.
func (d *disk) Claim(name string) (func(), error) {
	if err := os.MkdirAll(d.root, 0o700); err != nil {
		return nil, err
	}
	lock := flock.New(d.path(".lock-" + name))
	locked, err := lock.TryLock()
	if !locked {
		return nil, cmp.Or(err, ErrClaimed)
	}
	return func() { _ = lock.Close() }, nil // the program's end releases it at the latest
}
