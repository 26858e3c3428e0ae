//go:build linux

package tunlink

import (
	"fmt"

	"github.com/volley-game/volley/internal/netcode/netsim"
	"github.com/volley-game/volley/tests/netns"
)

// Link is the way between one namespace of players and the servers. It has a NAT at the
// players' end.
type Link struct {
	// Up leads to the servers, and Down to the players.
	Up, Down *Lane

	players, servers *netns.Namespace
	// serversRoute is the servers' route to the players, as ip writes it.
	serversRoute string
	router       *router
}

// Set gives both directions conditions that stay.
func (l *Link) Set(conditions netsim.Conditions) { l.Follow(netsim.Steady(conditions)) }

// Follow starts a schedule in both directions.
func (l *Link) Follow(schedule netsim.Schedule) {
	l.Up.Follow(schedule)
	l.Down.Follow(schedule)
}

// LoseUDP is [Lane.LoseUDP] in both directions.
func (l *Link) LoseUDP(share float64) {
	l.Up.LoseUDP(share)
	l.Down.LoseUDP(share)
}

// UseTCP chooses the congestion control of the connections that are made from now on.
func (l *Link) UseTCP(algorithm string) {
	l.players.IP("route replace default dev " + playersDevice + " congctl " + algorithm)
	l.servers.IP("route replace " + l.serversRoute + " congctl " + algorithm)
}

// Rebind has the NAT forget its mappings of some protocols. What is sent to the old ports
// is dropped, and each flow gets a new port with its next packet out.
func (l *Link) Rebind(protocols ...Protocol) { l.router.forget(protocols) }

// ChangeAddress gives the players a new address and takes the old one away, as a move from
// Wi-Fi to mobile does.
func (l *Link) ChangeAddress() {
	old, next := l.router.renumber()
	// A device loses its routes with its last address, so the new one comes first.
	l.players.IP(fmt.Sprintf("address add %s dev %s", next, playersDevice), fmt.Sprintf("address delete %s/32 dev %s", old, playersDevice))
}
