//go:build hosting

package hosting

import (
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/tests/browser/rig"
	"github.com/volley-game/volley/tests/netns"
)

// The addresses are reserved for documentation, and exist only inside a test's namespaces.
const (
	serverIP   = "203.0.113.7"
	serverIPv6 = "2001:db8::7"
	relayIP    = "203.0.113.9"
	playersIP  = "203.0.113.100"

	// Chromium looks a relay's name up with a final dot.
	hosts = "127.0.0.1 localhost\n" +
		serverIP + " play.volley.test play.volley.test. example.org\n" +
		relayIP + " relay.volley.test\n" +
		playersIP + " acme.volley.test\n"

	isolatedVariable = "VOLLEY_TEST_ISOLATED"
)

// internet is a bridge on a hub. At first that is the test's own namespace, where the players are.
type internet struct {
	t   *testing.T
	hub machine
}

// onOwnInternet runs a test again, in a process that has no way out to any real network.
func onOwnInternet(t *testing.T, test func(internet)) {
	t.Helper()
	if os.Getenv(isolatedVariable) != "" {
		test(newInternet(t))
		return
	}
	cmd := exec.CommandContext(t.Context(), os.Args[0], "-test.run="+runOnly(t), "-test.v="+strconv.FormatBool(testing.Verbose()), "-test.timeout=10m")
	cmd.Env = append(os.Environ(), isolatedVariable+"=1")
	cmd.SysProcAttr = netns.Isolated()
	output, err := cmd.CombinedOutput()
	t.Logf("%s", output)
	require.NoError(t, err, "the test runs in namespaces, which need root or user namespaces")
}

// runOnly is the pattern for a test, and for those of its subtests that -run has chosen.
func runOnly(t *testing.T) string {
	t.Helper()
	own, chosen := strings.Split(t.Name(), "/"), strings.Split(flag.Lookup("test.run").Value.String(), "/")
	pattern := "^" + strings.Join(own, "$/^") + "$"
	for _, level := range chosen[min(len(own), len(chosen)):] {
		pattern += "/(" + level + ")"
	}
	return pattern
}

func newInternet(t *testing.T) internet {
	t.Helper()
	// An empty /run hides the sockets of the system's resolvers.
	require.NoError(t, syscall.Mount("tmpfs", "/run", "tmpfs", 0, ""))
	require.NoError(t, syscall.Mount(write(t, "hosts", hosts), "/etc/hosts", "", syscall.MS_BIND, ""))
	n := internet{t, machine{t: t}}
	// A link-local address settles a second or two after its link, and Chromium drops the
	// requests that are under way when an address changes.
	n.hub.run("sh", "-c", "echo 1 > /proc/sys/net/ipv6/conf/default/addr_gen_mode")
	n.hub.bridge()
	n.hub.ip("link set lo up", "address add "+playersIP+"/24 dev internet", "address add 2001:db8::100/64 dev internet nodad")
	return n
}

// machine is a network namespace.
type machine struct {
	t *testing.T
	// namespace is nil for the test's own.
	namespace *netns.Namespace
}

func (m machine) bridge() {
	m.ip("link add name internet type bridge mcast_snooping 0", "link set internet up")
}

func (n internet) players() machine { return machine{t: n.t} }

// machine adds one with these addresses, each with its prefix length.
func (n internet) machine(name string, addresses ...string) machine {
	m := n.hub.attach(name, addresses...)
	n.hub.ip("link set " + name + " master internet")
	return m
}

func (n internet) server() machine { return n.machine("server", serverIP+"/24") }

// attach wires a new machine's eth0 to an interface of this one, which takes its name.
func (m machine) attach(name string, addresses ...string) machine {
	added := machine{m.t, netns.New(m.t)}
	m.ip("link add name "+name+" type veth peer name eth0 netns "+added.namespace.Path(), "link set "+name+" up")
	added.ip("link set lo up", "link set eth0 up")
	for _, address := range addresses {
		added.ip("address add " + address + " dev eth0 nodad")
	}
	rig.Until(m.t, name+" has a link", func() bool { return strings.Contains(added.run("ip", "link", "show", "eth0"), "state UP") })
	return added
}

func (m machine) ip(commands ...string) {
	for _, command := range commands {
		m.run("ip", strings.Fields(command)...)
	}
}

func (m machine) nft(rules string) { m.run("nft", "--file", write(m.t, "rules.nft", rules)) }

// block drops what arrives from other machines and matches, as a firewall does.
func (m machine) block(matches ...string) {
	for _, match := range matches {
		m.nft(fmt.Sprintf("table inet firewall { chain input { type filter hook input priority 0; iifname eth0 %s drop; }; }", match))
	}
}

// command also finds the programs that need-servers.sh has unpacked.
func (m machine) command(name string, args ...string) *exec.Cmd {
	root := os.Getenv("VOLLEY_SERVERS")
	// Glob fails only for a malformed pattern.
	libraries, _ := filepath.Glob(root + "/usr/lib/*-linux-gnu")
	more, _ := filepath.Glob(root + "/lib/*-linux-gnu")
	path := strings.Join([]string{os.Getenv("PATH"), "/usr/sbin", "/sbin", root + "/usr/sbin", root + "/usr/bin", root + "/bin"}, ":")
	line := []string{"env", "PATH=" + path, "LD_LIBRARY_PATH=" + strings.Join(append(libraries, more...), ":")}
	if m.namespace != nil {
		line = append(line, "nsenter", "--net="+m.namespace.Path())
	}
	return exec.Command(line[0], append(append(line[1:], name), args...)...)
}

func (m machine) run(name string, args ...string) string {
	return succeed(m.t, m.command(name, args...))
}

func (m machine) start(name string, args ...string) *rig.Process {
	return rig.Start(m.t, m.command(name, args...))
}

func (m machine) volley(args ...string) *rig.Process { return m.start(rig.Binary(m.t), args...) }

// awaitListener waits until a TCP port of this machine takes connections.
func (m machine) awaitListener(port int) {
	rig.Until(m.t, fmt.Sprint("something listens on ", port), func() bool {
		return m.run("ss", "--no-header", "--listening", "--tcp", fmt.Sprint("sport = ", port)) != ""
	})
}

// succeed returns what a command prints.
func succeed(t *testing.T, cmd *exec.Cmd) string {
	t.Helper()
	output, err := cmd.CombinedOutput()
	require.NoError(t, err, "%s printed:\n%s", cmd, output)
	return string(output)
}

// write returns the path of a new file.
func write(t *testing.T, name, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	require.NoError(t, os.WriteFile(path, []byte(text), 0o600))
	return path
}

func read(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(text)
}
