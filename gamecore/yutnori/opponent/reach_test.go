package opponent

import (
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// A Position holds neither the seed nor the number of the next throw, and the
// code that chooses moves must name nothing that does.
func TestNoLevelCanReachTheSticks(t *testing.T) {
	for _, folder := range []string{".", "../../internal/yutsearch", "../../internal/yutvalue", "../../internal/neural"} {
		names, err := filepath.Glob(filepath.Join(folder, "*.go"))
		if err != nil || len(names) == 0 {
			t.Fatalf("no source in %s: %v", folder, err)
		}
		for _, name := range names {
			if strings.HasSuffix(name, "_test.go") {
				continue
			}
			file, err := parser.ParseFile(token.NewFileSet(), name, nil, 0)
			if err != nil {
				t.Fatal(err)
			}
			for node := range ast.Preorder(file) {
				if use, ok := node.(*ast.SelectorExpr); ok && slices.Contains([]string{"Cast", "Seed", "Record", "State"}, use.Sel.Name) {
					t.Errorf("%s uses %s", name, use.Sel.Name)
				}
			}
		}
	}
}
