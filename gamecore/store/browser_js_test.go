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
		const storage = {
			"another-app": "x",
			__proto__: {
				getItem: key => storage[key] ?? null,
				setItem(key, value) {
					if (value.length > 1e6) throw new DOMException("no room", "QuotaExceededError");
					storage[key] = value;
				},
				removeItem: key => delete storage[key],
			},
		};
		Object.defineProperty(globalThis, "localStorage", {configurable: true, get() { `+getter+` }});
	}`)
}

func TestBrowser(t *testing.T) {
	fakeStorage("return storage")
	checkFiles(t, Browser())
	if err := Browser().Write("big", make([]byte, 2e6)); !errors.Is(err, ErrQuota) {
		t.Errorf("a write over the quota returned %v", err)
	}
}

func TestBlockedBrowserStorageIsAnError(t *testing.T) {
	for _, getter := range []string{`throw new Error("denied")`, "return null"} {
		fakeStorage(getter)
		_, readErr := Browser().Read("a")
		_, listErr := Browser().List("a")
		for i, err := range []error{readErr, listErr, Browser().Write("a", nil), Browser().Remove("a")} {
			if err == nil || errors.Is(err, fs.ErrNotExist) || errors.Is(err, ErrQuota) {
				t.Errorf("%s: call %d returned %v", getter, i, err)
			}
		}
	}
}
