package room_test

import (
	"errors"
	"testing"

	"madang/gamecore/room"
)

func expectLink(t *testing.T, text, want string, wantReading room.Reading) {
	t.Helper()
	link, reading := room.FindLink(text)
	if reading != wantReading || reading != room.NoLink && link.String() != want {
		t.Errorf("%q gave %v, reading %d; want %s, reading %d", text, link, reading, want, wantReading)
	}
	if _, ok := room.ParseLink(text); ok != (wantReading == room.Sure) {
		t.Errorf("ParseLink(%q) is %v", text, ok)
	}
}

const homeLink = "http://192.168.0.5:7000/r/K7M2QX"

func TestLinksOpenAsChatsDeliverThem(t *testing.T) {
	for _, text := range []string{
		homeLink + "로 들어와", "주소:" + homeLink, homeLink + "~ ^^", "[방](" + homeLink + ")", "“" + homeLink + "”",
		"[" + homeLink + "](" + homeLink + ")", "**" + homeLink + "**", "_" + homeLink + "_", "https://" + homeLink,
		"[엄마] [오후 7:02] 여기\n" + homeLink + "\n얼른", "http://192.168.0.5\u200b:7000/r/K7M2QX",
		"１９２.１６８.０.５：７０００/r/K7M2QX", "주소:192.168.0.5:7000/r/K7M2QX", "주소는192.168.0.5:7000/r/K7M2QX야",
		"Come in. 192.168.0.5:7000/r/K7M2QX", "link: 192.168.0.5:7000/r/K7M2QX", "[192.168.0.5:7000/r/K7M2QX]",
	} {
		expectLink(t, text, homeLink, room.Sure)
	}
	expectLink(t, "“yut.example.org/r/K7M2QX”로 와", "https://yut.example.org/r/K7M2QX", room.Sure)
	expectLink(t, "[::1]:80/r/K7M2QX", "http://[::1]:80/r/K7M2QX", room.Sure)
	expectLink(t, "localhost:7000/r/K7M2QX", "http://localhost:7000/r/K7M2QX", room.Sure)
}

func TestALinkThatMayNameAnotherHostIsDoubtful(t *testing.T) {
	const far = "https://yut.example.org/r/K7M2QX"
	for text, want := range map[string]string{
		"192.168.0.5: 7000/r/K7M2QX":         homeLink,
		"http://192.168. 0.5 :7000/r/K7M2QX": homeLink,
		"192.168.0.5:7000 /r/K7M2QX":         homeLink,
		"1 92.168.0.5:7000/r/K7M2QX":         "http://92.168.0.5:7000/r/K7M2QX",
		"yut. example.org/r/K7M2QX":          far,
		"yut .example.org/r/K7M2QX":          far,
		"https://yut.\nexample.org/r/K7M2QX": far,
		"link:yut.example.org/r/K7M2QX":      far,
		"yut,example.org/r/K7M2QX":           "https://example.org/r/K7M2QX",
		"https://yut.ex ample.org/r/K7M2QX":  "https://ample.org/r/K7M2QX",
		"[" + homeLink + "](" + far + ")":    homeLink,
	} {
		expectLink(t, text, want, room.Doubtful)
	}
	for _, text := range []string{
		"7000/r/K7M2QX", "168.0.5:7000/r/K7M2QX", "192.168.0.5 7000/r/K7M2QX", homeLink + "2", "example.org:port/r/K7M2QX",
		"http://example.org@example.net/r/K7M2QX", "http:/example.org/r/K7M2QX", "ftp://example.org/r/K7M2QX",
	} {
		expectLink(t, text, "", room.NoLink)
	}
}

func TestAServersAddress(t *testing.T) {
	for text, want := range map[string]string{
		"  Yut.Example.org/  ":     "https://yut.example.org",
		"192.168.0.5:8080":         "http://192.168.0.5:8080",
		"nas:8080":                 "http://nas:8080",
		"HTTP://example.org/yut//": "http://example.org/yut",
	} {
		if got, err := room.ParseOrigin(text); got != want {
			t.Errorf("%q gave %q, %v", text, got, err)
		}
	}
	for text, want := range map[string]error{
		homeLink:                      room.ErrRoomLink,
		"example.org/r/k7m2qx/":       room.ErrRoomLink,
		"https://https://example.org": room.ErrTwoSchemes,
		"https://http//example.org":   room.ErrTwoSchemes,
		"https:/example.org":          room.ErrTwoSchemes,
		"":                            room.ErrNotAddress,
		"https://":                    room.ErrNotAddress,
		"my server":                   room.ErrNotAddress,
		"8080":                        room.ErrNotAddress,
		"ftp://example.org":           room.ErrNotAddress,
	} {
		if got, err := room.ParseOrigin(text); !errors.Is(err, want) {
			t.Errorf("%q gave %q, %v; want %v", text, got, err, want)
		}
	}
}
