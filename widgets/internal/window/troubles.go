package window

import (
	"maps"
	"slices"
	"strings"
	"time"

	"madang/gamecore/store"
	"madang/widgets/internal/words"
)

var troubleKeys = map[store.Trouble]string{
	store.Damaged: "store.damaged", store.Newer: "store.newer", store.Unreadable: "store.unreadable",
	store.Unwritable: "store.unwritable", store.Full: "store.full",
}

// troubles gathers the store's problems, so that many at once make one message.
type troubles struct {
	// untold holds the files in each kind of trouble since the last message.
	untold map[store.Trouble][]string
	told   []store.Trouble
}

// report may be called from any goroutine, and while a screen is being built.
func (w *Window) report(problem store.Problem) {
	w.env.Clock.After(0, func() {
		t := &w.troubles
		isArchived := strings.Contains(problem.Name, "/")
		if slices.Contains(t.told, problem.Trouble) && (isArchived || problem.Trouble == store.Damaged) {
			return // one word is enough for a folder that is all in the same trouble
		}
		if t.untold == nil {
			const gathering = 100 * time.Millisecond
			t.untold = map[store.Trouble][]string{}
			w.env.Clock.After(gathering, w.tellTroubles)
		}
		t.untold[problem.Trouble] = append(t.untold[problem.Trouble], problem.Name)
	})
}

func (w *Window) tellTroubles() {
	const mostNamed = 3
	t := &w.troubles
	var paragraphs []string
	for _, trouble := range slices.Sorted(maps.Keys(t.untold)) {
		files := t.untold[trouble]
		if len(files) > mostNamed {
			files = append(files[:mostNamed], "…")
		}
		paragraphs = append(paragraphs, w.env.Say(troubleKeys[trouble], words.With{"File": strings.Join(files, ", ")}))
		t.told = append(t.told, trouble)
	}
	t.untold = nil
	w.env.Tell(w.env.Say("store.title"), strings.Join(paragraphs, "\n"))
}
