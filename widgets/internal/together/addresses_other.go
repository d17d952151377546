//go:build !linux && !js

package together

import (
	"net"
	"net/netip"
)

// deviceAddresses asks the system, and sends nothing.
func deviceAddresses() []netip.Addr {
	networks, _ := net.InterfaceAddrs() // with none, the lobby shows loopback
	var addresses []netip.Addr
	for _, network := range networks {
		if prefix, err := netip.ParsePrefix(network.String()); err == nil {
			addresses = append(addresses, prefix.Addr())
		}
	}
	return addresses
}
