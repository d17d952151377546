package store

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"syscall/js"
)

// keyPrefix keeps our keys apart from those of other pages on the same site.
const keyPrefix = "madang/"

// Browser returns the files in the page's localStorage. It holds text, so bytes
// that are not UTF-8 do not survive.
func Browser() Files { return browser{} }

type browser struct{}

func (browser) Read(name string) ([]byte, error) {
	var item js.Value
	if err := withStorage(func(storage js.Value) { item = storage.Call("getItem", keyPrefix+name) }); err != nil {
		return nil, err
	}
	if item.IsNull() {
		return nil, fs.ErrNotExist
	}
	return []byte(item.String()), nil
}

func (browser) Write(name string, data []byte) error {
	return withStorage(func(storage js.Value) { storage.Call("setItem", keyPrefix+name, string(data)) })
}

func (browser) Remove(name string) error {
	return withStorage(func(storage js.Value) { storage.Call("removeItem", keyPrefix+name) })
}

func (b browser) List(folder string) ([]string, error) {
	names, err := b.All()
	return inFolder(slices.Values(names), folder), err
}

func (browser) All() ([]string, error) {
	var names []string
	err := withStorage(func(storage js.Value) {
		// As one string: a call for each of thousands of keys would hold the page up.
		const between = "\x00"
		keys := js.Global().Get("Object").Call("keys", storage).Call("join", between).String()
		for key := range strings.SplitSeq(keys, between) {
			if name, ours := strings.CutPrefix(key, keyPrefix); ours {
				names = append(names, name)
			}
		}
	})
	return names, err
}

// Claim is for serving rooms, which a page cannot do.
func (browser) Claim(string) (func(), error) { return nil, errors.ErrUnsupported }

// withStorage turns an exception, such as a full quota, into an error.
func withStorage(use func(storage js.Value)) (err error) {
	defer func() {
		if thrown := recover(); overQuota(thrown) {
			err = fmt.Errorf("localStorage: %w", ErrQuota)
		} else if thrown != nil {
			err = fmt.Errorf("localStorage: %v", thrown)
		}
	}()
	// Where storage is blocked the property itself throws, and syscall/js catches
	// only what a call throws.
	storage := js.Global().Get("Reflect").Call("get", js.Global(), "localStorage")
	if !storage.Truthy() {
		return errors.New("this browser has no localStorage")
	}
	use(storage)
	return nil
}

func overQuota(thrown any) bool {
	exception, ok := thrown.(js.Error)
	return ok && exception.Type() == js.TypeObject && exception.Get("name").String() == "QuotaExceededError"
}
