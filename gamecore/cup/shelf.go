package cup

import (
	"path"
	"slices"
	"strings"
	"time"

	"madang/gamecore/backup"
	"madang/gamecore/store"
)

const folder = "cups"

// ID is the moment of the draw, which names the tournament's file.
func (c Cup) ID() string { return c.Began.UTC().Format("20060102-150405.000") }

// A tournament is one file, with its games, so that no kill can part a result from the draw.
func fileOf(id string) store.Document[Cup] {
	return store.Document[Cup]{Name: folder + "/" + id + ".json", Version: 1}
}

// Shelf holds every tournament, finished or not.
type Shelf struct{ Store *store.Store }

// IDs lists them, the newest first.
func (s Shelf) IDs() (ids []string) {
	for _, name := range s.Store.List(folder) {
		if id, isCup := strings.CutSuffix(path.Base(name), ".json"); isCup {
			ids = append(ids, id)
		}
	}
	slices.Sort(ids)
	slices.Reverse(ids)
	return ids
}

// Load returns a tournament, if its file is there and sound.
func (s Shelf) Load(id string) (c Cup, found bool) {
	c = fileOf(id).Load(s.Store, store.Zero)
	return c, c.Entrants != nil
}

// Latest returns the tournament that was drawn last.
func (s Shelf) Latest() (c Cup, found bool) {
	for _, id := range s.IDs() {
		if c, found = s.Load(id); found {
			break
		}
	}
	return c, found
}

// Add saves a new draw. It becomes the latest, whatever the clock says.
func (s Shelf) Add(c Cup) Cup {
	c.Began = c.Began.UTC().Truncate(time.Millisecond)
	if latest, found := s.Latest(); found && !c.Began.After(latest.Began) {
		c.Began = latest.Began.Add(time.Millisecond)
	}
	for slices.Contains(s.IDs(), c.ID()) { // a newer version's
		c.Began = c.Began.Add(time.Millisecond)
	}
	s.Save(c)
	return c
}

// Save writes a tournament.
func (s Shelf) Save(c Cup) { fileOf(c.ID()).Save(s.Store, c) }

// Fresh returns a tournament with whatever another copy of the app has done to it.
func (s Shelf) Fresh(c Cup) Cup {
	if !s.Store.ChangedElsewhere(fileOf(c.ID()).Name) {
		return c
	}
	if stored, found := s.Load(c.ID()); found {
		return stored
	}
	return c
}

// Remove deletes a tournament.
func (s Shelf) Remove(c Cup) { s.Store.Remove(fileOf(c.ID()).Name) }

// BackupRule adds the tournaments that a device lacks, and takes the later copy of those that it has.
func BackupRule() backup.Rule {
	return backup.Rule{
		Patterns: []string{fileOf("*").Name},
		Check:    func(_ string, data []byte) error { return fileOf("").Decode(data, new(Cup)) },
		Merge: func(to *backup.Target, contents backup.Contents) {
			for _, name := range contents.Names() {
				var theirs Cup
				_ = fileOf("").Decode(contents[name], &theirs) // it has been checked
				name, data := fileOf(theirs.ID()).Name, contents[name]
				if ours, found := (Shelf{to.Store}).Load(theirs.ID()); !found || ours.Changes < theirs.Changes {
					to.Put(backup.Write{Name: name, Data: data, Adds: backup.Tally{backup.Cups: 1}})
				}
			}
		},
	}
}
