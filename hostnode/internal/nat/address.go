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
func (b *Address) Get() (netip.AddrPort, <-chan struct{}) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.changed == nil {
		b.changed = make(chan struct{})
	}
	return b.address, b.changed
}

// set reports whether the address is new.
func (b *Address) set(address netip.AddrPort) bool {
	b.mu.Lock()
	defer b.mu.Unlock()
	if address == b.address {
		return false
	}
	if b.changed != nil {
		close(b.changed)
	}
	b.address, b.changed = address, nil
	return true
}
