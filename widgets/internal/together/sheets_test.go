package together

import (
	"strings"
	"testing"

	"madang/gamecore/room"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/words"
)

func TestEachSystemGetsAdviceThatItCanFollow(t *testing.T) {
	book := words.Open(words.English)
	for _, c := range []struct{ system, key, want string }{
		{"linux", "together.no-answer", "same Wi-Fi"},
		{"darwin", "together.no-answer", "local network"},
		{"darwin", "together.no-server", "local network"},
		{"android", "together.no-answer", "mobile data"},
		{"js", "together.no-answer", "new tab"},
		{"js", "together.no-server", "whoever runs it"},
	} {
		if said := book.Say(unreachedOn(c.system, c.key)); !strings.Contains(said, c.want) {
			t.Errorf("%s says %q", c.system, said)
		}
	}
}

func TestALobbyIsStaleOnceTheRoomTellsOfOneWhoHasTheirPassAlready(t *testing.T) {
	v := &visit{heard: screen.NewValue(room.View{Lobby: true})}
	v.ticket.Guest.Person = 1
	built := v.stage()
	v.heard.Publish(room.View{Lobby: true, Watchers: []room.Person{{ID: 1, Name: "Mina"}}})
	if v.stage() == built {
		t.Error("the lobby would never let Mina pick a side")
	}
}
