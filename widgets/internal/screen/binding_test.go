package screen

import (
	"slices"
	"testing"
)

func TestAPageShowsEachChangeAtOnceUntilItIsClosed(t *testing.T) {
	var page Page
	var shown []int
	tens, ones := NewValue(10), NewValue(1)
	page.Bind(func() { shown = append(shown, tens.Now()+ones.Now()) }, tens, ones)
	tens.Publish(20)
	ones.Change(func(n *int) { *n++ })
	page.Close()
	tens.Publish(30)
	if want := []int{11, 21, 22}; !slices.Equal(shown, want) {
		t.Errorf("shown %v, want %v", shown, want)
	}
}

func TestAPageThatAChangeClosesShowsNoMoreOfIt(t *testing.T) {
	var closed, open Page
	var shown []string
	over := NewValue(false)
	Bind(&closed, over, func(isOver bool) {
		if isOver {
			closed.Close()
		}
	})
	closed.Bind(func() { shown = append(shown, "closed") }, over)
	open.Bind(func() { shown = append(shown, "open") }, over)
	over.Publish(true)
	if want := []string{"closed", "open", "open"}; !slices.Equal(shown, want) {
		t.Errorf("shown %v, want %v", shown, want)
	}
}
