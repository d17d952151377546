//go:build linux && !android

package quirks

import (
	"testing"

	"fyne.io/fyne/v2/lang"
)

func TestFynesOwnWordsFollowTheSystem(t *testing.T) {
	for _, system := range []struct{ locale, save string }{{"ko_KR", "저장"}, {"en_GB", "Save"}} {
		t.Setenv("LANGUAGE", system.locale)
		t.Setenv("LC_ALL", system.locale+".UTF-8")
		if err := AddKorean(); err != nil {
			t.Fatal(err)
		}
		if got := lang.L("Save"); got != system.save {
			t.Errorf("%s says %q, want %q", system.locale, got, system.save)
		}
	}
}
