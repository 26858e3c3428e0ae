package hostnode

import (
	"fmt"
	"net/netip"

	"github.com/volley-game/volley/hostnode/internal/port"
	"github.com/volley-game/volley/internal/transport/ipclass"
)

// network is where the node stands at one time. It is replaced, and never changed in place.
type network struct {
	// addresses are those that players are told, best first.
	addresses  []netip.AddrPort
	sendPolicy port.SendPolicy
}

// SetAddresses replaces Config.Addresses, for when the machine's have changed. New connections are offered these,
// and open ones carry on. Any goroutine may call it.
func (n *Node) SetAddresses(ips []netip.Addr) error {
	addresses, err := port.Advertised(n.config.Conn, ips)
	if err != nil {
		return fmt.Errorf("hostnode: %w", err)
	}
	bound := ipclass.Endpoint(n.config.Conn.LocalAddr()).Addr()
	n.network.Store(&network{addresses, port.NewSendPolicy(port.InterfaceSubnets(), bound, addresses, n.config.AllowedPlayers)})
	return nil
}

// address is the one that relays send to.
func (n *Node) address() netip.AddrPort { return n.network.Load().addresses[0] }
