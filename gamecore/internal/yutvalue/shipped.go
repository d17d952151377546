package yutvalue

import (
	"embed"
	"fmt"
	"sync"

	"madang/gamecore/internal/neural"
	"madang/gamecore/yutnori"
)

//go:embed data/solved.bin
var solved string

//go:embed data/sides*.bin
var networkFiles embed.FS

// networks decodes each network, by its number of sides, when it is first needed.
var networks = [yutnori.MaxSides + 1]func() *neural.Network{2: lazily(2), 3: lazily(3), 4: lazily(4)}

func lazily(sides int) func() *neural.Network {
	return sync.OnceValue(func() *neural.Network {
		data, err := networkFiles.ReadFile(fmt.Sprintf("data/sides%d.bin", sides))
		var network *neural.Network
		if err == nil {
			network, err = neural.Decode(data)
		}
		if err != nil {
			panic(fmt.Sprintf("yutvalue: the network for %d sides: %v", sides, err))
		}
		return network
	})
}

// ShippedTable returns the table that the solver made.
func ShippedTable() Table { return Table(solved) }

// ShippedJudge returns a new judge over the shipped table and the network that
// the trainer made for so many sides.
func ShippedJudge(sides uint8) *Judge { return NewJudge(ShippedTable(), networks[sides]()) }
