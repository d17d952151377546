package quirks

import (
	"bytes"
	"io"
	"log"
)

// QuietThemeWatch keeps one report out of the log. Fyne 2.8.1 calls it an error
// that it cannot watch the desktop's theme, which is normal with no D-Bus.
func QuietThemeWatch() {
	log.SetOutput(&themeWatchFilter{out: log.Writer()})
}

// The lines of that report, in order.
var themeWatchReport = [][]byte{
	[]byte("Fyne error:  failed to watch theme settings\n"),
	[]byte("  Cause: "),
	[]byte("/app_xdg.go:"),
}

// themeWatchFilter relies on the logger, which writes one whole line at a time.
type themeWatchFilter struct {
	out     io.Writer
	dropped int
}

func (f *themeWatchFilter) Write(line []byte) (int, error) {
	if f.dropped < len(themeWatchReport) && bytes.Contains(line, themeWatchReport[f.dropped]) {
		f.dropped++
		return len(line), nil
	}
	return f.out.Write(line)
}
