package stake

import (
	"encoding/json"
	"strings"
	"testing"
)

func TestAStakeIsReadAsItWasWritten(t *testing.T) {
	long := strings.Repeat("떡", MaxText)
	for text, want := range map[string]Stake{
		`{}`:                          {},
		`{"ready":"dishes"}`:          {Ready: "dishes"},
		`{"text":"<b>{{.N}}</b>"}`:    {Text: "<b>{{.N}}</b>"},
		`{"text":"` + long + `more"}`: {Text: long},
	} {
		var got Stake
		if err := json.Unmarshal([]byte(text), &got); err != nil || got != want {
			t.Errorf("%s reads as %+v, %v", text, got, err)
		}
	}
}

func TestALaterReleasesStakeIsStillAStake(t *testing.T) {
	if later := (Stake{Ready: "fireworks"}); !later.IsSet() || later.IsReady() {
		t.Errorf("it is set: %v, and ready: %v", later.IsSet(), later.IsReady())
	}
}
