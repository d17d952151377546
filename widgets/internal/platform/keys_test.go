package platform

import (
	"runtime"
	"testing"

	"fyne.io/fyne/v2"
)

func TestLettersKeepTheirNamesInAnyLayout(t *testing.T) {
	w := map[string]int{"linux": 25, "windows": 17, "darwin": 13}[runtime.GOOS]
	if got := KeyName(&fyne.KeyEvent{Physical: fyne.HardwareKey{ScanCode: w}}); got != fyne.KeyW {
		t.Errorf("the key in W's place is %q", got)
	}
	if got := KeyName(&fyne.KeyEvent{Name: fyne.KeyZ, Physical: fyne.HardwareKey{ScanCode: w}}); got != fyne.KeyZ {
		t.Errorf("a French Z is %q", got)
	}
}
