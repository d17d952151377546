package apptest

import (
	"slices"
	"testing"

	"madang/widgets/internal/controls"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/testing/uitest"
)

func TestTheDeviceStaysAwakeForAPageOrAHold(t *testing.T) {
	var told []bool
	config := uitest.Config()
	config.SetAwake = func(awake bool) { told = append(told, awake) }
	w := uitest.Start(t, config).Window
	expect := func(after string, want ...bool) {
		t.Helper()
		if !slices.Equal(told, want) {
			t.Errorf("after %s the system was told %v, want %v", after, told, want)
		}
		told = nil
	}
	page := func(awake bool) screen.Screen {
		return func(p *screen.Page) {
			p.AsSheet("A page", controls.Body("Text"))
			p.Awake = awake
		}
	}
	expect("the start")
	w.Push(page(true))
	w.Pop()
	expect("a page that asks", true, false)

	first := w.KeepAwake()
	second := w.KeepAwake()
	w.Push(page(false))
	w.Blur()
	first()
	first()
	expect("two holds, and one released twice", true)
	w.Hide()
	w.Show()
	expect("the background", false, true)
	second()
	expect("the last release", false)
}
