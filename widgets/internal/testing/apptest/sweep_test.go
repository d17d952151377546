package apptest

import (
	"flag"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"
)

var inProcess = flag.Bool("sweep.inprocess", false, "sweep every tour in this process, as for a profile")

// sweep runs a subtest for each tour, unless the tests are -short. Fyne has one
// app to a process, so each gets a process of its own, and they share the cores.
func sweep(t *testing.T, check func(t *testing.T, walk func(tour))) {
	if testing.Short() {
		t.Skip("make sweeps runs it")
	}
	for name, walk := range tours {
		t.Run(name, func(t *testing.T) {
			if *inProcess {
				check(t, walk)
				return
			}
			t.Parallel()
			only := "^" + strings.ReplaceAll(t.Name(), "/", "$/^") + "$"
			child := exec.CommandContext(t.Context(), os.Args[0], "-sweep.inprocess", "-test.v", "-test.run", only,
				"-monkey.events", fmt.Sprint(*monkeyEvents), "-monkey.seed", fmt.Sprint(*monkeySeed))
			output, err := child.CombinedOutput()
			if err != nil || !strings.Contains(string(output), "--- PASS: "+t.Name()+" ") {
				t.Errorf("%v\n%s", err, output)
			}
		})
	}
}
