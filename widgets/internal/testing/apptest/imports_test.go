package apptest

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"testing"
)

// gameOf names the game that a package belongs to, if any.
func gameOf(pkg string) string {
	for _, game := range config().Games {
		if strings.Contains(pkg, game.Name) {
			return game.Name
		}
	}
	if strings.HasPrefix(pkg, "gamecore/internal/yut") {
		return "yutnori"
	}
	return ""
}

// yutnoriLayers are the packages inside yutnoriview. Each may import only those before it.
var yutnoriLayers = []string{"geom", "art", "text", "scene", "board", "stage", "play", "setup", "training", "stats"}

func runsBackwards(from, to string) bool {
	const inside = "widgets/yutnoriview/internal/"
	from, isInside := strings.CutPrefix(from, inside)
	to, leadsInside := strings.CutPrefix(to, inside)
	return isInside && leadsInside && slices.Index(yutnoriLayers, to) >= slices.Index(yutnoriLayers, from)
}

// forbidden says why a package may not import another. Ours are named without "madang/".
func forbidden(from, to string, ours bool) string {
	top := func(pkg string) string { return strings.Split(pkg, "/")[0] }
	isProgram := from == "." || strings.Contains(from, "/cmd/") || strings.Contains(from, "/testing/")
	switch {
	case top(from) != "widgets" && from != "." && (strings.HasPrefix(to, "fyne.io/") || ours && top(to) == "widgets"):
		return "only widgets know Fyne"
	case !ours:
		return ""
	case strings.Contains(to, "/testing/") && !strings.Contains(from, "/testing/"):
		return "the test drivers are no part of the app"
	case top(from) == "resources" && top(to) != "resources":
		return "resources import only resources"
	case top(from) == "gamecore" && top(to) == "resources" && !isProgram:
		return "the rules are handed their data"
	case gameOf(to) != "" && gameOf(to) != gameOf(from) && !isProgram:
		return "only a game and a program may import a game"
	case runsBackwards(from, to) && !isProgram:
		return "a package in yutnoriview imports only those before it in yutnoriLayers"
	case gameOf(from) != "" && slices.Contains([]string{"widgets/shell", "widgets/internal/window"}, to):
		return "a game knows the window only through screen"
	}
	return ""
}

func TestImportsRunOneWay(t *testing.T) {
	root, checked := os.DirFS("../../../.."), 0
	err := fs.WalkDir(root, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err == nil && entry.IsDir() && name != "." && strings.HasPrefix(entry.Name(), "."):
			return fs.SkipDir
		case err != nil || !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go"):
			return err
		}
		source, err := fs.ReadFile(root, name)
		if err != nil {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), name, source, parser.ImportsOnly)
		for _, spec := range file.Imports {
			to, ours := strings.CutPrefix(strings.Trim(spec.Path.Value, `"`), "madang/")
			if why := forbidden(path.Dir(name), to, ours); why != "" {
				t.Errorf("%s imports %s, but %s", name, to, why)
			}
			checked++
		}
		return err
	})
	if err != nil || checked == 0 {
		t.Errorf("checked %d imports: %v", checked, err)
	}
}
