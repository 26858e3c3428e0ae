package cli

import (
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"strconv"
	"syscall"

	"github.com/volley-game/volley/internal/transport/nonblock"
)

// sockets opens a command's listeners, all before anything runs, so that a port in use stops it at once.
type sockets struct{ open []io.Closer }

// listenAddress takes a bare port for that port on every address.
func listenAddress(typed string) string {
	if _, err := strconv.Atoi(typed); err == nil {
		return ":" + typed
	}
	return typed
}

func (s *sockets) tcp(flag, address string) (net.Listener, error) {
	address = listenAddress(address)
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return nil, explain("tcp", flag, address, err)
	}
	s.open = append(s.open, listener)
	return nonblock.Listener{Listener: listener}, nil
}

func (s *sockets) udp(flag, address string) (net.PacketConn, error) {
	address = listenAddress(address)
	conn, err := net.ListenPacket("udp", address)
	if err != nil {
		return nil, explain("udp", flag, address, err)
	}
	s.open = append(s.open, conn)
	return conn, nil
}

// close closes the sockets that no service has taken over, and is harmless to the rest.
func (s *sockets) close() {
	for _, socket := range s.open {
		socket.Close()
	}
}

// windowsAddressInUse is WSAEADDRINUSE, which package syscall does not name.
const windowsAddressInUse = syscall.Errno(10048)

func explain(network, flag, address string, err error) error {
	if failure, ok := errors.AsType[*net.OpError](err); ok {
		err = failure.Err
	}
	switch {
	case errors.Is(err, syscall.EADDRINUSE), errors.Is(err, windowsAddressInUse):
		return fmt.Errorf("%s %s is in use: stop the other program or set %s", network, address, flag)
	case errors.Is(err, os.ErrPermission):
		return fmt.Errorf("%s %s needs more rights than this user has: grant CAP_NET_BIND_SERVICE, or set %s to a port above 1023", network, address, flag)
	case errors.Is(err, syscall.EADDRNOTAVAIL):
		return fmt.Errorf("%s %s is not an address of this machine: set %s to one that is, and advertise the other with --public-ip", network, address, flag)
	}
	return fmt.Errorf("cannot listen on %s %s (%w): set %s to :PORT or IP:PORT", network, address, err, flag)
}
