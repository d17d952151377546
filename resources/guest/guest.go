// Package guest embeds the page by which a browser joins a room.
package guest

import (
	"embed"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing/fstest"

	"madang/resources"
)

//go:embed index.html page
var own embed.FS

// Files holds index.html, to be served at /r/CODE, and the folders page and
// art, which it asks for at /r/page/NAME and /r/art/NAME.
var Files fs.FS = files{}

// files adds to the page's own what it shares with the app: drawings, messages and stations.
type files struct{}

func (files) Open(name string) (fs.File, error) {
	switch {
	case strings.HasPrefix(name, "art/"):
		return resources.Art.Open(name)
	case name == "page/shared.js":
		module, err := sharedModule()
		if err != nil {
			return nil, err
		}
		return fstest.MapFS{name: {Data: module}}.Open(name)
	case slices.Contains([]string{".js", ".css", ".html"}, path.Ext(name)):
		source, err := own.ReadFile(name)
		if err != nil {
			return nil, err
		}
		return fstest.MapFS{name: {Data: forReaders.ReplaceAll(source, nil)}}.Open(name)
	}
	return own.Open(name)
}

// forReaders finds what a phone has no use for: indents, blank lines, and lines that are only a comment.
// So no string in the page may run over a line's end.
var forReaders = regexp.MustCompile(`(?m)^ *(//.*\n|/\*[^*\n]*\*/\n|\n)?`)
