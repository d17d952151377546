package guest

import (
	"fmt"
	"io/fs"
	"strings"
	"testing"

	"github.com/BurntSushi/toml"

	"madang/resources"
)

// A room tells a ready-made mission by its key, so the page holds each line too.
func TestMissionsAndShoutsAreTheApps(t *testing.T) {
	for language, script := range map[string]string{"en": "page/english.js", "ko": "page/korean.js"} {
		var app struct{ Yutnori map[string]toml.Primitive }
		meta, err := toml.DecodeFS(resources.Text, "text/"+language+"/yutnori.toml", &app)
		if err != nil {
			t.Fatal(err)
		}
		page, err := fs.ReadFile(Files, script)
		if err != nil {
			t.Fatal(err)
		}
		compared := 0
		for key, value := range app.Yutnori {
			var text string
			isShared := strings.HasPrefix(key, "mission-") || strings.HasPrefix(key, "shout-")
			if !isShared || meta.PrimitiveDecode(value, &text) != nil || strings.Contains(text, "{{") {
				continue
			}
			compared++
			if line := fmt.Sprintf("%q: %q", key, text); !strings.Contains(string(page), line) {
				t.Errorf("%s lacks %s", script, line)
			}
		}
		if compared == 0 {
			t.Errorf("the app has no missions in %s", language)
		}
	}
}
