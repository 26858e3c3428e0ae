//go:build !linux

package datagram

import (
	"net"
	"net/netip"
)

// sources is always nil here, where the system chooses the address that a packet leaves from.
type sources struct{}

func newSources(*net.UDPConn) *sources { return nil }

func (*sources) note(netip.AddrPort, []byte) {}

func (*sources) towards(netip.AddrPort) []byte { return nil }
