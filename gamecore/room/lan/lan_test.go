//go:build !js

package lan

import (
	"fmt"
	"net/netip"
	"testing"
)

func TestTheAddressThatGuestsCanReachComesFirst(t *testing.T) {
	plain := func(name, address string) adapter { return adapter{name: name, address: netip.MustParseAddr(address)} }
	routed := func(a adapter, metric uint32) adapter {
		a.isDefault = true
		a.metric = metric
		return a
	}
	wifi := plain("wlan0", "10.0.0.5")
	vpn := plain("office", "192.168.9.2")
	vpn.isTunnel = true
	for name, c := range map[string]struct {
		had  []adapter
		want string
	}{
		"the default route": {[]adapter{plain("eth0", "192.168.0.5"), routed(wifi, 600)}, "[10.0.0.5 192.168.0.5]"},
		"two default routes": {
			[]adapter{routed(plain("eth0", "192.168.0.5"), 700), routed(wifi, 600)}, "[10.0.0.5 192.168.0.5]",
		},
		"a VPN with the default route": {[]adapter{routed(vpn, 0), wifi}, "[10.0.0.5 192.168.9.2]"},
		"mobile data":                  {[]adapter{routed(plain("ccmni0", "10.9.9.9"), 0), wifi}, "[10.0.0.5 10.9.9.9]"},
		"virtual machines, and no internet": {
			[]adapter{plain("virbr0", "192.168.122.1"), plain("VirtualBox Host-Only", "192.168.56.1"), wifi},
			"[10.0.0.5 192.168.122.1 192.168.56.1]",
		},
		"a bridge to the home": {
			[]adapter{wifi, routed(plain("Hyper-V Virtual Ethernet", "10.1.0.5"), 25)}, "[10.1.0.5 10.0.0.5]",
		},
		"nothing but the ranges": {
			[]adapter{plain("a", "100.64.0.2"), plain("b", "172.17.0.1"), wifi, plain("c", "192.168.0.5")},
			"[192.168.0.5 10.0.0.5 172.17.0.1 100.64.0.2]",
		},
		"no network": {
			[]adapter{plain("lo", "127.0.0.1"), plain("eth0", "fe80::1"), plain("eth0", "169.254.3.3")}, "[127.0.0.1]",
		},
	} {
		if got := fmt.Sprint(likeliestFirst(c.had)); got != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}

func BenchmarkAddresses(b *testing.B) {
	for b.Loop() {
		Addresses()
	}
}
