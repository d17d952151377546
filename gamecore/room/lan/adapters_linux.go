package lan

import (
	"net/netip"
	"os"
	"strconv"
	"strings"
	"unsafe"

	"golang.org/x/sys/unix"
)

// adapters uses SIOCGIFCONF, because Android 11 refuses the netlink socket behind net.Interfaces (golang/go#40569).
func adapters() []adapter {
	socket, err := unix.Socket(unix.AF_INET, unix.SOCK_DGRAM|unix.SOCK_CLOEXEC, 0)
	if err != nil {
		return nil
	}
	defer func() { _ = unix.Close(socket) }() // nothing was written

	entries := make([]unix.Ifreq, 256)
	const entrySize = int32(unsafe.Sizeof(entries[0]))
	list := struct {
		length int32
		first  *unix.Ifreq
	}{int32(len(entries)) * entrySize, &entries[0]}
	_, _, errno := unix.Syscall(unix.SYS_IOCTL, uintptr(socket), unix.SIOCGIFCONF, uintptr(unsafe.Pointer(&list)))
	if errno != 0 {
		return nil
	}
	table, _ := os.ReadFile("/proc/net/route") // Android hides it, and there the adapter's kind decides
	metrics := defaultRoutes(string(table))
	var found []adapter
	for _, entry := range entries[:list.length/entrySize] {
		address, err := entry.Inet4Addr()
		if err != nil {
			continue
		}
		a := adapter{name: entry.Name(), address: netip.AddrFrom4([4]byte(address))}
		a.metric, a.isDefault = metrics[a.name]
		if err := unix.IoctlIfreq(socket, unix.SIOCGIFFLAGS, &entry); err == nil {
			if entry.Uint16()&unix.IFF_RUNNING == 0 {
				continue
			}
			a.isTunnel = entry.Uint16()&unix.IFF_BROADCAST == 0
		}
		found = append(found, a)
	}
	return found
}

// defaultRoutes returns the lowest metric of each adapter that has a default route in the kernel's table.
func defaultRoutes(table string) map[string]uint32 {
	const nameAt, metricAt, maskAt = 0, 6, 7
	metrics := map[string]uint32{}
	for line := range strings.Lines(table) {
		fields := strings.Fields(line)
		if len(fields) <= maskAt || fields[maskAt] != "00000000" {
			continue
		}
		metric, _ := strconv.ParseUint(fields[metricAt], 10, 32) // the kernel wrote it
		if lowest, ok := metrics[fields[nameAt]]; !ok || uint32(metric) < lowest {
			metrics[fields[nameAt]] = uint32(metric)
		}
	}
	return metrics
}
