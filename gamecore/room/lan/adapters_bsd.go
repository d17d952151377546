//go:build darwin || dragonfly || freebsd || netbsd || openbsd

package lan

import (
	"net"
	"net/netip"
	"slices"
	"syscall"

	"golang.org/x/net/route"
)

func adapters() []adapter {
	interfaces, _ := net.Interfaces() // with none, there is loopback
	defaults := defaultRoutes()
	var found []adapter
	for _, each := range interfaces {
		if each.Flags&net.FlagUp == 0 || each.Flags&net.FlagRunning == 0 {
			continue
		}
		a := adapter{name: each.Name, isTunnel: each.Flags&net.FlagBroadcast == 0}
		if place := slices.Index(defaults, each.Index); place >= 0 {
			a.isDefault = true
			a.metric = uint32(place)
		}
		networks, _ := each.Addrs() // it may have just gone
		for _, network := range networks {
			if prefix, err := netip.ParsePrefix(network.String()); err == nil {
				a.address = prefix.Addr()
				found = append(found, a)
			}
		}
	}
	return found
}

// defaultRoutes returns the indexes of the adapters that have a default route, in the table's order.
func defaultRoutes() []int {
	table, err := route.FetchRIB(syscall.AF_INET, route.RIBTypeRoute, 0)
	if err != nil {
		return nil
	}
	messages, _ := route.ParseRIB(route.RIBTypeRoute, table) // with none, the adapter's kind decides
	var indexes []int
	for _, message := range messages {
		entry, ok := message.(*route.RouteMessage)
		if !ok || entry.Flags&syscall.RTF_GATEWAY == 0 || len(entry.Addrs) <= syscall.RTAX_DST {
			continue
		}
		if to, ok := entry.Addrs[syscall.RTAX_DST].(*route.Inet4Addr); ok && to.IP == [4]byte{} {
			indexes = append(indexes, entry.Index)
		}
	}
	return indexes
}
