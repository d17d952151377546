// Package guest embeds the page by which a browser joins a room.
package guest

import (
	"embed"
	"io/fs"
	"strings"

	"madang/resources"
)

//go:embed index.html page
var own embed.FS

// Files holds index.html, to be served at /r/CODE, and the folders page and
// art, which it asks for at /r/page/NAME and /r/art/NAME.
var Files fs.FS = withArt{}

// withArt lends the page the app's own drawings.
type withArt struct{}

func (withArt) Open(name string) (fs.File, error) {
	if strings.HasPrefix(name, "art/") {
		return resources.Art.Open(name)
	}
	return own.Open(name)
}
