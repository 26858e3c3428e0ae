//go:build hosting

package hosting

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/volley-game/volley/tests/browser/rig"
)

func TestDoctorAndCheckNameEachBlockedPort(t *testing.T) {
	onOwnInternet(t, func(n internet) {
		server := n.server()
		server.volley("--udp-listen", ":7001", "--turn-listen", ":3001").Await(ready)
		server.block("udp dport 7001", "udp dport 3001")

		report, passed := doctor(t, plainURL)
		assert.False(t, passed)
		assert.Regexp(t, `Direct FAILED.*\n Open UDP port 7001 .* --udp-listen`, report)
		assert.Regexp(t, `Relay over UDP FAILED.*\n Open UDP port 3001 .* --turn-listen`, report)
		assert.Contains(t, report, "Relay over TCP ok")

		ana := launch(t)
		ana.Open(plainURL + "/check")
		assert.Equal(t, []string{"works", "fails", "fails", "works", "not-offered"}, check(ana))
		assert.Contains(t, ana.Text(rig.ID("path-direct")), "Open UDP port 7001 (--udp-listen)")
		assert.Contains(t, ana.Text(rig.ID("path-relay-udp")), "Open UDP port 3001 (--turn-listen)")
		assert.Contains(t, ana.Text(rig.ID("summary")), "only over TCP")

		server.block("tcp dport 8080")
		report, _ = doctor(t, plainURL, "--timeout", "1s")
		assert.Regexp(t, `Server FAILED no answer\n Open TCP port 8080 .* --listen`, report)
	})
}

func TestDoctorTellsARelayThatCannotReachTheHost(t *testing.T) {
	onOwnInternet(t, func(n internet) {
		relay, server := n.machine("relay", relayIP+"/24"), n.server()
		relay.volley("turn", "--turn-secret", secret, "--allow-private", serverIP).Await(`(is running)`)
		server.block("ip saddr " + relayIP)
		report, _ := doctor(t, server.signalAndHost("turn:"+relayIP))
		assert.Regexp(t, `Direct ok.*\nRelay over UDP FAILED the relay answers.*\n Open UDP port 7777 of `+serverIP+` to the relay`, report)
	})
}

func TestSinglePortPlaysWithEveryOtherPortShut(t *testing.T) {
	onOwnInternet(t, func(n internet) {
		server := n.server()
		server.block("meta l4proto udp", "tcp dport != 8080")
		server.volley("--single-port").Await(ready)
		report, passed := doctor(t, plainURL)
		assert.True(t, passed, "%s", report)
		ana := launch(t)
		join(ana, report.room(t), "name=Ana")
		playsBy(t, ana, "websocket")
		assert.Empty(t, ana.Peers(), "the page does not try WebRTC first")
	})
}
