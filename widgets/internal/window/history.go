package window

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"madang/gamecore/history"
	"madang/gamecore/saves"
	"madang/gamecore/schedule"
	"madang/widgets/internal/catalog"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/words"
	"madang/widgets/internal/zone"
)

const historyPageSize = 20

// historyScreen shows one game's statistics and finished games at a time.
type historyScreen struct {
	*Window
	chosen  string
	entries []history.Entry
	loaded  bool
	// listed is how many entries are shown.
	listed     int
	loading    schedule.Stop
	progress   *controls.Label
	page, body *fyne.Container

	judging schedule.Stop
	// verdicts bring the judged parts of the list up to date in place, so that no row loses a finger or the focus.
	verdicts []func()
}

func (w *Window) history() screen.Screen {
	chosen, known := w.find(saves.LastFinished(w.env.Store))
	if !known {
		chosen = w.games[0]
	}
	return (&historyScreen{Window: w, chosen: chosen.name, listed: historyPageSize}).build
}

func (h *historyScreen) build(p *screen.Page) {
	tabs := controls.Choice(&h.chosen, h.gameNames(), func(name string) string { return h.env.Say(name + ".short") },
		h.reload)
	h.body, h.progress = layout.Column(look.Gap), controls.Note("").Centred()
	h.list()
	p.Title = h.env.Say("history.title")
	h.page = layout.Narrow(620, layout.Column(look.Gap, tabs, layout.Grow(controls.NewScroll(h.body))))
	p.Content = h.page
	p.Menu = []screen.MenuItem{{Title: h.env.Say("history.clear"), Do: h.askToClear}}
	p.Enter, p.Leave = h.load, h.stop
	for _, g := range h.games {
		if g.Judge != nil {
			p.Bind(h.showVerdicts, g.Judge.Verdicts())
		}
	}
}

func (h *historyScreen) stop() {
	h.loading.Cancel()
	h.judging.Cancel()
}

func (h *historyScreen) shelf(name string) history.Shelf {
	return history.Shelf{Store: h.env.Store, Game: name}
}

func (h *historyScreen) forget() {
	h.stop()
	h.loaded, h.entries, h.listed = false, nil, historyPageSize
	h.refill()
}

func (h *historyScreen) reload() {
	h.forget()
	h.load()
}

func (h *historyScreen) load() {
	h.stop()
	if h.loaded {
		h.judge()
		return
	}
	shelf := h.shelf(h.chosen)
	h.loading = h.env.Clock.Work(func(ctx context.Context, deliver func(func())) {
		entries := shelf.EntriesWithProgress(ctx, func(read, total int) {
			const everySoMany = 200
			if read%everySoMany == 0 {
				deliver(func() { h.progress.SetText(h.env.Count("history.loaded", 100*read/total)) })
			}
		})
		deliver(func() {
			h.entries, h.loaded = entries, true
			h.judge()
			h.refill()
		})
	})
}

// judge runs only while History is on top, and so never beside a game.
func (h *historyScreen) judge() {
	h.judging.Cancel()
	g, _ := h.find(h.chosen)
	if g.Judge != nil {
		h.judging = g.Judge.JudgeGames(h.entries, h.listed)
	}
}

func (h *historyScreen) showVerdicts() {
	for _, show := range h.verdicts {
		show()
	}
	layout.Relayout(h.page)
}

// judged returns a part of the list that follows a game's verdicts, or none if the game has none.
func (h *historyScreen) judged(g game, part fyne.CanvasObject, show func(catalog.Judge)) []fyne.CanvasObject {
	if g.Judge == nil {
		return nil
	}
	show(g.Judge)
	h.verdicts = append(h.verdicts, func() { show(g.Judge) })
	return []fyne.CanvasObject{part}
}

func (h *historyScreen) ranks(g game) []fyne.CanvasObject {
	cards := layout.Column(look.Gap)
	return h.judged(g, cards, func(judge catalog.Judge) { cards.Objects = judge.Ranks() })
}

func (h *historyScreen) verdict(g game, entry history.Entry) []fyne.CanvasObject {
	line := controls.Note("")
	return h.judged(g, line, func(judge catalog.Judge) {
		line.SetText(judge.Verdict(entry))
		layout.SetVisible(line, line.Text() != "")
	})
}

