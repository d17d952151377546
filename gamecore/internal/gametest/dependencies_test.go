//go:build !js

package gametest

import (
	"os/exec"
	"slices"
	"strings"
	"testing"
)

func TestTheCoreAndItsTestsNeedNoFyne(t *testing.T) {
	listed, err := exec.Command("go", "list", "-deps", "-test", "madang/gamecore/...").Output()
	packages := strings.Split(string(listed), "\n")
	if err != nil || !slices.Contains(packages, "madang/gamecore/match") {
		t.Fatalf("go list: %v\n%s", err, listed)
	}
	for _, name := range packages {
		if strings.Contains(strings.ToLower(name), "fyne") || strings.HasPrefix(name, "madang/widgets") {
			t.Errorf("gamecore depends on %s", name)
		}
	}
}
