//go:build linux

package main

import (
	"fmt"
	"os"
	"runtime"
	"strconv"
	"strings"
	"time"
)

// stolen returns how long a virtual machine's cores have waited for their host.
func stolen() time.Duration {
	hundredths := must(strconv.Atoi(strings.Fields(string(must(os.ReadFile("/proc/stat"))))[8]))
	return time.Duration(hundredths) * 10 * time.Millisecond
}

// report prints a row, with the fraction of the cores' time that the host has taken
// since the row before: a machine that looks idle from inside may not be.
func (b *bench) report(measure, figure, target string, met bool) {
	verdict := "met"
	if !met {
		verdict = "MISSED"
	}
	coreSeconds := time.Since(b.reported).Seconds() * float64(runtime.NumCPU())
	percent := 100 * (stolen() - b.stolenByThen).Seconds() / coreSeconds
	fmt.Printf("%-37s %-50s %-6s %-20s host took %.1f%%\n", measure, figure, verdict, target, percent)
	b.reported = time.Now()
	b.stolenByThen = stolen()
}
