package main

import (
	"bytes"
	"io"
	"log"
	"math/rand/v2"
	"testing"

	"madang/gamecore/internal/gametest"
	"madang/gamecore/internal/yuttest"
	"madang/gamecore/internal/yutvalue"
	"madang/gamecore/yutnori"
)

var silent = log.New(io.Discard, "", 0)

func TestShortCourseLearnsWhoLeads(t *testing.T) {
	gametest.OnlyArithmetic(t)
	network := course{kind: yutvalue.Kind{Sides: 2}, games: 200, width: 16, rate: 0.005, seed: 1}.train(silent)
	judge := yutvalue.NewJudge(yutvalue.ShippedTablebase(), network)
	for text, leader := range map[string]int{"18,f/w,w 1 - throw": 0, "w,w/18,f 1 - throw": 1} {
		p := yuttest.Parse(t, yutnori.Standard(), text)
		if chances := judge.Estimate(&p); chances[leader] < 0.7 {
			t.Errorf("%s: %v", text, chances)
		}
	}
}

func TestSeedFixesTheNetwork(t *testing.T) {
	train := func(seed uint64) []byte {
		return course{kind: yutvalue.Kind{Sides: 3}, games: 2, width: 4, rate: 0.005, seed: seed}.train(silent).Encode(0)
	}
	if first := train(1); !bytes.Equal(first, train(1)) || bytes.Equal(first, train(2)) {
		t.Error("the same seed must give the same network, and another seed another")
	}
}

func TestTrainingMeetsEveryCombinationOfRules(t *testing.T) {
	player := selfPlayer{random: rand.New(rand.NewPCG(1, 1))}
	seen := map[yutnori.Rules]bool{}
	for range 1_000_000 {
		seen[player.drawRules()] = true
	}
	if want := yutnori.MaxPieces << len(new(yutnori.Rules).Switches()); len(seen) != want {
		t.Errorf("%d combinations, want %d", len(seen), want)
	}
}
