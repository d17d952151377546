//go:build e2e && linux

package e2e

import (
	"encoding/json"
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"
)

var remote = flag.String("remote", "", "remote.js among its Node.js packages, as .ci/check/together prepares it")

var pictures = flag.String("pictures", "", "a folder for pictures of the phones")

// browser is a phone on the guest page.
type browser struct {
	testing.TB
	engine  string
	orders  *json.Encoder
	answers *json.Decoder
}

// newBrowser starts "chromium", "webkit" or "firefox", and does not wait for it.
func newBrowser(t testing.TB, engine string) *browser {
	if *remote == "" {
		t.Skip("needs browsers: run make together-check")
	}
	node := exec.Command("node", *remote, engine)
	node.Stderr = os.Stderr
	b := &browser{TB: t, engine: engine}
	orders, err := node.StdinPipe()
	b.must(err)
	answers, err := node.StdoutPipe()
	b.must(err)
	b.must(node.Start())
	t.Cleanup(func() {
		b.must(orders.Close())
		b.must(node.Wait())
	})
	b.orders, b.answers = json.NewEncoder(orders), json.NewDecoder(answers)
	return b
}

func (b *browser) must(err error) {
	b.Helper()
	if err != nil {
		b.Fatal(err)
	}
}

// do carries out one of the orders in remote.js.
func (b *browser) do(order ...string) {
	b.Helper()
	b.begin(order...)
	b.finish()
}

func (b *browser) begin(order ...string) { b.must(b.orders.Encode(order)) }

// finish waits for the order's end. For a press, it returns when the finger was lifted.
func (b *browser) finish() time.Time {
	b.Helper()
	var answer struct {
		Error string
		Time  float64
	}
	b.must(b.answers.Decode(&answer))
	if answer.Error != "" {
		b.Fatalf("in %s: %s", b.engine, answer.Error)
	}
	return time.UnixMicro(int64(1000 * answer.Time))
}

// photograph saves a picture of the page, if pictures were asked for.
func (b *browser) photograph(name string) {
	b.Helper()
	if *pictures != "" {
		b.do("photograph", filepath.Join(*pictures, name+"-"+b.engine+".png"))
	}
}
