package platform

import (
	"log"
	"os"

	"golang.org/x/sys/windows"
)

// A windowed program has no console, so --help, --version and errors would be
// lost. This borrows the console that started the program, before main prints.
func init() {
	const parentProcess = uintptr(^uint32(0))
	attachConsole := windows.NewLazySystemDLL("kernel32.dll").NewProc("AttachConsole")
	stdoutLost, stderrLost := isLost(os.Stdout), isLost(os.Stderr)
	if !stdoutLost && !stderrLost {
		return
	}
	if attached, _, _ := attachConsole.Call(parentProcess); attached == 0 {
		return // started from the desktop
	}
	console, err := os.OpenFile("CONOUT$", os.O_RDWR, 0)
	if err != nil {
		return
	}
	if stdoutLost {
		os.Stdout = console
	}
	if stderrLost {
		os.Stderr = console
		log.SetOutput(console)
	}
}

// isLost tells an output that leads nowhere from one redirected to a file or a pipe.
func isLost(output *os.File) bool {
	kind, _ := windows.GetFileType(windows.Handle(output.Fd())) // an error gives the unknown type
	return kind == windows.FILE_TYPE_UNKNOWN
}
