//go:build e2e && linux

package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"madang/widgets/internal/testing/xvfb"
)

func TestCommandLineWithNoDisplay(t *testing.T) {
	for args, want := range map[string]struct {
		text  string
		fails bool
	}{
		"--version":       {"madang 1.", false},
		"--help":          {"yutnori|tictactoe|snake|journey|FILE", false},
		"":                {"no display", true},
		"snake --lang ko": {"no display", true},
		"chess":           {`"chess" is neither a game`, true},
		"snake journey":   {"one game or file", true},
		"--lang fr":       {"ko or en", true},
		"--seed -1":       {"whole number", true},
		"--colour":        {"not defined", true},
		"--data doc.go":   {"is a file", true},
		"--listen home":   {"an address and a port", true},
		"..":              {"is a directory", true},
	} {
		command := exec.Command(*desktopApp, strings.Fields(args)...)
		command.Env = []string{"LANG=C.UTF-8", "HOME=" + t.TempDir()}
		output, err := command.CombinedOutput()
		oneLine := strings.Count(string(output), "\n") == 1
		if !strings.Contains(string(output), want.text) || (err != nil) != want.fails || want.fails && !oneLine {
			t.Errorf("madang %s: %v: %s", args, err, output)
		}
	}
}

func TestAFileOpensInTheReview(t *testing.T) {
	s := newSeat(t, desktop, t.TempDir())
	shared := "\ufeff" + `{"format":"madang-record","version":1,"game":"tictactoe","options":{"size":3,"line":3},"seed":"1","moves":["5","1"]}` + "\r\n"
	path := filepath.Join(t.TempDir(), "설날 한 판.json")
	s.must(os.WriteFile(path, []byte(shared), 0o600))
	s.open(path)
	s.press("Previous move", "Try again from here")
	s.sees(".../.x./...")
}

func TestTroubleAtTheStartIsTold(t *testing.T) {
	onEachDevice(t, func(s *seat) {
		s.write("settings.json", `{"version":99}`)
		s.open("tictactoe")
		s.press("OK")
		s.click(s.onBoard(0.5, 0.5))
		s.await("a move", func() bool { return len(savedTicTacToe(s).Moves()) > 0 })
	})
}

func TestAHeldKeyActsOnce(t *testing.T) {
	s := newSeat(t, desktop, t.TempDir())
	s.write("tictactoe.setup.json", twoPeople)
	s.open("tictactoe")
	// Undo has the focus, and gets the repeats that a second's hold brings.
	s.do("key 1 2 3 Tab keydown Return sleep 1 keyup Return key 9")
	s.await("the last key", func() bool { return !strings.HasSuffix(savedTicTacToe(s).State().String(), ".") })
	if got := savedTicTacToe(s).State().String(); got != "xo./.../..x" {
		t.Errorf("board %s", got)
	}
}

func TestADoubleClickActsOnce(t *testing.T) {
	onEachDevice(t, func(s *seat) {
		s.open("tictactoe")
		sound := s.program.Pixel(s.find(xvfb.Named("Sound")), 0.5, 0.5)
		s.do("mousemove %d %d click --repeat 2 --delay 1 1", sound.X, sound.Y)
		s.click(s.onBoard(0.5, 0.5))
		s.await("a move", func() bool { return len(savedTicTacToe(s).Moves()) > 0 })
		if settings := string(s.read("settings.json")); !strings.Contains(settings, `"muted":true`) {
			s.Errorf("settings %s", settings)
		}
	})
}
