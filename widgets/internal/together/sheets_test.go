package together

import (
	"strings"
	"testing"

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
