package main

import (
	"fmt"
	"io"
	"strings"
	"testing"

	"madang/gamecore/internal/gametest"
)

func TestEachPlayerBeatsTheOneBelow(t *testing.T) {
	gametest.OnlyArithmetic(t)
	for _, c := range []struct {
		kind, player, rival string
		games               int
	}{
		{"vanishing", "magpie", "chick", 200}, {"vanishing", "tiger", "magpie", 200},
		{"ultimate", "child", "chick", 400}, {"ultimate", "magpie", "chick", 40},
		{"ultimate", "tiger", "magpie", 2}, {"ultimate", "baseline", "chick", 2},
	} {
		var out strings.Builder
		args := fmt.Sprintf("-kind %s -player %s -rival %s -games %d", c.kind, c.player, c.rival, c.games)
		if err := run(strings.Fields(args), &out, io.Discard); err != nil {
			t.Fatal(err)
		}
		var score float64
		_, result, _ := strings.Cut(out.String(), "\n")
		if _, err := fmt.Sscanf(result, "score %f", &score); err != nil || score < 80 {
			t.Errorf("%s(%v)", &out, err)
		}
	}
}

func TestBadArgumentsAreNamed(t *testing.T) {
	for args, want := range map[string]string{
		"-kind huge": `kind "huge"`, "-player owl": `"owl" is not`, "-kind vanishing": `"baseline" is not`,
		"-games 1": "at least 2",
	} {
		err := run(strings.Fields(args), io.Discard, io.Discard)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", args, err)
		}
	}
}
