package lan_test

import (
	"bufio"
	"bytes"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"
	"testing/fstest"
	"time"

	"madang/gamecore/room"
	"madang/gamecore/room/client"
	"madang/gamecore/room/lan"
	"madang/gamecore/room/server"
	"madang/gamecore/store"
	"madang/gamecore/tictactoe"
)

// roleVariable makes a copy of the test program the host or a guest.
const roleVariable = "MADANG_TEST_ROLE"

func TestGuestsReachTheRoomAtTheFirstAddress(t *testing.T) {
	switch os.Getenv(roleVariable) {
	case "host":
		beHost(t)
	case "guest":
		beGuest(t)
	default:
		if _, err := exec.LookPath("ip"); err != nil {
			t.Skip("needs iproute2:", err)
		}
		var output bytes.Buffer
		host := copyAs(t, "host", syscall.CLONE_NEWUSER|syscall.CLONE_NEWNET)
		host.SysProcAttr.UidMappings = []syscall.SysProcIDMap{{HostID: os.Getuid(), Size: 1}}
		host.Stdout = &output
		host.Stderr = &output
		if err := host.Start(); err != nil {
			t.Skip("this machine lets no network namespace be made:", err)
		}
		if err := host.Wait(); err != nil {
			t.Fatalf("%v\n%s", err, &output)
		}
		if strings.Contains(output.String(), "--- SKIP") {
			t.Skip(&output)
		}
	}
}

func copyAs(t *testing.T, role string, namespaces uintptr) *exec.Cmd {
	command := exec.CommandContext(t.Context(), os.Args[0], "-test.v", "-test.timeout=2m", "-test.run=^"+t.Name()+"$")
	command.Env = append(os.Environ(), roleVariable+"="+role)
	command.SysProcAttr = &syscall.SysProcAttr{Cloneflags: namespaces}
	return command
}

// ip runs commands of iproute2 in this process's namespace.
func ip(commands ...string) error {
	command := exec.Command("ip", "-batch", "-")
	command.Stdin = strings.NewReader(strings.Join(commands, "\n") + "\n")
	if output, err := command.CombinedOutput(); err != nil {
		return fmt.Errorf("%w: %s", err, output)
	}
	return nil
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func beHost(t *testing.T) {
	if err := ip("link add wlan0 type bridge", "link add eth1 type veth peer name eth2"); err != nil {
		t.Skip("this machine lets no adapter be made in a namespace:", err)
	}
	// The useless adapter has the likelier range, and a name that does not give it away.
	must(t, ip("link set lo up", "link set eth1 up", "link set eth2 up", "address add 192.168.56.1/24 dev eth1"))
	must(t, ip("link set wlan0 up", "address add 10.0.0.5/24 dev wlan0", "route add default via 10.0.0.1"))
	port, code := serveRoom(t)
	linkAt := func(address netip.Addr) room.Link {
		return room.Link{Origin: "http://" + netip.AddrPortFrom(address, port).String(), Code: code}
	}
	expect := func(g guest, place int, want string) {
		t.Helper()
		addresses := lan.Addresses()
		if got := g.try(linkAt(addresses[place])); !strings.Contains(got, want) {
			t.Fatalf("at place %d of %v: %q, want %q", place, addresses, got, want)
		}
	}

	first := newGuest(t, "phone1", "10.0.0.21/24")
	expect(first, 0, "reached")
	expect(first, 1, "unreachable")

	// The router hands out other addresses.
	must(t, ip("address flush dev wlan0", "address add 172.16.4.9/24 dev wlan0", "route add default via 172.16.4.1"))
	second := newGuest(t, "phone2", "172.16.4.22/24")
	expect(second, 0, "reached")
	expect(second, 1, "unreachable")

	// The Wi-Fi loses its way out, and mobile data takes the default route.
	must(t, ip("route delete default", "link set eth1 down", "link set eth1 name vboxnet0", "link set vboxnet0 up",
		"link set eth2 down", "link set eth2 name rmnet0", "link set rmnet0 up",
		"address add 10.44.0.7/24 dev rmnet0", "route add default via 10.44.0.1"))
	expect(second, 0, "reached")
}

func serveRoom(t *testing.T) (port uint16, code string) {
	rooms, err := server.New(server.Config{
		Games: []server.Game{server.Offer(tictactoe.Definition)}, Files: store.Memory(),
		Page:   fstest.MapFS{"index.html": {}},
		Limits: server.DefaultLimits(), Log: slog.New(slog.DiscardHandler), Now: time.Now,
	})
	must(t, err)
	pass, err := rooms.Open(room.Opening{Game: "tictactoe", Options: []byte(`{"size":3,"line":3}`)})
	must(t, err)
	listener, err := net.Listen("tcp", ":0")
	must(t, err)
	go func() { _ = rooms.Serve(t.Context(), listener) }() // a failure shows at the guests
	return netip.MustParseAddrPort(listener.Addr().String()).Port(), pass.Code
}

// guest is a process in a namespace of its own, on the host's Wi-Fi.
type guest struct {
	// try sends a link, and returns what came of it.
	try func(room.Link) string
}

func newGuest(t *testing.T, name, address string) guest {
	process := copyAs(t, "guest", syscall.CLONE_NEWNET)
	in, err := process.StdinPipe()
	must(t, err)
	out, err := process.StderrPipe()
	must(t, err)
	must(t, process.Start())
	t.Cleanup(func() { _ = process.Wait() }) // the test's end kills it
	answers := bufio.NewScanner(out)
	ask := func(line string) string {
		_, err := fmt.Fprintln(in, line)
		must(t, err)
		answers.Scan()
		return answers.Text()
	}
	must(t, ip(fmt.Sprintf("link add %s type veth peer name wifi netns %d", name, process.Process.Pid),
		"link set "+name+" master wlan0 up"))
	if answer := ask(address); answer != "connected" {
		t.Fatalf("%s: %q", name, answer)
	}
	// The kernel reports a carrier a moment after it comes.
	for deadline := time.Now().Add(time.Minute); !isRunning(t, "wlan0") || !isRunning(t, name); {
		if time.Now().After(deadline) {
			t.Fatal("the Wi-Fi never came up")
		}
	}
	return guest{func(link room.Link) string { return ask(link.String()) }}
}

func isRunning(t *testing.T, name string) bool {
	adapter, err := net.InterfaceByName(name)
	must(t, err)
	return adapter.Flags&net.FlagRunning != 0
}

// beGuest reads its address and then links, and answers each with a line.
func beGuest(t *testing.T) {
	lines := bufio.NewScanner(os.Stdin)
	lines.Scan()
	must(t, ip("address add "+lines.Text()+" dev wifi", "link set wifi up"))
	fmt.Fprintln(os.Stderr, "connected")
	for lines.Scan() {
		link, _ := room.ParseLink(lines.Text())
		_, err := client.Client{Link: link, HTTP: &http.Client{Transport: &http.Transport{}}}.Look(t.Context())
		if err != nil {
			fmt.Fprintln(os.Stderr, err)
		} else {
			fmt.Fprintln(os.Stderr, "reached")
		}
	}
}
