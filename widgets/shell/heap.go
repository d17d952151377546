package shell

import (
	"runtime"
	"runtime/debug"
)

// How far the heap may grow between collections, in percent.
const (
	// Most of what the start allocates is kept.
	startGrowth = 1000
	// The heap is then mostly fonts and pictures, which cost little to scan and much to double.
	nativeGrowth = 20
	// In a browser each collection holds the page, and no memory can be given back.
	browserGrowth = 200
)

func loosenHeap() { debug.SetGCPercent(startGrowth) }

func settleHeap() {
	if runtime.GOOS == "js" {
		debug.SetGCPercent(browserGrowth)
		return
	}
	debug.SetGCPercent(nativeGrowth)
	go debug.FreeOSMemory()
}
