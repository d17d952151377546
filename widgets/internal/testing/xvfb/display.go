//go:build linux

// Package xvfb runs a built program in a real window on a display of its own,
// sends it real clicks and keys through xdotool, and reads the screen's pixels.
package xvfb

import (
	"bufio"
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"image/color"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"time"
)

// Patience is how long any condition may take, on a slow and busy machine.
const Patience = 120 * time.Second

// Poll tells whether a condition came true in time. It asks often enough to time that, if asking is quick.
func Poll(limit time.Duration, condition func() bool) bool {
	return PollEvery(500*time.Microsecond, limit, condition)
}

// PollEvery is Poll with a pause of one's choice, which leaves the machine to the program.
func PollEvery(pause, limit time.Duration, condition func() bool) bool {
	for start := time.Now(); !condition(); time.Sleep(pause) {
		if time.Since(start) > limit {
			return false
		}
	}
	return true
}

// Display is an X server whose screen is mapped into this process.
type Display struct {
	name   string
	server *exec.Cmd
	folder string
	mapped []byte
	pixels []byte
	stride int
}

// Start starts a server with a screen of a size.
func Start(width, height int) (*Display, error) {
	folder, err := os.MkdirTemp("/dev/shm", "madang-xvfb") // in memory, as the server syncs it on every change
	if err != nil {
		return nil, err
	}
	d := &Display{folder: folder}
	d.server = command("Xvfb", "-displayfd", "1", "-screen", "0", fmt.Sprintf("%dx%dx24", width, height),
		"-fbdir", folder, "-nolisten", "tcp", "-nocursor", "-noreset")
	if err := d.connect(); err != nil {
		d.Close()
		return nil, fmt.Errorf("starting Xvfb: %w", err)
	}
	return d, nil
}

// command returns one that dies with this process.
func command(name string, args ...string) *exec.Cmd {
	cmd := exec.Command(name, args...)
	cmd.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
	return cmd
}

func (d *Display) connect() error {
	output, err := d.server.StdoutPipe()
	if err != nil {
		return err
	}
	if err := d.server.Start(); err != nil {
		return err
	}
	number, err := bufio.NewReader(output).ReadString('\n')
	if err != nil {
		return err
	}
	d.name = ":" + strings.TrimSpace(number)

	file, err := os.OpenFile(filepath.Join(d.folder, "Xvfb_screen0"), os.O_RDWR, 0)
	if err != nil {
		return err
	}
	info, err := file.Stat()
	if err == nil {
		const readWrite = syscall.PROT_READ | syscall.PROT_WRITE
		d.mapped, err = syscall.Mmap(int(file.Fd()), 0, int(info.Size()), readWrite, syscall.MAP_SHARED)
	}
	if err = errors.Join(err, file.Close()); err != nil {
		return err
	}
	// The file is in XWD format: a header of big-endian words, a palette, and the pixels.
	word := func(i int) int { return int(binary.BigEndian.Uint32(d.mapped[4*i:])) }
	headerSize, paletteSize := word(0), 12*word(19)
	d.pixels = d.mapped[headerSize+paletteSize:]
	d.stride = word(12)
	return nil
}

// Close stops the server. What fails here can only be left behind.
func (d *Display) Close() {
	if d.server.Process != nil {
		_ = d.server.Process.Signal(syscall.SIGTERM)
		_ = d.server.Wait()
	}
	_ = syscall.Munmap(d.mapped)
	_ = os.RemoveAll(d.folder)
}

// At returns a pixel of the screen.
func (d *Display) At(x, y int) color.NRGBA {
	p := d.pixels[y*d.stride+4*x:]
	return color.NRGBA{R: p[2], G: p[1], B: p[0], A: 0xff}
}

// Picture copies part of the screen.
func (d *Display) Picture(area image.Rectangle) *image.NRGBA {
	picture := image.NewNRGBA(area)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			picture.SetNRGBA(x, y, d.At(x, y))
		}
	}
	return picture
}

// Mark scribbles on one pixel, behind the server's back, and returns what tells
// whether it has been painted over. Fyne paints the whole window or nothing.
func (d *Display) Mark(x, y int) (repainted func() bool) {
	mark := color.NRGBA{R: 1, G: 254, B: 3, A: 0xff}
	copy(d.pixels[y*d.stride+4*x:], []byte{mark.B, mark.G, mark.R})
	return func() bool { return d.At(x, y) != mark }
}

// Do runs xdotool, and returns what it printed.
func (d *Display) Do(script string) (string, error) {
	cmd := command("xdotool", strings.Fields(script)...)
	cmd.Env = append(os.Environ(), "DISPLAY="+d.name)
	output, err := cmd.CombinedOutput()
	if err != nil {
		err = fmt.Errorf("xdotool %s: %w: %s", script, err, output)
	}
	return strings.TrimSpace(string(output)), err
}
