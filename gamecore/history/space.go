package history

import (
	"slices"
	"time"

	"madang/gamecore/record"
	"madang/gamecore/store"
)

// batchSize is how many bytes are packed away at a time: enough for many games, in a short pause.
const batchSize = 64 << 10

// FreeSpace has the games' histories free space whenever the store's quota is used
// up. They pack their records, which loses nothing. If a game in progress still
// does not fit, the oldest entries give up their records and keep their
// summaries, and the store reports store.Full. Call it before any Load or Save.
func FreeSpace(s *store.Store, games ...string) {
	a := archive{games: games, packed: map[string]packedEntry{}}
	s.WhenFull(a.freeSpace)
}

// archive is the histories of all games.
type archive struct {
	games []string
	// packed are the files that packing is done with, so that each is read once.
	packed map[string]packedEntry
}

type packedEntry struct {
	ended      time.Time
	recordSize int
}

func (a archive) freeSpace(files store.Files, shortage store.Shortage) (lost bool) {
	var names []string
	for _, game := range a.games {
		listed, _ := files.List(folderOf(game)) // a folder that cannot be read has no space to give
		names = append(names, entryNames(listed)...)
	}
	if fits := a.packUntilFits(files, names, shortage); fits || !shortage.Urgent {
		return false
	}
	return a.dropUntilFits(files, names, shortage)
}

func (a archive) packUntilFits(files store.Files, names []string, shortage store.Shortage) bool {
	freed := 0
	for _, name := range names {
		if _, done := a.packed[name]; !done {
			freed += a.rewrite(files, name, file.withRecordPacked)
		}
		if freed < batchSize {
			continue
		}
		if shortage.Fits() {
			return true
		}
		freed = 0
	}
	return freed > 0 && shortage.Fits()
}

func (a archive) dropUntilFits(files store.Files, names []string, shortage store.Shortage) (lost bool) {
	names = slices.DeleteFunc(names, func(name string) bool { return a.packed[name].recordSize == 0 })
	available := 0
	for _, name := range names {
		available += a.packed[name].recordSize
	}
	if available < shortage.Bytes {
		return false // nothing is given up in vain
	}
	slices.SortStableFunc(names, func(x, y string) int { return a.packed[x].ended.Compare(a.packed[y].ended) })
	for _, name := range names {
		freed := a.rewrite(files, name, file.withRecordDropped)
		lost = lost || freed > 0
		if shortage.Fits() {
			break
		}
	}
	return lost
}

// rewrite returns the bytes that it freed. It leaves a damaged or newer file alone.
func (a archive) rewrite(files store.Files, name string, shrink func(file) file) int {
	a.packed[name] = packedEntry{}
	var f file
	data, err := files.Read(name)
	if err != nil || document(name, latestVersion).Decode(data, &f) != nil {
		return 0
	}
	a.note(name, f)
	f = shrink(f)
	smaller, err := document(name, f.version()).Encode(f)
	if err != nil || len(smaller) >= len(data) {
		return 0
	}
	if err := files.Write(name, smaller); err != nil {
		return 0
	}
	a.note(name, f)
	return len(data) - len(smaller)
}

func (a archive) note(name string, f file) {
	a.packed[name] = packedEntry{f.Ended, len(f.Record) + len(f.Packed)}
}

func (f file) withRecordPacked() file {
	if f.Record == nil {
		return f
	}
	if packed, err := record.Pack(f.Record); err == nil {
		f.Record, f.Packed = nil, packed
	}
	return f
}

func (f file) withRecordDropped() file {
	f.Record, f.Packed, f.RecordDropped = nil, "", true
	return f
}
