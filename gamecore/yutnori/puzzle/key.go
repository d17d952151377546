package puzzle

import (
	"encoding/json"
	"fmt"
	"hash/fnv"
	"strconv"
	"sync"

	"madang/gamecore/internal/yield"
	"madang/gamecore/yutnori"
)

// key stands for a position and its rules. It is made from their stored
// notations, so it is the same in every release.
type key uint64

func keyOf(p yutnori.Position) key {
	rules, _ := json.Marshal(p.Rules) // any rules can be written
	hash := fnv.New64a()
	hash.Write(fmt.Appendf(rules, " %v", p))
	return key(hash.Sum64())
}

// shippedKeys holds the key of each puzzle of the set, in its order.
var shippedKeys = sync.OnceValue(func() (keys []key) {
	for _, p := range shipped() {
		keys = append(keys, keyOf(p.Position))
	}
	return keys
})

// Preload reads the set now, and not on first use. It lets a browser run before each step.
func Preload() {
	yield.ToBrowser()
	shipped()
	yield.ToBrowser()
	shippedKeys()
}

// MarshalText implements encoding.TextMarshaler.
func (k key) MarshalText() ([]byte, error) { return fmt.Appendf(nil, "%016x", uint64(k)), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (k *key) UnmarshalText(text []byte) error {
	number, err := strconv.ParseUint(string(text), 16, 64)
	*k = key(number)
	return err
}
