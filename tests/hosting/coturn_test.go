//go:build hosting

package hosting

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/volley-game/volley/internal/testkit"
	"github.com/volley-game/volley/tests/browser/rig"
)

const (
	secret   = "shared-with-the-relay"
	plainURL = "http://" + serverIP + ":8080"
)

// signalAndHost runs all but the relay, and returns the page's URL.
func (m machine) signalAndHost(relayURLs string) string {
	m.volley("signal", "--host-token", "token", "--turn-secret", secret, "--turn-url", relayURLs)
	m.volley("host", "--host-token", "token", "--signal", plainURL, "--allow-plain-http").Await(ready)
	return plainURL
}

func TestTwoBrowsersPlayThroughCoturnWithTheExample(t *testing.T) {
	onOwnInternet(t, func(n internet) {
		relay, server, folder := n.machine("relay", relayIP+"/24"), n.server(), t.TempDir()
		config := write(t, "turnserver.conf", strings.ReplaceAll(read(t, "../../deploy/turnserver.conf"), "SECRET", secret))
		relay.start("turnserver", "-c", config, "--log-file=stdout", "--pidfile="+filepath.Join(folder, "pid"), "--db="+filepath.Join(folder, "db"))
		relay.awaitListener(3478)
		url := server.signalAndHost("turn:" + relayIP + ":3478?transport=udp,turn:" + relayIP + ":3478?transport=tcp")
		link := healthy(t, "UDP TCP", url).room(t)

		server.block("ip saddr " + playersIP + " udp dport 7777")
		ana, ben := launch(t), launch(t)
		join(ana, link, "name=Ana")
		join(ben, link, "name=Ben")
		playsBy(t, ana, "relay")
		playsBy(t, ben, "relay")
		walksInSightOf(t, ana, ben)
	})
}

func TestCoturnsClientIsEchoedThroughOurRelay(t *testing.T) {
	onOwnInternet(t, func(n internet) {
		cert, key := testkit.WriteCertificate(t, t.TempDir(), relayIP)
		n.machine("relay", relayIP+"/24").
			volley("turn", "--turn-secret", secret, "--allow-private", serverIP, "--tls-cert", cert, "--tls-key", key).Await(`(is running)`)
		echo := n.server()
		echo.start("turnutils_peer", "-L", serverIP, "-p", "7777")
		rig.Until(t, "the echo listens", func() bool { return echo.run("ss", "--no-header", "--listening", "--udp") != "" })

		clients := map[string]*rig.Process{}
		for name, flags := range map[string]string{"channels": "", "indications": "-s", "tcp": "-t", "tls": "-t -S -p 5349"} {
			// -c leaves out the second stream that it would send to the next port.
			args := "-W " + secret + " -u ROOM:" + name + ":" + serverIP + ":7777 -e " + serverIP + " -r 7777 -c -n 20 " + flags + " " + relayIP
			clients[name] = n.players().start("turnutils_uclient", strings.Fields(args)...)
		}
		for name, client := range clients {
			assert.Equal(t, "0", client.Await(`Total lost packets (\d+)`), name)
			assert.Contains(t, client.Output(), "tot_send_msgs=20, tot_recv_msgs=20", name)
		}
	})
}
