package store

import (
	"errors"
	"io/fs"
	"syscall/js"
	"testing"
)

// fakeStorage makes the page's localStorage property run some JavaScript.
func fakeStorage(getter string) {
	js.Global().Call("eval", `{
		const items = new Map([["another-app", "x"]]);
		const storage = {
			get length() { return items.size },
			key: i => [...items.keys()][i],
			getItem: key => items.get(key) ?? null,
			setItem(key, value) {
				if (value.length > 1e6) throw new Error("quota exceeded");
				items.set(key, value);
			},
			removeItem: key => items.delete(key),
		};
		Object.defineProperty(globalThis, "localStorage", {configurable: true, get() { `+getter+` }});
	}`)
}

func TestBrowser(t *testing.T) {
	fakeStorage("return storage")
	checkFiles(t, Browser())
	if err := Browser().Write("big", make([]byte, 2e6)); err == nil {
		t.Error("a write over the quota passed")
	}
}

func TestBlockedBrowserStorageIsAnError(t *testing.T) {
	for _, getter := range []string{`throw new Error("denied")`, "return null"} {
		fakeStorage(getter)
		_, readErr := Browser().Read("a")
		_, listErr := Browser().List("a")
		for i, err := range []error{readErr, listErr, Browser().Write("a", nil), Browser().Remove("a")} {
			if err == nil || errors.Is(err, fs.ErrNotExist) {
				t.Errorf("%s: call %d returned %v", getter, i, err)
			}
		}
	}
}
