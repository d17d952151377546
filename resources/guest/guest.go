// Package guest embeds the page by which a browser joins a room.
package guest

import (
	"embed"
	"errors"
	"io/fs"

	"madang/resources"
)

//go:embed *.html *.css *.js *.svg
var own embed.FS

// Files holds index.html and, beside it, all that it asks for.
var Files fs.FS = withArt{}

// withArt lends the page the app's own animals.
type withArt struct{}

func (withArt) Open(name string) (fs.File, error) {
	file, err := own.Open(name)
	if errors.Is(err, fs.ErrNotExist) {
		return resources.Art.Open("art/" + name)
	}
	return file, err
}
