//go:build linux

package xvfb

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	"io"
	"net"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"time"
)

// Program is a running program with one window.
type Program struct {
	display *Display
	cmd     *exec.Cmd
	output  bytes.Buffer
	// line is the other end of its standard input.
	line net.Conn
	size image.Point

	clicked   image.Point
	clickedAt time.Time
}

// Launch starts a program, in the light theme unless its settings say otherwise.
func (d *Display) Launch(path string, args ...string) (*Program, error) {
	p := &Program{display: d, cmd: command(path, args...)}
	p.cmd.Env = append(os.Environ(),
		"DISPLAY="+d.name, "WAYLAND_DISPLAY=", "FYNE_THEME=light", "LANGUAGE=en", "XDG_CONFIG_HOME="+d.folder)
	p.cmd.Stdout, p.cmd.Stderr = &p.output, &p.output
	ends, err := syscall.Socketpair(syscall.AF_UNIX, syscall.SOCK_STREAM|syscall.SOCK_CLOEXEC, 0)
	if err != nil {
		return nil, err
	}
	ours, theirs := os.NewFile(uintptr(ends[0]), "line"), os.NewFile(uintptr(ends[1]), "input")
	p.cmd.Stdin = theirs
	if p.line, err = net.FileConn(ours); err == nil {
		err = p.cmd.Start()
	}
	return p, errors.Join(err, ours.Close(), theirs.Close())
}

// PID returns the program's process number.
func (p *Program) PID() int { return p.cmd.Process.Pid }

// Fit waits for the window, and for it to be painted at a size in the screen's corner.
func (p *Program) Fit(width, height int) error {
	d := p.display
	p.size = image.Pt(width, height)
	painted := func() bool {
		window, err := d.Do("search --onlyvisible --name .")
		if err != nil {
			return false
		}
		id := strings.Fields(window)[0]
		// Two sizes, since the phone driver paints only after a change.
		for _, w := range []int{width + 2, width} {
			repainted := d.Mark(0, 0)
			_, err := d.Do(fmt.Sprintf("windowmove %s 0 0 windowsize %s %d %d mousemove 1 1", id, id, w, height))
			filled := func() bool { return repainted() && d.At(w-1, height-1) != color.NRGBA{A: 0xff} }
			if err != nil || !Poll(Patience/10, filled) {
				return false
			}
		}
		return true
	}
	if !Poll(Patience, painted) {
		return fmt.Errorf("no window was painted: %s", p.Kill())
	}
	return nil
}

// Kill ends the program with no warning, and returns all that it printed.
func (p *Program) Kill() string {
	_ = p.cmd.Process.Kill() // it may have been killed before
	_ = p.cmd.Wait()
	_ = p.line.Close()
	return p.output.String()
}

// Hand is an xdotool that stays running, so that input is sent with no start-up delay.
type Hand struct {
	cmd    *exec.Cmd
	script io.WriteCloser
}

// NewHand starts one.
func (d *Display) NewHand() (*Hand, error) {
	cmd := command("xdotool", "-")
	cmd.Env = append(os.Environ(), "DISPLAY="+d.name)
	script, err := cmd.StdinPipe()
	if err != nil {
		return nil, err
	}
	return &Hand{cmd, script}, cmd.Start()
}

// Send gives it one command, and does not wait.
func (h *Hand) Send(line string) error {
	_, err := io.WriteString(h.script, line+"\n")
	return err
}

// Close lets it finish.
func (h *Hand) Close() {
	_ = h.script.Close()
	_ = h.cmd.Wait() // it fails if the display has gone first
}
