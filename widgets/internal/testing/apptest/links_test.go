package apptest

import (
	"strings"
	"testing"

	"madang/widgets/internal/controls"
	"madang/widgets/internal/testing/uitest"
)

func TestABrokenLinkIsShownBeforeItIsFollowed(t *testing.T) {
	link := serveRooms(t) + "/r/K7M2QX"
	app := uitest.Start(t, config())
	app.Press("Join")
	typeIn(app, strings.Replace(link, ".1:", ".1: ", 1)+"로 들어와")
	app.Press("Open")
	app.Settle()
	app.Expect("The link was not clear")
	if shown := uitest.Find[*controls.Entry](app)[0].Text; shown != link {
		t.Fatalf("the field holds %q", shown)
	}
	app.Press("Open")
	await(app, "There is no such room")
}

func TestSettingsSayWhyAServerIsRefused(t *testing.T) {
	server := serveRooms(t)
	app := uitest.Start(t, config())
	app.Press("Settings", "Play with people far away")
	typeIn(app, server+"/r/K7M2QX")
	app.Expect("That is a room's link")
	typeIn(app, "https://"+server)
	app.Expect("doubled or mistyped")
	typeIn(app, strings.TrimPrefix(server, "http://"))
	app.Expect("For people far apart")
	app.Restart()
	app.Press("Yutnori", "Everyone’s phones")
	await(app, server+"/r/")
}
