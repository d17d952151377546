// Package text embeds every message of the app and the guest page, as LANGUAGE/AREA.toml.
package text

import (
	"embed"
	"fmt"

	"github.com/BurntSushi/toml"
	"github.com/nicksnyder/go-i18n/v2/i18n"
)

//go:embed en ko
var files embed.FS

var formats = map[string]i18n.UnmarshalFunc{"toml": toml.Unmarshal}

// Messages reads those of "en" or "ko".
func Messages(language string) ([]*i18n.Message, error) {
	areas, err := files.ReadDir(language)
	if err != nil {
		return nil, err
	}
	var messages []*i18n.Message
	for _, area := range areas {
		name := language + "/" + area.Name()
		data, err := files.ReadFile(name)
		if err != nil {
			return nil, err
		}
		file, err := i18n.ParseMessageFileBytes(data, language+".toml", formats)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		messages = append(messages, file.Messages...)
	}
	return messages, nil
}
