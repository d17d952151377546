// Package yield keeps long work from freezing a web page, where Go has one
// thread and no goroutine is ever interrupted.
package yield

import "context"

// Poll is called often by long work. It lets the browser run if that is due,
// and returns the context's error.
func Poll(ctx context.Context) error {
	ToBrowser()
	return ctx.Err()
}
