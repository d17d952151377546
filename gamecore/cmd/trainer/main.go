// Trainer learns, by self-play, the network that values yutnori positions for
// one number of sides, and writes the file that the opponent embeds.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"

	"madang/gamecore/yutnori"
)

func main() {
	log.SetFlags(0)
	var c course
	flag.IntVar(&c.sides, "sides", 2, "the number of sides, from 2 to 4")
	flag.IntVar(&c.games, "games", 200_000, "the number of games to play")
	flag.IntVar(&c.width, "width", 128, "the number of units in the first hidden layer")
	flag.Float64Var(&c.rate, "rate", 0.001, "the learning rate at the start")
	flag.Uint64Var(&c.seed, "seed", 1, "fixes the first weights and every game")
	out := flag.String("out", "", "the `file` to write (default gamecore/internal/yutvalue/data/sidesN.bin)")
	flag.Parse()
	if c.sides < 2 || c.sides > yutnori.MaxSides || c.games < 1 || c.width < 1 {
		log.Fatalf("training takes 2 to %d sides, and at least one game and one unit", yutnori.MaxSides)
	}
	if *out == "" {
		*out = fmt.Sprintf("gamecore/internal/yutvalue/data/sides%d.bin", c.sides)
	}
	if err := os.WriteFile(*out, c.train(log.Default()).Encode(), 0o644); err != nil {
		log.Fatal(err)
	}
}
