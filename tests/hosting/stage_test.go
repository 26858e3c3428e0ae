//go:build hosting

package hosting

import (
	"encoding/json"
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/internal/netcode/netsim"
	"github.com/volley-game/volley/internal/transport/signalling"
	"github.com/volley-game/volley/tests/browser/rig"
	"github.com/volley-game/volley/tests/netns"
	"github.com/volley-game/volley/tests/tunlink"
)

const (
	signalPort, relayPort = "8080", "3478"
	signalURL             = "http://" + tunlink.ServerIP + ":" + signalPort
	// hostIP and leaderIP are in tunlink.ServerSubnet.
	hostIP, leaderIP = "10.77.0.2", "10.77.0.3"
)

var steadyLink = netsim.Conditions{Delay: 20 * time.Millisecond}

// emptyRoom has nothing in it that moves, shoots or scores but its people.
func emptyRoom() rig.Room {
	return rig.Room{Seed: 7, Options: map[string]int{"wanderers": 0, "targets": 0, "hunters": 0, "perkSeconds": 0}}
}

// behindLink makes a machine at tunlink.ServerIP, and leaves the test's own namespace with
// no way out but a simulated link to it.
func (n internet) behindLink() (machine, *tunlink.Network, *tunlink.Link) {
	n.players().ip("link delete internet")
	network := tunlink.NewNetwork(n.t)
	return machine{n.t, network.Namespace}, network, network.Connect(netns.Own(n.t))
}

// stage is a room, and all that its players reach across their link: a signalling server
// with a relay, and a host on a machine of its own.
type stage struct {
	link   *tunlink.Link
	server machine
	host   host
}

// host is what runs a stage's room.
type host struct {
	code, ownerKey string
	// leader is the room's first player, who is on the host's side of the link.
	leader *rig.Browser
	// silenceLimit is how long the signalling server waits to hear from such a host.
	silenceLimit time.Duration
	// leave has the host hand the room back and go.
	leave func()
}

func (n internet) stage(startHost func(*stage) host) *stage {
	s := &stage{}
	s.server, _, s.link = n.behindLink()
	s.link.Set(steadyLink)
	s.server.run("sh", "-c", "echo 1 > /proc/sys/net/ipv4/ip_forward")
	relay := tunlink.ServerIP + ":" + relayPort
	s.server.volley("turn", "--turn-listen", relay, "--turn-secret", secret, "--allow-private", tunlink.ServerSubnet).Await(`(is running)`)
	s.server.volley("signal", "--host-token", "token", "--turn-secret", secret, "--turn-url", "turn:"+relay+",turn:"+relay+"?transport=tcp").Await(`(Local)`)
	s.host = startHost(s)
	return s
}

func startNodeHost(s *stage) host {
	node := s.machine("host", hostIP).startNode()
	t, room := s.server.t, emptyRoom()
	settings := signalling.Settings{Seed: &room.Seed, Bots: &room.Bots, Options: room.Options}
	created, err := signalling.CreateRoom(t.Context(), signalServer(t), signalling.RoomRequest{Settings: settings})
	require.NoError(t, err)
	leader := s.machine("leader", leaderIP).launch()
	leader.Economise()
	join(leader, signalURL+"/r/"+created.Code, "name=Lea")
	return host{code: created.Code, ownerKey: created.OwnerKey, leader: leader, silenceLimit: 3 * time.Second, leave: func() { node.Terminate() }}
}

// connectDirectly makes the choice without which a page never takes the direct path to another player.
const connectDirectly = `if (location.host) localStorage["volley.options"] ??= JSON.stringify({version: 1, directToPlayers: true});`

// keepOwnerKey notes the key of a room that the page makes.
const keepOwnerKey = `{
	const {fetch} = window;
	window.fetch = async (...args) => {
		const response = await fetch(...args);
		if (response.status === 201) window.ownerKey = (await response.clone().json()).ownerKey;
		return response;
	};
}`

func startTabHost(s *stage) host {
	tab := s.machine("host", hostIP).launch().NewTab(smallWindow)
	settings, err := json.Marshal(emptyRoom())
	require.NoError(s.server.t, err)
	tab.Economise()
	// The page has no way to ask for a room's options before it starts.
	tab.BeforeEachPage(fmt.Sprintf(`{
		const {postMessage} = Worker.prototype;
		Worker.prototype.postMessage = function (order, ...rest) {
			if (order.origin?.settings) order.origin.settings = %s;
			postMessage.call(this, order, ...rest);
		};
	}`, settings))
	tab.BeforeEachPage(connectDirectly + keepOwnerKey)
	tab.Open(signalURL + "/?quality=low&name=Lea")
	tab.Click(rig.ID("play"))
	tab.Click(rig.ID("host-here"))
	tab.You()
	ownerKey := rig.Eval[string](tab, "ownerKey")
	return host{code: tab.Stats().Room, ownerKey: ownerKey, leader: tab, silenceLimit: 10 * time.Second, leave: tab.CloseTab}
}

// machine adds one that the server routes for.
func (s *stage) machine(name, ip string) machine {
	m := s.server.attach(name, ip+"/32")
	s.server.ip("address add "+tunlink.ServerIP+" dev "+name, "route add "+ip+" dev "+name)
	m.ip("route add default via " + tunlink.ServerIP + " dev eth0 onlink")
	return m
}

// startNode starts a host node for a stage's signalling server.
func (m machine) startNode() *rig.Process {
	node := m.volley("host", "--signal", signalURL, "--host-token", "token")
	node.Await(ready)
	return node
}

// launch starts a browser on this machine.
func (m machine) launch() *rig.Browser { return rig.Launch(m.t, smallWindow, m.namespace.Inside()) }

func (s *stage) roomLink() string { return signalURL + "/r/" + s.host.code }

// epoch counts the room's placements, as the signalling server has it.
func (s *stage) epoch(t *testing.T) signalling.Epoch {
	t.Helper()
	return fetchRoom[struct{ Epoch signalling.Epoch }](t, s, "").Epoch
}
