package window

import (
	"context"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"madang/gamecore/history"
	"madang/widgets/internal/clock"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/words"
)

const historyPageSize = 20

// historyScreen shows one game's statistics and finished games at a time.
type historyScreen struct {
	*Window
	chosen  string
	entries []history.Entry
	loaded  bool
	// first is the index of the first entry listed.
	first   int
	loading clock.Stop
	body    *fyne.Container
}

func (w *Window) history() screen.Screen {
	return (&historyScreen{Window: w, chosen: w.games[0].name}).build
}

func (h *historyScreen) build(p *screen.Page) {
	var names []string
	for _, g := range h.games {
		names = append(names, g.name)
	}
	tabs := controls.Choice(&h.chosen, names, func(name string) string { return h.env.Say(name + ".short") }, h.reload)
	h.body = layout.Column(look.Gap)
	h.list()
	p.Title = h.env.Say("history.title")
	p.Content = layout.Narrow(620, layout.Column(look.Gap, tabs, layout.Grow(controls.NewScroll(h.body))))
	p.Menu = []screen.MenuItem{{Title: h.env.Say("history.clear"), Do: h.askToClear}}
	p.Enter, p.Leave = h.load, h.loading.Cancel
}

func (h *historyScreen) shelf(name string) history.Shelf {
	return history.Shelf{Store: h.env.Store, Game: name}
}

func (h *historyScreen) forget() {
	h.loading.Cancel()
	h.loaded, h.entries, h.first = false, nil, 0
	h.refill()
}

func (h *historyScreen) reload() {
	h.forget()
	h.load()
}

func (h *historyScreen) load() {
	h.loading.Cancel()
	if h.loaded {
		return
	}
	shelf := h.shelf(h.chosen)
	h.loading = h.env.Clock.Work(func(ctx context.Context, deliver func(func())) {
		entries := shelf.Entries(ctx)
		deliver(func() {
			h.entries, h.loaded = entries, true
			h.refill()
		})
	})
}

func (h *historyScreen) askToClear() {
	env := h.env
	env.Ask(env.Say("history.clear"), env.Say("history.clear-question"), env.Say("history.clear-action"), func() {
		h.forget()
		h.loading = env.Clock.Work(func(_ context.Context, deliver func(func())) {
			for _, g := range h.games {
				h.shelf(g.name).Clear() // to the end, even if the player leaves
			}
			deliver(h.load)
		})
	})
}

func (h *historyScreen) refill() {
	h.list()
	h.Relayout()
}

func (h *historyScreen) list() {
	env := h.env
	if !h.loaded {
		h.body.Objects = []fyne.CanvasObject{layout.Pad(0, 40, controls.Note(env.Say("history.loading")).Centred())}
		return
	}
	g, _ := h.find(h.chosen)
	if len(h.entries) == 0 {
		empty := layout.Pad(0, 24, controls.Note(env.Say("history.empty")).Centred())
		h.body.Objects = append([]fyne.CanvasObject{empty}, g.Statistics(nil)...)
		return
	}
	rows := append([]fyne.CanvasObject{h.totals(g)}, g.Statistics(h.entries)...)
	games := controls.Captioned(env.Say("history.games"))
	for _, entry := range h.entries[h.first:min(len(h.entries), h.first+historyPageSize)] {
		games.Add(h.row(g, entry))
	}
	if len(h.entries) > historyPageSize {
		games.Add(layout.Grid(2, look.Gap, h.turnPage("history.newer", -historyPageSize), h.turnPage("history.older", historyPageSize)))
	}
	rows = append(rows, games, controls.NewButton(env.Say("history.clear"), h.askToClear))
	h.body.Objects = rows
}

func (h *historyScreen) turnPage(key string, by int) *controls.Button {
	button := controls.NewButton(h.env.Say(key), func() {
		h.first += by
		h.refill()
	})
	button.SetEnabled(h.first+by >= 0 && h.first+by < len(h.entries))
	return button
}

func (h *historyScreen) totals(g game) fyne.CanvasObject {
	env, all := h.env, history.Total(h.entries)
	figure := func(key string, value int) controls.Figure {
		return controls.NewFigure(env.Say(key)).Of(strconv.Itoa(value))
	}
	figures := []controls.Figure{figure("history.played", all.Games)}
	if all.Won+all.Drawn+all.Lost > 0 {
		figures = append(figures, figure("history.streak", all.Streak), figure("history.best-streak", all.BestStreak))
	}
	if all.BestScore > 0 {
		figures = append(figures, figure("history.best-score", all.BestScore))
	}
	lines := layout.Column(6, controls.Figures(figures...))
	for _, t := range history.ByKind(h.entries) {
		kind, _ := g.describe(history.Entry{Kind: t.Kind})
		result := env.Count("history.count", t.Games)
		if t.Won+t.Drawn+t.Lost > 0 {
			key := "history.won-lost"
			if t.Drawn > 0 {
				key = "history.won-drawn-lost"
			}
			result = env.Say(key, words.With{"Won": strconv.Itoa(t.Won), "Drawn": strconv.Itoa(t.Drawn), "Lost": strconv.Itoa(t.Lost)})
		}
		lines.Add(controls.Line(kind, result))
	}
	return controls.Card(lines)
}

// describe falls back on a kind's stored name, if a later release added that kind.
func (g game) describe(entry history.Entry) (kind, outcome string) {
	if kind, outcome = g.Describe(entry); kind == "" || strings.Contains(kind, words.Missing) {
		kind = words.Name(entry.Kind)
	}
	return kind, outcome
}

func (h *historyScreen) row(g game, entry history.Entry) fyne.CanvasObject {
	kind, outcome := g.describe(entry)
	details := []string{entry.Ended.Local().Format("2006-01-02 15:04"), kind}
	if entry.Help.Hints {
		details = append(details, h.env.Say("history.hints"))
	}
	if entry.Help.Undo {
		details = append(details, h.env.Say("history.undo"))
	}
	return controls.Link(outcome, strings.Join(details, " · "), func() {
		if encoded := h.shelf(g.name).Record(entry); encoded != nil {
			h.OpenRecord(encoded)
		} else {
			h.reload() // another copy of the app has cleared it
		}
	})
}
