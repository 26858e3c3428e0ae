//go:build linux

package tunlink

import (
	"io"
	"net"

	"github.com/volley-game/volley/tests/browser/rig"
)

// Shortcut returns an address on the caller's loopback that leads to a TCP address of the
// network, across no link.
func (n *Network) Shortcut(address string) string {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	rig.Check(n.owner, "listening on loopback", err)
	n.owner.Cleanup(func() { listener.Close() })
	go func() {
		for near, err := listener.Accept(); err == nil; near, err = listener.Accept() {
			go n.forward(near, address)
		}
	}()
	return listener.Addr().String()
}

func (n *Network) forward(near net.Conn, address string) {
	var far net.Conn
	var err error
	n.Do(func() { far, err = net.Dial("tcp", address) })
	if err != nil {
		near.Close()
		return
	}
	go pour(far, near)
	pour(near, far)
}

func pour(to, from net.Conn) {
	defer to.Close()
	_, _ = io.Copy(to, from) // either end learns of an error by the close
}
