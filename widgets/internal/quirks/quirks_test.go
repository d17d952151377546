package quirks

import (
	"testing"

	"fyne.io/fyne/v2/app"
)

func TestQuittingLeavesFyneNothingToWaitFor(t *testing.T) {
	t.Setenv("XDG_CONFIG_HOME", t.TempDir())
	t.Setenv("XDG_CACHE_HOME", t.TempDir())
	lifecycle := app.NewWithID("app.madang.test").Lifecycle()
	hooks, ok := lifecycle.(interface{ OnStopped() func() })
	if !ok || hooks.OnStopped() == nil {
		t.Fatal("Fyne no longer has this hook: see whether QuitSurely can go")
	}
	QuitSurely(lifecycle)
	if hooks.OnStopped() != nil {
		t.Error("a hook is still queued as the app quits")
	}
}
