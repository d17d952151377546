//go:build !js

// Package lan finds the addresses at which guests in the same home can reach this device.
package lan

import (
	"cmp"
	"net/netip"
	"slices"
	"strings"
)

// Loopback is the address that only this device can reach.
var Loopback = netip.AddrFrom4([4]byte{127, 0, 0, 1})

// Addresses returns this device's IPv4 addresses, the likeliest first, or else Loopback alone.
// It reads the system's tables and sends nothing, so it is cheap to call again and again.
func Addresses() []netip.Addr { return likeliestFirst(adapters()) }

// adapter is one address of a network adapter that is up and connected.
type adapter struct {
	name    string
	address netip.Addr
	// isTunnel marks a link with no neighbours, as of a VPN or mobile data.
	isTunnel bool
	// isDefault marks an adapter with a default route. The system prefers the lowest metric.
	isDefault bool
	metric    uint32
}

// reach is who is on an adapter's network, the likeliest to be guests first.
type reach int

const (
	router     reach = iota // a network with a way out
	neighbours              // a Wi-Fi with no internet, or the device's own hotspot
	faraway                 // a VPN or mobile data, though it may hold the default route
	inside                  // the device's own virtual machines and containers
)

// How the names begin of adapters that pass for an Ethernet. On Windows they are the drivers' names.
var (
	farawayNames = []string{
		"tun", "tap", "zt", "feth", "ham", "vpn", "zerotier", "cisco anyconnect", "pangp", "fortinet",
		"rmnet", "ccmni", "seth", "ww", "pdp_ip", "clat", "v4-",
	}
	insideNames = []string{
		"vboxnet", "virtualbox", "virbr", "vmnet", "vmware", "vnic", "hyper-v", "bridge",
		"docker", "br-", "veth", "lxc", "lxd", "incus", "podman", "cni", "waydroid",
	}
)

func (a adapter) reach() reach {
	switch {
	case a.isTunnel || a.isNamed(farawayNames):
		return faraway
	case a.isDefault: // even a bridge, which then holds the real adapter
		return router
	case a.isNamed(insideNames):
		return inside
	}
	return neighbours
}

func (a adapter) isNamed(beginnings []string) bool {
	name := strings.ToLower(a.name)
	return slices.ContainsFunc(beginnings, func(beginning string) bool { return strings.HasPrefix(name, beginning) })
}

// homeRanges are in the order in which home routers use them. VPNs and containers favour the later ones.
var homeRanges = []netip.Prefix{
	netip.MustParsePrefix("192.168.0.0/16"), netip.MustParsePrefix("172.30.0.0/16"),
	netip.MustParsePrefix("172.20.10.0/24"), netip.MustParsePrefix("10.0.0.0/8"),
	netip.MustParsePrefix("172.16.0.0/12"), netip.MustParsePrefix("0.0.0.0/0"),
}

func (a adapter) homeRange() int {
	return slices.IndexFunc(homeRanges, func(home netip.Prefix) bool { return home.Contains(a.address) })
}

func likeliestFirst(all []adapter) []netip.Addr {
	all = slices.DeleteFunc(all, func(a adapter) bool { return !a.address.Is4() || !a.address.IsGlobalUnicast() })
	if len(all) == 0 {
		return []netip.Addr{Loopback}
	}
	slices.SortStableFunc(all, func(a, b adapter) int {
		return cmp.Or(
			cmp.Compare(a.reach(), b.reach()),
			cmp.Compare(a.metric, b.metric),
			cmp.Compare(a.homeRange(), b.homeRange()),
		)
	})
	var addresses []netip.Addr
	for _, a := range all {
		addresses = append(addresses, a.address)
	}
	return addresses
}
