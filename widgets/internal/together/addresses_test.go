//go:build !js

package together

import (
	"fmt"
	"net"
	"net/netip"
	"slices"
	"strings"
	"testing"
)

func TestAHomeNetworksAddressComesFirst(t *testing.T) {
	for had, want := range map[string]string{
		"127.0.0.1 100.64.0.2 172.17.0.1 10.8.0.2 fe80::1 192.168.0.5 169.254.3.3": "[192.168.0.5 10.8.0.2 172.17.0.1 100.64.0.2]",
		"127.0.0.1 ::1": "[127.0.0.1]",
	} {
		var addresses []netip.Addr
		for text := range strings.FieldsSeq(had) {
			addresses = append(addresses, netip.MustParseAddr(text))
		}
		if got := fmt.Sprint(likeliestFirst(addresses)); got != want {
			t.Errorf("%s gave %s", had, got)
		}
	}
}

func TestTheDevicesAddressesAreThoseThatGoFinds(t *testing.T) {
	networks, err := net.InterfaceAddrs()
	if err != nil {
		t.Fatal(err)
	}
	found := deviceAddresses()
	for _, network := range networks {
		if address := netip.MustParsePrefix(network.String()).Addr(); address.Is4() && !slices.Contains(found, address) {
			t.Errorf("%v is not among %v", address, found)
		}
	}
	if !slices.Contains(found, loopback) {
		t.Errorf("loopback is not among %v", found)
	}
}
