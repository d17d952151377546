//go:build linux

package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"madang/gamecore/cup"
	"madang/gamecore/stake"
	"madang/gamecore/store"
)

var cups = map[string]struct{ name, teams string }{
	"en": {"New Year’s cup", "Tigers, Magpies, Rabbits, Horses, Cousins, In-laws, Grandma’s, Next door"},
	"ko": {"설날 가족 대회", "호랑이 팀, 까치 팀, 토끼 팀, 망아지 팀, 사촌들, 사돈댁, 할머니네, 옆집"},
}

// storeCup leaves a tournament of eight at its second semi-final.
func storeCup(folder, language string) error {
	const results = 5
	c, err := cup.Draw(cup.Plan{
		Name: cups[language].name, Form: cup.KnockOut, Entrants: cup.ReadList(cups[language].teams), BestOf: 1,
		Game: "yutnori", Options: json.RawMessage(`{"rules":{"pieces":4},"sides":[{},{}]}`),
		Stake: stake.Stake{Ready: "dishes"},
	}, 1, time.Now())
	for played := 0; played < results && err == nil; played++ {
		next := c.Due()[0]
		c, err = c.WithWinner(next.Key, next.Sides[played%2])
	}
	if err != nil {
		return err
	}
	complain := func(p store.Problem) { err = errors.Join(err, fmt.Errorf("storing the tournament: %v", p)) }
	cup.Shelf{Store: store.New(store.Disk(folder), complain)}.Save(c)
	return err
}