func (h *historyScreen) askToClear() {
	env := h.env
	env.Ask(env.Say("history.clear"), env.Say("history.clear-question"), env.Say("history.clear-action"), func() {
		h.forget()
		for _, g := range h.games {
			if g.Judge != nil {
				g.Judge.ForgetVerdicts()
			}
		}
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
	h.verdicts = nil
	if !h.loaded {
		h.progress.SetText(env.Say("history.loading"))
		h.body.Objects = []fyne.CanvasObject{layout.Pad(0, 40, h.progress)}
		return
	}
	g, _ := h.find(h.chosen)
	if len(h.entries) == 0 {
		empty := layout.Pad(0, 24, controls.Note(env.Say("history.empty")).Centred())
		h.body.Objects = append([]fyne.CanvasObject{empty}, g.statistics(nil)...)
		return
	}
	counted := slices.DeleteFunc(slices.Clone(h.entries), func(e history.Entry) bool { return !e.Counts() })
	rows := slices.Concat(h.ranks(g), []fyne.CanvasObject{h.totals(g)}, g.statistics(counted))
	games := controls.Captioned(env.Say("history.games"))
	for _, entry := range h.entries[:min(len(h.entries), h.listed)] {
		games.Add(h.row(g, entry))
	}
	if len(h.entries) > h.listed {
		games.Add(controls.NewButton(env.Say("history.older"), h.listMore))
	}
	rows = append(rows, games, controls.NewButton(env.Say("history.clear"), h.askToClear))
	h.body.Objects = rows
}

func (h *historyScreen) listMore() {
	h.listed += historyPageSize
	h.judge()
	h.refill()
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
	kinds := history.ByKind(h.entries)
	describe := func(t history.Totals) catalog.Description {
		return g.describe(history.Entry{Kind: t.Kind, Board: t.Board})
	}
	slices.SortStableFunc(kinds, func(a, b history.Totals) int { return describe(a).Order - describe(b).Order })
	for _, t := range kinds {
		kind := describe(t).Kind
		result := env.Count("history.count", t.Games)
		if t.Won+t.Drawn+t.Lost > 0 {
			key := "history.won-lost"
			if t.Drawn > 0 {
				key = "history.won-drawn-lost"
			}
			result = env.Say(key,
				words.With{"Won": strconv.Itoa(t.Won), "Drawn": strconv.Itoa(t.Drawn), "Lost": strconv.Itoa(t.Lost)})
		}
		lines.Add(controls.Line(kind, result))
	}
	return controls.Card(lines)
}

func (g game) statistics(entries []history.Entry) []fyne.CanvasObject {
	if g.Statistics == nil {
		return nil
	}
	return g.Statistics(entries)
}

// describe falls back on a kind's stored name, if a later release added that kind.
func (g game) describe(entry history.Entry) catalog.Description {
	described := g.Describe(entry)
	if described.Kind == "" || strings.Contains(described.Kind, words.Missing) {
		described.Kind = words.Name(entry.Kind)
	}
	return described
}

func (h *historyScreen) row(g game, entry history.Entry) fyne.CanvasObject {
	described := g.describe(entry)
	details := []string{zone.Stamp(entry.Ended), described.Kind}
	if entry.Practice {
		details = append(details, h.env.Say("app.practice"))
	}
	if entry.Watched {
		details = append(details, h.env.Say("history.watched"))
	}
	if entry.Help.Hints {
		details = append(details, h.env.Say("history.hints"))
	}
	if entry.Help.Undo {
		details = append(details, h.env.Say("history.undo"))
	}
	return controls.BadgedLink(described.Badge, described.Outcome, strings.Join(details, " · "),
		func() { h.open(g, entry) }, h.verdict(g, entry)...)
}

func (h *historyScreen) open(g game, entry history.Entry) {
	if entry.RecordDropped {
		h.env.Tell(h.env.Say("history.title"), h.env.Say("history.dropped"))
		return
	}
	encoded := h.shelf(g.name).Record(entry)
	if encoded == nil { // another copy of the app has cleared it
		h.reload()
		return
	}
	shown, err := g.Replay(encoded, screen.Stored)
	if err != nil {
		h.env.Tell(h.env.Say("open.refused"), h.explain(err))
		return
	}
	h.Push(shown)
}
