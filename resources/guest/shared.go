package guest

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"regexp"
	"slices"
	"strings"
	"sync"

	"madang/resources/stations"
	"madang/resources/text"
)

// sharedModule makes page/shared.js, when the first guest asks for it.
var sharedModule = sync.OnceValues(func() ([]byte, error) {
	shared := struct {
		Messages map[string]map[string]string `json:"messages"`
		Tracks   [][]int                      `json:"tracks"`
		Places   map[int]stations.Point       `json:"places"`
	}{map[string]map[string]string{}, stations.Tracks[int](), stations.Places()}
	keys, err := namedKeys()
	if err != nil {
		return nil, err
	}
	for _, language := range []string{"en", "ko"} {
		messages, err := text.Messages(language)
		if err != nil {
			return nil, err
		}
		shared.Messages[language] = map[string]string{}
		for _, message := range messages {
			if keys.include(message.ID) {
				shared.Messages[language][message.ID] = message.Other
			}
		}
	}
	data, err := json.Marshal(shared)
	return fmt.Appendf(nil, "export const { messages, tracks, places } = %s;\n", data), err
})

// keyPattern finds a whole key, as in "app.menu", or the start of one, as in `yutnori.shout-${event}`.
var keyPattern = regexp.MustCompile("[\"`]([a-z]+\\.[a-z0-9.-]+)[\"$]")

type keyList []string

// namedKeys lists the keys that stand in the page, which is sent no other message.
func namedKeys() (keyList, error) {
	scripts, err := fs.Glob(own, "page/*.js")
	if err != nil {
		return nil, err
	}
	var keys keyList
	for _, name := range append(scripts, "index.html") {
		source, err := own.ReadFile(name)
		if err != nil {
			return nil, err
		}
		for _, match := range keyPattern.FindAllSubmatch(source, -1) {
			keys = append(keys, string(match[1]))
		}
	}
	return keys, nil
}

func (keys keyList) include(id string) bool {
	return slices.ContainsFunc(keys, func(key string) bool {
		return id == key || strings.HasSuffix(key, "-") && strings.HasPrefix(id, key)
	})
}
