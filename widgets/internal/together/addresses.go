//go:build !js

package together

import (
	"cmp"
	"net/netip"
	"slices"
)

var loopback = netip.AddrFrom4([4]byte{127, 0, 0, 1})

// homeRanges are in the order in which home routers use them. VPNs and containers favour the later ones.
var homeRanges = []netip.Prefix{
	netip.MustParsePrefix("192.168.0.0/16"), netip.MustParsePrefix("172.30.0.0/16"),
	netip.MustParsePrefix("172.20.10.0/24"), netip.MustParsePrefix("10.0.0.0/8"),
	netip.MustParsePrefix("172.16.0.0/12"), netip.MustParsePrefix("0.0.0.0/0"),
}

// likeliestFirst keeps the IPv4 addresses that a guest could reach, or else loopback.
func likeliestFirst(addresses []netip.Addr) []netip.Addr {
	addresses = slices.DeleteFunc(addresses, func(a netip.Addr) bool { return !a.Is4() || !a.IsGlobalUnicast() })
	if len(addresses) == 0 {
		return []netip.Addr{loopback}
	}
	rank := func(a netip.Addr) int {
		return slices.IndexFunc(homeRanges, func(home netip.Prefix) bool { return home.Contains(a) })
	}
	slices.SortStableFunc(addresses, func(a, b netip.Addr) int { return cmp.Compare(rank(a), rank(b)) })
	return addresses
}
