package yutvalue

import (
	"bytes"
	"compress/gzip"
	"embed"
	"errors"
	"fmt"
	"io"
	"sync"

	"madang/gamecore/internal/neural"
	"madang/gamecore/internal/yield"
)

//go:embed data/solved.bin
var solved string

//go:embed data/*.bin.gz
var networkFiles embed.FS

// networks decodes each network when it is first needed.
var networks = lazily(Kind{Sides: 2}, Kind{Sides: 3}, Kind{Sides: 4}, Kind{Sides: 2, Marked: true})

func lazily(kinds ...Kind) map[Kind]func() *neural.Network {
	all := map[Kind]func() *neural.Network{}
	for _, kind := range kinds {
		all[kind] = sync.OnceValue(func() *neural.Network { return decode(kind.File()) })
	}
	return all
}

// Preload decodes every network.
func Preload() {
	for _, network := range networks {
		network()
	}
}

func decode(file string) *neural.Network {
	network, err := load(file)
	if err != nil {
		panic(fmt.Sprintf("yutvalue: %s: %v", file, err))
	}
	return network
}

func load(file string) (*neural.Network, error) {
	packed, err := networkFiles.ReadFile("data/" + file)
	if err != nil {
		return nil, err
	}
	unpacker, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		return nil, err
	}
	var data bytes.Buffer
	for err == nil {
		yield.ToBrowser()
		_, err = io.CopyN(&data, unpacker, 1<<15)
	}
	if !errors.Is(err, io.EOF) {
		return nil, err
	}
	return neural.Decode(data.Bytes())
}

// ShippedTablebase returns the tablebase that the solver made.
func ShippedTablebase() Tablebase { return Tablebase(solved) }

// ShippedJudge returns a new judge over the shipped tablebase and the network that
// the trainer made for a kind of game.
func ShippedJudge(kind Kind) *Judge { return NewJudge(ShippedTablebase(), networks[kind]()) }
