package saves

import (
	"path"
	"reflect"
	"slices"
	"time"

	"madang/gamecore/backup"
	"madang/gamecore/history"
	"madang/gamecore/record"
)

// BackupRules merge what every game stores: its unfinished games, its bests and its History.
func BackupRules[O record.Options[S], S record.State[S, M], M record.Move](rules Rules[O, S, M]) []backup.Rule {
	name := rules.Defaults().Game()
	unfinished := backup.Rule{
		Patterns: []string{name + ".save.json", name + ".aside.json", keptPattern(name)},
		Check: func(_ string, data []byte) error {
			_, err := record.DecodeStored[O, S, M](data)
			return err
		},
		Merge: func(to *backup.Target, theirs backup.Contents) {
			NewSlot(to.Store, time.Now, rules).merge(to, theirs)
		},
	}
	return []backup.Rule{unfinished, backup.Join(NewBests(nil, name).file, joinBests), history.BackupRule(name)}
}

func keptPattern(game string) string { return game + ".replaced*.json" }

func joinBests(ours *map[string]Best, theirs map[string]Best) backup.Tally {
	joined, added := map[string]Best{}, backup.Tally{}
	for kind, best := range *ours {
		joined[kind] = best
	}
	for kind, best := range theirs {
		if best.beats(joined[kind]) {
			added[backup.Bests]++
		}
		joined[kind] = joined[kind].merge(best)
		*ours = joined
	}
	return added
}

// merge adds the unfinished games that the device lacks, each in its own place if that is free, and else kept.
func (s *Slot[O, S, M]) merge(to *backup.Target, theirs backup.Contents) {
	held, hasEnded := s.held(), s.shelf().Endings()
	for _, name := range slices.Backward(theirs.Names()) { // the save before any copy of it
		write := backup.Write{Name: name, Data: theirs[name], Adds: backup.Tally{backup.Unfinished: 1}}
		game, _ := record.DecodeStored[O, S, M](write.Data) // it has been checked
		encoded, _ := game.Encode()
		if !s.CanGoOn(game) {
			if name == s.own.name { // for its running score
				to.PutIfMissing(backup.Write{Name: name, Data: write.Data, Adds: backup.Tally{backup.Settings: 1}})
			}
			continue
		}
		isHeld := slices.ContainsFunc(held, func(ours *record.Record[O, S, M]) bool { return isAsFar(ours, game) })
		if isHeld || hasEnded(encoded) {
			continue
		}
		if !s.isFree(name) {
			write.Name = KeptName(s.name, encoded)
		}
		if to.Put(write) {
			held = append(held, game)
		}
	}
}

// held returns the games in the slot's files.
func (s *Slot[O, S, M]) held() []*record.Record[O, S, M] {
	games := []*record.Record[O, S, M]{s.own.read(), s.aside.read()}
	for _, name := range s.store.List(".") {
		if isKept, _ := path.Match(keptPattern(s.name), name); isKept {
			games = append(games, s.file(name).read())
		}
	}
	return slices.DeleteFunc(games, func(game *record.Record[O, S, M]) bool { return game == nil })
}

// isFree tells whether a file is a place to play in, with nothing there to lose.
func (s *Slot[O, S, M]) isFree(name string) bool {
	place := s.file(name)
	return (place == s.own || place == s.aside) && !s.CanGoOn(place.read()) && !s.store.IsProtected(name)
}

// isAsFar tells whether ours is the same game as theirs, with all of its moves.
func isAsFar[O record.Options[S], S record.State[S, M], M record.Move](ours, theirs *record.Record[O, S, M]) bool {
	moves := theirs.Moves()
	return ours.Seed() == theirs.Seed() && ours.Started.Equal(theirs.Started) && ours.Practice == theirs.Practice &&
		(!ours.Started.IsZero() || reflect.DeepEqual(ours.Options(), theirs.Options())) &&
		len(ours.Moves()) >= len(moves) && slices.Equal(ours.Moves()[:len(moves)], moves)
}
