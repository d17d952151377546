package yutvalue

import (
	"embed"
	"fmt"
	"sync"

	"madang/gamecore/internal/neural"
)

//go:embed data/solved.bin
var solved string

//go:embed data/sides*.bin data/marked.bin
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

func decode(file string) *neural.Network {
	data, err := networkFiles.ReadFile("data/" + file)
	var network *neural.Network
	if err == nil {
		network, err = neural.Decode(data)
	}
	if err != nil {
		panic(fmt.Sprintf("yutvalue: %s: %v", file, err))
	}
	return network
}

// ShippedTablebase returns the tablebase that the solver made.
func ShippedTablebase() Tablebase { return Tablebase(solved) }

// ShippedJudge returns a new judge over the shipped tablebase and the network that
// the trainer made for a kind of game.
func ShippedJudge(kind Kind) *Judge { return NewJudge(ShippedTablebase(), networks[kind]()) }
