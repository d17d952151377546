package historyview

import (
	"context"
	"strings"

	"fyne.io/fyne/v2"

	"madang/gamecore/history"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/zone"
)

// games lists the finished games: the newest at once, and all of them when they have been read.
type games struct {
	*model
	entries  []history.Entry
	complete bool
	// judged are the rows that the judge has been told are in view.
	judged history.Span

	list     *controls.List
	verdicts map[int]func()
}

func newGames(m *model) view { return &games{model: m} }

func (g *games) content() fyne.CanvasObject {
	g.list = nil
	g.verdicts = map[int]func(){}
	switch {
	case len(g.entries) == 0 && g.complete:
		return g.empty()
	case len(g.entries) == 0:
		return g.waiting()
	}
	text := float32(54)
	if g.game.Judge != nil {
		text += 18
	}
	g.list = controls.NewList(look.Enlarged(text)+10, g.row)
	g.list.OnShown = g.follow
	g.list.SetLength(len(g.entries), 0)
	return g.list.Scroll
}

func (g *games) start() {
	if g.complete {
		g.judge(g.entries, g.judged)
		return
	}
	shelf := g.shelf()
	g.reading = g.env.Clock.Work(func(ctx context.Context, deliver func(func())) {
		newest := shelf.Newest(ctx)
		deliver(func() { g.show(newest) })
		all := shelf.Outlines(ctx, g.reporter(deliver))
		deliver(func() {
			g.complete = true
			g.show(all)
			g.judge(all, g.judged)
		})
	})
}

func (g *games) show(entries []history.Entry) {
	before := g.entries
	g.entries = entries
	if g.list == nil || len(entries) == 0 {
		g.refill()
		return
	}
	same := 0
	for same < min(len(before), len(entries)) && isSameEnding(before[same], entries[same]) {
		same++
	}
	g.list.SetLength(len(entries), same)
}

func isSameEnding(a, b history.Entry) bool { return a.Name == b.Name && a.Ended.Equal(b.Ended) }

// follow has the rows in view judged, with some to spare so that not every step starts the judge anew.
func (g *games) follow(from, to int) {
	const spare = 10
	for index := range g.verdicts {
		if index < from || index >= to {
			delete(g.verdicts, index)
		}
	}
	if g.judged.Holds(from) && g.judged.Holds(to-1) {
		return
	}
	g.judged = history.Span{From: from - spare, To: to + spare}
	if g.complete {
		g.judge(g.entries, g.judged)
	}
}

func (g *games) showVerdicts() {
	for _, show := range g.verdicts {
		show()
	}
}

func (g *games) row(index int) fyne.CanvasObject {
	entry := g.shelf().Whole(g.entries[index])
	described := g.game.DescribeAny(entry)
	title := controls.Heading(described.Outcome, 15)
	title.MayCut = true
	lines := layout.Column(0, title, controls.Note(g.details(entry, described.Kind)).Within(2))
	if g.game.Judge != nil {
		line := controls.Note("").Within(1)
		line.MayCut = true
		g.verdicts[index] = func() {
			line.SetText(g.game.Judge.Verdict(entry))
			layout.SetVisible(line, line.Text() != "")
		}
		g.verdicts[index]()
		lines.Objects = append(lines.Objects, line)
	}
	content := layout.Row(look.Gap, layout.Grow(layout.Middle(lines)), controls.LinkEnd(described.Badge))
	return controls.NewCardButton(described.Outcome, layout.Pad(look.Margin, 4, content), func() { g.open(entry) })
}

func (g *games) details(entry history.Entry, kind string) string {
	details := []string{zone.Stamp(entry.Ended), kind}
	if entry.Practice {
		details = append(details, g.env.Say("app.practice"))
	}
	if entry.Watched {
		details = append(details, g.env.Say("history.watched"))
	}
	if entry.Help.Hints {
		details = append(details, g.env.Say("history.hints"))
	}
	if entry.Help.Undo {
		details = append(details, g.env.Say("history.undo"))
	}
	return strings.Join(details, " · ")
}

func (g *games) open(entry history.Entry) {
	env := g.env
	if entry.RecordDropped {
		env.Tell(env.Say("history.title"), env.Say("history.dropped"))
		return
	}
	encoded := g.shelf().Record(entry)
	if encoded == nil { // another copy of the app has cleared it
		g.reopen()
		return
	}
	shown, err := g.game.Replay(encoded, screen.Stored)
	if err != nil {
		env.Tell(env.Say("open.refused"), g.explain(err))
		return
	}
	env.Push(shown)
}
