package browser

import (
	"net"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/tests/browser/rig"
)

// keepHandshakes records every description and candidate that a page is sent.
const keepHandshakes = `{
	const handshakes = window.handshakes = [];
	window.WebSocket = class extends WebSocket {
		constructor(...args) {
			super(...args);
			this.addEventListener("message", ({ data }) => {
				const { sdp, candidate } = typeof data === "string" ? JSON.parse(data) : {};
				if (sdp || candidate) handshakes.push(...(sdp ?? candidate.candidate).split("\r\n"));
			});
		}
	};
}`

const directToggle = "input[aria-label='Connect directly to players']"

var (
	relayedCandidate = regexp.MustCompile(`candidate:.* (\d+) typ relay raddr 0\.0\.0\.0 rport 9 `)
	anyAddress       = regexp.MustCompile(`candidate:|IN IP[46] `)
	// WebRTC fills a description's address fields with these constants.
	placeholder = regexp.MustCompile(`^(o=.* 127\.0\.0\.1|(c=|a=rtcp:9 )IN IP4 0\.0\.0\.0)$`)
)

// learnt is what a page knows of the other ends beyond their relays: lines that it was sent, and the ports that packets
// came from. On one machine only the port tells a relay from a browser.
func learnt(b *rig.Browser) (leaks []string) {
	var relayPorts []string
	for _, line := range rig.Eval[[]string](b, "handshakes") {
		if relayed := relayedCandidate.FindStringSubmatch(line); relayed != nil {
			relayPorts = append(relayPorts, relayed[1])
		} else if anyAddress.MatchString(line) && !placeholder.MatchString(line) {
			leaks = append(leaks, line)
		}
	}
	ports := rig.Eval[[]string](b, `Promise.all(rigPeers.map(peer => peer.getStats().catch(() => new Map()))).then(reports =>
		reports.flatMap(report => [...report.values()]).filter(({type}) => type === "remote-candidate").map(({port}) => String(port)))`)
	return append(leaks, slices.DeleteFunc(ports, func(port string) bool { return slices.Contains(relayPorts, port) })...)
}

// signalWithRelay starts a signalling server that has a relay and no host node, and returns its URL.
func signalWithRelay(t *testing.T) string {
	t.Helper()
	free, err := net.ListenPacket("udp", "127.0.0.1:0")
	require.NoError(t, err)
	relay, secret := free.LocalAddr().String(), strings.Repeat("secret", 6)
	require.NoError(t, free.Close())
	rig.Start(t, exec.Command(rig.Binary(t), "turn", "--turn-listen", relay, "--turn-secret", secret)).Await(`(is running)`)
	return signalAlone(t, "--turn-secret", secret, "--turn-url", "turn:"+relay)
}

// roomyWindow has space for a page of the menu below an owner's tabs.
var roomyWindow = rig.Window{Width: 480, Height: 480}

func chooseDirect(b *rig.Browser) {
	b.Resize(roomyWindow)
	b.OpenMenu("options")
	b.Click(directToggle)
}

func TestPlayersLearnNoAddressOfAnyoneWhoHasNotChosenToShowIt(t *testing.T) {
	t.Parallel()
	url, first := signalWithRelay(t), launch(t)
	ana := openTab(first, url+"/?quality=low&name=Ana", keepHandshakes)
	ana.Click(rig.ID("access"))
	ana.Click(rig.ID("where") + " label:nth-child(2)")
	ana.Await(directToggle + ":not(:checked)")
	ana.Click(rig.ID("play"))
	ana.You()
	link := url + "/r/" + ana.Stats().Room + "?quality=low"
	ben := openTab(launch(t), link+"&name=Ben", keepHandshakes)
	ben.Sees("Ana")
	ben.AwaitTransport("relay")
	assert.Empty(t, learnt(ana), "of a friend")
	assert.Empty(t, learnt(ben), "of the host")

	// Ben is made host without being asked. The choice of the other browser shows only that browser's address.
	chooseDirect(ana)
	ana.CloseTab()
	ben.AwaitText(rig.ID("notices"), "Hosted in this tab")
	cai := openTab(first, link+"&name=Cai", keepHandshakes)
	cai.Sees("Ben")
	cai.AwaitTransport("relay")
	assert.Empty(t, learnt(cai), "of a host who was picked")
	assert.NotEmpty(t, learnt(ben), "of a friend who has chosen")

	chooseDirect(ben)
	cai.AwaitTransport("direct")
}
