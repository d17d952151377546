package text

import (
	"testing"

	"madang/gamecore/people"
	"madang/gamecore/yutnori"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/words"
)

func TestASideOfOneIsNotNamedTwice(t *testing.T) {
	names := Namer{Env: &screen.Env{Book: words.Open(words.English)}, Options: yutnori.Options{Sides: []people.Side{
		{Members: people.AllNamed("Jun")},
		{Name: "Tigers", Members: people.AllNamed("Mina")},
		{Members: people.AllNamed("Ann", "Bob")},
	}}}
	for seat, want := range []string{"", "Mina", "Ann · Bob"} {
		if got := names.Members(uint8(seat)); got != want {
			t.Errorf("the members of %s are %q, not %q", names.Side(uint8(seat)), got, want)
		}
	}
}
