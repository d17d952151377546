//go:build !js && !windows && !(android && cgo)

package zone

import (
	"encoding/binary"
	"os"
	"path/filepath"
	"testing"
	"time"
)

// zoneFile returns a TZif file of one offset.
func zoneFile(hours int32) []byte {
	data := append([]byte("TZif"), make([]byte, 32)...)
	for _, word := range []int32{1, 2, hours * 3600} { // one zone, two letters, and its offset
		data = binary.BigEndian.AppendUint32(data, uint32(word))
	}
	return append(data, 0, 0, 'Z', 0)
}

func TestAChangeOfZoneIsSeenWithNoRestart(t *testing.T) {
	t.Setenv("TZ", "")
	if err := os.Unsetenv("TZ"); err != nil {
		t.Fatal(err)
	}
	defer func(usual string) { systemZone = usual }(systemZone)
	systemZone = filepath.Join(t.TempDir(), "localtime")
	evening := time.Date(2027, time.February, 6, 20, 0, 0, 0, time.UTC)
	for hours, want := range map[int32]string{9: "2027-02-07 05:00", -8: "2027-02-06 12:00"} {
		if err := os.WriteFile(systemZone, zoneFile(hours), 0o600); err != nil {
			t.Fatal(err)
		}
		if got := Stamp(evening); got != want {
			t.Errorf("%d hours ahead it is %s, want %s", hours, got, want)
		}
	}
}
