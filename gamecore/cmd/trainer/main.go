package main

import (
	"bytes"
	"compress/gzip"
	"flag"
	"log"
	"os"

	"madang/gamecore/internal/yutvalue"
	"madang/gamecore/yutnori"
)

const folder = "gamecore/internal/yutvalue/data/"

func main() {
	log.SetFlags(0)
	var c course
	sides := flag.Int("sides", 2, "the number of sides, from 2 to 4")
	marked := flag.Bool("marked", false, "learn boards with marks, for two sides")
	flag.IntVar(&c.games, "games", 200_000, "the number of games to play")
	flag.IntVar(&c.width, "width", 128, "the number of units in the first hidden layer")
	flag.Float64Var(&c.rate, "rate", 0.001, "the learning rate at the start")
	flag.Uint64Var(&c.seed, "seed", 1, "fixes the first weights and every game")
	step := flag.Float64("step", 0, "round the first layer's weights to this, so that the file compresses")
	out := flag.String("out", "", "the `file` to write (default sidesN.bin.gz or marked.bin.gz, in "+folder+")")
	flag.Parse()
	if *sides < 2 || *sides > yutnori.MaxSides || c.games < 1 || c.width < 1 {
		log.Fatalf("training takes 2 to %d sides, and at least one game and one unit", yutnori.MaxSides)
	}
	if *marked && *sides != 2 {
		log.Fatal("only two sides have a network for marked boards")
	}
	c.kind = yutvalue.Kind{Sides: uint8(*sides), Marked: *marked}
	if *out == "" {
		*out = folder + c.kind.File()
	}
	network := c.train(log.Default())
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	_, _ = packer.Write(network.Encode(float32(*step))) // a buffer takes all
	_ = packer.Close()
	if err := os.WriteFile(*out, packed.Bytes(), 0o644); err != nil {
		log.Fatal(err)
	}
}
