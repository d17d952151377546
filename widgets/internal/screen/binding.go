package screen

import (
	"slices"

	"fyne.io/fyne/v2/data/binding"
)

// Value is one concern of what a screen shows. A model publishes it whole, and a page binds its
// widgets to it. It is a Fyne binding, for use on Fyne's goroutine, that tells its listeners at
// once: those of Fyne 2.8.1's own bindings hear of a tap only after its frame has been drawn.
type Value[T any] struct{ *item[T] }

type item[T any] struct {
	value     T
	listeners []binding.DataListener
}

var _ binding.String = Value[string]{}

// NewValue returns a value that holds first.
func NewValue[T any](first T) Value[T] { return Value[T]{&item[T]{value: first}} }

// Now returns what was last published.
func (v Value[T]) Now() T { return v.value }

// Publish replaces the value, and tells the listeners in the order in which they were added.
func (v Value[T]) Publish(value T) {
	v.value = value
	for _, listener := range slices.Clone(v.listeners) {
		if slices.Contains(v.listeners, listener) { // an earlier one may have closed its page
			listener.DataChanged()
		}
	}
}

// Change publishes an edited copy of the value.
func (v Value[T]) Change(edit func(*T)) {
	value := v.Now()
	edit(&value)
	v.Publish(value)
}

// Get implements binding.Item.
func (v Value[T]) Get() (T, error) { return v.Now(), nil }

// Set implements binding.Item.
func (v Value[T]) Set(value T) error {
	v.Publish(value)
	return nil
}

// AddListener implements binding.DataItem, whose listeners also hear of the present value.
func (v Value[T]) AddListener(listener binding.DataListener) {
	v.listeners = append(v.listeners, listener)
	listener.DataChanged()
}

// RemoveListener implements binding.DataItem.
func (v Value[T]) RemoveListener(listener binding.DataListener) {
	v.listeners = slices.DeleteFunc(v.listeners, func(l binding.DataListener) bool { return l == listener })
}

// Source is a Value of any type.
type Source = binding.DataItem

// Bind calls show now, and after any of the sources has changed, for the life of the page.
func (p *Page) Bind(show func(), sources ...Source) {
	bound := false // or each source would have it shown
	listener := binding.NewDataListener(func() {
		if bound {
			show()
		}
	})
	for _, source := range sources {
		source.AddListener(listener)
		p.unbind = append(p.unbind, func() { source.RemoveListener(listener) })
	}
	bound = true
	show()
}

// Bind is Page.Bind for a part that shows one value.
func Bind[T any](p *Page, value Value[T], show func(T)) {
	p.Bind(func() { show(value.Now()) }, value)
}

// Close ends the page's bindings.
func (p *Page) Close() {
	for _, unbind := range p.unbind {
		unbind()
	}
	p.unbind = nil
}
