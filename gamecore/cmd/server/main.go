// Server keeps rooms of yutnori and tic-tac-toe for people who are far apart. See docs/server.md.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"log/slog"
	"net"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"
	"time"

	"madang/gamecore/room/server"
	"madang/gamecore/store"
	"madang/gamecore/tictactoe"
	"madang/gamecore/yutnori/yutgame"
	"madang/resources/guest"
)

// heapGrowth is in percent. The heap is mostly the buffers of open streams, which cost much to double.
const heapGrowth = 50

func main() {
	debug.SetGCPercent(heapGrowth)
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := run(ctx, os.Args[1:], os.Stdout, os.Stderr)
	stop()
	if err != nil && !errors.Is(err, flag.ErrHelp) {
		fmt.Fprintln(os.Stderr, "server:", err)
		os.Exit(2)
	}
}

func run(ctx context.Context, args []string, out, log io.Writer) error {
	set, err := parseFlags(args, out)
	if err != nil {
		return err
	}
	config := set.Config
	config.Games = []server.Game{server.Offer(yutgame.Definition), server.Offer(tictactoe.Definition)}
	config.Files, config.Page, config.Now, config.Public = store.Disk(set.data), guest.Files, time.Now, true
	config.Log = slog.New(slog.NewTextHandler(log, &slog.HandlerOptions{Level: set.level}))
	if err := os.MkdirAll(set.data, 0o700); err != nil {
		return fmt.Errorf("--data: %w", err)
	}
	listener, err := net.Listen("tcp", set.listen)
	if err != nil {
		return fmt.Errorf("--listen: %w", err)
	}
	rooms, err := server.New(config)
	if err != nil {
		return errors.Join(err, listener.Close())
	}
	if _, err := fmt.Fprintf(out, "listening on http://%v\n", listener.Addr()); err != nil {
		return errors.Join(err, listener.Close())
	}
	config.Log.Info("started", "data", set.data)
	defer config.Log.Info("stopped")
	return rooms.Serve(ctx, listener)
}
