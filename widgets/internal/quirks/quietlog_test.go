package quirks

import (
	"log"
	"strings"
	"testing"
)

func TestOnlyNeedlessReportsAreKeptOutOfTheLog(t *testing.T) {
	const (
		noBus    = "Fyne error:  failed to watch theme settings\n  Cause: no bus\n  At: /fyne/app/app_xdg.go:150\n"
		halfRead = "Fyne error:  Preferences load error:\n  Cause: EOF\n  At: /fyne/app/preferences.go:105\n"
		noGLFW   = "Fyne error:  failed to initialise GLFW\n  Cause: EOF\n  At: /fyne/app/app_xdg.go:33\n"
		badDisk  = "Fyne error:  Preferences load error:\n  Cause: input/output error\n  At: /fyne/app/preferences.go:105\n"
	)
	var printed strings.Builder
	logger := log.New(&reportFilter{out: &printed}, "", 0)
	for line := range strings.Lines(noGLFW + noBus + badDisk + halfRead + halfRead + noGLFW) {
		logger.Print(line)
	}
	if got := printed.String(); got != noGLFW+badDisk+noGLFW {
		t.Errorf("the log holds:\n%s", got)
	}
}
