package screen

import "fyne.io/fyne/v2/data/binding"

// Value is one concern of what a screen shows, held in a Fyne binding. A model
// publishes it whole, and a page binds its widgets to it.
type Value[T any] struct{ item binding.Item[edition[T]] }

// edition numbers a value, so that values need not be comparable.
type edition[T any] struct {
	number int
	value  T
}

// NewValue returns a value that holds first.
func NewValue[T any](first T) Value[T] {
	v := Value[T]{binding.NewItem(func(a, b edition[T]) bool { return a.number == b.number })}
	v.Publish(first)
	return v
}

// Now returns what was last published.
func (v Value[T]) Now() T { return v.latest().value }

// Publish replaces the value.
func (v Value[T]) Publish(value T) {
	_ = v.item.Set(edition[T]{v.number() + 1, value}) // a plain item has no error to give
}

// Change publishes an edited copy of the value.
func (v Value[T]) Change(edit func(*T)) {
	value := v.Now()
	edit(&value)
	v.Publish(value)
}

func (v Value[T]) latest() edition[T] {
	latest, _ := v.item.Get() // a plain item has no error to give
	return latest
}

func (v Value[T]) number() int            { return v.latest().number }
func (v Value[T]) data() binding.DataItem { return v.item }

// Source is a Value of any type.
type Source interface {
	number() int
	data() binding.DataItem
}

// bound is a part of a page, and the sum of the editions that it shows.
type bound struct {
	show    func()
	sources []Source
	shown   int
}

func (b *bound) flush() {
	latest := 0
	for _, source := range b.sources {
		latest += source.number()
	}
	if latest != b.shown {
		b.shown = latest
		b.show()
	}
}

// Bind calls show now, and after any of the sources has changed, for the life of the page.
func (p *Page) Bind(show func(), sources ...Source) {
	part := &bound{show: show, sources: sources}
	p.bound = append(p.bound, part)
	part.flush()
	if p.listener == nil {
		p.listener = binding.NewDataListener(p.Flush)
	}
	for _, source := range sources {
		source.data().AddListener(p.listener)
	}
}

// Bind is Page.Bind for a part that shows one value.
func Bind[T any](p *Page, value Value[T], show func(T)) {
	p.Bind(func() { show(value.Now()) }, value)
}

// Flush shows what has changed, in the order of binding. Fyne calls its listeners
// only after the current frame, so the window also flushes after each input and tick.
func (p *Page) Flush() {
	for _, part := range p.bound {
		part.flush()
	}
}

// Close ends the page's bindings.
func (p *Page) Close() {
	for _, part := range p.bound {
		for _, source := range part.sources {
			source.data().RemoveListener(p.listener)
		}
	}
	p.bound = nil
}
