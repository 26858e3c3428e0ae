//go:build hosting

package hosting

import (
	"fmt"

	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/tests/tunlink"
)

// Filters of ss, for the signalling sockets at the server.
const (
	playersSockets = "sport = " + signalPort + " and not dst " + tunlink.ServerSubnet
	hostsSocket    = "sport = " + signalPort + " and dst " + hostIP
)

// cut resets connections at the server, as a proxy that reloads does.
func (m *match) cut(filter string) {
	m.t.Helper()
	closed := m.server.run("ss", "--kill", "--no-header", "--tcp", "state", "established", filter)
	require.Contains(m.t, closed, tunlink.ServerIP, "ss closed nothing: it needs a kernel with CONFIG_INET_DIAG_DESTROY")
}

// drop has the server lose the packets that match, whether it sends or receives them.
func (m *match) drop(matches ...string) {
	for _, match := range matches {
		m.server.nft(fmt.Sprintf(`table ip faults {
			chain in { type filter hook input priority 0; %[1]s drop; }
			chain out { type filter hook output priority 0; %[1]s drop; }
		}`, match))
	}
}

func (m *match) silenceHostsSocket() {
	m.drop("ip saddr "+hostIP+" tcp dport "+signalPort, "ip daddr "+hostIP+" tcp sport "+signalPort)
}

// leaveOnlyTheSocket stops UDP, and the way to the relay by TCP.
func (m *match) leaveOnlyTheSocket() {
	m.drop("tcp dport " + relayPort)
	m.link.LoseUDP(1)
}

// mendNetwork ends every fault that lasts.
func (m *match) mendNetwork() {
	m.link.LoseUDP(0)
	m.server.run("nft", "flush", "ruleset")
}
