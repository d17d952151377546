package quirks

import (
	"log"
	"strings"
	"testing"
)

func TestOnlyTheThemeWatchIsKeptOutOfTheLog(t *testing.T) {
	var printed strings.Builder
	logger := log.New(&themeWatchFilter{out: &printed}, "", 0)
	const other = "Fyne error:  failed to initialise GLFW\n  Cause: no driver\n  At: /fyne/app/app_xdg.go:33\n"
	const themeWatch = "Fyne error:  failed to watch theme settings\n  Cause: no bus\n  At: /fyne/app/app_xdg.go:150\n"
	for line := range strings.Lines(other + themeWatch + other) {
		logger.Print(line)
	}
	if got := printed.String(); got != other+other {
		t.Errorf("the log holds:\n%s", got)
	}
}
