package quirks

import (
	"io"
	"log"
	"slices"
	"strings"
)

// needlessReports are what Fyne 2.8.1 logs as errors when nothing is wrong.
// Each is known by a part of each of its three lines.
var needlessReports = [][]string{
	// The desktop has no D-Bus.
	{"Fyne error:  failed to watch theme settings\n", "  Cause: ", "/app_xdg.go:"},
	{"Fyne error:  Unable to connect to session D-Bus\n", "  Cause: ", "/driver_xdg.go:"},
	// The desktop has no screen saver to hold back.
	{"Fyne error:  Failed to send message to bus\n", "  Cause: ", "/driver_xdg.go:"},
	// On quitting, Fyne rewrites a file that Madang does not use, and may read it back half way.
	{"Fyne error:  Preferences load error:\n", "  Cause: EOF\n", "/preferences.go:"},
	// The file dialog looks for folders such as Videos, which a user need not have.
	{"Fyne error:  Getting favorite locations\n", "  Cause: ", "/file.go:"},
	// A browser has no folders for a cache that Madang does not use.
	{"Fyne error:  Failed to create ", ": not implemented on js\n", "/cache.go:"},
}

// QuietLog keeps Fyne's needless reports, and nothing else, out of the log.
func QuietLog() {
	log.SetOutput(&reportFilter{out: log.Writer()})
}

// reportFilter relies on the logger, which writes one whole line at a time.
type reportFilter struct {
	out io.Writer
	// held is the start of what may prove to be a needless report.
	held []string
}

func (f *reportFilter) Write(line []byte) (int, error) {
	lines := slices.Concat(f.held, []string{string(line)})
	f.held = nil
	for _, report := range needlessReports {
		if slices.EqualFunc(lines, report[:len(lines)], strings.Contains) {
			if len(lines) < len(report) {
				f.held = lines
			}
			return len(line), nil
		}
	}
	_, err := io.WriteString(f.out, strings.Join(lines, ""))
	return len(line), err
}
