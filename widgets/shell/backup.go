package shell

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"time"

	"madang/gamecore/backup"
	"madang/gamecore/store"
	"madang/widgets/internal/platform"
	"madang/widgets/internal/window"
	"madang/widgets/internal/words"
)

// Export writes a backup to a file, which is the old one or the new one whatever happens. It needs no display.
func Export(config Config, path string, out io.Writer) error {
	s, book, err := config.headless(out)
	if err != nil {
		return err
	}
	if info, err := os.Stat(config.DataDir); config.DataDir != "" && info == nil {
		return fmt.Errorf("nothing to back up: %w", err)
	}
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return fmt.Errorf("--export needs a file, and %q is not one", path)
	}
	data, err := backup.Make(context.Background(), s, time.Now(), meter(book, "backup.making"))
	if err == nil {
		err = store.Disk(filepath.Dir(path)).Write(filepath.Base(path), data)
	}
	if err != nil {
		return fmt.Errorf("no backup was made: %w", err)
	}
	_, err = fmt.Fprintln(out, book.Say("backup.saved", words.With{"File": path}))
	return err
}

// Import merges a backup into the player's files, and says what it added. It needs no display.
func Import(config Config, path string, out io.Writer) error {
	s, book, err := config.headless(out)
	if err != nil {
		return err
	}
	data, err := platform.ReadFile(path, backup.MaxSize)
	if err != nil {
		return err
	}
	rules := window.BackupRules(config.Games)
	opened, err := backup.Open(context.Background(), data, rules, meter(book, "backup.checking"))
	if err != nil {
		return fmt.Errorf("%s: %w; nothing was changed", path, err)
	}
	report := opened.Restore(s, meter(book, "backup.restoring"))
	_, err = fmt.Fprintln(out, strings.Join(window.Restored(book, report), "\n"))
	return errors.Join(report.Cause, err)
}

func (c Config) headless(out io.Writer) (*store.Store, *words.Book, error) {
	if err := c.check(); err != nil {
		return nil, nil, err
	}
	files, err := c.files()
	if err != nil {
		return nil, nil, err
	}
	book := words.Open(words.English)
	if c.Language != "" {
		book = words.Open(words.Language(c.Language))
	}
	tell := func(p store.Problem) {
		_, _ = fmt.Fprintln(out, window.Trouble(book, p)) // writing the last line reports a failure
	}
	return store.New(files, tell), book, nil
}

// meter shows progress on a terminal, in a line that it then clears.
func meter(book *words.Book, key string) backup.Progress {
	if info, err := os.Stderr.Stat(); err != nil || info.Mode()&os.ModeCharDevice == 0 {
		return func(int, int) {}
	}
	return backup.InPercent(func(percent int) {
		line := book.Count(key, percent)
		if percent == 100 {
			line = strings.Repeat(" ", len(line)) + "\r"
		}
		fmt.Fprint(os.Stderr, "\r", line)
	})
}
