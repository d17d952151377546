package window

import (
	"context"
	"errors"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"madang/gamecore/backup"
	"madang/gamecore/cup"
	"madang/gamecore/people"
	"madang/gamecore/schedule"
	"madang/gamecore/store"
	"madang/gamecore/today"
	"madang/widgets/internal/catalog"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/words"
)

// BackupRules returns the rules for the app's own files, and those of all the games.
func BackupRules(games []catalog.Maker) []backup.Rule {
	rules := append(people.BackupRules(), today.BackupRule(), cup.BackupRule())
	for _, game := range games {
		if game.BackupRules != nil {
			rules = append(rules, game.BackupRules()...)
		}
	}
	return rules
}

func (w *Window) backupRows() fyne.CanvasObject {
	env := w.env
	choose := func() { w.config.Picker.Open(w.native, backup.MaxSize, w.openBackup) }
	return layout.Column(6,
		controls.Link(env.Say("backup.make"), env.Say("backup.make-detail"), w.backUp),
		controls.Link(env.Say("backup.restore"), env.Say("backup.restore-detail"), choose))
}

func (w *Window) backUp() {
	env, now := w.env, w.env.Clock.Now()
	tell := func(name string, err error) {
		message := env.Say("backup.saved", words.With{"File": name})
		if err != nil {
			message = env.Say("backup.failed", words.With{"Cause": err.Error()})
		}
		env.Tell(env.Say("backup.make"), message)
	}
	w.behindSheet("backup.make", "backup.making", func(ctx context.Context, progress backup.Progress) func() {
		data, err := backup.Make(ctx, env.Store, now, progress)
		if err != nil {
			return func() { tell("", err) }
		}
		return func() { w.config.Picker.Save(w.native, now.Format("madang-backup-20060102-150405.zip"), data, tell) }
	})
}

func (w *Window) openBackup(data []byte, err error) {
	env := w.env
	refuse := func(cause error) {
		env.Tell(env.Say("backup.refused"), w.explainBackup(cause)+"\n"+env.Say("backup.unchanged"))
	}
	if err != nil {
		refuse(err)
		return
	}
	rules := BackupRules(w.config.Games)
	w.behindSheet("backup.restore", "backup.checking", func(ctx context.Context, progress backup.Progress) func() {
		opened, err := backup.Open(ctx, data, rules, progress)
		if err != nil {
			return func() { refuse(err) }
		}
		return func() { w.restore(opened) }
	})
}

// task is long work on another goroutine. It returns what is then to be done on Fyne's.
type task func(context.Context, backup.Progress) (then func())

func (w *Window) work(t task, percent screen.Value[int]) schedule.Stop {
	return w.env.Clock.Work(func(ctx context.Context, deliver func(func())) {
		deliver(t(ctx, backup.InPercent(func(n int) { deliver(func() { percent.Publish(n) }) })))
	})
}

func (w *Window) meter(p *screen.Page, key string, percent screen.Value[int]) fyne.CanvasObject {
	label := controls.Body(w.env.Count(key, 100)).Centred()
	screen.Bind(p, percent, func(n int) { label.SetText(w.env.Count(key, n)) })
	return layout.Pad(0, 20, label)
}

// behindSheet runs a task that writes nothing, for as long as its sheet is on top.
func (w *Window) behindSheet(title, key string, t task) {
	percent := screen.NewValue(0)
	closing := func(ctx context.Context, progress backup.Progress) func() {
		then := t(ctx, progress)
		return func() {
			w.Pop()
			then()
		}
	}
	w.Push(func(p *screen.Page) {
		var stop schedule.Stop
		p.AsSheet(w.env.Say(title), w.meter(p, key, percent))
		p.Enter = func() { stop = w.work(closing, percent) }
		p.Leave = stop.Cancel
	})
}

// restore lets nothing else write meanwhile, and then reads everything anew, as a restart would.
func (w *Window) restore(opened *backup.Backup) {
	percent := screen.NewValue(0)
	w.showOnly(func(p *screen.Page) {
		p.Content = layout.Middle(w.meter(p, "backup.restoring", percent))
		p.Back = func() bool { return true }
		p.Awake = true
	})
	w.StopRooms()
	w.work(func(_ context.Context, progress backup.Progress) func() {
		w.Flush()
		report := opened.Restore(w.env.Store, progress)
		return func() {
			w.StopRooms() // a link may have been followed meanwhile
			w.load()
			w.fit(w.root.Size())
			w.showOnly(w.home)
			w.env.Tell(w.env.Say("backup.restore"), strings.Join(Restored(w.env.Book, report), "\n"))
		}
	}, percent)
}

func (w *Window) showOnly(shown screen.Screen) {
	w.stack = []*level{{screen: shown}}
	w.showTop()
}

// Restored returns the lines that say what a restore did.
func Restored(book *words.Book, report backup.Report) []string {
	var lines []string
	list := func(heading string, things backup.Tally) {
		lines = append(lines, heading)
		for _, kind := range backup.Kinds {
			if things[kind] > 0 {
				lines = append(lines, "· "+book.Count("backup.kind-"+string(kind), things[kind]))
			}
		}
	}
	if report.Added.Total() > 0 {
		list(book.Say("backup.added"), report.Added)
	} else if report.Cause == nil {
		lines = append(lines, book.Say("backup.nothing-new"))
	}
	if store.IsFull(report.Cause) {
		list(book.Say("backup.no-space"), report.LeftOut)
	} else if report.Cause != nil {
		list(book.Say("backup.left-out", words.With{"Cause": report.Cause.Error()}), report.LeftOut)
	}
	if n := len(report.Damaged); n > 0 {
		lines = append(lines, book.Count("backup.damaged", n, words.With{"File": report.Damaged[0]}))
	}
	return lines
}

// Trouble says what is wrong with a file.
func Trouble(book *words.Book, problem store.Problem) string {
	return book.Say(troubleKeys[problem.Trouble], words.With{"File": problem.Name})
}

func (w *Window) explainBackup(err error) string {
	switch {
	case errors.Is(err, backup.ErrNotBackup):
		return w.env.Say("backup.not-backup")
	case errors.Is(err, backup.ErrCutShort):
		return w.env.Say("backup.cut-short")
	case errors.Is(err, backup.ErrAltered):
		return w.env.Say("backup.altered")
	case errors.Is(err, backup.ErrPath):
		return w.env.Say("backup.path")
	case errors.Is(err, backup.ErrTooLarge):
		return w.env.Say("backup.too-large", words.With{"Size": strconv.Itoa(backup.MaxSize >> 20)})
	case errors.Is(err, store.ErrNewer):
		return w.env.Say("backup.newer")
	}
	return w.env.Say("open.unreadable", words.With{"Cause": err.Error()})
}
