package people

import (
	"slices"

	"madang/gamecore/backup"
)

// BackupRules add a backup's people. Nobody here is changed, removed or brought back.
func BackupRules() []backup.Rule {
	return []backup.Rule{backup.Join(File, (*List).join), backup.Join(namesFile, joinNames)}
}

func (l *List) join(theirs List) backup.Tally {
	known := len(l.People)
	l.Meet(theirs.People...)
	for _, id := range theirs.Removed {
		if !slices.Contains(l.Removed, id) && !slices.ContainsFunc(l.People, Person{ID: id}.Is) {
			l.Removed = append(l.Removed, id)
		}
	}
	return backup.Tally{backup.People: len(l.People) - known}
}

// joinNames counts no people, as the list may have them too.
func joinNames(ours *[]string, theirs []string) backup.Tally {
	for _, name := range theirs {
		if !slices.Contains(*ours, name) {
			*ours = append(*ours, name)
		}
	}
	return nil
}
