package history

import (
	"bytes"
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"sync"
	"time"

	"madang/gamecore/backup"
	"madang/gamecore/internal/yield"
	"madang/gamecore/store"
)

// BackupRule merges a game's History, so that each game is there once, in its fullest form.
func BackupRule(game string) backup.Rule {
	latest, newest := Shelf{Game: game}.LatestFile(), Shelf{Game: game}.newestFile()
	return backup.Rule{
		Patterns: []string{folderOf(game) + "/*" + extension, latest.Name, newest.Name}, Bulky: true,
		Check: func(name string, data []byte) error {
			switch name {
			case latest.Name:
				return latest.Decode(data, new(time.Time))
			case newest.Name:
				return nil // another device's guess, which is not restored
			}
			var f file
			err := document(name, latestVersion).Decode(data, &f)
			if err == nil {
				_, err = f.encodedRecord()
			}
			return err
		},
		Merge: func(to *backup.Target, theirs backup.Contents) { Shelf{to.Store, game}.merge(to, theirs) },
	}
}

// form is one file of a game.
type form struct {
	file
	// record is nil if it was dropped, and brought if the file is the device's own.
	record, brought []byte
}

func formOf(f file, brought []byte) form {
	yield.ToBrowser()
	encoded, _ := f.encodedRecord() // one that does not unpack is as good as dropped
	return form{f, encoded, brought}
}

func (s Shelf) forms() []form {
	var forms []form
	for _, name := range s.names() {
		if f := s.load(name); f.found() {
			forms = append(forms, formOf(f, nil))
		}
	}
	return forms
}

// Endings returns Has for many games, which also finds those that the first release filed.
func (s Shelf) Endings() (has func(encoded []byte) bool) {
	games := sync.OnceValue(func() map[string][]form { return s.byGame(s.forms()) })
	return func(encoded []byte) bool { return s.Has(encoded) || games()[s.nameByIdentity(encoded)] != nil }
}

// byGame groups forms under their names by identity. One with no record is known by its file's name alone.
func (s Shelf) byGame(forms []form) map[string][]form {
	games, gameOf := map[string][]form{}, map[string]string{}
	for _, f := range forms {
		if f.record != nil {
			game := s.nameByIdentity(f.record)
			gameOf[f.Name] = game
			gameOf[s.nameByMoves(f.record)] = game
			games[game] = append(games[game], f)
		}
		yield.ToBrowser()
	}
	for _, f := range forms {
		if f.record == nil {
			game := cmp.Or(gameOf[f.Name], f.Name)
			games[game] = append(games[game], f)
		}
	}
	return games
}

// compareForms puts the fuller last. It is a total order, so that the order of restoring does not matter.
func compareForms(a, b form) int {
	if order := cmp.Or(slices.Compare(a.fullness(), b.fullness()), a.SortsAt().Compare(b.SortsAt())); order != 0 {
		return order
	}
	summary, _ := json.Marshal(a.Entry) // what was decoded encodes
	otherSummary, _ := json.Marshal(b.Entry)
	return cmp.Or(bytes.Compare(a.record, b.record), bytes.Compare(summary, otherSummary), cmp.Compare(a.Name, b.Name))
}

// fullness is whether a form has its record, how many places it has, and whether it counts.
func (f form) fullness() []int {
	places, counts := 0, 1
	if f.Lineup != nil {
		for _, side := range f.Lineup.Sides {
			places += min(1, side.Place)
		}
	}
	if f.Watched {
		counts = 0
	}
	return []int{min(1, len(f.record)), places, counts}
}

func (s Shelf) merge(to *backup.Target, contents backup.Contents) {
	var theirs []form
	var theirLatest time.Time
	delete(contents, s.newestFile().Name)
	for _, name := range contents.Names() { // each has been checked
		if name == s.LatestFile().Name {
			_ = s.LatestFile().Decode(contents[name], &theirLatest)
			continue
		}
		f := file{Entry: Entry{Name: name}}
		_ = document(name, latestVersion).Decode(contents[name], &f)
		theirs = append(theirs, formOf(f, contents[name]))
	}
	ours := s.forms()
	s.raiseLatest(to, ours, reach(theirLatest, theirs))

	// Ours come first, and so stay where the two are equal.
	games := slices.Collect(maps.Values(s.byGame(slices.Concat(ours, theirs))))
	games = slices.DeleteFunc(games, func(forms []form) bool { return !slices.ContainsFunc(forms, form.isBrought) })
	for _, forms := range games {
		slices.SortStableFunc(forms, func(a, b form) int { return compareForms(b, a) })
	}
	slices.SortFunc(games, func(a, b []form) int { // the oldest are left out of a full browser
		return cmp.Or(b[0].SortsAt().Compare(a[0].SortsAt()), cmp.Compare(a[0].Name, b[0].Name))
	})
	s.keepFullest(to, games)
}

func (f form) isBrought() bool { return f.brought != nil }
func (f form) isOurs() bool    { return f.brought == nil }

// keepFullest leaves only the first form of each game. It writes before it removes, so that a kill loses none.
func (s Shelf) keepFullest(to *backup.Target, games [][]form) {
	var writes []backup.Write
	for _, forms := range games {
		kind := backup.Finished
		if slices.ContainsFunc(forms, form.isOurs) {
			kind = backup.Fuller
		}
		if best := forms[0]; best.isBrought() {
			writes = append(writes, backup.Write{Name: best.Name, Data: best.brought, Adds: backup.Tally{kind: 1}})
		}
	}
	written := to.PutAll(writes)
	for _, forms := range games {
		best := forms[0]
		for _, lesser := range forms[1:] {
			if lesser.isOurs() && lesser.Name != best.Name && (best.isOurs() || written[best.Name]) {
				s.Store.Remove(lesser.Name)
			}
		}
	}
}

// raiseLatest comes before the entries, which would otherwise sort as the oldest.
func (s Shelf) raiseLatest(to *backup.Target, ours []form, theirs time.Time) {
	stored := s.LatestFile().Load(s.Store, store.Zero)
	latest := slices.MaxFunc([]time.Time{reach(stored, ours), theirs}, time.Time.Compare)
	if data, err := s.LatestFile().Encode(latest); err == nil && latest.After(stored) {
		to.Put(backup.Write{Name: s.LatestFile().Name, Data: data})
	}
}

// reach returns a History's latest place. An earlier release noted none, so then its entries tell.
func reach(noted time.Time, forms []form) time.Time {
	if !noted.IsZero() || len(forms) == 0 {
		return noted
	}
	return slices.MaxFunc(forms, func(a, b form) int { return a.SortsAt().Compare(b.SortsAt()) }).SortsAt()
}
