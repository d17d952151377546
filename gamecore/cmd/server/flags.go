package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"log/slog"

	"madang/gamecore/room/server"
)

// settings are what the command line decides.
type settings struct {
	server.Config
	listen, data string
	level        slog.Level
}

func parseFlags(args []string, help io.Writer) (settings, error) {
	var s settings
	s.Limits = server.DefaultLimits()
	limits := &s.Limits
	flags := flag.NewFlagSet("server", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.StringVar(&s.listen, "listen", "127.0.0.1:8080", "listen on `ADDR`")
	flags.StringVar(&s.data, "data", "madang-rooms", "keep the rooms in `DIR`")
	flags.BoolVar(&s.Proxied, "proxied", false, "take a visitor's address from the proxy's X-Forwarded-For")
	flags.StringVar(&s.Initials, "initials", "", "begin every code with one of these `LETTERS`")
	flags.BoolVar(&s.Hurried, "hurried", false, "let the computers play without a pause, for scripts")
	flags.TextVar(&s.level, "log", slog.LevelInfo, "log from this `LEVEL` up: debug, info, warn or error")
	flags.DurationVar(&limits.Expiry, "expiry", limits.Expiry, "remove a room this long after its last change")
	flags.DurationVar(&limits.Timeout, "timeout", limits.Timeout, "the time to send a request, or to take an event")
	flags.Int64Var(&limits.Body, "max-body", limits.Body, "the most `BYTES` in a request's body")
	flags.IntVar(&limits.Rooms, "max-rooms", limits.Rooms, "the most rooms")
	flags.IntVar(&limits.RoomsPerAddress, "max-rooms-per-address", limits.RoomsPerAddress,
		"the most open rooms made from one address")
	flags.IntVar(&limits.StreamsPerRoom, "max-streams-per-room", limits.StreamsPerRoom, "the most streams of one room")
	flags.IntVar(&limits.StreamsPerAddress, "max-streams-per-address", limits.StreamsPerAddress,
		"the most streams to one address")
	flags.IntVar(&limits.WrongCodes, "max-wrong-codes", limits.WrongCodes,
		"the most wrong codes from one address in a minute")

	err := flags.Parse(args)
	fewest := min(limits.Rooms, limits.RoomsPerAddress, limits.StreamsPerRoom, limits.StreamsPerAddress,
		limits.WrongCodes)
	switch {
	case errors.Is(err, flag.ErrHelp):
		flags.SetOutput(help)
		flags.Usage()
	case err != nil:
	case flags.NArg() > 0:
		err = fmt.Errorf("%q is not a flag", flags.Arg(0))
	case fewest <= 0 || limits.Body <= 0 || min(limits.Expiry, limits.Timeout) <= 0:
		err = errors.New("every limit and time must be more than zero")
	}
	return s, err
}
