package together

import (
	"net/netip"
	"unsafe"

	"golang.org/x/sys/unix"
)

// deviceAddresses asks the kernel, and sends nothing. It uses SIOCGIFCONF because
// Android 11 refuses the netlink socket behind net.InterfaceAddrs (golang/go#40569).
func deviceAddresses() []netip.Addr {
	socket, err := unix.Socket(unix.AF_INET, unix.SOCK_DGRAM|unix.SOCK_CLOEXEC, 0)
	if err != nil {
		return nil
	}
	defer func() { _ = unix.Close(socket) }() // nothing was written

	const entrySize, addressAt = int(unsafe.Sizeof(unix.Ifreq{})), unix.IFNAMSIZ + 4
	entries := make([]byte, 64*entrySize)
	list := struct {
		length int32
		buffer *byte
	}{int32(len(entries)), &entries[0]}
	_, _, errno := unix.Syscall(unix.SYS_IOCTL, uintptr(socket), unix.SIOCGIFCONF, uintptr(unsafe.Pointer(&list)))
	if errno != 0 {
		return nil
	}
	var addresses []netip.Addr
	for at := 0; at < int(list.length); at += entrySize {
		addresses = append(addresses, netip.AddrFrom4([4]byte(entries[at+addressAt:])))
	}
	return addresses
}
