// Package nat gets a host node past a NAT: it learns the node's public address by STUN, and holds each room's
// allocation on the relay. It knows no room or peer connection, and must not import hostnode or port.
package nat

import (
	"net/netip"
	"sync"
)

// Address is an address that may change, and that many goroutines watch. The zero address stands for none.
type Address struct {
	mu      sync.Mutex // guards the fields below
	address netip.AddrPort
	changed chan struct{}
}

// Get returns the address, and a channel that is closed when it next changes.
func (a *Address) Get() (netip.AddrPort, <-chan struct{}) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.changed == nil {
		a.changed = make(chan struct{})
	}
	return a.address, a.changed
}

// set reports whether the address has changed.
func (a *Address) set(address netip.AddrPort) bool {
	a.mu.Lock()
	defer a.mu.Unlock()
	if address == a.address {
		return false
	}
	if a.changed != nil {
		close(a.changed)
	}
	a.address, a.changed = address, nil
	return true
}
