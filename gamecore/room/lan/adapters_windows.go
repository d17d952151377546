package lan

import (
	"errors"
	"net/netip"
	"unsafe"

	"golang.org/x/sys/windows"
)

func adapters() []adapter {
	var found []adapter
	for entry := firstAdapter(); entry != nil; entry = entry.Next {
		if entry.OperStatus != windows.IfOperStatusUp {
			continue
		}
		a := adapter{
			name:      windows.UTF16PtrToString(entry.Description),
			isTunnel:  entry.IfType != windows.IF_TYPE_ETHERNET_CSMACD && entry.IfType != windows.IF_TYPE_IEEE80211,
			isDefault: entry.FirstGatewayAddress != nil,
		}
		if a.isDefault {
			a.metric = entry.Ipv4Metric
		}
		for unicast := entry.FirstUnicastAddress; unicast != nil; unicast = unicast.Next {
			a.address, _ = netip.AddrFromSlice(unicast.Address.IP().To4()) // an invalid one is left out later
			found = append(found, a)
		}
	}
	return found
}

// firstAdapter returns the head of the system's list, which unlike net.Interfaces has the gateways and the kinds.
func firstAdapter() *windows.IpAdapterAddresses {
	const flags = windows.GAA_FLAG_INCLUDE_GATEWAYS | windows.GAA_FLAG_SKIP_DNS_SERVER | windows.GAA_FLAG_SKIP_MULTICAST
	size := uint32(16 << 10)
	for {
		buffer := make([]byte, size)
		first := (*windows.IpAdapterAddresses)(unsafe.Pointer(&buffer[0]))
		err := windows.GetAdaptersAddresses(windows.AF_INET, flags, 0, first, &size)
		if err == nil {
			return first
		}
		if !errors.Is(err, windows.ERROR_BUFFER_OVERFLOW) {
			return nil
		}
	}
}
