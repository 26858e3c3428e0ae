package nat

import (
	"net/netip"
	"sync"
)

// Address is an address that may change, and that many peers follow. The zero
// address says that there is none.
type Address struct {
	mu      sync.Mutex // guards the fields below
	address netip.AddrPort
	changed chan struct{}
}

// Get also returns a channel that is closed at the next change.
func (a *Address) Get() (netip.AddrPort, <-chan struct{}) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.changed == nil {
		a.changed = make(chan struct{})
	}
	return a.address, a.changed
}

// set reports whether the address is new.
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
