package historyview

import (
	"context"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"madang/gamecore/history"
	"madang/widgets/internal/catalog"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
	"madang/widgets/internal/words"
)

// figures shows a game's ranks, totals and statistics.
type figures struct {
	*model
	entries  []history.Entry
	complete bool
	ranks    *fyne.Container
}

func newFigures(m *model) view { return &figures{model: m} }

func (f *figures) start() {
	if f.complete {
		f.judge(f.entries, history.Span{})
		return
	}
	shelf := f.shelf()
	f.reading = f.env.Clock.Work(func(ctx context.Context, deliver func(func())) {
		entries := shelf.EntriesWithProgress(ctx, f.reporter(deliver))
		deliver(func() {
			f.entries = entries
			f.complete = true
			f.start()
			f.refill()
		})
	})
}

func (f *figures) content() fyne.CanvasObject {
	if !f.complete {
		return f.waiting()
	}
	var cards []fyne.CanvasObject
	if len(f.entries) == 0 {
		cards = append(cards, f.empty())
	} else {
		if f.game.Judge != nil {
			f.ranks = layout.Column(look.Gap, f.game.Judge.Ranks()...)
			cards = append(cards, f.ranks)
		}
		cards = append(cards, f.totals())
	}
	if f.game.Statistics != nil {
		counted := slices.DeleteFunc(slices.Clone(f.entries), func(e history.Entry) bool { return !e.Counts() })
		cards = append(cards, f.game.Statistics(counted)...)
	}
	return controls.NewScroll(layout.Column(look.Gap, cards...))
}

func (f *figures) showVerdicts() {
	if f.ranks != nil {
		f.ranks.Objects = f.game.Judge.Ranks()
	}
}

func (f *figures) totals() fyne.CanvasObject {
	env := f.env
	all := history.Total(f.entries)
	figure := func(key string, value int) controls.Figure {
		return controls.NewFigure(env.Say(key)).Of(strconv.Itoa(value))
	}
	heads := []controls.Figure{figure("history.played", all.Games)}
	if all.Won+all.Drawn+all.Lost > 0 {
		heads = append(heads, figure("history.streak", all.Streak), figure("history.best-streak", all.BestStreak))
	}
	if f.game.BestScore != nil {
		all.BestScore = f.game.BestScore()
	}
	if all.BestScore > 0 {
		heads = append(heads, figure("history.best-score", all.BestScore))
	}
	lines := layout.Column(6, controls.Figures(heads...))
	kinds := history.ByKind(f.entries)
	describe := func(t history.Totals) catalog.Description {
		return f.game.DescribeAny(history.Entry{Kind: t.Kind, Board: t.Board})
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
