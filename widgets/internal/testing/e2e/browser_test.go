//go:build e2e && linux

package e2e

import (
	"encoding/json"
	"flag"
	"os"
	"os/exec"
	"testing"
	"time"
)

var remote = flag.String("remote", "", "remote.js among its Node.js packages, as .ci/check/together prepares it")

// browser is a phone with Chromium, on the guest page.
type browser struct {
	testing.TB
	orders  *json.Encoder
	answers *json.Decoder
}

func newBrowser(t testing.TB) *browser {
	if *remote == "" {
		t.Skip("needs Chromium: run make together-check")
	}
	node := exec.Command("node", *remote)
	node.Stderr = os.Stderr
	b := &browser{TB: t}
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
		b.Fatal("in the browser: ", answer.Error)
	}
	return time.UnixMicro(int64(1000 * answer.Time))
}
