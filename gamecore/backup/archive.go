// Package backup puts all that a player made in one zip, and merges such a zip into a store.
// It knows no game: a package that stores something gives it a Rule, or its files are added where missing.
package backup

import (
	"archive/zip"
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"
	"unicode"

	"madang/gamecore/internal/yield"
	"madang/gamecore/store"
)

// The bounds of a backup. MaxSize is in bytes, packed or unpacked.
const (
	MaxSize  = 256 << 20
	MaxFiles = 200_000
)

// The causes for which a backup is refused, beside store.ErrNewer.
var (
	ErrNotBackup = errors.New("not a Madang backup")
	ErrCutShort  = errors.New("the backup is cut short")
	ErrAltered   = errors.New("the backup was altered after it was made")
	ErrPath      = errors.New("the backup has a path that leaves the folder")
	ErrTooLarge  = fmt.Errorf("a backup holds at most %d MiB and %d files", MaxSize>>20, MaxFiles)
)

const (
	manifestName = "madang-backup.json"
	formatName   = "madang-backup"
	version      = 1
)

type manifest struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
	// Sum covers the names too, which a zip's own checks do not.
	Sum string `json:"sha256"`
}

// Contents are the files in a backup, by name.
type Contents map[string][]byte

// Names returns the names in order.
func (c Contents) Names() []string { return slices.Sorted(maps.Keys(c)) }

func (c Contents) sum() string {
	var list []byte
	for _, name := range c.Names() {
		list = fmt.Appendf(list, "%x  %s\n", sha256.Sum256(c[name]), name)
		yield.ToBrowser()
	}
	return fmt.Sprintf("%x", sha256.Sum256(list))
}

// Progress hears how much of some work is done.
type Progress func(done, total int)

// InPercent returns a Progress that calls show only when the whole percentage changes.
func InPercent(show func(percent int)) Progress {
	shown := -1
	return func(done, total int) {
		if percent := 100 * done / total; percent != shown {
			shown = percent
			show(percent)
		}
	}
}

// staysBehind is what no backup holds: rooms with their tokens, locks and scratch
// files, damaged files, which may hold a token too, and other backups.
func staysBehind(name string) bool {
	name = strings.ToLower(name)
	return strings.HasPrefix(name, "rooms/") || strings.Contains("/"+name, "/.") ||
		strings.Contains(name, ".damaged-") || path.Ext(name) == ".zip" || name == manifestName
}

// isInside tells whether a name stays in the folder on every system.
func isInside(name string) bool {
	return fs.ValidPath(name) && name != "." && filepath.IsLocal(name) &&
		!strings.ContainsAny(name, `\:`) && !strings.ContainsFunc(name, unicode.IsControl)
}

// Make returns the backup of a store. It fails rather than leave out a file that cannot be read.
func Make(ctx context.Context, s *store.Store, now time.Time, progress Progress) ([]byte, error) {
	names, err := s.All()
	if err != nil {
		return nil, err
	}
	names = slices.DeleteFunc(names, func(name string) bool { return staysBehind(name) || !isInside(name) })
	contents, size := Contents{}, 0
	for i, name := range names {
		data, err := s.Peek(name)
		if errors.Is(err, fs.ErrNotExist) {
			continue // removed meanwhile
		}
		if err := errors.Join(err, yield.Poll(ctx)); err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		contents[name] = data
		size += len(data)
		if size > MaxSize {
			return nil, ErrTooLarge
		}
		progress(i+1, 2*len(names))
	}
	contents.dropTokens()
	return contents.pack(ctx, now, func(done, total int) { progress(total+done, 2*total) })
}

func (c Contents) pack(ctx context.Context, now time.Time, progress Progress) ([]byte, error) {
	head, err := json.Marshal(manifest{formatName, version, c.sum()})
	if err != nil {
		return nil, err
	}
	var packed bytes.Buffer
	archive, size := zip.NewWriter(&packed), 0
	names := append([]string{manifestName}, c.Names()...)
	for i, name := range names {
		data := c[name]
		if name == manifestName {
			data = head
		}
		file, err := archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: now})
		if err == nil {
			_, err = file.Write(data)
		}
		if err := errors.Join(err, yield.Poll(ctx)); err != nil {
			return nil, err
		}
		size += len(data)
		progress(i+1, len(names))
	}
	if err := archive.Close(); err != nil {
		return nil, err
	}
	if max(size, packed.Len()) > MaxSize || len(names) > MaxFiles {
		return nil, ErrTooLarge
	}
	return packed.Bytes(), nil
}

// unpack returns a backup's files if all of it is sound.
func unpack(ctx context.Context, data []byte, progress Progress) (Contents, error) {
	files, err := listZip(data)
	if err != nil {
		return nil, err
	}
	head, err := readManifest(files)
	if err != nil {
		return nil, err
	}
	contents := Contents{}
	for i, file := range files {
		if err := yield.Poll(ctx); err != nil {
			return nil, err
		}
		if _, twice := contents[file.Name]; twice {
			return nil, fmt.Errorf("%w: %q is there twice", ErrAltered, file.Name)
		}
		contents[file.Name], err = inflate(file)
		if err != nil {
			return nil, err
		}
		progress(i+1, len(files))
	}
	delete(contents, manifestName)
	if contents.sum() != head.Sum {
		return nil, ErrAltered
	}
	maps.DeleteFunc(contents, func(name string, _ []byte) bool { return staysBehind(name) })
	contents.dropTokens()
	return contents, nil
}

// listZip checks the paths and the stated sizes, to which package zip holds each file.
func listZip(data []byte) ([]*zip.File, error) {
	if len(data) > MaxSize {
		return nil, ErrTooLarge
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return nil, whyNoZip(data)
	}
	var files []*zip.File
	var size uint64
	for _, file := range archive.File {
		name, isFolder := strings.CutSuffix(file.Name, "/")
		size += file.UncompressedSize64
		switch {
		case !isInside(name) || file.Mode()&fs.ModeSymlink != 0:
			return nil, fmt.Errorf("%w: %.100q", ErrPath, file.Name)
		case file.UncompressedSize64 > store.MaxFileSize || size > MaxSize || len(files) == MaxFiles:
			return nil, ErrTooLarge
		case !isFolder:
			files = append(files, file)
		}
	}
	return files, nil
}

func whyNoZip(data []byte) error {
	const startMark, endMark, endSize = "PK\x03\x04", "PK\x05\x06", 22
	switch {
	case !bytes.HasPrefix(data, []byte(startMark)):
		return ErrNotBackup
	case bytes.HasPrefix(data[max(0, len(data)-endSize):], []byte(endMark)):
		return ErrAltered
	}
	return ErrCutShort
}

func readManifest(files []*zip.File) (manifest, error) {
	var head manifest
	at := slices.IndexFunc(files, func(file *zip.File) bool { return file.Name == manifestName })
	if at < 0 {
		return head, ErrNotBackup
	}
	data, err := inflate(files[at])
	if err != nil {
		return head, err
	}
	err = json.Unmarshal(data, &head)
	switch {
	case head.Version > version: // whatever shape the rest has
		return head, store.ErrNewer
	case err != nil || head.Format != formatName || head.Version < 1:
		return head, ErrAltered
	}
	return head, nil
}

func inflate(file *zip.File) ([]byte, error) {
	var data []byte
	reader, err := file.Open()
	if err == nil {
		data, err = io.ReadAll(reader)
		err = errors.Join(err, reader.Close())
	}
	if err != nil {
		return nil, fmt.Errorf("%w: %.100q: %w", ErrAltered, file.Name, err)
	}
	return data, nil
}
