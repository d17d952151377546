package yutnori

import (
	"os"
	"slices"
	"strings"
	"testing"
)

func mustParse(t *testing.T, rules Rules, text string) Position {
	t.Helper()
	p, err := ParsePosition(rules, text)
	if err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	return p
}

// answer returns what follows a position: after the throw named, or else after every move.
func answer(t *testing.T, p Position, throwName string) string {
	t.Helper()
	moves := p.AppendMoves(nil)
	if throw, err := ParseThrow(throwName); err == nil {
		moves = []Move{{Throw: throw}}
	}
	var positions []string
	for _, move := range moves {
		next, err := p.Apply(move)
		if err != nil {
			t.Fatalf("%v in %v: %v", move, p, err)
		}
		positions = append(positions, next.String())
	}
	slices.Sort(positions)
	return strings.Join(slices.Compact(positions), " | ")
}

func TestMoveVectors(t *testing.T) {
	data, err := os.ReadFile("testdata/yut-moves.tsv")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(data)) {
		question, want, _ := strings.Cut(strings.TrimSpace(line), "\t")
		words := strings.Fields(question)
		p := mustParse(t, Standard(), strings.Join(words[len(words)-4:], " "))
		if got := answer(t, p, words[len(words)-5]); got != want {
			t.Errorf("%s\n got %s\nwant %s", question, got, want)
		}
	}
}
