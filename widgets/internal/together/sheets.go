package together

import (
	"errors"
	"runtime"
	"strings"

	"fyne.io/fyne/v2"

	"madang/gamecore/room"
	"madang/gamecore/room/client"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/look"
)

const longestAddress = 300

// Preferences returns the rows of the Settings sheet. A refused address stays in its field, to be mended,
// and opens no room: keeping the last good one would keep whatever was typed half way.
func (r *Rooms) Preferences() fyne.CanvasObject {
	env := r.env
	note := controls.Note("")
	judge := func(server string) {
		if _, err := room.ParseOrigin(server); server != "" && err != nil {
			note.Set(env.Say(serverRefusal(err)), look.Colours().Bad)
		} else {
			note.Set(env.Say("together.server-detail"), look.Colours().SoftInk)
		}
	}
	server := client.Recall(env.Store).Server
	judge(server)
	entry := controls.NewEntry(server, "yut.example.org", longestAddress, func(typed string) {
		typed = strings.TrimSpace(typed)
		client.Remember(env.Store, func(m *client.Memory) { m.Server = typed })
		judge(typed)
		env.Relayout()
	})
	return controls.Captioned(env.Say("together.server"), entry, note)
}

func serverRefusal(err error) string {
	switch {
	case errors.Is(err, room.ErrRoomLink):
		return "together.server-is-link"
	case errors.Is(err, room.ErrTwoSchemes):
		return "together.server-schemes"
	}
	return "together.server-not-address"
}

// tellUnreached says that a room or a server failed, with the advice that this system can follow.
// The key is "together.no-answer" or "together.no-server".
func (r *Rooms) tellUnreached(key string, cause error) {
	if runtime.GOOS == "js" && room.StatusOf(cause) == 0 {
		cause = nil // a browser gives the same raw words for every failure
	}
	r.tell(unreached(key), cause)
}

func unreached(key string) string { return unreachedOn(runtime.GOOS, key) }

// unreachedOn returns the key of a system's own wording of a failure to connect.
func unreachedOn(system, key string) string {
	switch [2]string{system, key} {
	case [2]string{"js", "together.no-answer"}:
		return "together.no-answer-browser"
	case [2]string{"js", "together.no-server"}:
		return "together.no-server-browser"
	case [2]string{"darwin", "together.no-answer"}:
		return "together.no-answer-mac"
	case [2]string{"darwin", "together.no-server"}:
		return "together.no-server-mac"
	case [2]string{"android", "together.no-answer"}:
		return "together.no-answer-android"
	}
	return key
}
